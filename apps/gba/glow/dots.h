/* A morph's dots, on a bitmap of light that is as wide as the screen. */
#ifndef GLOW_DOTS_H
#define GLOW_DOTS_H

#include "glowlife.h"

/* Rows above and below the bitmap that may be written to, and never shown. */
enum { DOTS_MARGIN_ROWS = 2 };

/* Adds moment `t` to morph->height rows, in about `cycles` or fewer: dots too many for that fly
 * without their tails. Their radii are those of cells from 3 to 24 pixels. */
void dots_draw(uint8_t *pixels, const glow_morph *morph, glow_q16 t, uint32_t cycles);

#endif
