/* The glow on the whole screen, in the two pages of mode 4. */
#ifndef GLOW_BITMAP_H
#define GLOW_BITMAP_H

#include "glow/light.h"
#include "glowlife.h"

/* The bitmap takes sprite tiles from this one on, as a margin. */
enum { BITMAP_MARGIN_TILE = 1008 };

/* Comets are still dark at this moment. A new plan that is drawn no later than this leaves them
 * for the next frame to list, which spares the frame that made it. */
enum { BEFORE_COMETS = GLOW_ONE / 16 };

/* Sets `video` to mode 4 with sprites, and loads one of the library's palettes. The glow is
 * background 2, at priority 2. */
void bitmap_enter(int32_t palette);

/* Draws on the hidden page, which the next VBlank shows. `changed` says that the plan or its view
 * is not the one last drawn. A plan is of Life on a plane, and its field is one of those in
 * glow/layouts.h, centred. Its live cells and three times its births are at most 1800. */
void bitmap_draw(const glow_picture *picture, bool changed);

/* The page just drawn, to add to: rows of SCREEN_WIDTH bytes. */
uint16_t *bitmap_page(void);

#endif
