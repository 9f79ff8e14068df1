#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "page.h"
#include "phrase.h"
#include "play/generation.h"
#include "universe/rle_writer.h"

bool page_go_to(struct player *player, const char *text) {
    uint64_t generation;
    return generation_parse(&generation, text, &page_failure) && player_go_to(player, generation);
}

bool page_set_rule(struct player *player, const char *text) {
    struct rule rule;
    return rule_parse(&rule, text, &page_failure) && player_set_rule(player, &rule);
}

/* Returns the grid's words, to be freed; or NULL. */
static uint32_t *read_stamp(glow_grid *grid, const char *rle, int32_t turns) {
    struct source source;
    bool made = source_from_text(&source, rle, &(struct wishes){0}, &page_failure);
    for (; made && turns > 0; turns--) {
        made = source_turn(&source, &page_failure);
    }
    uint32_t *words = NULL;
    if (made) {
        const struct region box = universe_census(source.start, MOMENT_LATEST, NULL).box;
        words = malloc(GLOW_GRID_WORDS((size_t)box.width, (size_t)box.height) * sizeof *words);
        if (words != NULL || fail(&page_failure, "out of memory")) {
            glow_grid_init(grid, words, (int32_t)box.width, (int32_t)box.height);
            universe_read(source.start, MOMENT_LATEST, box.x, box.y, grid);
        }
    }
    source_close(&source);
    return words;
}

bool page_stamp(struct player *player, const char *rle, int32_t turns, int32_t x, int32_t y) {
    glow_grid grid;
    uint32_t *words = read_stamp(&grid, rle, turns);
    const bool stamped = words != NULL && player_stamp(player, &grid, x, y);
    free(words);
    return stamped;
}

char *page_stamp_rows(const char *rle, int32_t turns) {
    glow_grid grid;
    uint32_t *words = read_stamp(&grid, rle, turns);
    const int32_t size = words != NULL ? (grid.width + 1) * grid.height : 0;
    char *rows = size != 0 ? calloc((size_t)size, 1) : NULL;
    for (int32_t i = 0; rows != NULL && i + 1 < size; i++) {
        const int32_t x = i % (grid.width + 1);
        rows[i] = (char)(x == grid.width                                 ? '\n'
                         : glow_grid_get(&grid, x, i / (grid.width + 1)) ? 'o'
                                                                         : '.');
    }
    free(words);
    return rows;
}

static void add_rle(void *phrase, const char *bytes, size_t size) {
    phrase_add_bytes(phrase, bytes, size);
}

char *page_drawing(const struct player *player, size_t size_max) {
    const struct universe *drawing = player_status(player).drawing;
    char *text =
        drawing != NULL && universe_census(drawing, MOMENT_LATEST, NULL).population < size_max
            ? malloc(size_max)
            : NULL;
    if (text == NULL) {
        return NULL;
    }
    const struct region box = universe_census(drawing, MOMENT_LATEST, NULL).box;
    (void)snprintf(text, size_max,
                   "#CXRLE Pos=%" PRId64 ",%" PRId64 "\nx=%" PRId64 ",y=%" PRId64 ",rule=%s\n",
                   box.x, box.y, box.width, box.height, universe_rule(drawing)->text);
    struct phrase rle = phrase_in(text, size_max);
    if (!rle_write(drawing, MOMENT_LATEST, add_rle, &rle) || text[rle.length - 1] != '!') {
        free(text);
        return NULL;
    }
    return text;
}
