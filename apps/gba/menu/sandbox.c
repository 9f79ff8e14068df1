#include "menu/sandbox.h"

#include <string.h>

#include "glow/colors.h"
#include "glow/layer.h"
#include "hw/timer.h"
#include "hw/video.h"
#include "sound/sound.h"

enum {
    COLUMNS = 64,
    ROWS = 40,
    STRIDE = COLUMNS / 32,
    LEFT = (COLUMNS - SAVE_SLOT_COLUMNS) / 2,
    TOP = (ROWS - SAVE_SLOT_ROWS) / 2,
    DEADLINE = CYCLES_PER_FRAME * 9 / 10 /* rows of glow that miss it wait for the next frame */
};

static struct {
    uint32_t words[2][ROWS * STRIDE];
    glow_grid now, next;
    glow_pace pace;
    uint32_t generation, loop_first, loop_end;
    uint32_t loop_words[ROWS * STRIDE];
    int32_t pan;
    bool running, changed;
} sandbox;

void sandbox_enter(void) {
    layer_enter(SANDBOX_BACKGROUND, SANDBOX_PRIORITY);
    colors_copy(BG_PALETTE, (int32_t)save_get_settings()->palette);
}

static void hold_nothing(void) {
    glow_grid_init(&sandbox.now, sandbox.words[0], COLUMNS, ROWS);
    sandbox.next = sandbox.now;
    sandbox.pace = (glow_pace){0};
    sandbox.pan = 0;
    sandbox.running = false;
    sandbox.changed = true;
}

void sandbox_hold(const save_slot *cells) {
    hold_nothing();
    uint32_t *row = sandbox.now.words + TOP * STRIDE;
    for (int32_t y = 0; y < SAVE_SLOT_ROWS; y++, row += STRIDE) {
        row[0] = cells->rows[y] << LEFT;
        row[1] = cells->rows[y] >> (32 - LEFT);
    }
}

void sandbox_hold_pattern(const glow_pattern *pattern, int32_t x, int32_t y) {
    hold_nothing();
    glow_pattern_draw(pattern, &sandbox.now, LEFT + x, TOP + y);
}

static glow_grid window_of(const glow_grid *plane, save_slot *cells) {
    const uint32_t *row = plane->words + TOP * STRIDE;
    for (int32_t y = 0; y < SAVE_SLOT_ROWS; y++, row += STRIDE) {
        cells->rows[y] = (row[0] >> LEFT | row[1] << (32 - LEFT)) & ((1U << SAVE_SLOT_COLUMNS) - 1);
    }
    return (glow_grid){cells->rows, SAVE_SLOT_COLUMNS, SAVE_SLOT_ROWS, 1, false};
}

static bool row_is_empty(int32_t y) {
    return (sandbox.now.words[y * STRIDE] | sandbox.now.words[y * STRIDE + 1]) == 0;
}

/* Only the rows with cells, and one more on each side, are worth stepping. */
static void make_next(void) {
    int32_t top = 0, end = ROWS;
    while (top + 2 < end && row_is_empty(top) && row_is_empty(top + 1)) {
        top++;
    }
    while (top + 2 < end && row_is_empty(end - 1) && row_is_empty(end - 2)) {
        end--;
    }
    glow_grid_init(&sandbox.next, sandbox.words[sandbox.now.words == sandbox.words[0]], COLUMNS,
                   ROWS);
    const glow_grid band = {sandbox.now.words + top * STRIDE, COLUMNS, end - top, STRIDE, false};
    glow_grid next_band = {.words = sandbox.next.words + top * STRIDE};
    glow_grid_step(&next_band, &band, (glow_rule)GLOW_RULE_LIFE);
}

static void begin_generation(void) {
    make_next();
    sandbox.changed = true;

    save_slot before, after;
    const glow_grid seen_now = window_of(&sandbox.now, &before);
    const glow_grid seen_next = window_of(&sandbox.next, &after);
    sound_births(&seen_now, &seen_next);
}

void sandbox_run(uint32_t speed) {
    sandbox.pace.speed = speed;
    sandbox.generation = sandbox.loop_end = 0;
    sandbox.running = true;
    begin_generation();
}

static void follow_loop(void) {
    if (sandbox.loop_end == 0) {
        return;
    }
    if (sandbox.generation == sandbox.loop_first) {
        memcpy(sandbox.loop_words, sandbox.now.words, sizeof sandbox.loop_words);
    } else if (sandbox.generation == sandbox.loop_end) {
        memcpy(sandbox.now.words, sandbox.loop_words, sizeof sandbox.loop_words);
        sandbox.generation = sandbox.loop_first;
    }
}

void sandbox_loop(uint32_t first, uint32_t end) {
    sandbox.loop_first = first;
    sandbox.loop_end = end;
    follow_loop();
}

void sandbox_pan(int32_t pixels) {
    sandbox.pan = pixels;
}

void sandbox_update(void) {
    uint32_t elapsed = FRAME_US;
    while (sandbox.running && glow_pace_advance(&sandbox.pace, &elapsed)) {
        sandbox.now = sandbox.next;
        sandbox.generation++;
        follow_loop();
        begin_generation();
    }
}

void sandbox_draw(void) {
    if (sandbox.changed) {
        sandbox.changed = false;
        layer_set_cells(&sandbox.now, &sandbox.next);
    }
    layer_draw(LEFT * LAYER_CELL + sandbox.pan, TOP * LAYER_CELL, glow_pace_t(&sandbox.pace),
               DEADLINE);
}

uint32_t sandbox_generation(void) {
    return sandbox.generation;
}

glow_pace *sandbox_pace(void) {
    return &sandbox.pace;
}
