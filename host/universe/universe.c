/* Makes and edits a universe, and moves its cells from one engine to the other. */
#include "universe.h"

#include <errno.h>
#include <stdlib.h>

#include "inside.h"

bool universe_fail(struct failure *failure) {
    if (errno == ERANGE) {
        return fail(failure, "the pattern is too wide: the limit is %lld cells either side of 0",
                    UNIVERSE_REACH);
    }
    return errno == EFBIG ? fail(failure,
                                 "the pattern is too large: its cells need more than %d MiB as "
                                 "tiles, and HashLife cannot run them in %d MiB",
                                 TILES_MIB_MAX, STORE_MIB_MAX)
                          : fail(failure, "out of memory");
}

/* ---- From one engine to the other ---- */

/* Adds the tiles' cells to the tree's. */
static bool paint_tiles(struct universe *universe) {
    const struct tiles *tiles = &universe->tiles;
    struct inlay *inlays = malloc((tiles->count + 1) * sizeof *inlays);
    for (size_t i = 0; inlays != NULL && i < tiles->count; i++) {
        const struct tile *tile = tiles->all[i];
        inlays[i] = (struct inlay){tile->column, tile->row,
                                   tile->rows + tiles_offset(tiles, MOMENT_LATEST)};
    }
    const bool painted =
        inlays != NULL &&
        (universe->tree.store != NULL || store_attach(&universe->tree, NULL, &universe->stepper)) &&
        tree_paint(&universe->tree, inlays, tiles->count, false);
    free(inlays);
    return painted;
}

bool universe_to_tree(struct universe *universe) {
    if (!paint_tiles(universe)) {
        return false;
    }
    tiles_close(&universe->tiles);
    return true;
}

bool universe_to_tiles(struct universe *universe) {
    const struct summary all = tree_summary(&universe->tree, MOMENT_LATEST);
    errno = EFBIG;
    if (all.tiles > tiles_most(&universe->stepper) ||
        !region_holds(region_grow((struct region){0}, TILES_REACH), all.box)) {
        return false;
    }
    struct tiles tiles;
    bool whole = tiles_open(&tiles, &universe->stepper, &universe->rule.bounds);
    for (struct walk walk = universe_walk(universe, MOMENT_LATEST, NULL);
         whole && walk_next(&walk);) {
        whole = tiles_add(&tiles, tile_index(walk.x - universe->left),
                          tile_index(walk.y - universe->top), walk.planes);
    }
    if (!whole) {
        errno = tiles.error;
        tiles_close(&tiles);
        return false;
    }
    universe->tiles = tiles;
    universe->tree.roots[MOMENT_LATEST].node = universe->tree.roots[MOMENT_BEFORE].node = 0;
    if (universe->tallying) {
        tiles_start_tally(&universe->tiles);
    }
    return true;
}

/* ---- Cells ---- */

static bool set_in_tree(struct universe *universe, struct inlay inlay, size_t y, uint32_t bits,
                        uint8_t state) {
    const struct region square = {universe->left + inlay.column * TILE_SIDE,
                                  universe->top + inlay.row * TILE_SIDE, TILE_SIDE, TILE_SIDE};
    struct walk walk = universe_walk(universe, MOMENT_LATEST, &square);
    (void)walk_next(&walk); /* if there is no tile, its own planes are still all zero */
    tile_set(walk.own_planes, universe->stepper.planes, y, bits, state);
    inlay.planes = walk.own_planes;
    return tree_paint(&universe->tree, &inlay, 1, true);
}

/* What the tiles have no room for goes to the tree. While a pattern is `loading`, new tiles then
 * take the rest, which is much quicker than the tree would. */
static bool set_bits(struct universe *universe, struct inlay at, size_t y, uint32_t bits,
                     uint8_t state, bool loading) {
    struct tiles *tiles = &universe->tiles;
    if (universe_is_tiled(universe)) {
        if (tiles_set(tiles, at.column, at.row, y, bits, state)) {
            return true;
        }
        if (!universe_to_tree(universe)) {
            return false;
        }
    }
    return loading ? tiles_open(tiles, &universe->stepper, &universe->rule.bounds) &&
                         tiles_set(tiles, at.column, at.row, y, bits, state)
                   : set_in_tree(universe, at, y, bits, state);
}

static bool set_run(struct universe *universe, struct region run, uint8_t state, bool loading) {
    run = region_meet(run, universe->field);
    const int64_t end = run.x + run.width - universe->left;
    const int64_t y = run.y - universe->top;
    bool set = true;
    for (int64_t x = run.x - universe->left; set && x < end;) {
        const int64_t corner = tile_index(x) * TILE_SIDE;
        const int64_t stop = end < corner + TILE_SIDE ? end : corner + TILE_SIDE;
        set = set_bits(universe, (struct inlay){tile_index(x), tile_index(y), NULL},
                       (size_t)(y & (TILE_SIDE - 1)), tile_span(x - corner, stop - corner), state,
                       loading);
        x = stop;
    }
    return set;
}

bool universe_set(struct universe *universe, int64_t x, int64_t y, int64_t length, uint8_t state) {
    universe->hindsight = (struct hindsight){0};
    return set_run(universe, (struct region){x, y, length, 1}, state, false);
}

