/* Cells without bounds, or on a bounded plane or torus, under any rule that the readers accept.
 * Memory follows the cells that are not dead, and time follows those that change.
 *
 * Nothing in this folder uses threads or files. */
#ifndef UNIVERSE_UNIVERSE_H
#define UNIVERSE_UNIVERSE_H

#include "failure.h"
#include "formats/pattern.h"
#include "tile.h"

#define UNIVERSE_MIB_MAX 160
#define UNIVERSE_COORDINATE_MAX 30000000000LL /* either side of 0, for cells that are set */

/* After any false or NULL from this folder, names the cause: that limit, or a lack of memory. It
 * returns false. */
bool universe_fail(struct failure *failure);

struct universe;

struct universe *universe_open(const struct rule *rule); /* empty, at generation 0 */
struct universe *universe_from_pattern(const struct pattern *pattern);
struct universe *universe_from_grid(const struct rule *rule, const glow_grid *grid); /* centred */
struct universe *universe_copy(const struct universe *universe);
void universe_close(struct universe *universe); /* NULL is allowed */

const struct rule *universe_rule(const struct universe *universe);
uint64_t universe_generation(const struct universe *universe);
size_t universe_bytes(const struct universe *universe); /* that count against the limit */

bool universe_is_bounded(const struct universe *universe);

/* The bounds, or else all the cells that can be set. */
struct region universe_field(const struct universe *universe);

/* Sets `length` cells from (x, y) to the right. Those outside the field are left out. */
bool universe_set(struct universe *universe, int64_t x, int64_t y, int64_t length, uint8_t state);

/* After a failure the cells are those of the last generation that could be made. */
bool universe_advance(struct universe *universe, uint64_t generations);

/* Takes back the last step. Nothing may have been set or taken back since. */
void universe_retreat(struct universe *universe);

/* Of the cells that are not dead. */
struct census {
    uint64_t population;
    uint64_t hash;     /* of their states and places */
    struct region box; /* all zero if there are none */
};

/* Counts in an area, or everywhere if that is NULL. */
struct census universe_census(const struct universe *universe, enum moment moment,
                              const struct region *area);

/* The population, and a hash that is not a census's, at the cost of only the tiles that change.
 * They are kept up from the one call of universe_start_tally() on, though not in a copy. */
void universe_start_tally(struct universe *universe);
struct census universe_tally(const struct universe *universe, enum moment moment);

/* A hash of the latest generation, given its box, that stays the same when it moves. */
uint64_t universe_shape(const struct universe *universe, struct region box);

uint8_t universe_get(const struct universe *universe, enum moment moment, int64_t x, int64_t y);

/* Fills a grid, whose top left is at (x, y), with the live cells, or adds the dying ones to it. */
void universe_read(const struct universe *universe, enum moment moment, int64_t x, int64_t y,
                   glow_grid *grid);
void universe_add_dying(const struct universe *universe, enum moment moment, int64_t x, int64_t y,
                        glow_grid *grid);

/* Visits the tiles that have cells in an area, in no set order:
 *
 *     for (struct walk walk = universe_walk(...); walk_next(&walk);) { ... }
 */
struct walk {
    int64_t x, y;              /* the tile's top left; tiles lie on one lattice */
    uint32_t cells[TILE_SIDE]; /* those in the area that are not dead: bit 0 is on the left */

    /* Private */
    const struct universe *universe;
    const uint32_t *planes;
    enum moment moment;
    struct region area, tiles;
    bool looks_up;
    size_t next, count;
};

/* `area` may be NULL. It costs the area or the whole universe, whichever has fewer tiles. */
struct walk universe_walk(const struct universe *universe, enum moment moment,
                          const struct region *area);
bool walk_next(struct walk *walk);
uint8_t walk_state(const struct walk *walk, int column, int row);
uint32_t walk_population(const struct walk *walk);
struct region walk_box(const struct walk *walk);

#endif
