#include "actors.h"
#include "labels.h"
#include "pages.h"
#include "progress.h"
#include "prompts.h"
#include "sound/sound.h"

enum { PAGE_TOP = 28, KEYS_TOP = 108, ITEMS_MAX = 4, CAP_WIDTH = 15, KEY_GAP = 5 };

static struct {
    enum choice items[ITEMS_MAX];
    int32_t count, chosen;
} menu;

void pages_add_title(enum placard placard, const struct game *game, int32_t chosen) {
    const struct level *level = game_level(game);
    char number[TITLE_TEXT_BYTES];
    placard_add(placard, INK_GOLD, level->endless ? "" : level_number_text(number, chosen),
                level->name, "");
}

static void add_item(enum choice choice, const char *text) {
    menu.items[menu.count++] = choice;
    placard_line(PLACARD_PAGE, INK_WHITE, text);
}

void pause_open(const struct game *game, int32_t chosen) {
    menu.count = menu.chosen = 0;
    placard_clear(PLACARD_PAGE);
    pages_add_title(PLACARD_PAGE, game, chosen);
    add_item(CHOICE_RESUME, "Resume");
    add_item(CHOICE_RETRY, "Retry");
    if (progress_can_skip(chosen)) {
        add_item(CHOICE_SKIP, "Skip this level");
    }
    add_item(CHOICE_LEAVE, "Levels");
    placard_clear_to_bar(PLACARD_STRIP);
    placard_line(PLACARD_STRIP, INK_WHITE, room_phase(&game->room)->hint);
    placard_line(PLACARD_STRIP, INK_GREY, "Hold B to aim, then A takes or places.");
}

enum choice pause_update(const key_state *keys) {
    const int32_t move = keys_axis(keys->pressed, KEY_UP, KEY_DOWN);
    if (move != 0) {
        menu.chosen = (menu.chosen + move + menu.count) % menu.count;
        sound_play(EFFECT_MOVE);
        return CHOICE_NONE;
    }
    if ((keys->pressed & KEY_A) != 0) {
        return menu.items[menu.chosen];
    }
    return (keys->pressed & (KEY_B | KEY_START)) != 0 ? CHOICE_RESUME : CHOICE_NONE;
}

/* Key k is told on label k. */
static void draw_keys(bool rewinds) {
    static const char *const uses[] = {
        [CAP_A] = "Dash", [CAP_B] = "Aim", [CAP_L] = "Rewind", [CAP_R] = "Hurry"};
    int32_t widths[CAP_R + 1];
    int32_t x = SCREEN_WIDTH + KEY_GAP;
    for (int32_t key = CAP_A; key <= CAP_R; key++) {
        widths[key] = CAP_WIDTH + label_set((enum label)key, uses[key], TONE_PLAIN) + KEY_GAP;
        x -= key != CAP_L || rewinds ? widths[key] : 0;
    }
    x /= 2;
    for (int32_t key = CAP_A; key <= CAP_R; key++) {
        if (key != CAP_L || rewinds) {
            prompts_draw_cap((enum cap)key,
                             (struct point){x + CAP_WIDTH / 2, KEYS_TOP + LABEL_HEIGHT / 2 + 1});
            label_draw((enum label)key, x + CAP_WIDTH, KEYS_TOP);
            x += widths[key];
        }
    }
}

void pause_draw(const struct game *game, uint32_t clock) {
    const int32_t y =
        PAGE_TOP + (1 + menu.chosen) * PLACARD_LINE_PITCH + PLACARD_LINE_PITCH * 2 / 3;
    const int32_t away = menu.items[menu.chosen] == CHOICE_SKIP ? 50 : 32;
    placard_draw(PLACARD_PAGE, PAGE_TOP);
    placard_draw(PLACARD_STRIP, SCREEN_HEIGHT - PLACARD_BAR_HEIGHT);
    actors_draw_fly((struct point){SCREEN_WIDTH / 2 - away, y}, false, clock);
    draw_keys(!game_level(game)->endless);
}
