#include "tiles.h"

#include <string.h>

enum { FLIP_X = 1, FLIP_Y = 2, TRANSPOSE = 4, ENTRY_FLIP_SHIFT = 10, ENTRY_BANK_SHIFT = 12 };
enum { BLOCK = 4 * CELL, TUFT_KINDS = 4 };

struct tile tile_cut(const struct picture *picture, int32_t column, int32_t row) {
    struct tile tile;
    for (int32_t y = 0; y < CELL; y++) {
        memcpy(tile.pixels[y], &picture->pixels[row * CELL + y][column * CELL], CELL);
    }
    return tile;
}

static struct tile turned(const struct tile *tile, uint32_t how) {
    struct tile result;
    for (int32_t y = 0; y < CELL; y++) {
        for (int32_t x = 0; x < CELL; x++) {
            const int32_t u = (how & FLIP_X) ? CELL - 1 - x : x;
            const int32_t v = (how & FLIP_Y) ? CELL - 1 - y : y;
            result.pixels[y][x] = (how & TRANSPOSE) ? tile->pixels[u][v] : tile->pixels[v][u];
        }
    }
    return result;
}

uint16_t tiles_add(struct tile_set *set, const struct tile *tile, uint32_t bank) {
    for (uint32_t flips = 0; flips <= (FLIP_X | FLIP_Y); flips++) {
        const struct tile image = turned(tile, flips);
        for (uint32_t i = 0; i < (uint32_t)set->count; i++) {
            if (memcmp(&set->tiles[i], &image, sizeof image) == 0) {
                return (uint16_t)(i | flips << ENTRY_FLIP_SHIFT | bank << ENTRY_BANK_SHIFT);
            }
        }
    }
    if (set->count == ART_WORLD_TILES_MAX) {
        source_fail(&set->art->source, "this world needs more than %d different tiles",
                    ART_WORLD_TILES_MAX);
    }
    set->tiles[set->count] = *tile;
    return (uint16_t)((uint32_t)set->count++ | bank << ENTRY_BANK_SHIFT);
}

static bool is_rock(const struct level *level, int32_t x, int32_t y) {
    return !cells_inside(x, y) || cells_has(&level->rock, x, y);
}

/* The column or row of the edges picture for one half of a cell. An edge is drawn a whole cell deep
 * unless the other side is open too. */
static int32_t edge_part(bool open_before, bool open_after, bool second_half, int32_t place) {
    if (open_before && !(open_after && second_half)) {
        return 0;
    }
    return open_after ? 3 : 1 + place % 2;
}

static struct tile rock_tile(const struct art_file *art, const struct level *level, int32_t x,
                             int32_t y) {
    const struct picture *edges = art_picture(art, "edges", BLOCK, BLOCK);
    const struct picture *nooks = art_picture(art, "nooks", CELL, CELL);
    const bool west = !is_rock(level, x - 1, y);
    const bool east = !is_rock(level, x + 1, y);
    const bool north = !is_rock(level, x, y - 1);
    const bool south = !is_rock(level, x, y + 1);
    struct tile tile = tile_cut(art_picture(art, "deep", BLOCK, BLOCK), x % 4, y % 4);
    for (int32_t i = 0; i < CELL * CELL; i++) {
        const int32_t u = i % CELL;
        const int32_t v = i / CELL;
        const int32_t beside = u < CELL / 2 ? x - 1 : x + 1;
        const int32_t beyond = v < CELL / 2 ? y - 1 : y + 1;
        if (west || east || north || south) {
            tile.pixels[v][u] = edges->pixels[edge_part(north, south, beyond > y, y) * CELL + v]
                                             [edge_part(west, east, beside > x, x) * CELL + u];
        }
        if (is_rock(level, beside, y) && is_rock(level, x, beyond) &&
            !is_rock(level, beside, beyond) && nooks->pixels[v][u] != 0) {
            tile.pixels[v][u] = nooks->pixels[v][u];
        }
    }
    return tile;
}

/* It grows away from the rock beside it. */
static struct tile thorn_tile(const struct art_file *art, const struct level *level, int32_t x,
                              int32_t y) {
    const struct tile upright = tile_cut(art_picture(art, "thorn", CELL, CELL), 0, 0);
    if (is_rock(level, x, y + 1)) {
        return upright;
    }
    if (is_rock(level, x, y - 1)) {
        return turned(&upright, FLIP_Y);
    }
    return turned(&upright, is_rock(level, x - 1, y) ? TRANSPOSE | FLIP_X : TRANSPOSE);
}

struct tile tile_of_ground(const struct art_file *art, const struct level *level, int32_t x,
                           int32_t y) {
    if (is_rock(level, x, y)) {
        return rock_tile(art, level, x, y);
    }
    if (cells_has(&level->thorns, x, y)) {
        return thorn_tile(art, level, x, y);
    }
    if (cells_has(&level->bounds, x, y)) {
        return tile_cut(art_picture(art, "grate", CELL, CELL), 0, 0);
    }
    /* Tufts on about half of the floor and roof, in no order that the eye can find. */
    const uint32_t scatter = (uint32_t)(x * x * 31 + y * 1021 + x) * 2654435761U;
    const int32_t kind = (int32_t)(scatter >> 29);
    const bool on_floor = is_rock(level, x, y + 1);
    if (kind < TUFT_KINDS && (on_floor || is_rock(level, x, y - 1))) {
        return tile_cut(art_picture(art, on_floor ? "floor" : "roof", BLOCK, CELL), kind, 0);
    }
    return (struct tile){{{0}}};
}
