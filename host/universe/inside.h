/* The inside of a universe, for the files that keep it, run it and read it. */
#ifndef UNIVERSE_INSIDE_H
#define UNIVERSE_INSIDE_H

#include "tiles.h"
#include "tree.h"

/* What leap.c has learnt of the cells. An edit makes it all zero. */
struct hindsight {
    double
        worth;   /* the effort that tiles have taken, or would have, since the last short advance */
    double lost; /* on tries of HashLife that failed */
    double debt; /* the effort that this try has taken beyond what tiles would have */
    double asleep; /* the share of the tiles that were, when it began */
    double ahead;  /* generations, in a hop that is not done */

    /* Within bounds: a generation to compare later ones with, and the period once one is equal. */
    uint64_t marked_at, marked_hash, period;
    uint64_t comparisons, compared_at; /* how many so far, and the work at the last */
};

struct universe {
    struct rule rule;
    struct stepper stepper;
    struct region field;
    int64_t left, top; /* of tile (0, 0) */
    uint64_t generation;
    uint64_t work;
    bool tallying;
    void (*onlooker)(const struct universe *universe, uint64_t goal); /* or NULL */

    /* The tiles have the cells if they are open. The tree is then empty or closed. */
    struct tiles tiles;
    struct tree tree;
    struct hindsight hindsight;
};

static inline bool universe_is_tiled(const struct universe *universe) {
    return universe->tiles.stepper != NULL;
}

/* Each hands the latest generation over to the other engine. After a false, nothing has changed. */
bool universe_to_tree(struct universe *universe);
bool universe_to_tiles(struct universe *universe);

#endif
