/* Hearts, sparks and the clock along the top, and an arrow to a goal that is out of view. */
#ifndef FIREFLY_HUD_H
#define FIREFLY_HUD_H

#include "logic/game.h"
#include "scenery.h"

void hud_draw(const struct game *game, uint32_t clock);
void hud_draw_arrow(const struct game *game, struct point camera, uint32_t clock);

#endif
