/* Draws every stamp and palette of the cartridge with the library, and writes them to standard
 * output as glow/baked.h lays them out. */
#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "glow/baked.h"
#include "tools/finish.h"

enum { SCREEN_WIDTH = BITMAP_STRIDE, SCREEN_HEIGHT = 160, LIFE_PARENTS = 3 };

/* Shapes are drawn on a sheet, about the pixel (ORIGIN, ORIGIN). */
enum { SIDE = 96, ORIGIN = 32, SIDE_WORDS = SIDE / 4 };

enum { STAMP_WORDS_MAX = 2048, ROM_WORDS_MAX = 1 << 22, INDEX_SIZE = 1 << 16 };

typedef union sheet {
    uint8_t pixels[SIDE][SIDE];
    uint32_t words[SIDE][SIDE_WORDS];
} sheet;

typedef struct stamp {
    uint32_t words[STAMP_WORDS_MAX];
    uint32_t count;
} stamp;

static union {
    baked_light tables;
    uint32_t words[ROM_WORDS_MAX];
} rom;
static uint32_t rom_count = sizeof rom.tables / sizeof(uint32_t);

/* Stores words, unless the same are there already. */
static baked_place store(const uint32_t *words, uint32_t count) {
    static baked_place index[INDEX_SIZE];
    uint32_t hash = 0;
    for (uint32_t i = 0; i < count; i++) {
        hash = (hash ^ words[i] ^ hash >> 15) * 0x9E3779B1U;
    }
    assert(rom_count + count <= ROM_WORDS_MAX);
    hash >>= 16;
    while (index[hash] != 0 && memcmp(rom.words + index[hash], words, count * sizeof *words) != 0) {
        hash = (hash + 1) % INDEX_SIZE;
    }
    baked_place *known = &index[hash];
    if (*known == 0) {
        *known = rom_count;
        memcpy(rom.words + rom_count, words, count * sizeof *words);
        rom_count += count;
    }
    return *known;
}

static void put(stamp *to, uint32_t word) {
    assert(to->count < STAMP_WORDS_MAX);
    to->words[to->count++] = word;
}

static void put_head(stamp *to, int32_t offset, int32_t flipped_offset, int32_t size) {
    const uint16_t flipped = (uint16_t)((uint32_t)(flipped_offset / 4) << CHUNK_FLIPPED_SHIFT);
    put(to, (uint32_t)offset << CHUNK_OFFSET_SHIFT | flipped | (uint32_t)size);
}

/* Discs are summed with finer light, so that a comet is rounded only once. */
static void draw_discs(sheet *on, glow_disc *discs, int32_t count, glow_subpx x, glow_subpx y) {
    enum { FINER = 4 };
    memset(on, 0, sizeof *on);
    for (int32_t i = 0; i < count; i++) {
        discs[i].x += x;
        discs[i].y += y;
        glow_disc_draw(&discs[i], FINER * LIGHT_FULL, on->pixels[0], SIDE,
                       (glow_rect){-ORIGIN, -ORIGIN, SIDE, SIDE});
    }
    for (int32_t row = 0; row < SIDE; row++) {
        for (int32_t w = 0; w < SIDE_WORDS; w++) {
            /* Halves round up and down in turn, or sums would come out too bright. */
            const uint32_t halves = row % 2 ? 0x01020102U : 0x02010201U;
            on->words[row][w] = (on->words[row][w] + halves) / FINER & 0x3F3F3F3FU;
        }
    }
}

/* The cell's corner is (x, y) pixels from the origin. */
static void draw_shape(sheet *on, uint32_t shape, int32_t cell, int32_t step, int32_t x,
                       int32_t y) {
    const glow_curves curves = glow_curves_at(light_moment((uint32_t)step));
    glow_disc discs[2];
    const int32_t count = glow_shape_discs((glow_shape)shape, LIFE_PARENTS, cell, &curves, discs);
    draw_discs(on, discs, count, (2 * x + cell) * GLOW_SUBPX / 2, (2 * y + cell) * GLOW_SUBPX / 2);
}

/* ---- For a bitmap ---- */

static bool is_dark(const sheet *from, int32_t y) {
    static const uint8_t darkness[SIDE];
    return memcmp(from->pixels[y], darkness, SIDE) == 0;
}

