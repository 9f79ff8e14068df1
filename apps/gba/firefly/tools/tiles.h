/* Turns a world's pictures into one set of tiles, and its levels' ground into maps of them. */
#ifndef FIREFLY_TILES_H
#define FIREFLY_TILES_H

#include "art_file.h"

struct tile {
    uint8_t pixels[CELL][CELL];
};

struct tile_set {
    const struct art_file *art;
    struct tile tiles[ART_WORLD_TILES_MAX];
    int32_t count;
    int32_t first, most; /* the number of the first in VRAM, and how many fit */
};

struct tile tile_cut(const struct picture *picture, int32_t column, int32_t row);

/* Returns the map entry for a tile, which is added unless the set has it or a mirror image. */
uint16_t tiles_add(struct tile_set *set, const struct tile *tile, uint32_t bank);

/* Starts the room's set with the tiles that art.h names. */
void tiles_start_room(struct tile_set *room, const struct art_file *art);

/* The map entry for one cell: rock with its edges, a thorn, a grate, a door, a mark, mist, a tuft,
 * or nothing. */
uint16_t tiles_add_cell(struct tile_set *world, struct tile_set *room, const struct level *level,
                        int32_t x, int32_t y);

#endif
