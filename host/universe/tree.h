/* The HashLife engine: cells as a quadtree, which hops ahead by powers of two. Places count from
 * the top left of tile (0, 0). After a false, errno has the cause and the cells are as they were.
 */
#ifndef UNIVERSE_TREE_H
#define UNIVERSE_TREE_H

#include "formats/macrocell.h"
#include "store.h"

/* Cells either side of 0. A spaceship at half the speed of light is within it at generation 2^62,
 * and a box of such cells, with a margin, has a width that fits in 64 bits. */
#define TREE_REACH 3000000000000000000LL

/* A tile, and its cells. */
struct inlay {
    int64_t column, row;
    const uint32_t *planes;
};

/* Puts tiles in, in place of what is there or else as well. It reorders them. */
bool tree_paint(struct tree *tree, struct inlay *inlays, size_t count, bool replace);

/* Fills an empty tree. */
bool tree_import(struct tree *tree, const struct macrocell *macrocell);

/* With the box in its place. */
struct summary tree_summary(const struct tree *tree, enum moment moment);

/* ---- hop.c ---- */

struct hop {
    int power;      /* of two, of generations */
    int64_t effort; /* that is left: see universe.h */
    double done;    /* how much of the hop is, from 0 to 1 */
};

/* Works on a hop until it is done, or the effort is spent. Called again, it goes on from there. */
bool tree_hop(struct tree *tree, struct hop *hop);

/* For hop.c: the same cells in a root twice as wide; and the end of any change. That makes the
 * root the latest one, unless the store has an error, or the cells are out of reach. */
struct root tree_pad(struct store *store, struct root root);
bool tree_commit(struct tree *tree, struct root root);

/* ---- Reading ---- */

/* Visits the nodes of one level that have cells in an area. */
struct descent {
    ref node;
    int64_t x, y; /* its top left */

    /* Private */
    const struct store *store;
    int level, top_level;
    ref path[LEVELS];
    uint8_t taken[LEVELS]; /* how many quarters of each */
};

void descent_start(struct descent *descent, const struct tree *tree, enum moment moment);

/* It passes over any node whose cells are all in `except`. `level` is less than the root's. */
bool descent_next(struct descent *descent, int level, struct region area, struct region except);

#endif