/* Cuts rows y and y + 1, from word `left` up to word `right`, of a cell so high. */
static void cut_row_pair(stamp *to, const sheet *from, int32_t y, int32_t left, int32_t right,
                         int32_t cell) {
    const uint32_t *upper = from->words[y];
    const uint32_t *lower = from->words[y + 1];
    while (left < right && (upper[left] | lower[left]) == 0) {
        left++;
    }
    while (left < right && (upper[right - 1] | lower[right - 1]) == 0) {
        right--;
    }
    for (; left < right; left += CHUNK_SIZE_MAX) {
        const int32_t size = right - left < CHUNK_SIZE_MAX ? right - left : CHUNK_SIZE_MAX;
        const int32_t x = 4 * left - ORIGIN;
        put_head(to, (y - ORIGIN) * BITMAP_STRIDE + x,
                 (cell - 2 - (y - ORIGIN)) * BITMAP_STRIDE + x, size);
        for (int32_t i = 0; i < 2 * size; i++) {
            put(to, i < size ? upper[left + i] : lower[left + i - size]);
        }
    }
}

/* Leaves out what would be off the screen, with the origin at column `x`. */
static baked_place cut_for_bitmap(const sheet *from, int32_t x, int32_t cell) {
    static stamp cut;
    const int32_t left = (ORIGIN - x) / 4;
    const int32_t right = (ORIGIN - x + SCREEN_WIDTH) / 4;
    cut.count = 0;
    for (int32_t y = 0; y < SIDE - 1; y++) {
        if (!is_dark(from, y)) {
            cut_row_pair(&cut, from, y++, left < 0 ? 0 : left,
                         right > SIDE_WORDS ? SIDE_WORDS : right, cell);
        }
    }
    put(&cut, 0);
    return store(cut.words, cut.count);
}

/* The stamps of each group of the layout that is being baked. */
static baked_place group_stamps[GROUPS_MAX][LIGHT_STEPS];

static void bake_column(baked_layout *to, uint32_t shape, int32_t cell, int32_t column, int32_t x) {
    const uint32_t upright = shape >= GLOW_FROM_SW ? shape - GLOW_FROM_SW + GLOW_FROM_NW : shape;
    baked_place stamps[LIGHT_STEPS];
    for (int32_t step = 0; step < LIGHT_STEPS; step++) {
        sheet drawn;
        draw_shape(&drawn, upright, cell, step, x % 4, 0);
        stamps[step] = cut_for_bitmap(&drawn, x - x % 4, cell);
    }
    uint32_t group = 0;
    while (group < to->group_count && (to->groups[group].shape != shape ||
                                       memcmp(group_stamps[group], stamps, sizeof stamps) != 0)) {
        group++;
    }
    assert(group < GROUPS_MAX);
    to->group_count += group == to->group_count;
    to->groups[group].shape = shape;
    to->groups[group].columns[column / 32] |= 1U << column % 32;
    memcpy(group_stamps[group], stamps, sizeof stamps);
}

/* On a plane no comet comes from beyond the edge, and in Life no cell is born alone. */
static bool can_occur(uint32_t shape, int32_t column, int32_t columns) {
    const bool west = shape == GLOW_FROM_NW || shape == GLOW_FROM_W || shape == GLOW_FROM_SW;
    const bool east = shape == GLOW_FROM_NE || shape == GLOW_FROM_E || shape == GLOW_FROM_SE;
    return shape != GLOW_GROW && !(west && column == 0) && !(east && column == columns - 1);
}

static void bake_layout(baked_layout *to, layout field) {
    const glow_grid grid = {.width = field.columns, .height = 1};
    const glow_view view = glow_view_fit(&grid, SCREEN_WIDTH, SCREEN_HEIGHT, field.cell);
    for (uint32_t shape = 0; shape < GLOW_SHAPES; shape++) {
        for (int32_t column = 0; column < field.columns; column++) {
            if (can_occur(shape, column, field.columns)) {
                bake_column(to, shape, field.cell, column,
                            view.x / GLOW_SUBPX + column * field.cell);
            }
        }
    }
    baked_place by_step[LIGHT_STEPS * GROUPS_MAX];
    for (uint32_t i = 0; i < LIGHT_STEPS * to->group_count; i++) {
        by_step[i] = group_stamps[i % to->group_count][i / to->group_count];
    }
    to->stamps = store(by_step, LIGHT_STEPS * to->group_count);
}

