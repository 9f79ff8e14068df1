/* The album: an index of the patterns met in Firefly, with a blank for each of the others. A opens
 * a pattern's page. */
#include "album/met.h"
#include "album/page.h"
#include "editor/cursor.h"
#include "editor/stamps.h"
#include "editor/thumbnail.h"
#include "firefly/art.h"
#include "firefly/progress.h"
#include "menu/hints.h"
#include "menu/sandbox.h"
#include "screen.h"
#include "sound/sound.h"

enum { COLUMNS = 7, LEFT = 5, COLUMN_PITCH = 33, TOP = 22, ROW_PITCH = 26 };
enum { HEADING_TOP = 3, HEADING_MARGIN = 9, CAPTION_TOP = 125, CAPTION_GAP = 8 };
_Static_assert(TOP + ALBUM_PLACES / COLUMNS * ROW_PITCH <= CAPTION_TOP + 1, "the index must fit");

static struct {
    int32_t choice; /* The tests read this and the next from the ROM's memory: keep them first. */
    int32_t met;
    int32_t count, x, y;
    uint8_t patterns[ALBUM_PLACES];
    uint32_t thumbnails;
    ui_label heading, caption;
    bool on_page, stale_caption;
} album;

static bool met(int32_t place) {
    return pattern_met(album.patterns[place]);
}

static uint32_t thumbnail_of(int32_t place) {
    return album.thumbnails + (uint32_t)place * THUMBNAIL_TILES;
}

static glow_rect box_of(int32_t place) {
    return (glow_rect){LEFT + place % COLUMNS * COLUMN_PITCH, TOP + place / COLUMNS * ROW_PITCH,
                       THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT};
}

static void add_entry(int32_t pattern) {
    uint32_t *tiles = ui_tile(thumbnail_of(album.count));
    album.patterns[album.count++] = (uint8_t)pattern;
    if (pattern_met(pattern)) {
        stamp_shape shape;
        stamp_read(&shape, pattern);
        thumbnail_draw(tiles, THUMBNAIL_SMALL, shape.rows, shape.width, shape.height);
        album.met++;
    } else {
        thumbnail_draw_word(tiles, "?", UI_MUTED);
    }
}

static void write_heading(void) {
    char count[TIME_TEXT_BYTES];
    fraction_text(count, album.met, album.count);
    ui_label_write(&album.heading, HEADING_MARGIN, "Album: patterns met in Firefly", UI_MINT);
    ui_label_write(&album.heading, SCREEN_WIDTH - HEADING_MARGIN - text_width(count), count,
                   album.met == album.count ? UI_AMBER : UI_WHITE);
}

static void show_index(void) {
    album.on_page = false;
    album.stale_caption = true;
    album.x = box_of(album.choice).x;
    album.y = box_of(album.choice).y;
    canvas_clear(&album.caption.canvas, UI_CLEAR);
    ui_set_pane((glow_rect){0, 0, SCREEN_WIDTH / 8, (SCREEN_HEIGHT - UI_LABEL_HEIGHT) / 8});
    sandbox_hold(&(save_slot){0});
}

static void enter(void) {
    ui_enter();
    hints_enter();
    cursor_enter();
    page_enter();
    album.thumbnails = ui_take_tiles(ALBUM_PLACES * THUMBNAIL_TILES);
    album.heading = ui_take_label(SCREEN_WIDTH);
    album.caption = ui_take_label(SCREEN_WIDTH);
    album.count = album.met = 0;
    for (pattern_kind kind = KIND_STILL; kind < KINDS; kind++) {
        for (int32_t i = 0; i < PATTERNS; i++) {
            if (known_patterns[i].kind == kind && known_patterns[i].level != NOT_IN_ALBUM) {
                add_entry(i);
            }
        }
    }
    write_heading();
    show_index();
    sound_play_music(MUSIC_GALLERY);
}

static void write_caption(const char *first, ui_color color, const char *second,
                          const char *third) {
    int32_t x =
        SCREEN_WIDTH - text_width(first) - CAPTION_GAP - text_width(second) - text_width(third);
    canvas_clear(&album.caption.canvas, UI_CLEAR);
    x = ui_label_write(&album.caption, x / 2, first, color);
    x = ui_label_write(&album.caption, x + CAPTION_GAP, second, UI_WHITE);
    ui_label_write(&album.caption, x, third, UI_WHITE);
}

static void describe_choice(void) {
    const int32_t index = album.patterns[album.choice];
    album.stale_caption = false;
    if (pattern_met(index)) {
        char nature[NATURE_BYTES];
        write_caption(known_patterns[index].name, UI_AMBER, pattern_nature(nature, index), "");
        return;
    }
    for (int32_t level = 0; level < story_cave_count; level++) {
        if (story_caves[level].level->id == known_patterns[index].level) {
            char number[TITLE_TEXT_BYTES];
            write_caption("To meet it, win", UI_MUTED, level_number_text(number, level),
                          story_caves[level].level->name);
        }
    }
}

static void open_page(void) {
    album.on_page = true;
    page_open(album.patterns[album.choice]);
}

static void update_index(const key_state *keys) {
    if (keys->pressed & (KEY_B | KEY_START | KEY_SELECT)) {
        sound_play(EFFECT_BACK);
        next_screen = previous_screen;
    } else if (keys->pressed & KEY_A) {
        sound_play(met(album.choice) ? EFFECT_ACCEPT : EFFECT_REFUSE);
        if (met(album.choice)) {
            open_page();
        }
    } else {
        if (album.stale_caption) {
            describe_choice();
        }
        const int32_t from = album.choice;
        album.choice = ui_choose_in_grid(from, album.count, COLUMNS, keys->repeated);
        album.stale_caption = album.choice != from;
    }
    hints_set(met(album.choice) ? "{A}Watch it live   {B}Back" : "{PAD}Choose   {B}Back");
}

static void update_page(const key_state *keys) {
    const bool back = keys->pressed & (KEY_L | KEY_LEFT), on = keys->pressed & (KEY_R | KEY_RIGHT);
    if (keys->pressed & (KEY_B | KEY_START | KEY_SELECT)) {
        sound_play(EFFECT_BACK);
        show_index();
    } else if (back != on) {
        sound_play(EFFECT_MOVE);
        do {
            album.choice = (album.choice + (on ? 1 : album.count - 1)) % album.count;
        } while (!met(album.choice));
        open_page();
    }
}

static void update(const key_state *keys) {
    if (album.on_page) {
        update_page(keys);
    } else {
        update_index(keys);
    }
}

static void draw_index(void) {
    album.x = ui_glide(album.x, box_of(album.choice).x);
    album.y = ui_glide(album.y, box_of(album.choice).y);
    cursor_draw_box((glow_rect){album.x, album.y, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT});
    for (int32_t place = 0; place < album.count; place++) {
        const glow_rect box = box_of(place);
        sprites_add(box.x, box.y, SPRITE_32X32, thumbnail_of(place));
    }
    ui_label_show(&album.heading, 0, HEADING_TOP, 0);
    ui_label_show(&album.caption, 0, CAPTION_TOP, 0);
}

static void draw(void) {
    hints_draw(album.on_page ? UI_STRIP_NONE : UI_STRIP_BOTTOM);
    ui_set_grid(album.on_page && known_patterns[album.patterns[album.choice]].kind != KIND_GUN);
    if (album.on_page) {
        page_draw();
    } else {
        draw_index();
    }
    sandbox_update();
    sandbox_draw();
}

const screen album_screen = {enter, ui_vblank, update, draw};
