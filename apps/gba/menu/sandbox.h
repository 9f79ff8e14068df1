/* The living cells behind the menu, in the editor and in the album: the screen is a window of 30 by
 * 20 in the middle of a larger plane, so that what travels can leave. */
#ifndef GBA_MENU_SANDBOX_H
#define GBA_MENU_SANDBOX_H

#include "glowlife.h"
#include "save/save.h"

enum { SANDBOX_BACKGROUND = 2, SANDBOX_PRIORITY = 2 };

/* Sets up its background, in the saved palette. */
void sandbox_enter(void);

/* Shows these cells at rest. */
void sandbox_hold(const save_slot *cells);

/* The same, with the pattern's top left at this cell of the screen. It may reach beyond it. */
void sandbox_hold_pattern(const glow_pattern *pattern, int32_t x, int32_t y);

/* Lets the cells that are held live, from generation 0. */
void sandbox_run(uint32_t speed);

/* Just after sandbox_run(): on reaching generation `end`, if that is not 0, it goes back to
 * `first`. */
void sandbox_loop(uint32_t first, uint32_t end);

/* Until cells are next held, looks so many pixels to the right of the middle. */
void sandbox_pan(int32_t pixels);

/* Moves on by one frame. Births are heard. */
void sandbox_update(void);

/* Call it last in a frame: it takes the time that is left. */
void sandbox_draw(void);

uint32_t sandbox_generation(void);
glow_pace *sandbox_pace(void);

#endif
