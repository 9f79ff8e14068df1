/* A set of a cave's cells, a bit each. */
#ifndef FIREFLY_CELLS_H
#define FIREFLY_CELLS_H

#include "glowlife.h"

enum { CELLS_WIDTH = 64, CELLS_HEIGHT = 48 };

/* Cell (x, y) is bit x of rows[y]. The words are the same bits, as a glow_grid has them. */
typedef union cells {
    uint64_t rows[CELLS_HEIGHT];
    uint32_t words[2 * CELLS_HEIGHT];
} cells;

struct place {
    uint8_t x, y; /* cells */
};

static inline bool cells_inside(int32_t x, int32_t y) {
    return (uint32_t)x < CELLS_WIDTH && (uint32_t)y < CELLS_HEIGHT;
}

/* No cell beyond the edge is in a set. */
static inline bool cells_has(const cells *set, int32_t x, int32_t y) {
    return cells_inside(x, y) && ((set->words[2 * y + (x >> 5)] >> (x & 31)) & 1U) != 0;
}

static inline void cells_flip(cells *set, int32_t x, int32_t y) {
    set->words[2 * y + (x >> 5)] ^= 1U << (x & 31);
}

/* A view, for the library to read. */
static inline glow_grid cells_grid(const cells *set) {
    return (glow_grid){(uint32_t *)set->words, CELLS_WIDTH, CELLS_HEIGHT, 2, false};
}

/* One generation of B3/S23 on a torus of this size, in which nothing lives in `barren`. Returns
 * whether that changed what `next` held. */
bool cells_step(cells *next, const cells *now, const cells *barren, int32_t width, int32_t height);

/* Spreads `reached` along the rows and then down, or up, but never into `walls`. Returns whether
 * it grew: once it grows neither way, it holds all that can be reached. */
bool cells_spread(cells *reached, const cells *walls, bool upward);

/* All of that at once, which can take the console more than a frame. */
void cells_flood(cells *reached, const cells *walls);

#endif
