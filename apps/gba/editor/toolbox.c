#include "editor/toolbox.h"

#include <string.h>

#include "album/met.h"
#include "editor/cursor.h"
#include "editor/ghost.h"
#include "editor/thumbnail.h"
#include "hw/dma.h"
#include "menu/hints.h"
#include "sound/sound.h"

enum { STAMPS_PAGE, SAVE_PAGE, LOAD_PAGE, PAGES };

enum {
    /* The first sheet of stamps has the free ones and Clear. The second has those from the album.
     */
    SHEET_THUMBNAILS = 16,
    CLEAR_THUMBNAIL = FREE_PATTERNS,
    STAMP_THUMBNAILS = 2 * SHEET_THUMBNAILS,
    COLUMNS = 4,
    LEFT = 9,
    COLUMN_PITCH = 36,
    STAMPS_TOP = 31,
    STAMPS_PITCH = 27,
    SLOTS_TOP = 42,
    SLOTS_PITCH = 46,
    TABS_LEFT = 24,
    TABS_TOP = 6,
    TABS_WIDTH = 192,
    TAB_PITCH = 56,
    DETAIL_LEFT = 153,
    DETAIL_WIDTH = 82,
    DETAIL_TOP = 42,
    NUMBER_SHIFT = 13
};

_Static_assert(CLEAR_THUMBNAIL == SHEET_THUMBNAILS - 1 && PATTERNS + 1 <= STAMP_THUMBNAILS,
               "two sheets hold every stamp");

static struct {
    stamp_shape shapes[STAMP_THUMBNAILS];
    uint8_t patterns[STAMP_THUMBNAILS];
    uint32_t sheets[STAMP_THUMBNAILS][THUMBNAIL_TILES * TILE_WORDS]; /* VRAM has room for one */
    int32_t stamp_count, sheet;
    uint32_t stamp_thumbnails, slot_thumbnails, large_thumbnail;
    ui_label tabs, name, nature;
    int32_t page, stamp, slot, x, y;
    bool stale;      /* the large thumbnail and its words */
    bool confirming; /* that a full slot is to be replaced */
    bool saving;
} toolbox;

static int32_t *choice(void) {
    return toolbox.page == STAMPS_PAGE ? &toolbox.stamp : &toolbox.slot;
}

static int32_t thumbnail_count(void) {
    return toolbox.page == STAMPS_PAGE ? toolbox.stamp_count : SAVE_SLOTS;
}

static glow_rect thumbnail_place(int32_t thumbnail) {
    const int32_t row = thumbnail % SHEET_THUMBNAILS / COLUMNS;
    const int32_t y = toolbox.page == STAMPS_PAGE ? STAMPS_TOP + row * STAMPS_PITCH
                                                  : SLOTS_TOP + row * SLOTS_PITCH;
    return (glow_rect){LEFT + thumbnail % COLUMNS * COLUMN_PITCH, y, THUMBNAIL_WIDTH,
                       THUMBNAIL_HEIGHT};
}

static void draw_stamp(uint32_t *tiles, thumbnail_size size, int32_t index) {
    const stamp_shape *shape = &toolbox.shapes[index];
    thumbnail_draw(tiles, size, shape->rows, shape->width, shape->height);
}

static void draw_slot(uint32_t tile, thumbnail_size size, int32_t slot) {
    thumbnail_draw(ui_tile(tile), size, save_get_slot(slot)->rows, SAVE_SLOT_COLUMNS,
                   SAVE_SLOT_ROWS);
}

static uint32_t slot_thumbnail(int32_t slot) {
    return toolbox.slot_thumbnails + (uint32_t)slot * THUMBNAIL_TILES;
}

static void add_stamp(int32_t pattern) {
    const int32_t index = toolbox.stamp_count;
    if (stamp_read(&toolbox.shapes[index], pattern)) {
        toolbox.patterns[index] = (uint8_t)pattern;
        draw_stamp(toolbox.sheets[index], THUMBNAIL_SMALL, index);
        toolbox.stamp_count++;
    }
}

static void show_sheet(void) {
    toolbox.sheet = toolbox.stamp / SHEET_THUMBNAILS;
    dma_copy(ui_tile(toolbox.stamp_thumbnails), toolbox.sheets[toolbox.sheet * SHEET_THUMBNAILS],
             SHEET_THUMBNAILS * sizeof toolbox.sheets[0]);
}

static void make_sheets(void) {
    if (toolbox.stamp_count == 0) {
        for (int32_t pattern = 0; pattern < FREE_PATTERNS; pattern++) {
            add_stamp(pattern);
        }
        thumbnail_draw_word(toolbox.sheets[CLEAR_THUMBNAIL], "Clear", UI_AMBER);
    }
    toolbox.stamp_count = SHEET_THUMBNAILS;
    for (int32_t pattern = FREE_PATTERNS; pattern < PATTERNS; pattern++) {
        if (pattern_met(pattern)) {
            add_stamp(pattern);
        }
    }
    toolbox.stamp = toolbox.stamp < toolbox.stamp_count ? toolbox.stamp : 0;
    show_sheet();
}

