/* The menu: where to go, the two volumes, and help, beside a turning galaxy. */
#include "editor/stamps.h"
#include "hw/fixed.h"
#include "menu/help.h"
#include "menu/hints.h"
#include "menu/sandbox.h"
#include "screen.h"
#include "sound/sound.h"

/* The last is listed only while SRAM holds a newer save. */
enum { GALLERY, PLAY, EDITOR, MUSIC, EFFECTS, HELP, NEWER_SAVE, ITEMS };

enum {
    PANE_COLUMN = 15,
    PANE_COLUMNS = 14,
    LEFT = 8 * PANE_COLUMN,
    TITLE_TOP = 15,
    TITLE_WIDTH = 96,
    ITEMS_TOP = 35,
    ITEMS_HEIGHT = 96,
    ITEM_WIDTH = 96,
    TEXT_LEFT = LEFT + 21,
    METER_LEFT = 48, /* in its item */
    METER_PITCH = 4,
    GALAXY_COLUMN = 3,
    GALAXY_ROW = 5
};

static const struct {
    const char *name, *hint;
    screen_id screen;
} items[ITEMS] = {
    [GALLERY] = {"Gallery", "{A}Watch patterns flow as light", SCREEN_GALLERY},
    [PLAY] = {"Play Firefly", "{A}Fly through caves of living light", SCREEN_LEVELS},
    [EDITOR] = {"Editor", "{A}Draw a pattern and let it live", SCREEN_EDITOR},
    [MUSIC] = {"Music", "{LEFT}{RIGHT}Volume of the music", SCREEN_NONE},
    [EFFECTS] = {"Effects", "{LEFT}{RIGHT}Volume of effects and births", SCREEN_NONE},
    [HELP] = {"Help", "{A}The rules of Life, and the keys", SCREEN_NONE},
    [NEWER_SAVE] = {"Saving is off", "The save is from a newer Glowlife  {A}Erase", SCREEN_NONE},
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
    ui_label title, labels[ITEMS];
    uint32_t comet, arrow, frame;
    int32_t choice, comet_y;
    bool in_help, confirming;
    bool from_editor; /* where B and START lead back to; otherwise the gallery */
} menu;

static int32_t item_count(void) {
    return save_is_newer() ? ITEMS : NEWER_SAVE;
}

static int32_t item_y(int32_t item) {
    return ITEMS_TOP + item * (save_is_newer() ? ITEMS_HEIGHT / ITEMS : ITEMS_HEIGHT / NEWER_SAVE);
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

static void show_list(void) {
    menu.in_help = menu.confirming = false;
    ui_set_pane((glow_rect){PANE_COLUMN, 1, PANE_COLUMNS, 16});
}

static void start_galaxy(void) {
    stamp_shape galaxy;
    save_slot cells = {0};
    stamp_read(&galaxy, STAMP_GALAXY);
    for (int32_t y = 0; y < galaxy.height; y++) {
        cells.rows[GALAXY_ROW + y] = galaxy.rows[y] << GALAXY_COLUMN;
    }
    sandbox_hold(&cells);
    sandbox_run(GLOW_SPEED_DEFAULT);
}

static void enter(void) {
    ui_enter();
    hints_enter();
    help_enter();
    menu.comet = ui_take_art(comet_art, 8);
    menu.arrow = ui_take_art(arrow_art, 16);
    menu.title = ui_take_label(TITLE_WIDTH);
    write_title();
    for (int32_t i = 0; i < ITEMS; i++) {
        menu.labels[i] = ui_take_label(ITEM_WIDTH);
        ui_label_write(&menu.labels[i], 0, items[i].name, i == NEWER_SAVE ? UI_AMBER : UI_WHITE);
    }
    draw_meter(MUSIC, save_get_settings()->music_volume);
    draw_meter(EFFECTS, save_get_settings()->effects_volume);
    menu.comet_y = item_y(menu.choice);
    show_list();
    start_galaxy();
    sound_play_music(MUSIC_GALLERY);
}

static void change_volume(int32_t step) {
    save_settings settings = *save_get_settings();
    uint32_t *volume = menu.choice == MUSIC ? &settings.music_volume : &settings.effects_volume;
    if (*volume == (step < 0 ? 0 : SOUND_VOLUME_MAX)) {
        return;
    }
    *volume += (uint32_t)step;
    save_set_settings(&settings);
    sound_set_volumes(settings.music_volume, settings.effects_volume);
    sound_play(EFFECT_MOVE);
    draw_meter(menu.choice, *volume);
}

static void accept(void) {
    if (items[menu.choice].screen != SCREEN_NONE) {
        menu.from_editor = menu.choice == EDITOR;
        next_screen = items[menu.choice].screen;
    } else if (menu.choice == HELP) {
        menu.in_help = true;
        help_open();
    } else if (menu.choice == NEWER_SAVE) {
        menu.confirming = true;
    } else {
        return;
    }
    sound_play(EFFECT_ACCEPT);
}

/* Yes is on another key than A, so that a double press cannot erase a save. */
static void update_confirmation(const key_state *keys) {
    hints_set("Erase that save for good?  {SELECT}Yes  {B}No");
    if (keys->pressed & KEY_SELECT) {
        save_replace_newer();
        hints_tell("Erased. Saving is on again");
        menu.choice = GALLERY;
    }
    if (keys->pressed & (KEY_SELECT | KEY_B | KEY_START)) {
        menu.confirming = false;
        hints_set(items[menu.choice].hint);
        sound_play(EFFECT_BACK);
    }
}

static void update_list(const key_state *keys) {
    menu.choice =
        ui_choose(menu.choice, item_count(), keys->repeated & KEY_UP, keys->repeated & KEY_DOWN);
    hints_set(items[menu.choice].hint);
    if (keys->pressed & KEY_A) {
        accept();
    } else if (keys->pressed & (KEY_B | KEY_START)) {
        sound_play(EFFECT_BACK);
        menu.choice = menu.from_editor ? EDITOR : GALLERY;
        next_screen = items[menu.choice].screen;
    } else if ((keys->repeated & (KEY_LEFT | KEY_RIGHT)) &&
               (menu.choice == MUSIC || menu.choice == EFFECTS)) {
        change_volume(keys->repeated & KEY_LEFT ? -1 : 1);
    }
}

static void update(const key_state *keys) {
    if (menu.confirming) {
        update_confirmation(keys);
    } else if (!menu.in_help) {
        update_list(keys);
    } else if (!help_update(keys)) {
        show_list();
    }
    menu.frame++;
    menu.comet_y = ui_glide(menu.comet_y, item_y(menu.choice));
}

static void draw_list(void) {
    const int32_t sway = fixed_round(fixed_sin(4 * menu.frame));
    ui_label_show(&menu.title, LEFT + (8 * PANE_COLUMNS - TITLE_WIDTH) / 2, TITLE_TOP, 0);
    sprites_add(LEFT + 3 + sway, menu.comet_y + 4, SPRITE_16X8, menu.comet);
    for (int32_t i = 0; i < item_count(); i++) {
        ui_label_show(&menu.labels[i], TEXT_LEFT, item_y(i), i == menu.choice ? 0 : UI_DIM);
    }
    if (menu.choice == MUSIC || menu.choice == EFFECTS) {
        const int32_t x = TEXT_LEFT + METER_LEFT, y = item_y(menu.choice);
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
