#include "pen.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FAINTEST = 40 };
enum { BLUE, GREEN, RED, ALPHA, CHANNELS };

void pen_put(struct pen *pen, int32_t x, int32_t y, uint8_t tone) {
    if (tone < FAINTEST) {
        return;
    }
    pen->ink = glow_rect_join(pen->ink, (glow_rect){pen->x + x, pen->y + y, 1, 1});
    pen->inked = true;
    if (pen->piece != NULL) {
        piece_put(pen->piece, pen->x + x, pen->y + y,
                  (uint8_t)(tone * (UINT8_MAX - pen->dimness) / UINT8_MAX), pen->letter);
    }
}

void pen_end_letter(struct pen *pen) {
    pen->letter += pen->inked;
    pen->inked = false;
}

int32_t pen_put_box(struct pen *pen, int32_t x, int32_t em) {
    const int32_t stroke = 1 + em / 24;
    const int32_t width = 2 + em * 4 / 10;
    const int32_t height = 2 + em * 6 / 10;
    for (int32_t row = 0; row < height; row++) {
        for (int32_t i = 0; i < width; i++) {
            if (i < stroke || i >= width - stroke || row < stroke || row >= height - stroke) {
                pen_put(pen, x + stroke + i, row - height, UINT8_MAX);
            }
        }
    }
    return width + 2 * stroke;
}

/* ---- Colour ---- */

/* The mean of the pixels under a cell. */
static void sample(const struct color_glyph *glyph, int32_t x, int32_t y, double mean[CHANNELS]) {
    const int32_t left = (int32_t)floor(x / glyph->scale) - glyph->left;
    const int32_t top = (int32_t)floor(y / glyph->scale) - glyph->top;
    const int32_t side = (int32_t)ceil(1 / glyph->scale);
    for (int32_t row = top < 0 ? 0 : top; row < top + side && row < glyph->height; row++) {
        for (int32_t i = left < 0 ? 0 : left; i < left + side && i < glyph->width; i++) {
            for (int channel = 0; channel < CHANNELS; channel++) {
                mean[channel] += glyph->pixels[row * glyph->pitch + i * CHANNELS + channel] /
                                 ((double)side * side);
            }
        }
    }
}

/* A dot that takes the colour needs the strength of its strongest channel. */
static uint8_t tone_of(const double mean[CHANNELS], struct dot_style style) {
    double light = 0.3 * mean[RED] + 0.59 * mean[GREEN] + 0.11 * mean[BLUE];
    if (style.in_color) {
        light = style.dark ? fmin(mean[RED], fmin(mean[GREEN], mean[BLUE]))
                           : fmax(mean[RED], fmax(mean[GREEN], mean[BLUE]));
    }
    return (uint8_t)lround(style.dark ? fmax(mean[ALPHA] - light, 0) : light);
}

static uint8_t level_of(const double mean[CHANNELS], int channel) {
    return (uint8_t)lround(UINT8_MAX * fmin(mean[channel] / mean[ALPHA], 1));
}

/* Plain glyphs beside the coloured ones are white, or black on paper. */
static bool open_colors(struct piece *piece, struct dot_style style) {
    const size_t bytes = (size_t)piece->width * (size_t)piece->height * sizeof *piece->colors;
    if (piece->colors == NULL && (piece->colors = malloc(bytes)) != NULL) {
        memset(piece->colors, style.dark ? 0 : UINT8_MAX, bytes);
    }
    return piece->colors != NULL;
}

bool pen_put_colors(struct pen *pen, int32_t x, int32_t y, const struct color_glyph *glyph) {
    struct piece *piece = pen->style.in_color ? pen->piece : NULL;
    if (piece != NULL && !open_colors(piece, pen->style)) {
        return false;
    }
    const double scale = glyph->scale;
    const int32_t right = (int32_t)ceil((glyph->left + glyph->width) * scale);
    const int32_t bottom = (int32_t)ceil((glyph->top + glyph->height) * scale);
    for (int32_t row = (int32_t)floor(glyph->top * scale); row < bottom; row++) {
        for (int32_t column = (int32_t)floor(glyph->left * scale); column < right; column++) {
            double mean[CHANNELS] = {0};
            sample(glyph, column, row, mean);
            const uint8_t tone = tone_of(mean, pen->style);
            pen_put(pen, x + column, y + row, tone);
            if (piece != NULL && tone >= FAINTEST) {
                piece_dye(
                    piece, pen->x + x + column, pen->y + y + row,
                    (glow_rgb){level_of(mean, RED), level_of(mean, GREEN), level_of(mean, BLUE)});
            }
        }
    }
    return true;
}
