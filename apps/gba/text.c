#include "text.h"

#include "hw/dma.h"
#include "hw/sprites.h"

enum { FIRST_CHARACTER = ' ', CHARACTERS = '~' - ' ' + 1, STRIP_COLUMNS = 4, LETTER_GAP = 1 };

/* A row has 0xF for each of its pixels, as a row of a tile would. */
typedef struct glyph {
    uint32_t rows[TEXT_HEIGHT];
    int32_t width;
} glyph;

static glyph glyphs[CHARACTERS];

void text_init(void) {
    for (int32_t i = 0; i < CHARACTERS; i++) {
        const char text[] = {(char)(FIRST_CHARACTER + i), '\0'};
        uint32_t words[TEXT_HEIGHT];
        glow_grid letter;
        int32_t height;
        glow_grid_init(&letter, words, 8, TEXT_HEIGHT);
        glow_text_draw(text, &letter, 0, 0);
        glow_text_measure(text, &glyphs[i].width, &height);
        for (int32_t y = 0; y < TEXT_HEIGHT; y++) {
            for (uint32_t bits = words[y], pixel = 0xF; bits != 0; bits >>= 1, pixel <<= 4) {
                glyphs[i].rows[y] |= (bits & 1U) ? pixel : 0;
            }
        }
    }
}

static const glyph *glyph_of(char character) {
    const uint32_t index = (uint32_t)character - FIRST_CHARACTER;
    return &glyphs[index < CHARACTERS ? index : '?' - FIRST_CHARACTER];
}

ALWAYS_INLINE uint32_t tile_at(const canvas *on, uint32_t column, uint32_t row) {
    return (column / STRIP_COLUMNS * (uint32_t)on->rows + row) * STRIP_COLUMNS +
           column % STRIP_COLUMNS;
}

/* Colours the pixels of `height` masks, each 8 pixels wide. A `step` of 0 repeats the first. */
IWRAM_CODE static void paint(const canvas *on, int32_t x, int32_t y, const uint32_t *masks,
                             int32_t step, int32_t height, uint32_t color) {
    const uint32_t shift = 4 * ((uint32_t)x & 7U);
    const uint32_t ink = color * EVERY_PIXEL;
    const uint32_t lines = 8 * (uint32_t)on->rows;
    for (uint32_t half = 0; half < (shift ? 2U : 1U); half++) {
        const uint32_t column = (uint32_t)(x >> 3) + half;
        if (column >= (uint32_t)on->columns) {
            continue;
        }
        uint32_t *top = on->tiles + tile_at(on, column, 0) * TILE_WORDS;
        const uint32_t *row = masks;
        for (uint32_t line = (uint32_t)y; line != (uint32_t)(y + height); line++, row += step) {
            const uint32_t mask = half ? *row >> (32 - shift) : *row << shift;
            if (mask != 0 && line < lines) {
                uint32_t *word = top + line / 8 * STRIP_COLUMNS * TILE_WORDS + line % 8;
                *word = (*word & ~mask) | (ink & mask);
            }
        }
    }
}

void canvas_clear(const canvas *on, uint32_t color) {
    dma_fill(on->tiles, color * EVERY_PIXEL, (size_t)(on->columns * on->rows) * TILE_WORDS * 4);
}

void canvas_fill(const canvas *on, int32_t x, int32_t y, int32_t width, int32_t height,
                 uint32_t color) {
    for (const int32_t end = x + width; x < end && height > 0;) {
        const int32_t room = 8 - (x & 7);
        const int32_t run = end - x < room ? end - x : room;
        const uint32_t mask = UINT32_MAX >> (32 - 4 * run);
        paint(on, x, y, &mask, 0, height, color);
        x += run;
    }
}

void canvas_sprites(const canvas *on, int32_t x, int32_t y, uint32_t look) {
    static const uint8_t sizes[] = {
        [1] = SPRITE_32X8, [2] = SPRITE_32X16, [4] = SPRITE_32X32, [8] = SPRITE_32X64};
    for (int32_t column = 0; column < on->columns; column += STRIP_COLUMNS) {
        sprites_add(x + 8 * column, y, sizes[on->rows], look + (uint32_t)(column * on->rows));
    }
}

int32_t text_width(const char *text) {
    int32_t width = 0;
    for (; *text != '\0'; text++) {
        width += glyph_of(*text)->width + LETTER_GAP;
    }
    return width > 0 ? width - LETTER_GAP : 0;
}

int32_t text_draw(const canvas *on, int32_t x, int32_t y, const char *text, uint32_t color,
                  uint32_t shadow) {
    for (; *text != '\0'; text++) {
        const glyph *letter = glyph_of(*text);
        if (shadow != 0) {
            paint(on, x + 1, y + 1, letter->rows, 1, TEXT_HEIGHT, shadow);
        }
        paint(on, x, y, letter->rows, 1, TEXT_HEIGHT, color);
        x += letter->width + LETTER_GAP;
    }
    return x;
}

char *text_number(char *to, uint32_t number, int32_t digits) {
    int32_t length = 1;
    for (uint32_t rest = number; rest >= 10 || length < digits; rest /= 10) {
        length++;
    }
    to[length] = '\0';
    for (int32_t i = length; i-- > 0; number /= 10) {
        to[i] = (char)('0' + number % 10);
    }
    return to + length;
}
