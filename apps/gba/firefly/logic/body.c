#include "body.h"

#include "hw/fixed.h"

enum { CELL_SUBPX = CELL * GLOW_SUBPX, SLIP_STEP = GLOW_SUBPX };

static bool box_in_wall(const glow_subpx at[AXES], const struct level *level) {
    const int32_t left = cell_of(at[AXIS_X] - BODY_HALF);
    const int32_t right = cell_of(at[AXIS_X] + BODY_HALF - 1);
    const int32_t top = cell_of(at[AXIS_Y] - BODY_HALF);
    const int32_t bottom = cell_of(at[AXIS_Y] + BODY_HALF - 1);
    return level_solid(level, left, top) || level_solid(level, right, top) ||
           level_solid(level, left, bottom) || level_solid(level, right, bottom);
}

bool body_in_wall(const struct body *body, const struct level *level) {
    return box_in_wall(body->at, level);
}

/* How far sideways a blocked box must go to pass, or 0 if it is more than a corner that blocks it.
 * The shift only takes the box out of a cell, never into another, so it is always safe. */
static glow_subpx way_round(const glow_subpx blocked[AXES], enum axis side,
                            const struct level *level) {
    const glow_subpx seam = cell_of(blocked[side] + BODY_HALF - 1) * CELL_SUBPX;
    const glow_subpx shifts[] = {seam - BODY_HALF - blocked[side],
                                 seam + BODY_HALF - blocked[side]};
    if (shifts[1] <= 0) {
        return 0;
    }
    for (int32_t i = 0; i < 2; i++) {
        glow_subpx tried[AXES] = {blocked[AXIS_X], blocked[AXIS_Y]};
        tried[side] += shifts[i];
        if (clamp(shifts[i], -BODY_SLIP, BODY_SLIP) == shifts[i] && !box_in_wall(tried, level)) {
            return shifts[i];
        }
    }
    return 0;
}

static void move_along(struct body *body, enum axis axis, const struct level *level) {
    const enum axis side = axis == AXIS_X ? AXIS_Y : AXIS_X;
    const glow_subpx step = clamp(body->speed[axis], -BODY_SPEED_MAX, BODY_SPEED_MAX);
    body->at[axis] += step;
    if (step == 0 || !body_in_wall(body, level)) {
        return;
    }
    const glow_subpx shift = way_round(body->at, side, level);
    body->at[axis] = step > 0 ? cell_of(body->at[axis] + BODY_HALF - 1) * CELL_SUBPX - BODY_HALF
                              : (cell_of(body->at[axis] - BODY_HALF) + 1) * CELL_SUBPX + BODY_HALF;
    /* A body that is steering the other way is left to it. */
    if (shift != 0 && shift * body->speed[side] >= 0) {
        body->at[side] += clamp(shift, -SLIP_STEP, SLIP_STEP);
    } else {
        body->speed[axis] = 0;
    }
}

void body_move(struct body *body, const struct level *level) {
    move_along(body, AXIS_X, level);
    move_along(body, AXIS_Y, level);
}