void toolbox_enter(void) {
    toolbox.stamp_thumbnails = ui_take_tiles(SHEET_THUMBNAILS * THUMBNAIL_TILES);
    toolbox.slot_thumbnails = ui_take_tiles(SAVE_SLOTS * THUMBNAIL_TILES);
    toolbox.large_thumbnail = ui_take_tiles(LARGE_THUMBNAIL_TILES);
    toolbox.tabs = ui_take_label(TABS_WIDTH);
    toolbox.name = ui_take_label(DETAIL_WIDTH);
    toolbox.nature = ui_take_label(DETAIL_WIDTH);
    make_sheets();
    for (int32_t i = 0; i < SAVE_SLOTS; i++) {
        const canvas thumbnail = thumbnail_canvas(ui_tile(slot_thumbnail(i)));
        const char number[] = {(char)('1' + i), '\0'};
        draw_slot(slot_thumbnail(i), THUMBNAIL_SMALL, i);
        text_draw(&thumbnail, NUMBER_SHIFT, THUMBNAIL_HEIGHT + 3, number, UI_MUTED, UI_CLEAR);
    }
}

static void turn_to(int32_t page) {
    static const char *const names[PAGES] = {"Stamps", "Save", "Load"};
    toolbox.page = page;
    toolbox.stale = true;
    canvas_clear(&toolbox.tabs.canvas, UI_CLEAR);
    ui_label_write(&toolbox.tabs, 0, "{L}", UI_WHITE);
    ui_label_write(&toolbox.tabs, TABS_WIDTH - ui_text_width("{R}"), "{R}", UI_WHITE);
    for (int32_t i = 0; i < PAGES; i++) {
        const int32_t width = text_width(names[i]);
        const int32_t x = (TABS_WIDTH - width) / 2 + (i - 1) * TAB_PITCH;
        ui_label_write(&toolbox.tabs, x, names[i], i == page ? UI_WHITE : UI_MUTED);
        canvas_fill(&toolbox.tabs.canvas, x, UI_LABEL_HEIGHT - 2, width, i == page ? 2 : 0,
                    UI_AQUA);
    }
}

void toolbox_open(void) {
    ui_set_pane((glow_rect){0, 0, SCREEN_WIDTH / 8, (SCREEN_HEIGHT - UI_LABEL_HEIGHT) / 8});
    turn_to(STAMPS_PAGE);
    toolbox.confirming = toolbox.saving = false;
    toolbox.x = thumbnail_place(*choice()).x;
    toolbox.y = thumbnail_place(*choice()).y;
}

static void describe(const char *name, const char *nature) {
    ui_label_centre(&toolbox.name, DETAIL_WIDTH, name, UI_WHITE);
    ui_label_centre(&toolbox.nature, DETAIL_WIDTH, nature, UI_MUTED);
}

static void describe_slot(void) {
    save_slot cells = *save_get_slot(toolbox.slot);
    const glow_grid grid = {cells.rows, SAVE_SLOT_COLUMNS, SAVE_SLOT_ROWS, 1, false};
    const uint32_t population = glow_grid_population(&grid);
    char name[] = "Slot 1", count[sizeof "600 cells"];
    name[sizeof name - 2] = (char)('1' + toolbox.slot);
    char *unit = text_number(count, population, 1);
    memcpy(unit, population == 1 ? " cell\0" : " cells", sizeof " cells");
    describe(name, population > 0 ? count : "Empty");
    draw_slot(toolbox.large_thumbnail, THUMBNAIL_LARGE, toolbox.slot);
}

static void describe_choice(void) {
    toolbox.stale = false;
    if (toolbox.page != STAMPS_PAGE) {
        describe_slot();
        return;
    }
    draw_stamp(ui_tile(toolbox.large_thumbnail), THUMBNAIL_LARGE, toolbox.stamp);
    if (toolbox.stamp == CLEAR_THUMBNAIL) {
        describe("Clear", "Start afresh");
    } else {
        char nature[NATURE_BYTES];
        const int32_t pattern = toolbox.patterns[toolbox.stamp];
        describe(known_patterns[pattern].name, pattern_brief(nature, pattern));
    }
}

static toolbox_result refuse(const char *reason) {
    hints_tell(reason);
    sound_play(EFFECT_REFUSE);
    return TOOLBOX_OPEN;
}

static toolbox_result save_to_slot(const editor_drawing *drawing) {
    const save_slot *held = save_get_slot(toolbox.slot);
    if (save_is_newer()) {
        return refuse("Not saving: see the menu");
    }
    if (!toolbox.confirming && !drawing_is_empty(held) &&
        memcmp(held, &drawing->cells, sizeof *held) != 0) {
        toolbox.confirming = true;
        sound_play(EFFECT_REFUSE);
        return TOOLBOX_OPEN;
    }
    save_set_slot(toolbox.slot, &drawing->cells);
    draw_slot(slot_thumbnail(toolbox.slot), THUMBNAIL_SMALL, toolbox.slot);
    toolbox.confirming = false;
    toolbox.saving = toolbox.stale = true;
    return TOOLBOX_OPEN;
}

