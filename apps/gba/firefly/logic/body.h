/* A box that moves among walls. */
#ifndef FIREFLY_BODY_H
#define FIREFLY_BODY_H

#include "level.h"

enum axis { AXIS_X, AXIS_Y, AXES };

enum {
    BODY_HALF = 3 * GLOW_SUBPX,
    /* Less than a cell a frame, so that no wall can be stepped over. */
    BODY_SPEED_MAX = 4 * GLOW_SUBPX,
    /* A corner that catches no more of the box than this is slipped round. */
    BODY_SLIP = 4 * GLOW_SUBPX
};

struct body {
    glow_subpx at[AXES];    /* the centre; the box is [at - BODY_HALF, at + BODY_HALF) */
    glow_subpx speed[AXES]; /* a frame */
};

bool body_in_wall(const struct body *body, const cells *walls);

/* Moves a body that is clear of the walls for one frame, across and then down. */
void body_move(struct body *body, const cells *walls);

static inline struct place body_cell(const struct body *body) {
    return (struct place){(uint8_t)cell_of(body->at[AXIS_X]), (uint8_t)cell_of(body->at[AXIS_Y])};
}

#endif
