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

static uint16_t entry_of(int32_t tile, uint32_t flips, uint32_t bank) {
    return (uint16_t)((uint32_t)tile | flips << ENTRY_FLIP_SHIFT | bank << ENTRY_BANK_SHIFT);
}

uint16_t tiles_add(struct tile_set *set, const struct tile *tile, uint32_t bank) {
    for (uint32_t flips = 0; flips <= (FLIP_X | FLIP_Y); flips++) {
        const struct tile image = turned(tile, flips);
        for (int32_t i = set->count; i-- > 0;) {
            if (memcmp(&set->tiles[i], &image, sizeof image) == 0) {
                return entry_of(set->first + i, flips, bank);
            }
        }
    }
    if (set->count == set->most) {
        source_fail(&set->art->source, "this world needs more than %d different tiles", set->most);
    }
    set->tiles[set->count] = *tile;
    return entry_of(set->first + set->count++, 0, bank);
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

static struct tile ground_tile(const struct art_file *art, const struct level *level, int32_t x,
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

static bool is_misty(const struct level *level, int32_t x, int32_t y) {
    return is_rock(level, x, y) || cells_has(&level->mist, x, y);
}

/* It thins towards clear air, and lies thick against rock. */
static struct tile mist_tile(const struct art_file *art, const struct level *level, int32_t x,
                             int32_t y) {
    const struct picture *mist = art_picture(art, "mist", BLOCK, BLOCK);
    struct tile tile;
    for (int32_t i = 0; i < CELL * CELL; i++) {
        const int32_t u = i % CELL;
        const int32_t v = i / CELL;
        const int32_t column =
            edge_part(!is_misty(level, x - 1, y), !is_misty(level, x + 1, y), u >= CELL / 2, x);
        const int32_t row =
            edge_part(!is_misty(level, x, y - 1), !is_misty(level, x, y + 1), v >= CELL / 2, y);
        tile.pixels[v][u] = mist->pixels[row * CELL + v][column * CELL + u];
    }
    return tile;
}

static void lay_over(struct tile *tile, struct tile top) {
    for (int32_t i = 0; i < CELL * CELL; i++) {
        if (top.pixels[i / CELL][i % CELL] != 0) {
            tile->pixels[i / CELL][i % CELL] = top.pixels[i / CELL][i % CELL];
        }
    }
}

void tiles_start_room(struct tile_set *room, const struct art_file *art) {
    const struct picture *signs = art_picture(art, "signs", (SIGNS - 1) * CELL, CELL);
    const struct tile backings[BACKINGS] = {
        [BACKING_GRID] = tile_cut(art_picture(art, "grid", CELL, CELL), 0, 0),
        [BACKING_MIST] = tile_cut(art_picture(art, "mist", BLOCK, BLOCK), 1, 1)};
    *room = (struct tile_set){.art = art,
                              .count = TILE_MIST - TILE_DOORS,
                              .first = TILE_DOORS,
                              .most = ART_ROOM_TILES_MAX};
    for (int32_t door = 0; door < LEVEL_DOORS; door++) {
        room->tiles[door] = tile_cut(art_picture(art, "door", LEVEL_DOORS * CELL, CELL), door, 0);
    }
    for (int32_t i = 0; i < BACKINGS * SIGNS; i++) {
        struct tile *tile = &room->tiles[TILE_SIGNS - TILE_DOORS + i];
        *tile = backings[i / SIGNS];
        if (i % SIGNS != SIGN_NONE) {
            lay_over(tile, tile_cut(signs, i % SIGNS - 1, 0));
        }
    }
    room->tiles[TILE_MARK - TILE_DOORS] = tile_cut(art_picture(art, "mark", CELL, CELL), 0, 0);
}

uint16_t tiles_add_cell(struct tile_set *world, struct tile_set *room, const struct level *level,
                        int32_t x, int32_t y) {
    for (int32_t door = 0; door < LEVEL_DOORS; door++) {
        if (cells_has(&level->doors[door], x, y)) {
            return entry_of(TILE_DOORS + door, 0, ART_DOOR_BANK);
        }
    }
    for (int32_t i = 0; i < level->mark_count; i++) {
        if (level->marks[i].x == x && level->marks[i].y == y) {
            return entry_of(TILE_MARK, 0, ART_ROOM_BANK);
        }
    }
    if (cells_has(&level->mist, x, y) && !cells_has(&level->thorns, x, y)) {
        const struct tile mist = mist_tile(room->art, level, x, y);
        return tiles_add(room, &mist, ART_ROOM_BANK);
    }
    const struct tile ground = ground_tile(world->art, level, x, y);
    return tiles_add(world, &ground, ART_WALL_BANK);
}
