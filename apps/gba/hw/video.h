/* The display: modes, backgrounds, palettes and blending.
 *
 * Set the fields of `video` at any time. They reach the hardware together, in the next VBlank.
 * Write VRAM and the palettes 16 or 32 bits at a time: a byte is doubled or lost. */
#ifndef HW_VIDEO_H
#define HW_VIDEO_H

#include "hw/memory.h"

enum { SCREEN_WIDTH = 240, SCREEN_HEIGHT = 160 };

#define REG_VCOUNT IO16(0x006) /* the line being shown */

/* ---- Colours: five bits a channel. Index 0 is transparent, and BG_PALETTE[0] is the backdrop. */

#define RGB15(red, green, blue) ((uint16_t)((red) | (green) << 5 | (blue) << 10))
#define BG_PALETTE ((volatile uint16_t *)memory_at(PALETTE_BASE))
#define SPRITE_PALETTE (BG_PALETTE + 256)
enum { BANK_COLORS = 16 }; /* a 4-bit tile picks one of 16 banks */

/* ---- video.control ---- */

enum {
    VIDEO_MODE_TILED = 0,   /* four backgrounds of tiles */
    VIDEO_MODE_COLOR = 3,   /* background 2 is one bitmap of colours */
    VIDEO_MODE_INDEXED = 4, /* background 2 is either of two bitmaps of palette indices */
    VIDEO_SECOND_PAGE = 1 << 4,
    VIDEO_SPRITES = 1 << 12 | 1 << 6, /* with each sprite's tiles one after another */
    VIDEO_WINDOW = 1 << 13
};
#define VIDEO_BG(n) (1U << (8 + (n)))

#define COLOR_BITMAP ((uint16_t *)memory_at(VRAM_BASE))
enum { INDEXED_PAGE_BYTES = 0xA000 };

/* ---- video.background[n] ---- */

#define BG_PRIORITY(n) (n) /* 0 is in front */
#define BG_TILE_BLOCK(n) ((n) << 2)
#define BG_MAP_BLOCK(n) ((n) << 8)
enum { BG_8BIT = 1 << 7, BG_WIDE = 1 << 14, BG_TALL = 1 << 15 };

/* Both kinds of block divide the same 64 KB: four for tiles, or 32 for maps of 32 by 32. */
#define TILE_BLOCK(n) ((uint32_t *)memory_at(VRAM_BASE + 0x4000U * (n)))
#define MAP_BLOCK(n) ((uint16_t *)memory_at(VRAM_BASE + 0x800U * (n)))
enum { TILE_WORDS = 8 /* at 4 bits a pixel */, MAP_SIDE = 32 };

/* A map's entry is a tile's number and these. */
enum { MAP_FLIP_X = 1 << 10, MAP_FLIP_Y = 1 << 11 };
#define MAP_BANK(n) ((n) << 12)

/* ---- video.blend and the windows ---- */

#define LAYER_BG(n) (1U << (n))
enum { LAYER_SPRITES = 1 << 4, LAYER_BACKDROP = 1 << 5, LAYER_ALL = 0x3F };
enum { WINDOW_BLENDS = 1 << 5 };

#define BLEND_TOP(layers) (layers)
#define BLEND_BELOW(layers) ((layers) << 8)
enum { BLEND_MIX = 1 << 6, BLEND_TO_WHITE = 2 << 6, BLEND_TO_BLACK = 3 << 6, BLEND_FULL = 16 };
#define BLEND_WEIGHTS(top, below) ((uint16_t)((top) | (below) << 8))
#define WINDOW_SPAN(first, end) ((uint16_t)((first) << 8 | (end)))

typedef struct video_state {
    uint16_t control;
    uint16_t background[4];
    struct {
        uint16_t x, y;
    } scroll[4];
    uint16_t blend;
    uint16_t weights; /* for BLEND_MIX, and for translucent sprites */
    uint16_t fade;    /* for BLEND_TO_WHITE and BLEND_TO_BLACK: 0 to BLEND_FULL */
    uint16_t window_x, window_y;
    uint16_t inside, outside; /* the window's layers, and WINDOW_BLENDS */
} video_state;

extern video_state video;

/* Call it in VBlank. */
void video_commit(void);

/* Shows black from now until the next commit, and clears `video`. VRAM is left as it is. */
void video_reset(void);

#endif
