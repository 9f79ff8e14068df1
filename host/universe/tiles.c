#include "tiles.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "seams.h"

enum { CAPACITY_LEAST = 16, SWEEP_LEAST = 64, POINTERS_PER_TILE = 5 };

static size_t row_bytes(const struct tiles *tiles) {
    return tile_bytes(tiles->stepper) - sizeof(struct tile);
}

size_t tiles_cost(const struct stepper *stepper) {
    return tile_bytes(stepper) + POINTERS_PER_TILE * sizeof(struct tile *);
}

size_t tiles_most(const struct stepper *stepper) {
    return ((size_t)TILES_MIB_MAX << 20) / tiles_cost(stepper);
}

/* ---- The tally ---- */

/* Counts a tile in, or with a sign of -1 out. */
static inline void tally(struct tiles *tiles, const struct tile *tile, enum moment moment,
                         int sign) {
    if (!tiles->tallying) {
        return;
    }
    const uint32_t *rows = tile->rows + tiles_offset(tiles, moment);
    const uint32_t *cells = rows;
    uint32_t merged[TILE_SIDE];
    if (tiles->stepper->planes > 1) {
        memcpy(merged, rows, sizeof merged);
        tile_cells(merged, rows + TILE_SIDE, tiles->stepper->planes - 1);
        cells = merged;
    }
    const uint32_t population = tile_population(cells);
    if (population != 0) {
        const size_t parity = (tiles->parity ^ moment) & 1;
        tiles->populations[parity] += (uint64_t)sign * population;
        tiles->hashes[parity] += (uint64_t)sign * tile_hash(hash_place(tile->column, tile->row),
                                                            rows, tiles->stepper->planes, cells);
    }
}

void tiles_start_tally(struct tiles *tiles) {
    tiles->tallying = true;
    memset(tiles->populations, 0, sizeof tiles->populations);
    memset(tiles->hashes, 0, sizeof tiles->hashes);
    for (size_t i = 0; i < tiles->count; i++) {
        tally(tiles, tiles->all[i], MOMENT_BEFORE, 1);
        tally(tiles, tiles->all[i], MOMENT_LATEST, 1);
    }
}

/* ---- The lists ---- */

static bool resize_list(struct tile ***list, size_t length) {
    struct tile **resized = realloc(*list, length * sizeof(struct tile *));
    if (resized != NULL) {
        *list = resized;
    }
    return resized != NULL;
}

static bool reserve(struct tiles *tiles, size_t capacity) {
    if (!resize_list(&tiles->all, capacity) || !resize_list(&tiles->awake, capacity + 1) ||
        !resize_list(&tiles->stepping, capacity + 1) ||
        !resize_list(&tiles->table.slots, 2 * capacity)) {
        return false;
    }
    tiles->capacity = capacity;
    tiles->table.size = 2 * capacity;
    tile_table_fill(&tiles->table, tiles->all, tiles->count);
    return true;
}

/* ---- Tiles ---- */

/* Moves to the next tile along one axis. False if that is off a plane or over a seam. */
static bool move(const struct tiles *tiles, int32_t *index, int32_t by, int32_t count) {
    *index += by;
    if (count == 0 || (*index >= 0 && *index < count)) {
        return true;
    }
    *index = (*index + count) % count;
    return bounds_wrap_straight(tiles->bounds);
}

static bool move_to_side(const struct tiles *tiles, int side, int32_t *column, int32_t *row) {
    return move(tiles, column, side_x(side), tiles->columns) &&
           move(tiles, row, side_y(side), tiles->rows);
}

static uint8_t tile_length(int64_t index, int32_t count, int64_t cells) {
    return (uint8_t)(count != 0 && index == count - 1 ? (cells - 1) % TILE_SIDE + 1 : TILE_SIDE);
}

static void link_tile(struct tiles *tiles, struct tile *tile) {
    for (int side = 0; side < SIDES; side++) {
        int32_t column = tile->column;
        int32_t row = tile->row;
        struct tile *other = move_to_side(tiles, side, &column, &row)
                                 ? tile_table_find(&tiles->table, column, row)
                                 : NULL;
        tile->around[side] = other != NULL ? other : tiles->nowhere;
        tile->around[side]->around[SIDES - 1 - side] = tile;
    }
}

