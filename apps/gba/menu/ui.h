/* The look that the menu and the editor share: panes of dark glass over the sandbox, and sprites
 * for all that is written or drawn on them. */
#ifndef GBA_MENU_UI_H
#define GBA_MENU_UI_H

#include "glowlife.h"
#include "hw/sprites.h"
#include "text.h"

/* In art, these are the digits from '1'. */
typedef enum ui_color {
    UI_CLEAR,
    UI_DARK,
    UI_THUMBNAIL,
    UI_EDGE,
    UI_VIOLET, /* this and the next three brighten like a glow */
    UI_BLUE,
    UI_AQUA,
    UI_MINT,
    UI_WHITE,
    UI_MUTED,
    UI_AMBER
} ui_color;

/* In this bank white is muted, for what is not chosen. */
#define UI_DIM SPRITE_BANK(1)

/* Sets up mode 0, the sandbox and the palettes, and frees every sprite tile. */
void ui_enter(void);
void ui_vblank(void);

/* For a screen that has no glass and no sandbox: loads the colours, and frees these tiles only. */
void ui_enter_sprites(uint32_t first_tile);

/* The colours follow SAVE_BRIGHT: load them again when it changes. */
void ui_load_colors(void);

/* Shows a pane, measured in tiles, or none if it has no width. */
void ui_set_pane(glow_rect box);

/* Shows a strip of glass two tiles high, at the top or the bottom. */
typedef enum ui_strip { UI_STRIP_NONE, UI_STRIP_TOP, UI_STRIP_BOTTOM } ui_strip;
void ui_set_strip(ui_strip strip);

/* Marks the middle of each cell, behind the sandbox. */
void ui_set_grid(bool shown);

/* Takes so many sprite tiles, cleared, and returns the number of the first. */
uint32_t ui_take_tiles(uint32_t count);

static inline uint32_t *ui_tile(uint32_t number) {
    return SPRITE_TILES + number * TILE_WORDS;
}

/* Takes tiles for a sprite, from rows of colour digits, with "." for clear. Sides are multiples
 * of 8. */
uint32_t ui_take_art(const char *const *rows, int32_t height);

/* A line of sprites 16 pixels high. */
typedef struct ui_label {
    canvas canvas;
    uint32_t tile;
} ui_label;

enum { UI_LABEL_HEIGHT = 16 };
ui_label ui_take_label(int32_t width);
void ui_label_show(const ui_label *label, int32_t x, int32_t y, uint32_t look);

/* In this text "{A}" is a key cap. Writing returns the x at which more would follow. */
int32_t ui_text_width(const char *text);
int32_t ui_label_write(const ui_label *label, int32_t x, const char *text, ui_color color);

/* Clears the label, and centres the text in its first `width` pixels. */
void ui_label_centre(const ui_label *label, int32_t width, const char *text, ui_color color);

/* Moves part of the way, and at least a pixel. */
int32_t ui_glide(int32_t from, int32_t to);

/* Moves a choice one place with a pair of keys, round the ends, and sounds if it moved. */
int32_t ui_choose(int32_t choice, int32_t count, bool back, bool on);

/* The same with the pad, among `count` things in rows of `columns`. The last row may be short. */
int32_t ui_choose_in_grid(int32_t choice, int32_t count, int32_t columns, uint16_t pad);

#endif
