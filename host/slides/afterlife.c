#include "afterlife.h"

#include <stdlib.h>

/* A photograph's dots are so close that all would die at once. Each stays with the chance of its
 * tone in this, so that the highlights are as full as a soup. */
enum { THINNING = 2 * UINT8_MAX };

void afterlife_prepare(struct slide *slide) {
    unsigned short state[3] = {0};
    for (int i = 0; i < SLIDE_PIECES; i++) {
        struct piece *piece = &slide->pieces[i];
        const bool fits = piece->cell == slide->pieces[0].cell;
        for (int32_t at = 0; at < piece->width * piece->height; at++) {
            const long least = piece->grain == GRAIN_PHOTOGRAPH ? nrand48(state) % THINNING : 0;
            piece->tones[at] = fits && piece->tones[at] > least ? UINT8_MAX : 0;
        }
        piece->letter_count = fits ? piece->letter_count : 0;
    }
}

static void look_ahead(struct afterlife *life) {
    glow_grid_step(&life->next, &life->cells, (glow_rule)GLOW_RULE_LIFE);
    const size_t grid_words = GLOW_GRID_WORDS(life->cells.width, life->cells.height);
    glow_plan_make(&life->plan, life->words + 2 * grid_words, &life->cells, &life->next);
}

/* The corner nearest to `wanted` that is a whole number of cells from `known`. */
static int32_t on_lattice(int32_t wanted, int32_t known, int32_t cell) {
    return known - (known - wanted) / cell * cell;
}

bool afterlife_start(struct afterlife *life, const struct slide *slide, int32_t width,
                     int32_t height, struct failure *failure) {
    afterlife_clear(life);
    const struct piece *first = &slide->pieces[0];
    const int32_t cell = first->cell;
    const int32_t columns = width / cell + 2 * (AFTERLIFE_MARGIN + 1);
    const int32_t rows = height / cell + 2 * (AFTERLIFE_MARGIN + 1);
    const size_t grid_words = GLOW_GRID_WORDS(columns, rows);
    life->words = calloc(2 * grid_words + GLOW_PLAN_WORDS(columns, rows), sizeof *life->words);
    if (life->words == NULL) {
        return fail(failure, "out of memory for a field of Life");
    }
    life->place = (struct piece){.cell = cell,
                                 .x = on_lattice(-columns * cell / 2, first->x, cell),
                                 .y = on_lattice(-rows * cell / 2, first->y, cell)};
    glow_grid_init(&life->cells, life->words, columns, rows);
    glow_grid_init(&life->next, life->words + grid_words, columns, rows);
    for (const struct piece *piece = first; piece != first + SLIDE_PIECES; piece++) {
        for (int32_t at = 0; at < piece->width * piece->height; at++) {
            if (piece->tones[at] != 0) {
                glow_grid_set(&life->cells, (piece->x - life->place.x) / cell + at % piece->width,
                              (piece->y - life->place.y) / cell + at / piece->width, true);
            }
        }
    }
    glow_watch_init(&life->watch, glow_grid_hash(&life->cells));
    look_ahead(life);
    return true;
}

void afterlife_clear(struct afterlife *life) {
    free(life->words);
    *life = (struct afterlife){0};
}

void afterlife_step(struct afterlife *life) {
    glow_grid_copy(&life->cells, &life->next);
    life->generation++;
    life->spent = glow_watch_see(&life->watch, glow_grid_hash(&life->cells),
                                 glow_grid_population(&life->cells) == 0) != GLOW_RESTART_NONE;
    look_ahead(life);
}

glow_picture afterlife_at(const struct afterlife *life, glow_q16 t, int32_t width, int32_t height) {
    return (glow_picture){&life->plan, piece_view(&life->place, width, height), NULL, t};
}

bool afterlife_slide(const struct afterlife *life, struct slide *slide, struct failure *failure) {
    const glow_grid *cells = &life->cells;
    struct piece *piece = &slide->pieces[0];
    if (!piece_open(piece, cells->width, cells->height, life->place.cell, failure)) {
        return false;
    }
    piece->x = life->place.x;
    piece->y = life->place.y;
    for (int32_t y = 0; y < cells->height; y++) {
        for (int32_t x = 0; (x = glow_grid_find(cells, x, y)) < cells->width; x++) {
            piece_put(piece, x, y, UINT8_MAX, 0);
        }
    }
    return true;
}
