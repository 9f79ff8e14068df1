/* Keeps a universe's tiles, and steps those that are awake. */
#include "universe.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "inside.h"

enum { CAPACITY_LEAST = 16, SWEEP_LEAST = 64, POINTERS_PER_TILE = 5 };

static const int8_t side_x[SIDES] = {-1, 0, 1, -1, 1, -1, 0, 1};
static const int8_t side_y[SIDES] = {-1, -1, -1, 0, 0, 1, 1, 1};

static size_t row_bytes(const struct universe *universe) {
    return 2 * universe->stepper.planes * TILE_SIDE * sizeof(uint32_t);
}

static size_t tile_cost(const struct universe *universe) {
    return sizeof(struct tile) + row_bytes(universe) + POINTERS_PER_TILE * sizeof(struct tile *);
}

static bool is_whole(const struct universe *universe) {
    errno = universe->error;
    return universe->error == 0;
}

bool universe_fail(struct failure *failure) {
    return errno == EFBIG
               ? fail(failure, "the pattern is too large: its cells need more than %d MiB",
                      UNIVERSE_MIB_MAX)
               : fail(failure, "out of memory");
}

/* ---- The tally ---- */

/* Counts a tile in, or with a sign of -1 out. */
static inline void tally(struct universe *universe, const struct tile *tile, enum moment moment,
                         int sign) {
    if (!universe->tallying) {
        return;
    }
    const uint32_t *rows = tile->rows + universe_offset(universe, moment);
    uint32_t cells[TILE_SIDE] = {0};
    tile_cells(cells, rows, universe->stepper.planes);
    const uint32_t population = tile_population(cells);
    if (population != 0) {
        const size_t parity = (universe->generation ^ moment) & 1;
        universe->populations[parity] += (uint64_t)sign * population;
        universe->hashes[parity] +=
            (uint64_t)sign *
            tile_hash(hash_place(tile->column, tile->row), rows, universe->stepper.planes, cells);
    }
}

void universe_start_tally(struct universe *universe) {
    universe->tallying = true;
    for (size_t i = 0; i < universe->count; i++) {
        tally(universe, universe->tiles[i], MOMENT_BEFORE, 1);
        tally(universe, universe->tiles[i], MOMENT_LATEST, 1);
    }
}

struct census universe_tally(const struct universe *universe, enum moment moment) {
    const size_t parity = (universe->generation ^ moment) & 1;
    return (struct census){universe->populations[parity], .hash = universe->hashes[parity]};
}

/* ---- The table ---- */

static struct tile **slot_for(const struct universe *universe, int32_t column, int32_t row) {
    const uint64_t key = (uint64_t)(uint32_t)column << 32 | (uint32_t)row;
    const uint64_t mixed = key * 0x9E3779B97F4A7C15U;
    for (size_t i = (size_t)((mixed ^ mixed >> 32) * 0xD6E8FEB86659FD93U >> 32);; i++) {
        struct tile **slot = &universe->table[i & (2 * universe->capacity - 1)];
        if (*slot == NULL || ((*slot)->column == column && (*slot)->row == row)) {
            return slot;
        }
    }
}

struct tile *universe_find(const struct universe *universe, int32_t column, int32_t row) {
    return *slot_for(universe, column, row);
}

static void fill_table(struct universe *universe) {
    memset(universe->table, 0, 2 * universe->capacity * sizeof(struct tile *));
    for (size_t i = 0; i < universe->count; i++) {
        struct tile *tile = universe->tiles[i];
        *slot_for(universe, tile->column, tile->row) = tile;
    }
}

static bool resize_list(struct tile ***list, size_t length) {
    struct tile **resized = realloc(*list, length * sizeof(struct tile *));
    *list = resized != NULL ? resized : *list;
    return resized != NULL;
}

