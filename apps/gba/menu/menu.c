/* The menu: where to go, the settings, and help, beside a turning galaxy. */
#include "menu/menu.h"

#include "album/patterns.h"
#include "hw/fixed.h"
#include "menu/help.h"
#include "menu/hints.h"
#include "menu/sandbox.h"
#include "screen.h"
#include "sound/sound.h"

enum {
    PANE_COLUMN = 15,
    PANE_COLUMNS = 14,
    LEFT = 8 * PANE_COLUMN,
    TITLE_TOP = 14,
    TITLE_WIDTH = 96,
    ITEMS_TOP = 30,
    ITEMS_HEIGHT = 100,
    ITEM_WIDTH = 96,
    TEXT_LEFT = LEFT + 21,
    METER_LEFT = 48, /* in its item */
    METER_PITCH = 4,
    SWITCH_WIDTH = 15,
    KNOB = 5,
    GALAXY_COLUMN = 3,
    GALAXY_ROW = 5
};

static const struct {
    const char *name, *hint;
    screen_id screen;
} items[MENU_ITEMS] = {
    [MENU_PLAY] = {"Play Firefly", "{A}Fly through caves of living light", SCREEN_LEVELS},
    [MENU_ALBUM] = {"Album", "{A}The patterns that you have met", SCREEN_ALBUM},
    [MENU_GALLERY] = {"Gallery", "{A}Watch patterns flow as light", SCREEN_GALLERY},
    [MENU_EDITOR] = {"Editor", "{A}Draw a pattern and let it live", SCREEN_EDITOR},
    [MENU_MUSIC] = {"Music", "{LEFT}{RIGHT}Volume of the music", SCREEN_NONE},
    [MENU_EFFECTS] = {"Effects", "{LEFT}{RIGHT}Volume of effects and births", SCREEN_NONE},
    [MENU_BRIGHT] = {"Bright", "{A}Lighter colours, for an unlit screen", SCREEN_NONE},
    [MENU_HELP] = {"Help", "{A}The rules of Life, and the keys", SCREEN_NONE},
    [MENU_NOT_SAVING] = {"Not saving", "The save is from a newer Glowlife  {A}Erase", SCREEN_NONE},
};

/* clang-format off */
static const char *const comet_art[] = {
    "................",
    "..........454...",
    "......44456765..",
    "..4445556678874.",
    "..4445556678874.",
    "......44456765..",
    "..........454...",
    "................",
};

static const char *const arrow_art[] = {
    "........", "........", "........", "........",
    "..7.....", "..77....", "..777...", "..7777..",
    "..777...", "..77....", "..7.....", "........",
    "........", "........", "........", "........",
};
/* clang-format on */

static struct {
    ui_label title, labels[MENU_ITEMS];
    uint32_t comet, arrow, frame;
    int32_t comet_y, count, pitch;
    bool in_help, confirming;
    screen_id way_back;
} menu;

static int32_t menu_choice;

/* A write may fail, or succeed again, while the menu is open. */
static void count_items(void) {
    const bool warning = save_needs_warning();
    menu.count = warning ? MENU_ITEMS : MENU_NOT_SAVING;
    menu.pitch = warning ? ITEMS_HEIGHT / MENU_ITEMS : ITEMS_HEIGHT / MENU_NOT_SAVING;
    menu_choice = clamp(menu_choice, 0, menu.count - 1);
}

static int32_t item_y(int32_t item) {
    return ITEMS_TOP + item * menu.pitch;
}

static menu_item item_of(screen_id id) {
    for (menu_item item = MENU_PLAY; item < MENU_ITEMS; item++) {
        if (items[item].screen == id) {
            return item;
        }
    }
    return MENU_PLAY;
}

static const char *hint(void) {
    if (menu_choice == MENU_NOT_SAVING && !save_is_newer()) {
        return "This cartridge's save memory does not work";
    }
    return items[menu_choice].hint;
}

