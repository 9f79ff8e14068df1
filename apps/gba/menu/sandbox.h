/* The living cells behind the menu and in the editor: the screen is a window of 30 by 20 in the
 * middle of a larger plane, so that what travels can leave. */
#ifndef GBA_MENU_SANDBOX_H
#define GBA_MENU_SANDBOX_H

#include "glowlife.h"
#include "save/save.h"

enum { SANDBOX_BACKGROUND = 2, SANDBOX_PRIORITY = 2 };

/* Sets up its background, in the saved palette. */
void sandbox_enter(void);

/* Shows these cells at rest. */
void sandbox_hold(const save_slot *cells);

/* Lets the cells that are held live, from generation 0. */
void sandbox_run(uint32_t speed);

/* Moves on by one frame. Births are heard. */
void sandbox_update(void);

/* Call it last in a frame: it takes the time that is left. */
void sandbox_draw(void);

uint32_t sandbox_generation(void);
glow_pace *sandbox_pace(void);

#endif