/* ---- Whole universes ---- */

struct universe *universe_open(const struct rule *rule) {
    struct universe *universe = calloc(1, sizeof *universe);
    if (universe == NULL) {
        return NULL;
    }
    universe->rule = *rule;
    stepper_init(&universe->stepper, rule);
    universe->field = bounds_field(&rule->bounds, UNIVERSE_REACH);
    universe->left = -(rule->bounds.width / 2);
    universe->top = -(rule->bounds.height / 2);
    if (!tiles_open(&universe->tiles, &universe->stepper, &universe->rule.bounds)) {
        universe_close(universe);
        return NULL;
    }
    return universe;
}

static struct universe *unless_it_failed(struct universe *universe, bool made) {
    if (!made) {
        const int cause = errno;
        universe_close(universe);
        errno = cause;
    }
    return made ? universe : NULL;
}

struct universe *universe_from_pattern(const struct pattern *pattern) {
    struct universe *universe = universe_open(&pattern->rule);
    bool made = universe != NULL;
    for (size_t i = 0; made && i < pattern->run_count; i++) {
        const struct pattern_run *run = &pattern->runs[i];
        made = set_run(universe, (struct region){run->x, run->y, run->length, 1}, run->state, true);
    }
    if (made && (universe->tree.store != NULL || pattern->tree.nodes != NULL)) {
        made = universe_to_tree(universe) &&
               (pattern->tree.nodes == NULL || tree_import(&universe->tree, &pattern->tree));
    }
    return unless_it_failed(universe, made);
}

struct universe *universe_from_grid(const struct rule *rule, const glow_grid *grid) {
    struct universe *universe = universe_open(rule);
    bool made = universe != NULL;
    for (int32_t y = 0; made && y < grid->height; y++) {
        for (int32_t x = 0; made && (x = glow_grid_find(grid, x, y)) < grid->width; x++) {
            made = universe_set(universe, x - grid->width / 2, y - grid->height / 2, 1, 1);
        }
    }
    return unless_it_failed(universe, made);
}

struct universe *universe_copy(const struct universe *universe) {
    struct universe *copy = universe_open(&universe->rule);
    if (copy == NULL) {
        return NULL;
    }
    copy->generation = universe->generation;
    copy->onlooker = universe->onlooker;
    if (universe_is_tiled(universe)) {
        return unless_it_failed(copy, tiles_copy(&copy->tiles, &universe->tiles));
    }
    tiles_close(&copy->tiles);
    return unless_it_failed(copy, store_attach(&copy->tree, &universe->tree, NULL));
}

/* A new universe of the cells that a walk comes to, less any in a state that its rule lacks. */
static struct universe *gather(struct walk walk, const struct rule *rule, uint64_t generation,
                               bool turn) {
    struct universe *part = universe_open(rule);
    bool made = part != NULL;
    while (made && walk_next(&walk)) {
        for (int y = 0; y < TILE_SIDE; y++) {
            for (uint32_t bits = walk.cells[y]; made && bits != 0; bits &= bits - 1) {
                const int x = __builtin_ctz(bits);
                const uint8_t state = walk_state(&walk, x, y);
                made =
                    state >= rule->states || universe_set(part, turn ? -1 - walk.y - y : walk.x + x,
                                                          turn ? walk.x + x : walk.y + y, 1, state);
            }
        }
    }
    if (made) {
        part->generation = generation;
        part->onlooker = walk.universe->onlooker;
    }
    return unless_it_failed(part, made);
}

struct universe *universe_part(const struct universe *universe, struct region area, bool turn) {
    return gather(universe_walk(universe, MOMENT_LATEST, &area), &universe->rule,
                  universe->generation, turn);
}

struct universe *universe_recast(const struct universe *universe, enum moment moment,
                                 const struct rule *rule, uint64_t generation) {
    return gather(universe_walk(universe, moment, NULL), rule, generation, false);
}

void universe_close(struct universe *universe) {
    if (universe != NULL) {
        tiles_close(&universe->tiles);
        store_detach(&universe->tree);
        free(universe);
    }
}

const struct rule *universe_rule(const struct universe *universe) {
    return &universe->rule;
}

uint64_t universe_generation(const struct universe *universe) {
    return universe->generation;
}

uint64_t universe_tiles(const struct universe *universe) {
    return universe_is_tiled(universe) ? universe->tiles.count
                                       : tree_summary(&universe->tree, MOMENT_LATEST).tiles;
}

bool universe_is_giant(const struct universe *universe) {
    return universe_tiles(universe) > tiles_most(&universe->stepper);
}

size_t universe_bytes(const struct universe *universe) {
    enum { TREE_TILES_MAX = 2048 };
    const uint64_t tiles = universe_tiles(universe);
    return (size_t)(universe_is_tiled(universe) || tiles < TREE_TILES_MAX ? tiles
                                                                          : TREE_TILES_MAX) *
           tiles_cost(&universe->stepper);
}

bool universe_is_bounded(const struct universe *universe) {
    return bounds_are_finite(&universe->rule.bounds);
}

struct region universe_field(const struct universe *universe) {
    return universe->field;
}