/* The name at twice the size, brightest at the top. */
static void write_title(void) {
    static const char name[] = "Glowlife";
    static const uint8_t shades[] = {UI_WHITE, UI_MINT, UI_MINT, UI_AQUA,
                                     UI_AQUA,  UI_BLUE, UI_BLUE};
    uint32_t words[GLOW_GRID_WORDS(TITLE_WIDTH / 2, GLOW_FONT_HEIGHT)];
    glow_grid letters;
    glow_grid_init(&letters, words, TITLE_WIDTH / 2, GLOW_FONT_HEIGHT);
    glow_text_draw(name, &letters, (TITLE_WIDTH / 2 - text_width(name)) / 2, 0);
    for (int32_t y = 0; y < (int32_t)sizeof shades; y++) {
        for (int32_t x = 0; (x = glow_grid_find(&letters, x, y)) < letters.width; x++) {
            canvas_fill(&menu.title.canvas, 2 * x, 2 * y, 2, 2, shades[y]);
        }
    }
}

static void draw_meter(int32_t item, uint32_t volume) {
    for (int32_t bar = 0; bar < SOUND_VOLUME_MAX; bar++) {
        canvas_fill(&menu.labels[item].canvas, METER_LEFT + bar * METER_PITCH, 9 - bar,
                    METER_PITCH - 1, 2 + bar, (uint32_t)bar < volume ? UI_AQUA : UI_EDGE);
    }
}

static void draw_switch(void) {
    const bool on = save_get_flag(SAVE_BRIGHT);
    const ui_label *label = &menu.labels[MENU_BRIGHT];
    canvas_fill(&label->canvas, METER_LEFT, 0, ITEM_WIDTH - METER_LEFT, UI_LABEL_HEIGHT, UI_CLEAR);
    canvas_fill(&label->canvas, METER_LEFT + 1, 4, SWITCH_WIDTH - 2, KNOB + 2,
                on ? UI_AQUA : UI_EDGE);
    canvas_fill(&label->canvas, METER_LEFT, 5, SWITCH_WIDTH, KNOB, on ? UI_AQUA : UI_EDGE);
    canvas_fill(&label->canvas, METER_LEFT + (on ? SWITCH_WIDTH - 2 - KNOB : 2), 5, KNOB, KNOB,
                on ? UI_DARK : UI_MUTED);
    ui_label_write(label, METER_LEFT + SWITCH_WIDTH + 3, on ? "On" : "Off", UI_WHITE);
}

static void show_list(void) {
    menu.in_help = menu.confirming = false;
    ui_set_pane((glow_rect){PANE_COLUMN, 1, PANE_COLUMNS, 16});
}

static void start_galaxy(void) {
    const glow_pattern galaxy = pattern_cells(PATTERN_GALAXY);
    sandbox_hold_pattern(&galaxy, GALAXY_COLUMN, GALAXY_ROW);
    sandbox_run(GLOW_SPEED_DEFAULT);
}

static void enter(void) {
    ui_enter();
    hints_enter();
    help_enter();
    menu.comet = ui_take_art(comet_art, 8);
    menu.arrow = ui_take_art(arrow_art, 16);
    menu.way_back = previous_screen == SCREEN_ALBUM ? menu.way_back : previous_screen;
    menu.title = ui_take_label(TITLE_WIDTH);
    write_title();
    for (int32_t i = 0; i < MENU_ITEMS; i++) {
        menu.labels[i] = ui_take_label(ITEM_WIDTH);
        ui_label_write(&menu.labels[i], 0, items[i].name,
                       i == MENU_NOT_SAVING ? UI_AMBER : UI_WHITE);
    }
    draw_meter(MENU_MUSIC, save_get_settings()->music_volume);
    draw_meter(MENU_EFFECTS, save_get_settings()->effects_volume);
    draw_switch();
    count_items();
    menu_choice = item_of(previous_screen);
    menu.comet_y = item_y(menu_choice);
    show_list();
    start_galaxy();
    sound_play_music(MUSIC_GALLERY);
}

static void change_volume(int32_t step) {
    save_settings settings = *save_get_settings();
    uint32_t *volume =
        menu_choice == MENU_MUSIC ? &settings.music_volume : &settings.effects_volume;
    if (*volume == (step < 0 ? 0 : SOUND_VOLUME_MAX)) {
        return;
    }
    *volume += (uint32_t)step;
    save_set_settings(&settings);
    sound_set_volumes(settings.music_volume, settings.effects_volume);
    sound_play(EFFECT_MOVE);
    draw_meter(menu_choice, *volume);
}

