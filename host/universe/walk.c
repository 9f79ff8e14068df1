/* Reads a universe's cells. */
#include "inside.h"
#include "universe.h"

struct walk universe_walk(const struct universe *universe, enum moment moment,
                          const struct region *area) {
    struct walk walk = {.universe = universe, .moment = moment, .count = universe->count};
    walk.area = area != NULL ? *area : region_grow(universe->field, UNIVERSE_COORDINATE_MAX);
    const int64_t x = walk.area.x - universe->left;
    const int64_t y = walk.area.y - universe->top;
    walk.tiles = (struct region){tile_index(x), tile_index(y),
                                 tile_index(x + walk.area.width - 1) - tile_index(x) + 1,
                                 tile_index(y + walk.area.height - 1) - tile_index(y) + 1};
    walk.looks_up = (double)walk.tiles.width * (double)walk.tiles.height < (double)walk.count;
    if (walk.looks_up) {
        walk.count = (size_t)(walk.tiles.width * walk.tiles.height);
    }
    return walk;
}

static const struct tile *next_tile(struct walk *walk) {
    const size_t i = walk->next++;
    if (!walk->looks_up) {
        return walk->universe->tiles[i];
    }
    return universe_find(walk->universe, (int32_t)(walk->tiles.x + (int64_t)i % walk->tiles.width),
                         (int32_t)(walk->tiles.y + (int64_t)i / walk->tiles.width));
}

/* Returns whether the tile has any cell in the area. */
static bool take_tile(struct walk *walk, const struct tile *tile) {
    const struct universe *universe = walk->universe;
    walk->x = universe->left + (int64_t)tile->column * TILE_SIDE;
    walk->y = universe->top + (int64_t)tile->row * TILE_SIDE;
    const struct region part =
        region_meet((struct region){walk->x, walk->y, TILE_SIDE, TILE_SIDE}, walk->area);
    if (part.width == 0) {
        return false;
    }
    walk->planes = tile->rows + universe_offset(universe, walk->moment);
    uint32_t cells[TILE_SIDE] = {0};
    tile_cells(cells, walk->planes, universe->stepper.planes);
    const uint32_t columns = tile_span(part.x - walk->x, part.x + part.width - walk->x);
    const uint32_t top = (uint32_t)(part.y - walk->y);
    uint32_t any = 0;
    for (uint32_t y = 0; y < TILE_SIDE; y++) {
        walk->cells[y] = cells[y] & (y - top < (uint32_t)part.height ? columns : 0);
        any |= walk->cells[y];
    }
    return any != 0;
}

bool walk_next(struct walk *walk) {
    while (walk->next < walk->count) {
        const struct tile *tile = next_tile(walk);
        if (tile != NULL && take_tile(walk, tile)) {
            return true;
        }
    }
    return false;
}

uint8_t walk_state(const struct walk *walk, int column, int row) {
    unsigned digits = 0;
    for (size_t plane = 0; plane < walk->universe->stepper.planes; plane++) {
        digits |= (walk->planes[plane * TILE_SIDE + (size_t)row] >> column & 1) << plane;
    }
    return (uint8_t)(digits > 1 ? (digits >> 1) + 1 : digits);
}

uint32_t walk_population(const struct walk *walk) {
    return tile_population(walk->cells);
}

struct region walk_box(const struct walk *walk) {
    uint32_t columns = 0;
    uint32_t rows = 0;
    for (uint32_t y = 0; y < TILE_SIDE; y++) {
        columns |= walk->cells[y];
        rows |= (uint32_t)(walk->cells[y] != 0) << y;
    }
    const int left = __builtin_ctz(columns);
    const int top = __builtin_ctz(rows);
    return (struct region){walk->x + left, walk->y + top, TILE_SIDE - __builtin_clz(columns) - left,
                           TILE_SIDE - __builtin_clz(rows) - top};
}

struct census universe_census(const struct universe *universe, enum moment moment,
                              const struct region *area) {
    struct census census = {0};
    for (struct walk walk = universe_walk(universe, moment, area); walk_next(&walk);) {
        census.population += walk_population(&walk);
        census.hash += tile_hash(hash_place(walk.x, walk.y), walk.planes, universe->stepper.planes,
                                 walk.cells);
        census.box = region_join(census.box, walk_box(&walk));
    }
    return census;
}

uint64_t universe_shape(const struct universe *universe, struct region box) {
    uint64_t hash = 0;
    for (struct walk walk = universe_walk(universe, MOMENT_LATEST, NULL); walk_next(&walk);) {
        for (int y = 0; y < TILE_SIDE; y++) {
            for (uint32_t bits = walk.cells[y]; bits != 0; bits &= bits - 1) {
                const int x = __builtin_ctz(bits);
                hash +=
                    hash_place(walk.x + x - box.x, walk.y + y - box.y) * walk_state(&walk, x, y);
            }
        }
    }
    return hash;
}

uint8_t universe_get(const struct universe *universe, enum moment moment, int64_t x, int64_t y) {
    struct walk walk = universe_walk(universe, moment, &(struct region){x, y, 1, 1});
    return walk_next(&walk) ? walk_state(&walk, (int)(x - walk.x), (int)(y - walk.y)) : 0;
}

static void add_cells(const struct universe *universe, enum moment moment, int64_t x, int64_t y,
                      glow_grid *grid, bool dying) {
    const struct region area = {x, y, grid->width, grid->height};
    for (struct walk walk = universe_walk(universe, moment, &area); walk_next(&walk);) {
        const int64_t word = tile_index(walk.x - x);
        const int64_t shift = walk.x - x - word * TILE_SIDE;
        for (int row = 0; row < TILE_SIDE; row++) {
            const uint32_t wanted = dying ? ~walk.planes[row] : walk.planes[row];
            const uint64_t bits = (uint64_t)(walk.cells[row] & wanted) << shift;
            const int64_t at = (walk.y + row - y) * grid->stride + word;
            if ((uint32_t)bits != 0) {
                grid->words[at] |= (uint32_t)bits;
            }
            if (bits >> 32 != 0) {
                grid->words[at + 1] |= (uint32_t)(bits >> 32);
            }
        }
    }
}

void universe_read(const struct universe *universe, enum moment moment, int64_t x, int64_t y,
                   glow_grid *grid) {
    glow_grid_clear(grid);
    add_cells(universe, moment, x, y, grid, false);
}

void universe_add_dying(const struct universe *universe, enum moment moment, int64_t x, int64_t y,
                        glow_grid *grid) {
    add_cells(universe, moment, x, y, grid, true);
}