static bool reserve(struct universe *universe, size_t capacity) {
    if (!resize_list(&universe->tiles, capacity) || !resize_list(&universe->awake, capacity + 1) ||
        !resize_list(&universe->stepping, capacity + 1) ||
        !resize_list(&universe->table, 2 * capacity)) {
        return false;
    }
    universe->capacity = capacity;
    fill_table(universe);
    return true;
}

/* ---- Tiles ---- */

/* Moves to the next tile along one axis. False if that is off a bounded plane. */
static bool move(const struct universe *universe, int32_t *index, int32_t by, int32_t count) {
    *index += by;
    if (count == 0 || (*index >= 0 && *index < count)) {
        return true;
    }
    *index = (*index + count) % count;
    return bounds_wrap_straight(&universe->rule.bounds);
}

static bool move_to_side(const struct universe *universe, int side, int32_t *column, int32_t *row) {
    return move(universe, column, side_x[side], universe->columns) &&
           move(universe, row, side_y[side], universe->rows);
}

static uint8_t tile_length(int32_t index, int32_t count, int64_t cells) {
    return (uint8_t)(count != 0 && index == count - 1 ? (cells - 1) % TILE_SIDE + 1 : TILE_SIDE);
}

static void link_tile(struct universe *universe, struct tile *tile) {
    for (int side = 0; side < SIDES; side++) {
        int32_t column = tile->column;
        int32_t row = tile->row;
        struct tile *other = move_to_side(universe, side, &column, &row)
                                 ? universe_find(universe, column, row)
                                 : NULL;
        tile->around[side] = other != NULL ? other : universe->nowhere;
        tile->around[side]->around[SIDES - 1 - side] = tile;
    }
}

/* NULL, and the universe has an error, if there is no room. */
static struct tile *add_tile(struct universe *universe, int32_t column, int32_t row) {
    const bool allowed = universe->count < ((size_t)UNIVERSE_MIB_MAX << 20) / tile_cost(universe);
    const bool fits = allowed && (universe->count < universe->capacity ||
                                  reserve(universe, 2 * universe->capacity));
    struct tile *tile = fits ? calloc(1, sizeof(struct tile) + row_bytes(universe)) : NULL;
    if (tile == NULL) {
        errno = universe->error = allowed ? ENOMEM : EFBIG;
        return NULL;
    }
    tile->column = column;
    tile->row = row;
    tile->due = universe->tick - 1;
    tile->width = tile_length(column, universe->columns, universe->field.width);
    tile->height = tile_length(row, universe->rows, universe->field.height);
    tile->height_above =
        tile_length(row > 0 ? row - 1 : universe->rows - 1, universe->rows, universe->field.height);
    universe->tiles[universe->count++] = tile;
    *slot_for(universe, column, row) = tile;
    link_tile(universe, tile);
    return tile;
}

/* Lists a tile for the next step, once. */
static inline void wake(struct universe *universe, struct tile *tile) {
    universe->awake[universe->awake_count] = tile;
    universe->awake_count += tile->due != universe->tick;
    tile->due = universe->tick;
}

static void wake_new(struct universe *universe, const struct tile *tile, int side) {
    int32_t column = tile->column;
    int32_t row = tile->row;
    struct tile *added =
        move_to_side(universe, side, &column, &row) ? add_tile(universe, column, row) : NULL;
    if (added != NULL) {
        wake(universe, added);
    }
}

/* Wakes a tile that differs, and the tiles that touch the difference. */
static inline void spread(struct universe *universe, struct tile *tile, struct difference in) {
    const unsigned edge = tile->width - 1U;
    wake(universe, tile);
    unsigned sides = (in.top & 1) << NORTH_WEST | (unsigned)(in.top != 0) << NORTH |
                     in.top >> edge << NORTH_EAST | (in.anywhere & 1) << WEST |
                     in.anywhere >> edge << EAST | (in.bottom & 1) << SOUTH_WEST |
                     (unsigned)(in.bottom != 0) << SOUTH | in.bottom >> edge << SOUTH_EAST;
    for (; sides != 0; sides &= sides - 1) {
        const int side = __builtin_ctz(sides);
        if (tile->around[side] != universe->nowhere) {
            wake(universe, tile->around[side]);
        } else {
            wake_new(universe, tile, side);
        }
    }
}

