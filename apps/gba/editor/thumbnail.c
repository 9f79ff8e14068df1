#include "editor/thumbnail.h"

#include <stddef.h>

enum { LINE_WORDS = THUMBNAIL_LARGE * THUMBNAIL_WIDTH / 8, PITCH_MAX = 4, WORD_TOP = 7 };

typedef struct pixel_line {
    uint32_t words[LINE_WORDS];
} pixel_line;

static void plot(pixel_line *line, uint32_t x, uint32_t color) {
    const uint32_t shift = 4 * (x % 8);
    line->words[x / 8] = (line->words[x / 8] & ~(0xFU << shift)) | color << shift;
}

static pixel_line plain_line(int32_t width, uint32_t color, uint32_t ends) {
    pixel_line line;
    for (int32_t i = 0; i < LINE_WORDS; i++) {
        line.words[i] = color * EVERY_PIXEL;
    }
    plot(&line, 0, ends);
    plot(&line, (uint32_t)width - 1, ends);
    return line;
}

static void put_lines(uint32_t *tiles, int32_t width, const pixel_line *line, int32_t y,
                      int32_t end) {
    const uint32_t columns = (uint32_t)width / 8;
    for (uint32_t row = (uint32_t)y; row < (uint32_t)end; row++) {
        uint32_t *word = tiles + row / 8 * columns * TILE_WORDS + row % 8;
        for (uint32_t i = 0; i < columns; i++, word += TILE_WORDS) {
            *word = line->words[i];
        }
    }
}

void thumbnail_draw(uint32_t *tiles, thumbnail_size size, const uint32_t *rows, int32_t width,
                    int32_t height) {
    const int32_t across = THUMBNAIL_WIDTH * (int32_t)size, down = THUMBNAIL_HEIGHT * (int32_t)size;
    int32_t pitch = PITCH_MAX * (int32_t)size;
    while (pitch * width > across - 2 || pitch * height > down - 2) {
        pitch--;
    }
    const int32_t side = pitch > 2 ? pitch - 1 : pitch;
    const int32_t left = (across - pitch * width + pitch - side) / 2;
    int32_t y = (down - pitch * height + pitch - side) / 2;

    const pixel_line edge = plain_line(across, UI_EDGE, UI_CLEAR);
    const pixel_line blank = plain_line(across, UI_THUMBNAIL, UI_EDGE);
    put_lines(tiles, across, &blank, 1, y);
    for (int32_t row = 0; row < height; row++, y += pitch) {
        pixel_line line = blank;
        int32_t x = left;
        for (uint32_t cells = rows[row]; cells; cells >>= 1, x += pitch) {
            for (int32_t i = 0; (cells & 1U) && i < side; i++) {
                plot(&line, (uint32_t)(x + i), UI_MINT);
            }
        }
        put_lines(tiles, across, &line, y, y + side);
        put_lines(tiles, across, &blank, y + side, y + pitch);
    }
    put_lines(tiles, across, &blank, y, down - 1);
    put_lines(tiles, across, &edge, 0, 1);
    put_lines(tiles, across, &edge, down - 1, down);
}

void thumbnail_draw_word(uint32_t *tiles, const char *word, ui_color color) {
    const canvas on = thumbnail_canvas(tiles);
    thumbnail_draw(tiles, THUMBNAIL_SMALL, NULL, 0, 0);
    text_draw(&on, (THUMBNAIL_WIDTH - text_width(word)) / 2, WORD_TOP, word, color, UI_CLEAR);
}
