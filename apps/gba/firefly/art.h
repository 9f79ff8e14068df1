/* The art, as tools/pack.c makes it from art/ and levels/. All tiles have four bits a pixel. */
#ifndef FIREFLY_ART_H
#define FIREFLY_ART_H

#include "logic/level.h"

enum {
    ART_COLORS = 16,
    ART_MAP_SIDE = 32,
    ART_WORLD_TILES_MAX = 320,
    ART_ROOM_TILES_MAX = 64,
    ART_SPRITE_TILES_MAX = 640,
    ART_CAVE_SPRITE_TILES_MAX = 512, /* in a cave, labels take the tiles after these */
    /* Map entries name these palette banks. */
    ART_WALL_BANK = 12,
    ART_DISTANCE_BANK = 13,
    ART_ROOM_BANK = 14,
    ART_DOOR_BANK = 15
};

/* What the ghost can draw on a cell, and what it can be drawn over. */
enum sign { SIGN_NONE, SIGN_TRAIL, SIGN_GAINED, SIGN_LOST, SIGNS };
enum backing { BACKING_AIR, BACKING_GRID, BACKING_MIST, BACKINGS };

/* The room's tiles are the same in every world, and follow the world's own. */
enum {
    TILE_DOORS = ART_WORLD_TILES_MAX,      /* one for each, shut; doors.c redraws them */
    TILE_SIGNS = TILE_DOORS + LEVEL_DOORS, /* SIGNS for each backing */
    TILE_MARK = TILE_SIGNS + BACKINGS * SIGNS,
    TILE_MIST /* and all the rest */
};

_Alignas(4) extern const uint16_t room_colors[ART_COLORS], door_colors[ART_COLORS];
extern const uint32_t room_tiles[ART_ROOM_TILES_MAX * CELL];

struct world_art {
    uint16_t wall_colors[ART_COLORS], distance_colors[ART_COLORS]; /* the two banks, in order */
    uint16_t near[ART_MAP_SIDE * ART_MAP_SIDE], far[ART_MAP_SIDE * ART_MAP_SIDE];
    const uint32_t *tiles;
    uint32_t tile_count;
    int32_t glow; /* one of the library's palettes */
};

extern const struct world_art world_arts[WORLDS];

/* A level, and a map entry for each of its cells, row after row. */
struct cave {
    const struct level *level;
    const uint16_t *walls;
};

/* The story in order; the endless cave; and what stands behind the menus. */
extern const struct cave story_caves[];
extern const int32_t story_cave_count;
extern const struct cave cave_endless, cave_moss, cave_crystal, cave_tide, cave_ember, cave_beyond,
    cave_opening, cave_ending;

/* A row of square frames among the sprite tiles. */
struct sheet {
    uint16_t first_tile;
    uint8_t frame_tiles, side;
};

_Alignas(4) extern const uint16_t sprite_colors[ART_COLORS];
extern const uint32_t sprite_tiles[];
extern const uint32_t sprite_tile_count;
extern const struct sheet sheet_fly, sheet_halo, sheet_spark, sheet_exit, sheet_glint, sheet_cinder,
    sheet_frost, sheet_trail, sheet_arrow, sheet_exit_arrow, sheet_heart, sheet_pip, sheet_plate,
    sheet_digit, sheet_lantern, sheet_logo;
extern const struct sheet sheet_corner, sheet_top, sheet_side, sheet_socket, sheet_kind,
    sheet_gauge, sheet_tag, sheet_wide_corner, sheet_boss_bar, sheet_phase, sheet_cursor,
    sheet_piece, sheet_count, sheet_carried, sheet_pulse, sheet_slash, sheet_ripple, sheet_gather,
    sheet_key;

/* Those of the level select and the tales. */
extern const struct sheet sheet_medal, sheet_badge, sheet_path, sheet_gear, sheet_book;

#endif