/* Frees the tiles that are empty and asleep. It is due again when the rest have grown by half. */
static void sweep(struct universe *universe) {
    size_t kept = 0;
    for (size_t i = 0; i < universe->count; i++) {
        struct tile *tile = universe->tiles[i];
        if (tile->due == universe->tick ||
            memcmp(tile->rows, universe->nowhere->rows, row_bytes(universe)) != 0) {
            universe->tiles[kept++] = tile;
            continue;
        }
        for (int side = 0; side < SIDES; side++) {
            struct tile *other = tile->around[side];
            other->around[SIDES - 1 - side] = universe->nowhere;
        }
        free(tile);
    }
    universe->count = kept;
    universe->sweep_at = kept + kept / 2 + SWEEP_LEAST;
    fill_table(universe);
}

/* ---- Time ---- */

static void step(struct universe *universe) {
    struct tile **listed = universe->awake;
    const size_t count = universe->awake_count;
    const size_t now = universe_offset(universe, MOMENT_LATEST);
    const size_t older = universe_offset(universe, MOMENT_BEFORE);
    universe->awake = universe->stepping;
    universe->stepping = listed;
    universe->awake_count = 0;
    universe->tick++;
    for (size_t i = 0; i < count; i++) {
        struct tile *tile = universe->stepping[i]; /* a new tile can move the list */
        tally(universe, tile, MOMENT_BEFORE, -1);
        const struct difference difference =
            universe->stepper.step(&universe->stepper, tile, now, older);
        tally(universe, tile, MOMENT_BEFORE, 1);
        if (difference.anywhere != 0 || tile->edited) {
            tile->edited = false;
            spread(universe, tile, difference);
        }
    }
    universe->generation++;
    if (universe->count > universe->sweep_at) {
        sweep(universe);
    }
}

bool universe_advance(struct universe *universe, uint64_t generations) {
    for (; generations > 0 && is_whole(universe); generations--) {
        step(universe);
    }
    return generations == 0;
}

/* The next step makes again what was taken back. The tiles now awake are for the one after it. */
void universe_retreat(struct universe *universe) {
    for (size_t i = 0; i < universe->awake_count; i++) {
        universe->awake[i]->edited = true;
    }
    universe->generation--;
}

/* ---- Cells ---- */

static void set_bits(struct universe *universe, struct tile *tile, size_t y, uint32_t bits,
                     uint8_t state) {
    const unsigned digits = state > 1 ? (state - 1U) << 1 : state;
    uint32_t *row = tile->rows + universe_offset(universe, MOMENT_LATEST) + y;
    tally(universe, tile, MOMENT_LATEST, -1);
    for (size_t plane = 0; plane < universe->stepper.planes; plane++, row += TILE_SIDE) {
        *row = (digits >> plane & 1) != 0 ? *row | bits : *row & ~bits;
    }
    tally(universe, tile, MOMENT_LATEST, 1);
    tile->edited = true;
    spread(universe, tile,
           (struct difference){bits, y == 0 ? bits : 0, y + 1 == tile->height ? bits : 0});
}

bool universe_set(struct universe *universe, int64_t x, int64_t y, int64_t length, uint8_t state) {
    const struct region run = region_meet((struct region){x, y, length, 1}, universe->field);
    const int64_t end = run.x + run.width - universe->left;
    const int32_t row = (int32_t)tile_index(run.y - universe->top);
    for (x = run.x - universe->left; x < end && universe->error == 0;) {
        const int32_t column = (int32_t)tile_index(x);
        const int64_t corner = (int64_t)column * TILE_SIDE;
        const int64_t stop = end < corner + TILE_SIDE ? end : corner + TILE_SIDE;
        struct tile *tile = universe_find(universe, column, row);
        tile = tile != NULL || state == 0 ? tile : add_tile(universe, column, row);
        if (tile != NULL) {
            set_bits(universe, tile, (size_t)((run.y - universe->top) & (TILE_SIDE - 1)),
                     tile_span(x - corner, stop - corner), state);
        }
        x = stop;
    }
    return is_whole(universe);
}

