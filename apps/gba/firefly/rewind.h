/* A rewind as it is seen: the firefly flies back the way it came, the clock runs backwards, the
 * cells that are new fade, and those that had gone return. */
#ifndef FIREFLY_REWIND_H
#define FIREFLY_REWIND_H

#include "camera.h"
#include "logic/outlook.h"

/* Call these at the start of a game, and after each of its frames. */
void rewind_enter(const struct game *game);
void rewind_follow(const struct game *game, uint32_t events);

/* Puts the game back at once, and begins to show it. */
void rewind_begin(struct game *game, enum prospect prospect, const struct camera *camera);

/* Moves the show and the camera on by a frame. Returns whether it is over. */
bool rewind_step(const struct game *game, struct camera *camera);

/* Lists the firefly and the HUD, and returns the moment for the glow. */
glow_q16 rewind_draw(const struct game *game, struct point camera, uint32_t clock);

#endif