static void set_bright(bool on) {
    save_set_flag(SAVE_BRIGHT, on);
    ui_load_colors();
    draw_switch();
}

static void accept(void) {
    if (items[menu_choice].screen != SCREEN_NONE) {
        next_screen = items[menu_choice].screen;
    } else if (menu_choice == MENU_HELP) {
        menu.in_help = true;
        help_open();
    } else if (menu_choice == MENU_BRIGHT) {
        set_bright(!save_get_flag(SAVE_BRIGHT));
    } else if (menu_choice == MENU_NOT_SAVING && save_is_newer()) {
        menu.confirming = true;
    } else {
        return;
    }
    sound_play(EFFECT_ACCEPT);
}

/* Yes is on another key than A, so that a double press cannot erase a save, and counts only by
 * itself, so that a reset cannot. */
static void update_confirmation(const key_state *keys) {
    hints_set("Erase that save for good?  {SELECT}Yes  {B}No");
    if (keys->pressed & KEY_SELECT && keys->held == KEY_SELECT) {
        save_replace_newer();
        hints_tell(save_failed() ? "Erasing failed" : "Erased. Saving is on again");
        menu_choice = MENU_PLAY;
    }
    if (keys->pressed & (KEY_SELECT | KEY_B | KEY_START)) {
        menu.confirming = false;
        hints_set(hint());
        sound_play(EFFECT_BACK);
    }
}

static void update_list(const key_state *keys) {
    menu_choice =
        ui_choose(menu_choice, menu.count, keys->repeated & KEY_UP, keys->repeated & KEY_DOWN);
    hints_set(hint());
    if (keys->pressed & KEY_A) {
        accept();
    } else if (keys->pressed & (KEY_B | KEY_START)) {
        sound_play(EFFECT_BACK);
        next_screen = menu.way_back;
    } else if ((keys->pressed & (KEY_LEFT | KEY_RIGHT)) && menu_choice == MENU_BRIGHT) {
        set_bright(keys->pressed & KEY_RIGHT);
        sound_play(EFFECT_MOVE);
    } else if ((keys->repeated & (KEY_LEFT | KEY_RIGHT)) &&
               (menu_choice == MENU_MUSIC || menu_choice == MENU_EFFECTS)) {
        change_volume(keys->repeated & KEY_LEFT ? -1 : 1);
    }
}

static void update(const key_state *keys) {
    count_items();
    if (menu.confirming) {
        update_confirmation(keys);
    } else if (!menu.in_help) {
        update_list(keys);
    } else if (!help_update(keys)) {
        show_list();
    }
    menu.frame++;
    menu.comet_y = ui_glide(menu.comet_y, item_y(menu_choice));
}

static void draw_list(void) {
    const int32_t sway = fixed_round(fixed_sin(4 * menu.frame));
    ui_label_show(&menu.title, LEFT + (8 * PANE_COLUMNS - TITLE_WIDTH) / 2, TITLE_TOP, 0);
    sprites_add(LEFT + 3 + sway, menu.comet_y + 4, SPRITE_16X8, menu.comet);
    for (int32_t i = 0; i < menu.count; i++) {
        ui_label_show(&menu.labels[i], TEXT_LEFT, item_y(i), i == menu_choice ? 0 : UI_DIM);
    }
    if (menu_choice == MENU_MUSIC || menu_choice == MENU_EFFECTS) {
        const int32_t x = TEXT_LEFT + METER_LEFT, y = item_y(menu_choice);
        sprites_add(x - 8, y, SPRITE_8X16, menu.arrow | SPRITE_FLIP_X);
        sprites_add(x + SOUND_VOLUME_MAX * METER_PITCH, y, SPRITE_8X16, menu.arrow);
    }
}

static void draw(void) {
    hints_draw(UI_STRIP_BOTTOM);
    if (menu.in_help) {
        help_draw();
    } else {
        draw_list();
    }
    sandbox_update();
    sandbox_draw();
}

const screen menu_screen = {enter, ui_vblank, update, draw};
