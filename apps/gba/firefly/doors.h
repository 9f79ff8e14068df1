/* Doors as they open and shut. All the cells of a door show one tile, so only that is redrawn. */
#ifndef FIREFLY_DOORS_H
#define FIREFLY_DOORS_H

#include "logic/state.h"
#include "scenery.h"

/* Call it after scenery_enter(). */
void doors_enter(const struct level *level);

/* Call it at the start, and after a rewind. */
void doors_reset(const struct room *room);

/* Call it after each frame of play. */
void doors_react(const struct game *game, struct point camera);

/* Moves them on by a frame, and points to one that has just opened out of view. */
void doors_draw(const struct room *room, struct point camera, uint32_t clock);

#endif
