#include "slides.h"

#include <math.h>
#include <stdlib.h>

bool piece_open(struct piece *piece, int32_t width, int32_t height, int32_t cell,
                struct failure *failure) {
    width = width > 0 ? width : 1;
    height = height > 0 ? height : 1;
    const size_t cells = (size_t)width * (size_t)height;
    *piece = (struct piece){.width = width,
                            .height = height,
                            .tones = calloc(cells, sizeof *piece->tones),
                            .letters = calloc(cells, sizeof *piece->letters),
                            .cell = cell,
                            .x = -(width * cell / 2),
                            .y = -(height * cell / 2)};
    return (piece->tones != NULL && piece->letters != NULL) ||
           fail(failure, "out of memory for a picture");
}

static bool holds(const struct piece *piece, int32_t x, int32_t y) {
    return x >= 0 && x < piece->width && y >= 0 && y < piece->height;
}

void piece_put(struct piece *piece, int32_t x, int32_t y, uint8_t tone, int32_t letter) {
    if (!holds(piece, x, y)) {
        return;
    }
    const int32_t at = y * piece->width + x;
    if (tone > piece->tones[at]) {
        piece->tones[at] = tone;
        piece->letters[at] = (uint16_t)letter;
        piece->letter_count = letter < piece->letter_count ? piece->letter_count : letter + 1;
    }
}

void piece_dye(struct piece *piece, int32_t x, int32_t y, glow_rgb color) {
    if (holds(piece, x, y)) {
        piece->colors[y * piece->width + x] = color;
    }
}

bool piece_from_grid(struct piece *piece, const glow_grid *grid, glow_rect part, int32_t cell,
                     uint8_t tone, struct failure *failure) {
    const bool opened = piece_open(piece, part.width, part.height, cell, failure);
    for (int32_t y = 0; opened && y < part.height; y++) {
        for (int32_t x = 0; x < part.width; x++) {
            piece_put(piece, x, y, glow_grid_get(grid, part.x + x, part.y + y) ? tone : 0, 0);
        }
    }
    return opened;
}

glow_view piece_view(const struct piece *piece, int32_t screen_width, int32_t screen_height) {
    return (glow_view){.cell = piece->cell,
                       .x = (screen_width / 2 + piece->x) * GLOW_SUBPX,
                       .y = (screen_height / 2 + piece->y) * GLOW_SUBPX};
}

void slide_clear(struct slide *slide) {
    for (int i = 0; i < SLIDE_PIECES; i++) {
        free(slide->pieces[i].tones);
        free(slide->pieces[i].letters);
        free(slide->pieces[i].colors);
    }
    *slide = (struct slide){0};
}

int32_t slides_span(const struct slides *slides) {
    return slides->width > slides->height ? slides->width : slides->height;
}

int32_t cell_to_fit(double columns, double rows, double width, double height) {
    return (int32_t)fmax(fmin(fmin(width / columns, height / rows), GLOW_CELL_MAX), GLOW_CELL_MIN);
}
