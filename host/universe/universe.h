/* Cells without bounds, or on any bounded grid, under any rule that the readers accept. It runs
 * them as tiles or by HashLife, as it sees fit: the cells are the same either way.
 *
 * Nothing in this folder uses threads or files. A universe and its copies can share memory, so only
 * one thread may change any of them. */
#ifndef UNIVERSE_UNIVERSE_H
#define UNIVERSE_UNIVERSE_H

#include "failure.h"
#include "formats/pattern.h"
#include "walk.h"

#define UNIVERSE_REACH TREE_REACH
#define UNIVERSE_GENERATION_MAX (UINT64_C(1) << 62) /* that can be asked for */

/* After any false or NULL from this folder, names the cause: a limit, or a lack of memory. It
 * returns false. */
bool universe_fail(struct failure *failure);

struct universe *universe_open(const struct rule *rule); /* empty, at generation 0 */
struct universe *universe_from_pattern(const struct pattern *pattern);
struct universe *universe_from_grid(const struct rule *rule, const glow_grid *grid); /* centred */
struct universe *universe_copy(const struct universe *universe);
/* The cells of a region, at the same generation; or, if there are no bounds, those given a quarter
 * turn clockwise about 0. It costs each cell. */
struct universe *universe_part(const struct universe *universe, struct region area, bool turn);
/* The cells of a moment, as any generation of any rule that has their states and their places. It
 * too costs each cell. */
struct universe *universe_recast(const struct universe *universe, enum moment moment,
                                 const struct rule *rule, uint64_t generation);
void universe_close(struct universe *universe); /* NULL is allowed */

const struct rule *universe_rule(const struct universe *universe);
uint64_t universe_generation(const struct universe *universe);

/* About how many tiles have cells; whether that is more than the tile engine can keep; and what
 * a copy costs, in bytes and in time. That is never much for a tree. */
uint64_t universe_tiles(const struct universe *universe);
bool universe_is_giant(const struct universe *universe);
size_t universe_bytes(const struct universe *universe);

bool universe_is_bounded(const struct universe *universe); /* both ways */

/* All the cells that can be set. */
struct region universe_field(const struct universe *universe);

/* Sets `length` cells from (x, y) to the right. Those outside the field are left out. */
bool universe_set(struct universe *universe, int64_t x, int64_t y, int64_t length, uint8_t state);

/* After a failure the cells are those of the last generation that could be made. Straight after
 * an advance of one, MOMENT_BEFORE can be read. */
bool universe_advance(struct universe *universe, uint64_t generations);

/* Is told, some twenty times a second, how a long advance of the universe or of a copy is going.
 * The goal of a search is 0. */
typedef void universe_onlooker(const struct universe *universe, uint64_t goal);
void universe_set_onlooker(struct universe *universe, universe_onlooker *onlooker);
void universe_report(const struct universe *universe, uint64_t goal); /* tells it now */

/* Goes towards a generation until it is there, or has spent about so much effort. A unit of effort
 * is the step of one tile, some 50 nanoseconds. */
bool universe_leap(struct universe *universe, uint64_t generation, uint64_t effort);
uint64_t universe_work(const struct universe *universe); /* all the effort that it has spent */

/* The generation, and a guess at how many more the work in hand is worth. */
double universe_progress(const struct universe *universe);

/* Takes back the last step. Nothing may have been set or taken back since. */
void universe_retreat(struct universe *universe);

#endif
