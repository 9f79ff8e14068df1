#include "scenery.h"

#include "glow/layer.h"
#include "hw/dma.h"
#include "hw/sprites.h"
#include "lighting.h"

#include <string.h>

enum { BG_WALLS, BG_GLOW, BG_NEAR, BG_FAR };
enum { WORLD_TILE_BLOCK = 3, WALLS_MAP = 23, NEAR_MAP = 30, FAR_MAP = 31 };
enum { VIEW_COLUMNS = SCREEN_WIDTH / CELL + 1, VIEW_ROWS = SCREEN_HEIGHT / CELL + 1 };

/* With the camera half way down a cave, these rows of the distant layers are at the top. */
enum { NEAR_TOP = 48, FAR_TOP = 32 };

enum { GLOW_DEADLINE = 242000 /* cycles into the frame */ };

_Static_assert(WALLS_MAP * 0x800 >= LAYER_VRAM_BYTES, "the glow keeps its own VRAM");
_Static_assert(WORLD_TILE_BLOCK * 0x4000 + (ART_WORLD_TILES_MAX + ART_ROOM_TILES_MAX) * 32 <=
                   NEAR_MAP * 0x800,
               "the tiles end before the maps");
_Static_assert((int)LAYER_CELL == (int)CELL, "a cell of Life is a tile of wall");

static const struct cave *shown;
static struct point corner; /* the cell at the screen's top left */
_Alignas(4) static uint16_t entries[CELLS_HEIGHT][CELLS_WIDTH];

/* The map wraps, and is larger than the screen, so new cells are written out of view. */
static void write_walls(int32_t left, int32_t top, int32_t columns, int32_t rows) {
    uint16_t *map = MAP_BLOCK(WALLS_MAP);
    for (int32_t y = top; y < top + rows; y++) {
        const uint16_t *from = entries[y];
        uint16_t *to = map + (y & (MAP_SIDE - 1)) * MAP_SIDE;
        for (int32_t x = left; x < left + columns; x++) {
            to[x & (MAP_SIDE - 1)] = from[x];
        }
    }
}

static void scroll(struct point camera, int32_t drift) {
    const struct point cell = {camera.x >> CELL_SHIFT, camera.y >> CELL_SHIFT};
    if (cell.x != corner.x) {
        write_walls(cell.x > corner.x ? cell.x + VIEW_COLUMNS - 1 : cell.x, cell.y, 1, VIEW_ROWS);
    }
    if (cell.y != corner.y) {
        write_walls(cell.x, cell.y > corner.y ? cell.y + VIEW_ROWS - 1 : cell.y, VIEW_COLUMNS, 1);
    }
    corner = cell;
    const int32_t depth = camera.y - (shown->level->height * CELL - SCREEN_HEIGHT) / 2;
    video.scroll[BG_WALLS].x = (uint16_t)camera.x;
    video.scroll[BG_WALLS].y = (uint16_t)camera.y;
    video.scroll[BG_NEAR].x = (uint16_t)((camera.x + drift) >> 1);
    video.scroll[BG_NEAR].y = (uint16_t)(NEAR_TOP + (depth >> 1));
    video.scroll[BG_FAR].x = (uint16_t)((camera.x + drift) >> 2);
    video.scroll[BG_FAR].y = (uint16_t)(FAR_TOP + (depth >> 2));
}

static void load_art(const struct world_art *art) {
    dma_copy(TILE_BLOCK(WORLD_TILE_BLOCK), art->tiles, art->tile_count * TILE_WORDS * 4);
    dma_copy(MAP_BLOCK(NEAR_MAP), art->near, sizeof art->near);
    dma_copy(MAP_BLOCK(FAR_MAP), art->far, sizeof art->far);
    lighting_load_world(art);
    dma_copy(SPRITE_TILES, sprite_tiles, sprite_tile_count * TILE_WORDS * 4);
    lighting_load(SPRITE_PALETTE, sprite_colors, ART_COLORS);
}

static void load_room(const struct cave *cave) {
    const size_t width = cave->level->width;
    for (size_t y = 0; y < cave->level->height; y++) {
        memcpy(entries[y], cave->walls + y * width, width * sizeof entries[0][0]);
    }
    dma_copy(scenery_tile(TILE_DOORS), room_tiles, sizeof room_tiles);
    lighting_load(BG_PALETTE + ART_ROOM_BANK * BANK_COLORS, room_colors, ART_COLORS);
    lighting_load(BG_PALETTE + ART_DOOR_BANK * BANK_COLORS, door_colors, ART_COLORS);
}

