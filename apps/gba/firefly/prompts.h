/* Key caps that appear when a key would help, until the player has found it. */
#ifndef FIREFLY_PROMPTS_H
#define FIREFLY_PROMPTS_H

#include "logic/game.h"
#include "scenery.h"

enum cap { CAP_A, CAP_B, CAP_L, CAP_R, CAP_HOLD, CAP_FASTER };

/* Only a level that `teaches` shows B and A. */
void prompts_enter(bool teaches);

/* Call it after each frame of play. */
void prompts_react(const struct game *game, uint32_t events);

void prompts_draw(const struct game *game, struct point camera, uint32_t clock);

/* Centred on a point of the screen. */
void prompts_draw_cap(enum cap cap, struct point at);

#endif
