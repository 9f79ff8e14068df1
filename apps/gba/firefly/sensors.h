/* Sensors as sprites: a frame in the door's colour, the kind's picture, the door's shape, and a
 * gauge of the count. */
#ifndef FIREFLY_SENSORS_H
#define FIREFLY_SENSORS_H

#include "logic/room.h"
#include "scenery.h"

/* Call it after each frame of play. */
void sensors_react(const struct room *room, uint32_t events);

/* Those in `foreseen`, a bit each, blink: the ghost would turn them on. */
void sensors_draw(const struct room *room, uint32_t foreseen, struct point camera, uint32_t clock);

/* A bar of so many frames of this sheet, from its left end, filled to `part` of `whole`. */
void sensors_draw_gauge(const struct sheet *sheet, struct point left, int32_t length, int32_t part,
                        int32_t whole, uint32_t look);

#endif
