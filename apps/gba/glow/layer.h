/* The glow as one background of mode 0: a plane of Life at cell 8, under a moving camera.
 * Darkness is transparent. */
#ifndef GLOW_LAYER_H
#define GLOW_LAYER_H

#include "glow/light.h"
#include "glowlife.h"

enum {
    LAYER_CELL = 8,
    LAYER_ROWS_MAX = 64, /* and as many columns */
    /* It owns background VRAM below this offset: 704 tiles, then its map in block 22. */
    LAYER_VRAM_BYTES = 0xB800
};

/* Sets up this background, but not video.control or the palette: see colors_copy(). */
void layer_enter(uint32_t background, uint32_t priority);

/* Call it whenever either generation has changed. Both are copied. Each birth must have exactly
 * three parents, and each cell of `now` that is not in `next` fades or flies as in Life. */
void layer_set_cells(const glow_grid *now, const glow_grid *next);

/* Draws moment `t` with the field's pixel (x, y) at the screen's top left, and sets the scroll.
 * Call it last in a frame. It stops when meter_cycles() nears `deadline`, and returns whether it
 * had finished: the rows that it left keep their last moment, and come first next time. The camera
 * may move up to 5 pixels a frame; after a jump, give it a deadline of UINT32_MAX. */
bool layer_draw(int32_t x, int32_t y, glow_q16 t, uint32_t deadline);

#endif
