#include "menu/ui.h"

#include <string.h>

#include "glow/layer.h"
#include "hw/dma.h"
#include "hw/fixed.h"
#include "hw/keys.h"
#include "menu/sandbox.h"
#include "sound/sound.h"

enum {
    GLASS_BACKGROUND = 1,
    GLASS_PRIORITY = 1,
    GRID_BACKGROUND = 3,
    GRID_PRIORITY = 3,
    TILES_BLOCK = 3,
    GLASS_MAP = 30,
    GRID_MAP = 31,
    BANK = LIGHT_COLORS / BANK_COLORS,
    GRID_COLOR = 15,
    GRID_LIGHT = LIGHT_FULL / 8,
    SCREEN_COLUMNS = SCREEN_WIDTH / 8,
    SCREEN_ROWS = SCREEN_HEIGHT / 8,
    TEXT_TOP = 4,
    CAP_PADDING = 2,
    CAP_GAP = 2,
    PIECE_BYTES = 64
};
_Static_assert(LAYER_VRAM_BYTES <= TILES_BLOCK * 0x4000,
               "the glass lies above the sandbox's tiles");

/* The other corners and edges are these, flipped. */
enum { TILE_EMPTY, TILE_GLASS, TILE_CORNER, TILE_TOP, TILE_SIDE, TILE_GRID, TILES };

/* A digit is a pixel's colour; the rightmost digit is the leftmost pixel. */
static const uint32_t tiles[TILES][TILE_WORDS] = {
    [TILE_GLASS] = {0x11111111, 0x11111111, 0x11111111, 0x11111111, 0x11111111, 0x11111111,
                    0x11111111, 0x11111111},
    [TILE_CORNER] = {0x33330000, 0x11113300, 0x11111130, 0x11111130, 0x11111113, 0x11111113,
                     0x11111113, 0x11111113},
    [TILE_TOP] = {0x33333333, 0x11111111, 0x11111111, 0x11111111, 0x11111111, 0x11111111,
                  0x11111111, 0x11111111},
    [TILE_SIDE] = {0x11111113, 0x11111113, 0x11111113, 0x11111113, 0x11111113, 0x11111113,
                   0x11111113, 0x11111113},
    [TILE_GRID] = {[3] = 0x000FF000, [4] = 0x000FF000},
};

static _Alignas(4) const uint16_t usual_colors[BANK_COLORS] = {
    [UI_DARK] = RGB15(1, 1, 5),     [UI_THUMBNAIL] = RGB15(3, 3, 10),
    [UI_EDGE] = RGB15(9, 9, 20),    [UI_VIOLET] = RGB15(10, 7, 24),
    [UI_BLUE] = RGB15(9, 17, 30),   [UI_AQUA] = RGB15(11, 26, 29),
    [UI_MINT] = RGB15(19, 31, 27),  [UI_WHITE] = RGB15(31, 31, 31),
    [UI_MUTED] = RGB15(19, 20, 27), [UI_AMBER] = RGB15(31, 24, 10)};

/* On an unlit screen the lower half of each channel is all but black. */
static _Alignas(4) const uint16_t bright_colors[BANK_COLORS] = {
    [UI_DARK] = RGB15(2, 2, 8),     [UI_THUMBNAIL] = RGB15(6, 6, 15),
    [UI_EDGE] = RGB15(18, 18, 28),  [UI_VIOLET] = RGB15(21, 18, 31),
    [UI_BLUE] = RGB15(17, 24, 31),  [UI_AQUA] = RGB15(17, 29, 31),
    [UI_MINT] = RGB15(24, 31, 29),  [UI_WHITE] = RGB15(31, 31, 31),
    [UI_MUTED] = RGB15(24, 25, 30), [UI_AMBER] = RGB15(31, 27, 14)};

static struct {
    glow_rect pane;
    ui_strip strip;
    bool changed;
    uint32_t free_tile;
} ui;

static void fill_map(uint32_t block, uint32_t entry) {
    dma_fill(MAP_BLOCK(block), entry | entry << 16, SCREEN_ROWS * MAP_SIDE * sizeof(uint16_t));
}

