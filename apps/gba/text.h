/* Text in the library's font, on 4-bit tiles that a background or sprites can show. */
#ifndef TEXT_H
#define TEXT_H

#include "glowlife.h"

enum { TEXT_HEIGHT = GLOW_FONT_HEIGHT, TEXT_LINE_PITCH = GLOW_FONT_LINE_PITCH };

/* Times a colour, it is a row of a tile in that colour. */
#define EVERY_PIXEL 0x11111111U

/* A picture of columns * rows tiles, in VRAM or anywhere. They are kept in strips four tiles wide,
 * so that with 1, 2, 4 or 8 rows each strip is one sprite. */
typedef struct canvas {
    uint32_t *tiles;
    int32_t columns; /* a multiple of 4 */
    int32_t rows;
} canvas;

/* Fills it with a colour, from 0 (transparent) to 15. */
void canvas_clear(const canvas *on, uint32_t color);

/* Fills a box of pixels. */
void canvas_fill(const canvas *on, int32_t x, int32_t y, int32_t width, int32_t height,
                 uint32_t color);

/* Lists it as sprites for this frame. `look` is its first tile's: see sprites_add(). */
void canvas_sprites(const canvas *on, int32_t x, int32_t y, uint32_t look);

void text_init(void);

/* Of one line of ASCII, in pixels. */
int32_t text_width(const char *text);

/* Draws one line of ASCII with its top left at (x, y), and a shadow below and to the right unless
 * that colour is 0. What does not fit is cut off. Returns the x at which more text would follow. */
int32_t text_draw(const canvas *on, int32_t x, int32_t y, const char *text, uint32_t color,
                  uint32_t shadow);

/* Writes a number, padded with zeros to so many digits. Returns the place of the terminator. */
char *text_number(char *to, uint32_t number, int32_t digits);

#endif
