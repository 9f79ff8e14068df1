/* The quadtree of a macrocell file, as it was written. */
#ifndef FORMATS_MACROCELL_H
#define FORMATS_MACROCELL_H

#include "region.h"

enum { MACROCELL_RASTER_LEVEL = 3, MACROCELL_RASTER_SIDE = 1 << MACROCELL_RASTER_LEVEL };

struct macrocell_node {
    struct region box; /* from the node's top left */
    union {
        uint32_t quarters[4];                /* NW, NE, SW, SE: nodes or, at level 1, states */
        uint8_t rows[MACROCELL_RASTER_SIDE]; /* bit x is column x */
    };
    uint32_t population; /* it stops growing once it is past PATTERN_POPULATION_MAX */
    uint8_t level;       /* its side is 2^level */
    bool raster;
};

/* Node 0 is empty space of any size. Children come before their parents, so the root is last. Its
 * south-east quarter starts at (0, 1). */
struct macrocell {
    struct macrocell_node *nodes;
    uint32_t count;
};

/* Calls `put` for each cell of a node that is not dead, with the node's top left at (x, y). */
typedef void macrocell_sink(void *user, int64_t x, int64_t y, uint8_t state);
void macrocell_expand(const struct macrocell *tree, uint32_t node, int64_t x, int64_t y,
                      macrocell_sink *put, void *user);

#endif
