/* What tools/bake.c draws with the library while the cartridge is built, and how it lies in ROM.
 *
 * A stamp is a small picture of light, cut into chunks that fit the processor's registers. A chunk
 * is a head word, then 2 * size words of four pixels. A head of 0 ends the stamp. For a bitmap the
 * words are two rows of `size`; for tiles they are `size` rows of two. */
#ifndef GLOW_BAKED_H
#define GLOW_BAKED_H

/* From its top, a head has the chunk's signed offset in bytes; its signed offset in words when the
 * stamp is drawn upside down in its cell; and its size. */
#define CHUNK_OFFSET_SHIFT 16
#define CHUNK_FLIPPED_SHIFT 3
#define CHUNK_SIZE_MASK 7
#define CHUNK_SIZE_MAX 4
#define BITMAP_STRIDE 240

#ifndef __ASSEMBLER__
#include "glow/layouts.h"
#include "glow/light.h"
#include "glowlife.h"

/* Words from the start of `baked`. */
typedef uint32_t baked_place;

/* A stamp is added at a word's boundary, and cannot be clipped. So each shape has a stamp for each
 * way in which a column can lie across words, or across the screen's edge. A comet from the
 * south has the stamps of one from the north, which are drawn upside down. */
typedef struct stamp_group {
    uint32_t shape;
    uint32_t columns[GLOW_ROW_WORDS(LAYOUT_COLUMNS_MAX)]; /* of the layout's widest field */
} stamp_group;

enum { GROUPS_MAX = 44 };

typedef struct baked_layout {
    uint32_t group_count;
    stamp_group groups[GROUPS_MAX];
    /* For each step, the place of each group's stamp, which is added at the word that holds the
     * cell's corner. */
    baked_place stamps;
} baked_layout;

/* A tile's corners are the centres of four cells. Cell (x, y) is the bottom right corner of tile
 * (x, y), and lights tiles from x - 1 to x + 2 and from y - 1 to y + 2. */
enum { TILE_REACH = 4, TILE_BYTES = 64, TILE_STAMP_WORDS_MAX = 1024 };

/* Each shape has a stamp for each row of tiles that it lights, from tile x. */
typedef struct baked_tiles {
    uint16_t starts[TILE_REACH][GLOW_SHAPES]; /* in `words`; 0: dark */
    uint32_t words[];
} baked_tiles;

/* A morph's discs, by the cell that has their radius, by light, and by their centre's place in a
 * word. As a cell's, the centre is a pixel's top left corner, or its middle if the size is odd.
 * A stamp is added at the word that holds that pixel. */
enum { DOT_CELL_MIN = 3, DOT_CELL_MAX = 24, DOT_LIGHTS = 20, DOT_PHASES = 4 };

enum { BAKED_PALETTES_MAX = 16 };

typedef struct baked_light {
    uint16_t colors[BAKED_PALETTES_MAX][LIGHT_COLORS];
    baked_layout layouts[LAYOUT_COUNT];
    struct {
        baked_place place;
        uint32_t bytes;
    } tiles[LIGHT_STEPS];
    baked_place dots[DOT_CELL_MAX - DOT_CELL_MIN + 1][DOT_LIGHTS][DOT_PHASES];
} baked_light;

extern const baked_light baked;

static inline const uint32_t *baked_at(baked_place place) {
    return (const uint32_t *)&baked + place;
}

#endif
#endif