static void bake_dots(int32_t cell) {
    for (uint32_t light = 0; light < DOT_LIGHTS; light++) {
        for (int32_t phase = 0; phase < DOT_PHASES; phase++) {
            const glow_curves curves = glow_curves_at(0);
            glow_disc discs[2];
            sheet drawn;
            glow_shape_discs(GLOW_KEEP, 0, cell, &curves, discs);
            discs[0].light = GLOW_ONE * (light + 1) / DOT_LIGHTS;
            const glow_subpx half = cell % 2 * GLOW_SUBPX / 2;
            draw_discs(&drawn, discs, 1, phase * GLOW_SUBPX + half, half);
            rom.tables.dots[cell - DOT_CELL_MIN][light][phase] =
                cut_for_bitmap(&drawn, SCREEN_WIDTH / 2, cell);
        }
    }
}

/* ---- For tiles ---- */

/* Cuts the tile that lies (x, y) tiles from the origin. */
static void cut_tile(stamp *to, const sheet *from, int32_t x, int32_t y) {
    const uint32_t(*rows)[SIDE_WORDS] = from->words + ORIGIN + 8 * (ptrdiff_t)y;
    const int32_t left = ORIGIN / 4 + 2 * x;
    int32_t top = 0;
    int32_t bottom = 8;
    while (top < bottom && (rows[top][left] | rows[top][left + 1]) == 0) {
        top++;
    }
    while (top < bottom && (rows[bottom - 1][left] | rows[bottom - 1][left + 1]) == 0) {
        bottom--;
    }
    for (int32_t row = top; row < bottom; row++) {
        if ((row - top) % CHUNK_SIZE_MAX == 0) {
            put_head(to, x * TILE_BYTES + 8 * row, 0,
                     bottom - row < CHUNK_SIZE_MAX ? bottom - row : CHUNK_SIZE_MAX);
        }
        put(to, rows[row][left]);
        put(to, rows[row][left + 1]);
    }
}

static void bake_tiles(int32_t step) {
    enum { CELL = 8, STARTS_WORDS = sizeof(baked_tiles) / sizeof(uint32_t) };
    uint16_t starts[TILE_REACH][GLOW_SHAPES] = {{0}};
    static stamp all;
    all.count = STARTS_WORDS + 1;
    for (uint32_t shape = 0; shape < GLOW_SHAPES; shape++) {
        sheet drawn;
        draw_shape(&drawn, shape, CELL, step, CELL / 2, CELL / 2);
        for (int32_t y = 0; y < TILE_REACH && shape != GLOW_GROW; y++) {
            const uint32_t start = all.count;
            for (int32_t x = 0; x < TILE_REACH; x++) {
                cut_tile(&all, &drawn, x - 1, y - 1);
            }
            if (all.count > start) {
                starts[y][shape] = (uint16_t)(start - STARTS_WORDS);
                put(&all, 0);
            }
        }
    }
    assert(all.count <= TILE_STAMP_WORDS_MAX);
    memcpy(all.words, starts, sizeof starts);
    rom.tables.tiles[step].place = store(all.words, all.count);
    rom.tables.tiles[step].bytes = all.count * sizeof(uint32_t);
}

static void bake_palette(int32_t index) {
    _Alignas(uint32_t) uint8_t rgba[256][4];
    assert(index < BAKED_PALETTES_MAX);
    glow_palette_fill(glow_palette_at(index), GLOW_RGBA, rgba);
    for (int32_t i = 0; i < LIGHT_COLORS; i++) {
        const uint8_t *color = rgba[i < LIGHT_FULL ? (i * 255 + LIGHT_FULL / 2) / LIGHT_FULL : 255];
        rom.tables.colors[index][i] =
            (uint16_t)(color[0] >> 3 | color[1] >> 3 << 5 | color[2] >> 3 << 10);
    }
}

int main(void) {
    for (int32_t i = 0; i < glow_palette_count(); i++) {
        bake_palette(i);
    }
    for (int32_t i = 0; i < LAYOUT_COUNT; i++) {
        bake_layout(&rom.tables.layouts[i], layouts[i]);
    }
    for (int32_t step = 0; step < LIGHT_STEPS; step++) {
        bake_tiles(step);
    }
    for (int32_t cell = DOT_CELL_MIN; cell <= DOT_CELL_MAX; cell++) {
        bake_dots(cell);
    }
    fwrite(rom.words, sizeof(uint32_t), rom_count, stdout);
    return finish_printing(0);
}
