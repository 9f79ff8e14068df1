/* The library's step takes any rule, and four times as long. A forecast needs a dozen a frame. */
#include "cells.h"

/* For each cell of a row, how many of it and the two beside it live: ones + 2 * twos. */
struct threes {
    uint64_t ones, twos;
};

bool cells_step(cells *next, const cells *now, const cells *barren, int32_t width, int32_t height) {
    const uint64_t last = (uint64_t)1 << (width - 1);
    struct threes above = {0, 0};
    struct threes here = {0, 0};
    uint64_t changes = 0;
    for (int32_t y = -2; y < height; y++) {
        const uint64_t row = now->rows[y == -2 ? height - 1 : y == height - 1 ? 0 : y + 1];
        const uint64_t west = row << 1 | ((row & last) != 0);
        const uint64_t east = row >> 1 | ((row & 1) != 0 ? last : 0);
        const struct threes below = {west ^ row ^ east, (west & row) | ((west ^ row) & east)};
        if (y >= 0) {
            /* With itself counted, a cell lives on in a square of three, or in one of four. */
            const uint64_t odd = above.ones ^ here.ones ^ below.ones;
            const uint64_t carry =
                (above.ones & here.ones) | ((above.ones ^ here.ones) & below.ones);
            const uint64_t upper = above.twos ^ here.twos;
            const uint64_t lower = below.twos ^ carry;
            const uint64_t fours =
                (above.twos & here.twos) ^ (below.twos & carry) ^ (upper & lower);
            const uint64_t twos = upper ^ lower;
            const uint64_t lives = (odd & twos & ~fours) | (~odd & ~twos & fours & now->rows[y]);
            changes |= next->rows[y] ^ (lives & ~barren->rows[y]);
            next->rows[y] = lives & ~barren->rows[y];
        }
        above = here;
        here = below;
    }
    return changes != 0;
}
