#include "menu/help.h"

#include "menu/hints.h"
#include "sound/sound.h"

enum { PAGES = 5, LINES = 7, LEFT = 24, WIDTH = 192, TOP = 12, BODY_TOP = 33, PITCH = 13 };
enum { KEYS_WIDTH = 62 };

/* A line with no keys starts at the margin. */
typedef struct help_line {
    const char *keys, *text;
} help_line;

static const struct {
    const char *title;
    help_line lines[LINES];
} pages[PAGES] = {
    {"The rules of Life   1/5",
     {{"", "Each cell has eight neighbours."},
      {"", "With two or three alive, it lives on."},
      {"", "With fewer or more, it fades."},
      {"", "An empty place with exactly three"},
      {"", "is born: watch their light fly in."},
      {"", ""},
      {"", "Every birth helps to play the tune."}}},
    {"Firefly: flying   2/5",
     {{"{PAD}", "Fly. Living cells burn"},
      {"{A}", "Dash"},
      {"{L}", "Take back the last move"},
      {"{R}", "Hurry Life"},
      {"{SELECT}", "Try again"},
      {"{START}", "Pause"},
      {"", "{A}{B}{SELECT}{START} Back to the title"}}},
    {"Firefly: changing cells   3/5",
     {{"Hold {B}", "Life waits"},
      {"{PAD}", "Move the cursor"},
      {"{A}", "Take a cell, or place one"},
      {"{L}{R}", "Choose a shape"},
      {"", ""},
      {"", "A ghost shows what the move will do."},
      {"", "Cells wake sensors, which open doors."}}},
    {"Gallery   4/5",
     {{"{L}{R}", "Scene. Both: the tour"},
      {"{LEFT}{RIGHT}", "Group of scenes"},
      {"{A}", "Pause, or go on"},
      {"{B}", "One generation"},
      {"{UP}{DOWN}", "Faster, slower"},
      {"{SELECT}", "Change the colours"},
      {"{START}", "This menu"}}},
    {"Editor   5/5",
     {{"{PAD}", "Move the cursor"},
      {"{A}", "Draw, or stamp"},
      {"{B}", "Erase, or drop the stamp"},
      {"{L}", "Undo"},
      {"{R}", "Tools, or turn the stamp"},
      {"{SELECT}", "Run, and come back"},
      {"{START}", "This menu"}}},
};

static struct {
    ui_label title, lines[LINES];
    int32_t page;
    int32_t written; /* a page is written one line a frame, to keep each frame short */
} help;

void help_enter(void) {
    help.title = ui_take_label(WIDTH);
    for (int32_t i = 0; i < LINES; i++) {
        help.lines[i] = ui_take_label(WIDTH);
    }
}

static void turn_to(int32_t page) {
    help.page = page;
    help.written = 0;
    ui_label_centre(&help.title, WIDTH, pages[page].title, UI_MINT);
}

void help_open(void) {
    ui_set_pane((glow_rect){1, 1, 28, 16});
    hints_set("{LEFT}{RIGHT}Turn the page   {B}Back");
    turn_to(0);
}

bool help_update(const key_state *keys) {
    const int32_t page = ui_choose(help.page, PAGES, keys->pressed & (KEY_LEFT | KEY_L),
                                   keys->pressed & (KEY_RIGHT | KEY_R | KEY_A));
    if (keys->pressed & (KEY_B | KEY_START)) {
        sound_play(EFFECT_BACK);
        return false;
    }
    if (page != help.page) {
        turn_to(page);
    } else if (help.written < LINES) {
        const help_line *line = &pages[page].lines[help.written];
        const ui_label *label = &help.lines[help.written++];
        canvas_clear(&label->canvas, UI_CLEAR);
        ui_label_write(label, 0, line->keys, UI_WHITE);
        ui_label_write(label, *line->keys ? KEYS_WIDTH : 0, line->text, UI_WHITE);
    }
    return true;
}

void help_draw(void) {
    ui_label_show(&help.title, LEFT, TOP, 0);
    for (int32_t i = 0; i < help.written; i++) {
        ui_label_show(&help.lines[i], LEFT, BODY_TOP + i * PITCH, 0);
    }
}
