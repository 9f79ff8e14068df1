/* The cursor, and the words that go with it. */
#ifndef FIREFLY_AIM_H
#define FIREFLY_AIM_H

#include "logic/game.h"
#include "scenery.h"

/* Call it while the hand is aiming. The words keep above the row `floor` of the screen. */
void aim_draw(const struct game *game, struct point camera, int32_t floor, uint32_t clock);

#endif
