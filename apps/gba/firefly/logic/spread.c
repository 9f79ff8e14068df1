#include "cells.h"

/* The runs of `open` that hold a seed. Each turn doubles how far the seeds have gone. */
static uint64_t fill_runs(uint64_t seeds, uint64_t open) {
    const uint64_t eastward = ((open + seeds) ^ open) & open;
    seeds |= open & seeds >> 1;
    open &= open >> 1;
    seeds |= open & seeds >> 2;
    open &= open >> 2;
    seeds |= open & seeds >> 4;
    open &= open >> 4;
    seeds |= open & seeds >> 8;
    open &= open >> 8;
    seeds |= open & seeds >> 16;
    open &= open >> 16;
    return seeds | (open & seeds >> 32) | eastward;
}

bool cells_spread(cells *reached, const cells *walls, bool upward) {
    uint64_t behind = 0;
    bool grew = false;
    for (int32_t i = 0; i < CELLS_HEIGHT; i++) {
        const int32_t y = upward ? CELLS_HEIGHT - 1 - i : i;
        const uint64_t open = ~walls->rows[y];
        const uint64_t row = reached->rows[y];
        if (((behind | row << 1 | row >> 1) & open & ~row) != 0) {
            reached->rows[y] = fill_runs(row | (behind & open), open | row);
            grew = true;
        }
        behind = reached->rows[y];
    }
    return grew;
}

void cells_flood(cells *reached, const cells *walls) {
    cells_spread(reached, walls, false);
    for (bool upward = true; cells_spread(reached, walls, upward);) {
        upward = !upward;
    }
}