void ui_load_colors(void) {
    const bool bright = save_get_flag(SAVE_BRIGHT);
    const uint16_t *colors = bright ? bright_colors : usual_colors;
    video.weights = bright ? BLEND_WEIGHTS(BLEND_FULL, 1) : BLEND_WEIGHTS(13, 3);
    dma_copy(BG_PALETTE + BANK * BANK_COLORS, colors, sizeof usual_colors);
    BG_PALETTE[BANK * BANK_COLORS + GRID_COLOR] = bright ? colors[UI_EDGE] : BG_PALETTE[GRID_LIGHT];
    dma_copy(SPRITE_PALETTE, colors, sizeof usual_colors);
    dma_copy(SPRITE_PALETTE + BANK_COLORS, colors, sizeof usual_colors);
    SPRITE_PALETTE[BANK_COLORS + UI_WHITE] = colors[UI_MUTED];
}

void ui_enter_sprites(uint32_t first_tile) {
    ui.free_tile = first_tile;
    ui_load_colors();
}

void ui_enter(void) {
    sandbox_enter();
    dma_copy(TILE_BLOCK(TILES_BLOCK), tiles, sizeof tiles);
    fill_map(GRID_MAP, TILE_GRID | MAP_BANK(BANK));

    video.control = VIDEO_MODE_TILED | VIDEO_BG(GLASS_BACKGROUND) | VIDEO_BG(SANDBOX_BACKGROUND) |
                    VIDEO_SPRITES;
    video.background[GLASS_BACKGROUND] =
        BG_PRIORITY(GLASS_PRIORITY) | BG_TILE_BLOCK(TILES_BLOCK) | BG_MAP_BLOCK(GLASS_MAP);
    video.background[GRID_BACKGROUND] =
        BG_PRIORITY(GRID_PRIORITY) | BG_TILE_BLOCK(TILES_BLOCK) | BG_MAP_BLOCK(GRID_MAP);
    video.blend = BLEND_MIX | BLEND_TOP(LAYER_BG(GLASS_BACKGROUND)) | BLEND_BELOW(LAYER_ALL);
    memset(&ui, 0, sizeof ui);
    ui.changed = true;
    ui_enter_sprites(0);
}

static void draw_glass(glow_rect box) {
    for (int32_t y = 0; y < box.height; y++) {
        const bool edge = y == 0 || y == box.height - 1;
        const uint32_t look = MAP_BANK(BANK) | (y == 0 ? 0 : MAP_FLIP_Y);
        uint16_t *row = MAP_BLOCK(GLASS_MAP) + (box.y + y) * MAP_SIDE + box.x;
        for (int32_t x = 1; x < box.width - 1; x++) {
            row[x] = (uint16_t)(look | (edge ? TILE_TOP : TILE_GLASS));
        }
        row[0] = (uint16_t)(look | (edge ? TILE_CORNER : TILE_SIDE));
        row[box.width - 1] = row[0] | MAP_FLIP_X;
    }
}

static void draw_strip(int32_t inner_row, int32_t outer_row) {
    const uint32_t flip = inner_row > outer_row ? MAP_FLIP_Y : 0;
    uint16_t *map = MAP_BLOCK(GLASS_MAP);
    for (int32_t x = 0; x < SCREEN_COLUMNS; x++) {
        map[inner_row * MAP_SIDE + x] = (uint16_t)(MAP_BANK(BANK) | TILE_TOP | flip);
        map[outer_row * MAP_SIDE + x] = MAP_BANK(BANK) | TILE_GLASS;
    }
}

/* The glass changes here, together with the sprites that stand on it. */
void ui_vblank(void) {
    if (!ui.changed) {
        return;
    }
    ui.changed = false;
    fill_map(GLASS_MAP, TILE_EMPTY);
    draw_glass(ui.pane);
    if (ui.strip == UI_STRIP_TOP) {
        draw_strip(1, 0);
    } else if (ui.strip == UI_STRIP_BOTTOM) {
        draw_strip(SCREEN_ROWS - 2, SCREEN_ROWS - 1);
    }
}

void ui_set_pane(glow_rect box) {
    ui.pane = box;
    ui.changed = true;
}

void ui_set_strip(ui_strip strip) {
    ui.changed |= strip != ui.strip;
    ui.strip = strip;
}

