/* The inside of a universe, for the files that keep it and read it. */
#ifndef UNIVERSE_INSIDE_H
#define UNIVERSE_INSIDE_H

#include "formats/region.h"
#include "tile.h"

struct universe {
    struct rule rule;
    struct stepper stepper;
    struct region field;
    int64_t left, top;     /* of tile (0, 0) */
    int32_t columns, rows; /* of tiles; 0: no bounds */
    uint64_t generation;
    uint32_t tick; /* counts steps, and never goes back */
    int error;     /* the errno of the first tile that could not be made */
    bool tallying;
    uint64_t populations[2], hashes[2]; /* for each parity */

    struct tile *nowhere; /* always empty */
    struct tile **tiles, **awake, **stepping;
    struct tile **table; /* open addressing, with twice the capacity */
    size_t count, awake_count, capacity, sweep_at;
};

/* Where a moment's planes start in a tile's rows. */
static inline size_t universe_offset(const struct universe *universe, enum moment moment) {
    return (size_t)((universe->generation ^ moment) & 1) * universe->stepper.planes * TILE_SIDE;
}

struct tile *universe_find(const struct universe *universe, int32_t column, int32_t row);

#endif
