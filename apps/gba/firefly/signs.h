/* Signs on the cells, written into the walls' map: once there, they cost nothing a frame. */
#ifndef FIREFLY_SIGNS_H
#define FIREFLY_SIGNS_H

#include "logic/room.h"

/* The cells of a row that bear each sign. Later ones hide earlier ones, but for the grid. */
struct sign_row {
    uint64_t grid, trail, gained, lost;
};

enum mood { MOOD_CALM, MOOD_GOOD, MOOD_DANGER };

/* Call it after scenery_enter(). */
void signs_enter(const struct level *level);

void signs_set_row(int32_t y, const struct sign_row *row);
void signs_clear(void);

/* Call it when the cells or the phase have changed. */
void signs_follow_marks(const struct room *room);

/* Brings the map up to date, until meter_cycles() passes `deadline`; the rest waits for a later
 * frame. */
void signs_draw(uint32_t deadline);

/* Colours the trail and the outlines, and makes the marks twinkle. */
void signs_color(enum mood mood, uint32_t clock);

#endif
