/* The nodes of HashLife's quadtrees. Equal squares of cells are one node, wherever and whenever
 * they occur, so what is worked out for one holds for all. A square of level n has 2^n cells a
 * side.
 */
#ifndef UNIVERSE_STORE_H
#define UNIVERSE_STORE_H

#include "count.h"
#include "tile.h"

#define STORE_MIB_MAX 256

enum {
    LEAF_LEVEL = TILE_LEVEL - 1,
    LEAF_SIDE = 1 << LEAF_LEVEL,
    LEVELS = 66, /* a root has at most level 63, and a hop pads it twice */
    QUARTERS = 4,
    HOP_PARTS = 13, /* the smaller hops that one is made of */
    JOINS_MAX = 5,  /* at once */
    REF_BITS = 24,
    REF_MASK = (1 << REF_BITS) - 1,
    REF_LEAF = 1 << (REF_BITS - 1)
};

/* Names a square: 0 for empty space of any size, a node's index, or REF_LEAF and a leaf's. */
typedef uint32_t ref;

struct node {
    ref quarters[QUARTERS]; /* NW, NE, SW, SE */
    uint32_t memo;          /* a ref, and above it a tag that says what it answers; 0: none */
    uint32_t summary;       /* an index; 0: none */
};

/* Of the cells in a node that are not dead. Each node under a root has one. */
struct summary {
    struct count population;
    uint64_t tiles; /* that hold any; it stops at 2^60 */
    uint64_t hash;
    struct region box; /* from the node's top left */
};

/* Its middle is the top left of tile (0, 0). */
struct root {
    ref node;
    int level;
};

/* One universe's cells. The store keeps all that its trees can reach. */
struct tree {
    struct store *store;  /* NULL: it is closed */
    struct root roots[2]; /* for each moment */
    struct tree *next;    /* of the same store */
};

/* Item 0 is all zero. */
struct pool {
    void *items;
    size_t size; /* of each, in bytes */
    uint32_t count, capacity;
};

struct store {
    struct stepper stepper;
    struct pool nodes, summaries;
    struct pool leaves; /* LEAF_SIDE rows of 16 bits for each plane */
    uint32_t *table;    /* open addressing: a ref, and above it some bits of its hash */
    uint32_t table_size;
    size_t bytes_max; /* of all those */
    struct tree *trees;
    /* The errno of a node that could not be made. Refs are then wrong until it is collected. */
    int error;
    ref kept[2 * HOP_PARTS * LEVELS]; /* what an unfinished hop has made so far */
    size_t kept_count;
};

/* Makes a tree the twin of another, or with none an empty one in a store of its own. */
bool store_attach(struct tree *tree, const struct tree *other, const struct stepper *stepper);
void store_detach(struct tree *tree); /* the last one frees the store */

/* Pointers last until the next node is made. */
static inline struct node *store_node(const struct store *store, ref node) {
    return (struct node *)store->nodes.items + node;
}

static inline const struct summary *store_summary(const struct store *store, ref node) {
    return (const struct summary *)store->summaries.items + store_node(store, node)->summary;
}

ref store_join(struct store *store, ref nw, ref ne, ref sw, ref se);
void store_join_all(struct store *store, const ref *quarters, size_t count, ref *joined);

/* The leaf of some cells of a tile's planes, from (x, y); and the planes of four leaves. */
ref store_leaf(struct store *store, const uint32_t *planes, int x, int y);
void store_planes(const struct store *store, const ref leaves[QUARTERS], uint32_t *planes);

/* Gives a node, and all under it, a summary. */
void store_summarise(struct store *store, ref node, int level);

/* Frees what no tree needs, and renumbers the rest. Unless it is to be `thorough`, it keeps their
 * memos if it can. False, with errno, if that leaves too little room to go on. */
bool store_collect(struct store *store, bool thorough);

size_t store_bytes(const struct store *store);

#endif
