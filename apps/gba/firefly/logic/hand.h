/* The cells that the firefly carries, and the cursor with which it takes and places them while
 * Life waits. */
#ifndef FIREFLY_HAND_H
#define FIREFLY_HAND_H

#include "figure.h"
#include "fly.h"

/* The cursor goes this many cells each way from the firefly's. */
enum { HAND_REACH = 4, HAND_SIDE = 2 * HAND_REACH + 1 };

/* What a touch would do at the cursor, or why it would do nothing. */
enum touch {
    TOUCH_TAKE,
    TOUCH_PLACE,
    TOUCH_FULL,  /* the hand has no room */
    TOUCH_EMPTY, /* it holds too few */
    TOUCH_FAR,   /* beyond reach, in a wall or behind one */
    TOUCH_MIST,
    TOUCH_CROWDED, /* on the firefly, or a figure over a live cell */
    TOUCH_BARREN   /* between a boss's phases */
};

struct hand {
    uint8_t carried;
    bool aiming;
    bool touched; /* at this very place, so that a touch would undo that */
    uint8_t tool;
    struct place centre, cursor;
    uint16_t reach[HAND_SIDE]; /* the cells about the centre that no wall cuts off, a bit each */
    uint8_t repeat;            /* frames until the pad moves the cursor again */
};

/* Brings out the cursor, on the nearest mark or live cell if there is one. */
void hand_aim(struct hand *hand, const struct fly *fly, const struct room *room);

/* Plays one frame of aiming, and returns its events. `fly->held` is the last frame's pad. */
uint32_t hand_step(struct hand *hand, const struct fly *fly, struct room *room, uint16_t pad);

bool hand_reaches(const struct hand *hand, int32_t x, int32_t y);

enum touch hand_touch(const struct hand *hand, const struct fly *fly, const struct room *room);

/* Changes the cells under the cursor, as a touch that takes or places does. */
void hand_change(const struct hand *hand, struct life *life);

#endif