/* NULL, with an error, if there is no room. */
static struct tile *add_tile(struct tiles *tiles, int64_t column, int64_t row) {
    const bool allowed =
        tiles->count < tiles_most(tiles->stepper) && tile_table_reaches(column, row);
    const bool fits =
        allowed && (tiles->count < tiles->capacity || reserve(tiles, 2 * tiles->capacity));
    struct tile *tile = fits ? calloc(1, tile_bytes(tiles->stepper)) : NULL;
    if (tile == NULL) {
        tiles->error = allowed ? ENOMEM : EFBIG;
        return NULL;
    }
    tile->column = (int32_t)column;
    tile->row = (int32_t)row;
    tile->due = tiles->tick - 1;
    tile->width = tile_length(column, tiles->columns, tiles->bounds->width);
    tile->height = tile_length(row, tiles->rows, tiles->bounds->height);
    tile->height_above =
        tile_length(row > 0 ? row - 1 : tiles->rows - 1, tiles->rows, tiles->bounds->height);
    tiles->all[tiles->count++] = tile;
    tile_table_add(&tiles->table, tile);
    link_tile(tiles, tile);
    return tile;
}

/* Lists a tile for the next step, once. */
static inline void wake(struct tiles *tiles, struct tile *tile) {
    tiles->awake[tiles->awake_count] = tile;
    tiles->awake_count += tile->due != tiles->tick;
    tile->due = tiles->tick;
}

static struct tile *find_or_add(struct tiles *tiles, int64_t column, int64_t row) {
    struct tile *tile = tile_table_find(&tiles->table, column, row);
    return tile != NULL ? tile : add_tile(tiles, column, row);
}

static void wake_at(struct tiles *tiles, int64_t column, int64_t row) {
    struct tile *tile = find_or_add(tiles, column, row);
    if (tile != NULL) {
        wake(tiles, tile);
    }
}

/* For a side on which the tile has no link. */
static void wake_beyond(struct tiles *tiles, const struct tile *tile, int side) {
    int32_t column = tile->column;
    int32_t row = tile->row;
    if (move_to_side(tiles, side, &column, &row)) {
        wake_at(tiles, column, row);
        return;
    }
    for (int i = 0; tiles->rim != NULL && i < seam_length(tile, side); i++) {
        int64_t x;
        int64_t y;
        seam_cell(tiles->bounds, tile, side, i, &x, &y);
        wake_at(tiles, tile_index(x), tile_index(y));
    }
}

/* Wakes a tile that differs, and the tiles that touch the difference. */
static inline void spread(struct tiles *tiles, struct tile *tile, struct difference in) {
    const unsigned edge = tile->width - 1U;
    wake(tiles, tile);
    unsigned sides = (in.top & 1) << NORTH_WEST | (unsigned)(in.top != 0) << NORTH |
                     in.top >> edge << NORTH_EAST | (in.anywhere & 1) << WEST |
                     in.anywhere >> edge << EAST | (in.bottom & 1) << SOUTH_WEST |
                     (unsigned)(in.bottom != 0) << SOUTH | in.bottom >> edge << SOUTH_EAST;
    for (; sides != 0; sides &= sides - 1) {
        const int side = __builtin_ctz(sides);
        if (tile->around[side] != tiles->nowhere) {
            wake(tiles, tile->around[side]);
        } else {
            wake_beyond(tiles, tile, side);
        }
    }
}

/* Frees the tiles that are empty and asleep. It is due again when the rest have grown by half. */
static void sweep(struct tiles *tiles) {
    size_t kept = 0;
    for (size_t i = 0; i < tiles->count; i++) {
        struct tile *tile = tiles->all[i];
        if (tile->due == tiles->tick ||
            memcmp(tile->rows, tiles->nowhere->rows, row_bytes(tiles)) != 0) {
            tiles->all[kept++] = tile;
            continue;
        }
        for (int side = 0; side < SIDES; side++) {
            struct tile *other = tile->around[side];
            other->around[SIDES - 1 - side] = tiles->nowhere;
        }
        free(tile);
    }
    tiles->count = kept;
    tiles->sweep_at = kept + kept / 2 + SWEEP_LEAST;
    tile_table_fill(&tiles->table, tiles->all, tiles->count);
}

/* ---- Time ---- */

/* With the tally, and over any seams. */
static struct difference step_fully(struct tiles *tiles, struct tile *tile, size_t now,
                                    size_t older) {
    const struct seams seams = {tiles->stepper, tiles->bounds, &tiles->table, tiles->rim};
    tally(tiles, tile, MOMENT_BEFORE, -1);
    const struct difference difference =
        tiles->rim != NULL ? seam_step(&seams, tile, now, older)
                           : tiles->stepper->step(tiles->stepper, tile, now, older);
    tally(tiles, tile, MOMENT_BEFORE, 1);
    return difference;
}