void scenery_enter(const struct cave *cave, const struct life *life, struct point camera) {
    shown = cave;
    corner = (struct point){camera.x >> CELL_SHIFT, camera.y >> CELL_SHIFT};
    load_art(&world_arts[cave->level->world]);
    load_room(cave);
    write_walls(corner.x, corner.y, VIEW_COLUMNS, VIEW_ROWS);
    scroll(camera, 0);
    layer_enter(BG_GLOW, 2);
    scenery_set_cells(life);
    layer_draw(camera.x, camera.y, life->t, UINT32_MAX);
    const uint32_t tiles = BG_TILE_BLOCK(WORLD_TILE_BLOCK);
    video.background[BG_WALLS] = BG_PRIORITY(1) | tiles | BG_MAP_BLOCK(WALLS_MAP);
    video.background[BG_NEAR] = BG_PRIORITY(SCENERY_BEHIND) | tiles | BG_MAP_BLOCK(NEAR_MAP);
    video.background[BG_FAR] = BG_PRIORITY(SCENERY_BEHIND) | tiles | BG_MAP_BLOCK(FAR_MAP);
    video.control = VIDEO_MODE_TILED | VIDEO_BG(BG_WALLS) | VIDEO_BG(BG_GLOW) | VIDEO_BG(BG_NEAR) |
                    VIDEO_BG(BG_FAR) | VIDEO_SPRITES | VIDEO_WINDOW;
    video.inside = (LAYER_ALL & ~LAYER_BACKDROP) | WINDOW_BLENDS;
    video.weights = BLEND_WEIGHTS(BLEND_FULL, BLEND_FULL);
    scenery_dim(0);
}

void scenery_set_change(const cells *from, const cells *to) {
    const glow_grid now = cells_grid(from);
    const glow_grid next = cells_grid(to);
    layer_set_cells(&now, &next);
}

uint32_t *scenery_tile(int32_t number) {
    return TILE_BLOCK(WORLD_TILE_BLOCK) + number * TILE_WORDS;
}

void scenery_cover(int32_t x, int32_t y, uint32_t entry) {
    entries[y][x] = entry != 0 ? (uint16_t)entry : shown->walls[y * shown->level->width + x];
    if ((uint32_t)(x - corner.x) < VIEW_COLUMNS && (uint32_t)(y - corner.y) < VIEW_ROWS) {
        MAP_BLOCK(WALLS_MAP)
        [(y & (MAP_SIDE - 1)) * MAP_SIDE + (x & (MAP_SIDE - 1))] = entries[y][x];
    }
}

/* Undimmed, the glow's light is added to whatever lies behind it. */
void scenery_dim(uint32_t amount) {
    const uint32_t behind = LAYER_BG(BG_NEAR) | LAYER_BG(BG_FAR) | LAYER_SPRITES;
    video.fade = (uint16_t)amount;
    video.blend =
        (uint16_t)(amount > 0 ? BLEND_TO_BLACK | BLEND_TOP(LAYER_ALL & ~LAYER_SPRITES)
                              : BLEND_MIX | BLEND_TOP(LAYER_BG(BG_GLOW)) | BLEND_BELOW(behind));
}

static uint16_t span(int32_t centre, int32_t size, int32_t opening) {
    const int32_t part_q8 =
        opening * opening * 256 / (SCENERY_SHUTTER_FRAMES * SCENERY_SHUTTER_FRAMES);
    return WINDOW_SPAN(centre - (centre * part_q8 >> 8), centre + ((size - centre) * part_q8 >> 8));
}

void scenery_shutter(int32_t opening, struct point centre) {
    video.window_x = span(centre.x, SCREEN_WIDTH, opening);
    video.window_y = span(centre.y, SCREEN_HEIGHT, opening);
}

void scenery_draw_moment(glow_q16 t, struct point camera, int32_t drift) {
    scroll(camera, drift);
    layer_draw(camera.x, camera.y, t, GLOW_DEADLINE);
}

IWRAM_CODE void scenery_sprite(const struct sheet *sheet, uint32_t frame, int32_t x, int32_t y,
                               uint32_t look) {
    const int32_t half = sheet->side / 2;
    /* Sides of 8, 16 and 32 are the sizes 0, 1 and 2. */
    sprites_add(x - half, y - half, (sprite_size)(sheet->side / 16),
                look + sheet->first_tile + frame * sheet->frame_tiles);
}
