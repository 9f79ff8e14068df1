/* Sensors as sprites: a frame in the door's colour, the kind's picture, the door's shape, and a
 * gauge of the count. */
#ifndef FIREFLY_SENSORS_H
#define FIREFLY_SENSORS_H

#include "logic/room.h"
#include "scenery.h"

/* Call it at the start, after a rewind, and when a phase ends. */
void sensors_reset(const struct room *room);

/* Call it after each frame of play. */
void sensors_react(const struct room *room, struct point camera);

/* Those in `foreseen`, a bit each, blink: the ghost would turn them on. */
void sensors_draw(const struct room *room, uint32_t foreseen, struct point camera, uint32_t clock);

/* The pictures that sensors_draw() has left, which lie behind the glow. */
void sensors_draw_behind(void);

/* The cells of the nest that has lost the level, if one has. */
glow_rect sensors_spoilt(const struct room *room);

#endif