/* ---- Whole universes ---- */

struct universe *universe_open(const struct rule *rule) {
    struct universe *universe = calloc(1, sizeof *universe);
    if (universe == NULL) {
        return NULL;
    }
    universe->rule = *rule;
    stepper_init(&universe->stepper, rule);
    universe->field = region_grow((struct region){0}, UNIVERSE_COORDINATE_MAX);
    if (rule->bounds.width != 0) {
        universe->left = -(rule->bounds.width / 2);
        universe->top = -(rule->bounds.height / 2);
        universe->field =
            (struct region){universe->left, universe->top, rule->bounds.width, rule->bounds.height};
        universe->columns = (rule->bounds.width - 1) / TILE_SIDE + 1;
        universe->rows = (rule->bounds.height - 1) / TILE_SIDE + 1;
    }
    universe->sweep_at = SWEEP_LEAST;
    universe->nowhere = calloc(1, sizeof(struct tile) + row_bytes(universe));
    if (universe->nowhere == NULL || !reserve(universe, CAPACITY_LEAST)) {
        universe_close(universe);
        return NULL;
    }
    universe->nowhere->width = TILE_SIDE;
    return universe;
}

struct universe *universe_from_pattern(const struct pattern *pattern) {
    struct universe *universe = universe_open(&pattern->rule);
    for (size_t i = 0; universe != NULL && i < pattern->run_count; i++) {
        const struct pattern_run *run = &pattern->runs[i];
        if (!universe_set(universe, run->x, run->y, run->length, run->state)) {
            universe_close(universe);
            return NULL;
        }
    }
    return universe;
}

struct universe *universe_from_grid(const struct rule *rule, const glow_grid *grid) {
    struct universe *universe = universe_open(rule);
    for (int32_t y = 0; universe != NULL && y < grid->height; y++) {
        for (int32_t x = 0; (x = glow_grid_find(grid, x, y)) < grid->width; x++) {
            if (!universe_set(universe, x - grid->width / 2, y - grid->height / 2, 1, 1)) {
                universe_close(universe);
                return NULL;
            }
        }
    }
    return universe;
}

struct universe *universe_copy(const struct universe *universe) {
    struct universe *copy = is_whole(universe) ? universe_open(&universe->rule) : NULL;
    if (copy == NULL) {
        return NULL;
    }
    copy->generation = universe->generation;
    for (size_t i = 0; i < universe->count; i++) {
        const struct tile *tile = universe->tiles[i];
        struct tile *twin = add_tile(copy, tile->column, tile->row);
        if (twin == NULL) {
            universe_close(copy);
            return NULL;
        }
        memcpy(twin->rows, tile->rows, row_bytes(universe));
        twin->edited = tile->edited;
        if (tile->due == universe->tick) {
            wake(copy, twin);
        }
    }
    return copy;
}

void universe_close(struct universe *universe) {
    if (universe == NULL) {
        return;
    }
    for (size_t i = 0; i < universe->count; i++) {
        free(universe->tiles[i]);
    }
    free(universe->nowhere);
    free(universe->tiles);
    free(universe->awake);
    free(universe->stepping);
    free(universe->table);
    free(universe);
}

const struct rule *universe_rule(const struct universe *universe) {
    return &universe->rule;
}

uint64_t universe_generation(const struct universe *universe) {
    return universe->generation;
}

size_t universe_bytes(const struct universe *universe) {
    return universe->count * tile_cost(universe);
}

bool universe_is_bounded(const struct universe *universe) {
    return universe->columns != 0;
}

struct region universe_field(const struct universe *universe) {
    return universe->field;
}
