/* A search for the keys that take the firefly to one place unhurt. It plays as a careful person
 * can: it changes keys only every ROUTE_HOLD frames, and keeps a margin from all that hurts. */
#ifndef FIREFLY_ROUTE_H
#define FIREFLY_ROUTE_H

#include "../logic/game.h"

enum { ROUTE_HOLD = 8, ROUTE_STEPS_MAX = 600, ROUTE_UNREACHABLE = UINT16_MAX };

/* It is reached at the end of a step, within `reach` of a cell's middle. */
struct goal {
    struct place at;
    glow_subpx reach;
    int32_t generations; /* that must be completed first */
    int32_t cycle;       /* if not 0, a move made on arriving must fall on that generation, or on
                            one that is a whole number of cycles later */
    bool last;           /* nothing need be survived after it */
};

/* Tenths of a cell to fly from each cell, round these obstacles. */
struct distances {
    uint16_t to[CELLS_HEIGHT][CELLS_WIDTH];
};

void route_measure(struct distances *distances, const cells *obstacles, struct place goal);

/* Thorns, and the walls and cells that will stay where they are. */
void route_obstacles(cells *obstacles, const struct room *room);

/* Whether the firefly is unhurt, and has its margin. */
bool route_is_safe(const struct fly *fly, const struct room *room);

/* Returns how many `pads` it wrote, each to be held for ROUTE_HOLD frames; 0 if it found no way. */
int32_t route_find(const struct game *game, const struct goal *goal,
                   uint16_t pads[ROUTE_STEPS_MAX]);

#endif