void tiles_step(struct tiles *tiles) {
    struct tile **listed = tiles->awake;
    const size_t count = tiles->awake_count;
    const size_t now = tiles_offset(tiles, MOMENT_LATEST);
    const size_t older = tiles_offset(tiles, MOMENT_BEFORE);
    const struct stepper *stepper = tiles->stepper;
    const bool is_plain = tiles->rim == NULL && !tiles->tallying;
    tiles->awake = tiles->stepping;
    tiles->stepping = listed;
    tiles->awake_count = 0;
    tiles->tick++;
    for (size_t i = 0; i < count; i++) {
        struct tile *tile = tiles->stepping[i]; /* a new tile can move the list */
        const struct difference difference = is_plain ? stepper->step(stepper, tile, now, older)
                                                      : step_fully(tiles, tile, now, older);
        if (difference.anywhere != 0 || tile->edited) {
            tile->edited = false;
            spread(tiles, tile, difference);
        }
    }
    tiles->parity ^= 1;
    if (tiles->count > tiles->sweep_at) {
        sweep(tiles);
    }
}

/* The next step makes again what was taken back. The tiles now awake are for the one after it. */
void tiles_retreat(struct tiles *tiles) {
    for (size_t i = 0; i < tiles->awake_count; i++) {
        tiles->awake[i]->edited = true;
    }
    tiles->parity ^= 1;
}

/* ---- Cells ---- */

bool tiles_set(struct tiles *tiles, int64_t column, int64_t row, size_t y, uint32_t bits,
               uint8_t state) {
    struct tile *tile = tile_table_find(&tiles->table, column, row);
    tile = tile != NULL || state == 0 ? tile : add_tile(tiles, column, row);
    if (tile != NULL) {
        tally(tiles, tile, MOMENT_LATEST, -1);
        tile_set(tile->rows + tiles_offset(tiles, MOMENT_LATEST), tiles->stepper->planes, y, bits,
                 state);
        tally(tiles, tile, MOMENT_LATEST, 1);
        tile->edited = true;
        spread(tiles, tile,
               (struct difference){bits, y == 0 ? bits : 0, y + 1 == tile->height ? bits : 0});
    }
    return tiles->error == 0;
}

bool tiles_add(struct tiles *tiles, int64_t column, int64_t row, const uint32_t *planes) {
    struct tile *tile = find_or_add(tiles, column, row);
    if (tile != NULL) {
        struct difference difference = {0, planes[0], planes[tile->height - 1]};
        for (size_t y = 0; y < TILE_SIDE; y++) {
            difference.anywhere |= planes[y];
        }
        memcpy(tile->rows + tiles_offset(tiles, MOMENT_LATEST), planes, row_bytes(tiles) / 2);
        tile->edited = true;
        spread(tiles, tile, difference);
    }
    return tiles->error == 0;
}

/* ---- All of them ---- */

bool tiles_open(struct tiles *tiles, const struct stepper *stepper, const struct bounds *bounds) {
    *tiles = (struct tiles){stepper, bounds, (bounds->width + TILE_SIDE - 1) / TILE_SIDE,
                            (bounds->height + TILE_SIDE - 1) / TILE_SIDE, .sweep_at = SWEEP_LEAST};
    const bool seamed = bounds->surface != SURFACE_PLANE && !bounds_wrap_straight(bounds);
    tiles->nowhere = calloc(seamed ? 1 + SIDES : 1, tile_bytes(stepper));
    if (tiles->nowhere == NULL || !reserve(tiles, CAPACITY_LEAST)) {
        tiles->error = ENOMEM;
        return false;
    }
    tiles->nowhere->width = TILE_SIDE;
    tiles->rim = seamed ? (struct tile *)((char *)tiles->nowhere + tile_bytes(stepper)) : NULL;
    return true;
}

bool tiles_copy(struct tiles *copy, const struct tiles *tiles) {
    copy->parity = tiles->parity;
    for (size_t i = 0; i < tiles->count; i++) {
        const struct tile *tile = tiles->all[i];
        struct tile *twin = add_tile(copy, tile->column, tile->row);
        if (twin == NULL) {
            return false;
        }
        memcpy(twin->rows, tile->rows, row_bytes(tiles));
        twin->edited = tile->edited;
        if (tile->due == tiles->tick) {
            wake(copy, twin);
        }
    }
    copy->error = tiles->error;
    return true;
}

void tiles_close(struct tiles *tiles) {
    for (size_t i = 0; i < tiles->count; i++) {
        free(tiles->all[i]);
    }
    free(tiles->nowhere);
    free(tiles->all);
    free(tiles->awake);
    free(tiles->stepping);
    free(tiles->table.slots);
    *tiles = (struct tiles){0};
}