static toolbox_result replace_drawing(editor_drawing *drawing, const save_slot *cells,
                                      const char *news) {
    if (drawing_replace(drawing, cells)) {
        hints_tell(news);
    }
    sound_play(EFFECT_ACCEPT);
    return TOOLBOX_CLOSED;
}

static toolbox_result accept(editor_drawing *drawing) {
    if (toolbox.page == SAVE_PAGE) {
        return save_to_slot(drawing);
    }
    if (toolbox.page == LOAD_PAGE) {
        const save_slot *cells = save_get_slot(toolbox.slot);
        return drawing_is_empty(cells)
                   ? refuse("This slot is empty")
                   : replace_drawing(drawing, cells, "Loaded.  {L}brings your drawing back");
    }
    if (toolbox.stamp == CLEAR_THUMBNAIL) {
        return replace_drawing(drawing, &(save_slot){0}, "Cleared.  {L}brings your drawing back");
    }
    ghost_take(&toolbox.shapes[toolbox.stamp]);
    sound_play(EFFECT_ACCEPT);
    return TOOLBOX_STAMP;
}

static void move(const key_state *keys) {
    const int32_t page =
        ui_choose(toolbox.page, PAGES, keys->pressed & KEY_L, keys->pressed & KEY_R);
    if (page != toolbox.page) {
        turn_to(page);
    }
    const int32_t from = *choice();
    *choice() = ui_choose_in_grid(from, thumbnail_count(), COLUMNS, keys->repeated);
    toolbox.stale |= *choice() != from;
    if (toolbox.stamp / SHEET_THUMBNAILS != toolbox.sheet) {
        show_sheet();
    }
}

static const char *hint(void) {
    static const char *const usual[PAGES] = {"{A}Take   {B}Close   {L}{R}Save or load",
                                             "{A}Save here   {B}Close", "{A}Load   {B}Close"};
    if (toolbox.saving) {
        return "Saving...";
    }
    if (toolbox.page == STAMPS_PAGE && toolbox.stamp_count > SHEET_THUMBNAILS) {
        return toolbox.sheet == 0 ? "{A}Take   {B}Close   {DOWN}From the album"
                                  : "{A}Take   {B}Close   {UP}The first stamps";
    }
    return toolbox.confirming ? "Replace this drawing?  {A}Yes  {B}No" : usual[toolbox.page];
}

static void tell_outcome(void) {
    if (save_slot_stored(toolbox.slot)) {
        hints_tell("Saved");
        sound_play(EFFECT_SAVED);
    } else {
        refuse("Saving failed: kept only until power-off");
    }
}

/* No key is heard while a save is under way, so that its outcome is never missed. */
toolbox_result toolbox_update(const key_state *keys, editor_drawing *drawing) {
    toolbox_result result = TOOLBOX_OPEN;
    const bool was_stale = toolbox.stale;
    if (toolbox.saving) {
        toolbox.saving = save_busy();
        if (!toolbox.saving) {
            tell_outcome();
        }
    } else if (keys->pressed & KEY_A) {
        result = accept(drawing);
    } else if (keys->pressed & KEY_B) {
        result = toolbox.confirming ? TOOLBOX_OPEN : TOOLBOX_CLOSED;
        toolbox.confirming = false;
        sound_play(EFFECT_BACK);
    } else if (!toolbox.confirming) {
        move(keys);
    }
    /* One frame after the key, whose own frame has the tabs and the hints to write. */
    if (was_stale && !keys->pressed) {
        describe_choice();
    }
    hints_set(hint());
    return result;
}

void toolbox_draw(void) {
    const glow_rect chosen = thumbnail_place(*choice());
    toolbox.x = ui_glide(toolbox.x, chosen.x);
    toolbox.y = ui_glide(toolbox.y, chosen.y);
    cursor_draw_box((glow_rect){toolbox.x, toolbox.y, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT});
    const uint32_t thumbnails =
        toolbox.page == STAMPS_PAGE ? toolbox.stamp_thumbnails : toolbox.slot_thumbnails;
    const int32_t first = *choice() / SHEET_THUMBNAILS * SHEET_THUMBNAILS;
    for (int32_t i = 0; i < SHEET_THUMBNAILS && first + i < thumbnail_count(); i++) {
        const glow_rect place = thumbnail_place(i);
        sprites_add(place.x, place.y, SPRITE_32X32, thumbnails + (uint32_t)i * THUMBNAIL_TILES);
    }
    const int32_t words_top = DETAIL_TOP + THUMBNAIL_LARGE * THUMBNAIL_HEIGHT + 3;
    ui_label_show(&toolbox.tabs, TABS_LEFT, TABS_TOP, 0);
    sprites_add(DETAIL_LEFT + DETAIL_WIDTH / 2 - THUMBNAIL_WIDTH, DETAIL_TOP, SPRITE_64X64,
                toolbox.large_thumbnail);
    ui_label_show(&toolbox.name, DETAIL_LEFT, words_top, 0);
    ui_label_show(&toolbox.nature, DETAIL_LEFT, words_top + TEXT_LINE_PITCH + 1, 0);
}
