/* Along the top: hearts, the hand, a boss's bar, sparks, the beat and the clock. And arrows. */
#ifndef FIREFLY_HUD_H
#define FIREFLY_HUD_H

#include "logic/game.h"
#include "scenery.h"

enum { HUD_HEIGHT = 15 };

/* `frames` is the time that the clock shows. */
void hud_draw(const struct game *game, uint32_t frames, uint32_t clock);

/* An arrow to the nearest spark, or to the exit, unless a goal is in view. */
void hud_point_to_goal(const struct game *game, struct point camera, uint32_t clock);

/* An arrow at the screen's edge, to a point beyond it. Returns where it is. */
struct point hud_point_to(const struct sheet *arrow, struct point far, uint32_t clock);

/* Each part of `way` is -1, 0 or 1. */
void hud_draw_arrow(const struct sheet *arrow, struct point at, struct point way);

/* A bar of so many frames of this sheet, from its left end, filled to `part` of `whole`. */
void hud_draw_gauge(const struct sheet *sheet, struct point left, int32_t length, int32_t part,
                    int32_t whole, uint32_t look);

#endif
