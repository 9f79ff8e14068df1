#include "album/page.h"

#include "album/patterns.h"
#include "hw/fixed.h"
#include "menu/sandbox.h"
#include "menu/ui.h"

enum { PANE_ROW = 16, PANE_ROWS = 4, NAME_TOP = 129, LINE_TOP = 141, NAME_GAP = 10 };
enum { KEYS_WIDTH = 64, KEYS_MARGIN = 4 };
enum { PAN_PIXELS = 32, SHIP_RUN_UP = 9 /* cells */ };

/* A page opens in steps, to keep each frame short. It waits, so that the first shape is seen. */
enum { FRAME_READ, FRAME_WORDS, FRAME_SET_DOWN, FRAME_RUN = 40 };

/* What does not come round by itself starts again after so many generations. A gun goes back only
 * one period, to when its stream already left the screen. */
static const struct {
    uint32_t speed, back_to, generations;
} showings[KINDS] = {
    [KIND_STILL] = {2000},       [KIND_OSCILLATOR] = {3000},      [KIND_SPACESHIP] = {5000, 0, 56},
    [KIND_GUN] = {7000, 60, 90}, [KIND_SETTLING] = {2500, 0, 12}, [KIND_WILD] = {5000, 0, 60}};

static struct {
    ui_label name, line, back, turn;
    int32_t pattern;
    glow_pattern cells;
    uint32_t frame;
} page;

void page_enter(void) {
    page.name = ui_take_label(SCREEN_WIDTH);
    page.line = ui_take_label(SCREEN_WIDTH);
    page.back = ui_take_label(KEYS_WIDTH);
    page.turn = ui_take_label(KEYS_WIDTH);
    ui_label_write(&page.back, 0, "{B}Back", UI_MUTED);
    ui_label_write(&page.turn, KEYS_WIDTH - ui_text_width("{L}{R}Turn"), "{L}{R}Turn", UI_MUTED);
}

void page_open(int32_t pattern) {
    page.pattern = pattern;
    page.frame = 0;
    ui_set_pane((glow_rect){0, PANE_ROW, SCREEN_WIDTH / 8, PANE_ROWS});
    sandbox_hold(&(save_slot){0});
}

static void set_down(void) {
    const int32_t run_up = known_patterns[page.pattern].kind == KIND_SPACESHIP ? SHIP_RUN_UP : 0;
    sandbox_hold_pattern(&page.cells, (SAVE_SLOT_COLUMNS - page.cells.box.width) / 2 - run_up,
                         (PANE_ROW - page.cells.box.height) / 2);
}

static void write_name(void) {
    char text[NATURE_BYTES];
    const char *name = known_patterns[page.pattern].name;
    const char *nature = pattern_nature(text, page.pattern);
    int32_t x = (SCREEN_WIDTH - text_width(name) - NAME_GAP - text_width(nature)) / 2;
    canvas_clear(&page.name.canvas, UI_CLEAR);
    x = ui_label_write(&page.name, x, name, UI_AMBER);
    ui_label_write(&page.name, x + NAME_GAP, nature, UI_MUTED);
}

void page_draw(void) {
    const known_pattern *pattern = &known_patterns[page.pattern];
    if (page.frame == FRAME_READ) {
        page.cells = pattern_cells(page.pattern);
    } else if (page.frame == FRAME_WORDS) {
        write_name();
        ui_label_centre(&page.line, SCREEN_WIDTH, pattern->line, UI_WHITE);
    } else if (page.frame == FRAME_SET_DOWN) {
        set_down();
    } else if (page.frame == FRAME_RUN) {
        sandbox_run(showings[pattern->kind].speed);
        sandbox_loop(showings[pattern->kind].back_to, showings[pattern->kind].generations);
    }
    if (page.frame >= FRAME_WORDS) {
        ui_label_show(&page.name, 0, NAME_TOP, 0);
        ui_label_show(&page.line, 0, LINE_TOP, 0);
    }
    ui_label_show(&page.back, KEYS_MARGIN, 0, 0);
    ui_label_show(&page.turn, SCREEN_WIDTH - KEYS_MARGIN - KEYS_WIDTH, 0, 0);
    /* A gun is wider than the screen. */
    if (pattern->kind == KIND_GUN) {
        sandbox_pan(fixed_round(PAN_PIXELS * fixed_sin(page.frame / 2)));
    }
    page.frame++;
}
