#include "words.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* In cells: the darkness round the words, and the least that a screen shows. */
enum { MARGIN = 6, VIEW_WIDTH_MIN = 36, VIEW_HEIGHT_MIN = 30 };

enum {
    GREETING_GENERATIONS = 16,
    GREETING_LIFE_US = 5 * SECOND_US,
    GLANCE_US = 2 * SECOND_US,
    LETTER_US = 60000 /* some 170 words a minute */
};

static void make_greeting(struct source *source, const char *text) {
    source->timing.hold_us = GLANCE_US;
    for (const char *c = text; *c != '\0'; c++) {
        source->timing.hold_us += (*c & 0xC0) != 0x80 ? LETTER_US : 0;
    }
    source->story = (struct story){.plot = PLOT_GLIMPSE, .length_us = GREETING_LIFE_US};
    for (int32_t key = 0; key <= STORY_KEYS; key++) { /* they come apart slowly at first */
        const double share = (double)key / STORY_KEYS;
        source->story.generations[key] = GREETING_GENERATIONS * share * (1 + 3 * share) / 4;
    }
    source->last_step = GREETING_GENERATIONS + 1;
}

bool source_from_words(struct source *source, const char *text, enum words_life life,
                       struct failure *failure) {
    const bool alive = life != WORDS_STILL;
    int32_t width = 0;
    int32_t height = 0;
    const glow_status status =
        glow_paragraph_measure(&(glow_paragraph){.text = text}, &width, &height);
    const struct region box = {-(width / 2), -(height / 2), width, height};
    const struct region least = {-VIEW_WIDTH_MIN / 2, -VIEW_HEIGHT_MIN / 2, VIEW_WIDTH_MIN,
                                 VIEW_HEIGHT_MIN};
    *source = (struct source){
        .view = region_join(region_grow(box, MARGIN), least), .endless = !alive, .still = !alive};
    if (status != GLOW_OK) {
        return fail(failure, "%s", glow_status_text(status));
    }
    if (life == WORDS_GREETING) {
        make_greeting(source, text);
    }
    struct rule rule;
    (void)rule_parse(&rule, alive ? "B3/S23" : "B/S012345678", failure);
    width += width == 0; /* no text has a grid too */
    height += height == 0;
    uint32_t *words = malloc(GLOW_GRID_WORDS(width, height) * sizeof *words);
    if (words != NULL) {
        glow_grid grid;
        glow_grid_init(&grid, words, width, height);
        glow_paragraph_draw(&(glow_paragraph){text, .centered = true}, &grid, 0, 0);
        source->start = universe_from_grid(&rule, &grid);
    }
    free(words);
    return source->start != NULL || universe_fail(failure);
}

void words_wrap(char *text, int32_t width, int32_t height) {
    glow_paragraph best = {.text = ""};
    double largest = 0;
    for (int32_t letters = (int32_t)strlen(text); letters > 0; letters--) {
        const glow_paragraph paragraph = {text, letters, .in_letters = true};
        int32_t columns = 0;
        int32_t rows = 0;
        (void)glow_paragraph_measure(&paragraph, &columns, &rows);
        const double cell =
            fmin((double)width / (columns + 2 * MARGIN), (double)height / (rows + 2 * MARGIN));
        best = cell > largest ? paragraph : best;
        largest = fmax(cell, largest);
    }
    while (*best.text != '\0') {
        char *end = text + (best.text - text);
        end += glow_paragraph_take_line(&best);
        *end = (char)(*end == ' ' ? '\n' : *end);
    }
}
