/* The tile engine: it keeps the tiles that have cells, and steps those that are awake. */
#ifndef UNIVERSE_TILES_H
#define UNIVERSE_TILES_H

#include "tile_table.h"

#define TILES_MIB_MAX 160
#define TILES_REACH 30000000000LL /* cells either side of 0 that it takes in, with room to move */

/* All zero is closed. */
struct tiles {
    const struct stepper *stepper;
    const struct bounds *bounds;
    int32_t columns, rows; /* 0: no bounds that way */
    uint32_t parity;       /* of the latest generation */
    uint32_t tick;         /* counts steps, and never goes back */
    /* The errno of the first tile that could not be made. The latest generation is whole after a
     * step that sets it, but no more can follow. */
    int error;
    bool tallying;
    uint64_t populations[2], hashes[2]; /* for each parity, while it is tallying */

    struct tile *nowhere; /* always empty */
    struct tile *rim;     /* SIDES stand-ins, if the bounds have seams; or NULL */
    struct tile **all, **awake, **stepping;
    struct tile_table table;
    size_t count, awake_count, capacity, sweep_at;
};

/* Both borrow the stepper and the bounds. Close it even after a failure. */
bool tiles_open(struct tiles *tiles, const struct stepper *stepper, const struct bounds *bounds);
void tiles_close(struct tiles *tiles);

/* Fills one that has just been opened. */
bool tiles_copy(struct tiles *copy, const struct tiles *tiles);

/* What each tile counts against the limit, and how many there is room for. */
size_t tiles_cost(const struct stepper *stepper);
size_t tiles_most(const struct stepper *stepper);

/* Where a moment's planes start in a tile's rows. */
static inline size_t tiles_offset(const struct tiles *tiles, enum moment moment) {
    return (size_t)((tiles->parity ^ moment) & 1) * tiles->stepper->planes * TILE_SIDE;
}

/* Sets some cells in one row of a tile; or all of a tile that had none. */
bool tiles_set(struct tiles *tiles, int64_t column, int64_t row, size_t y, uint32_t bits,
               uint8_t state);
bool tiles_add(struct tiles *tiles, int64_t column, int64_t row, const uint32_t *planes);

void tiles_step(struct tiles *tiles);
void tiles_retreat(struct tiles *tiles);

/* Counts every tile, and from then on each that changes. */
void tiles_start_tally(struct tiles *tiles);

#endif