void ui_set_grid(bool shown) {
    video.control &= (uint16_t)~VIDEO_BG(GRID_BACKGROUND);
    video.control |= shown ? VIDEO_BG(GRID_BACKGROUND) : 0;
}

uint32_t ui_take_tiles(uint32_t count) {
    dma_fill(ui_tile(ui.free_tile), 0, count * TILE_WORDS * sizeof(uint32_t));
    ui.free_tile += count;
    return ui.free_tile - count;
}

uint32_t ui_take_art(const char *const *rows, int32_t height) {
    const uint32_t width = strlen(rows[0]);
    const uint32_t first = ui_take_tiles(width / 8 * (uint32_t)height / 8);
    for (uint32_t y = 0; y < (uint32_t)height; y++) {
        for (uint32_t x = 0; x < width; x++) {
            const uint32_t color = rows[y][x] == '.' ? UI_CLEAR : (uint32_t)(rows[y][x] - '0');
            ui_tile(first + y / 8 * (width / 8) + x / 8)[y % 8] |= color << (4 * (x % 8));
        }
    }
    return first;
}

ui_label ui_take_label(int32_t width) {
    const int32_t columns = (width + 31) / 32 * 4, rows = UI_LABEL_HEIGHT / 8;
    const uint32_t tile = ui_take_tiles((uint32_t)(columns * rows));
    return (ui_label){{ui_tile(tile), columns, rows}, tile};
}

void ui_label_show(const ui_label *label, int32_t x, int32_t y, uint32_t look) {
    canvas_sprites(&label->canvas, x, y, label->tile | look);
}

static void draw_cap(const canvas *on, int32_t x, int32_t width, const char *name) {
    canvas_fill(on, x + 1, TEXT_TOP - 1, width - 2, TEXT_HEIGHT, UI_AQUA);
    canvas_fill(on, x, TEXT_TOP, width, TEXT_HEIGHT - 2, UI_AQUA);
    text_draw(on, x + CAP_PADDING, TEXT_TOP, name, UI_DARK, UI_CLEAR);
}

/* With no canvas it only measures. */
static int32_t lay_out(const canvas *on, int32_t x, const char *text, ui_color color) {
    while (*text) {
        const bool cap = *text == '{';
        char piece[PIECE_BYTES];
        size_t length = 0;
        for (text += cap; *text && *text != '{' && *text != '}' && length < sizeof piece - 1;) {
            piece[length++] = *text++;
        }
        piece[length] = '\0';
        text += *text == '}';
        const int32_t width = text_width(piece) + (cap ? 2 * CAP_PADDING : 0);
        if (on && cap) {
            draw_cap(on, x, width, piece);
        } else if (on) {
            text_draw(on, x, TEXT_TOP, piece, color, UI_CLEAR);
        }
        x += width + (cap ? CAP_GAP : 0);
    }
    return x;
}

int32_t ui_text_width(const char *text) {
    return lay_out(NULL, 0, text, UI_CLEAR);
}

int32_t ui_label_write(const ui_label *label, int32_t x, const char *text, ui_color color) {
    return lay_out(&label->canvas, x, text, color);
}

void ui_label_centre(const ui_label *label, int32_t width, const char *text, ui_color color) {
    canvas_clear(&label->canvas, UI_CLEAR);
    ui_label_write(label, (width - ui_text_width(text)) / 2, text, color);
}

int32_t ui_glide(int32_t from, int32_t to) {
    return to - (to - from) / 2;
}

int32_t ui_choose(int32_t choice, int32_t count, bool back, bool on) {
    if (back == on) {
        return choice;
    }
    sound_play(EFFECT_MOVE);
    if (back) {
        return choice == 0 ? count - 1 : choice - 1;
    }
    return choice == count - 1 ? 0 : choice + 1;
}

int32_t ui_choose_in_grid(int32_t choice, int32_t count, int32_t columns, uint16_t pad) {
    const int32_t row_start = choice - choice % columns;
    const int32_t column = ui_choose(choice - row_start, clamp(count - row_start, 1, columns),
                                     pad & KEY_LEFT, pad & KEY_RIGHT);
    const int32_t row =
        ui_choose(choice / columns, (count + columns - 1) / columns, pad & KEY_UP, pad & KEY_DOWN);
    return clamp(row * columns + column, 0, count - 1);
}
