#include "body.h"

#include "hw/fixed.h"

enum { CELL_SUBPX = CELL * GLOW_SUBPX, SLIP_STEP = GLOW_SUBPX };

static bool box_in_wall(const glow_subpx at[AXES], const cells *walls) {
    const int32_t left = cell_of(at[AXIS_X] - BODY_HALF);
    const int32_t right = cell_of(at[AXIS_X] + BODY_HALF - 1);
    const int32_t top = cell_of(at[AXIS_Y] - BODY_HALF);
    const int32_t bottom = cell_of(at[AXIS_Y] + BODY_HALF - 1);
    return cells_has(walls, left, top) || cells_has(walls, right, top) ||
           cells_has(walls, left, bottom) || cells_has(walls, right, bottom);
}

bool body_in_wall(const struct body *body, const cells *walls) {
    return box_in_wall(body->at, walls);
}

/* How far sideways a blocked box must go to pass, or 0 if it is more than a corner that blocks it.
 * The shift only takes the box out of a cell, never into another, so it is always safe. */
static glow_subpx way_round(const glow_subpx blocked[AXES], enum axis side, const cells *walls) {
    const glow_subpx seam = cell_of(blocked[side] + BODY_HALF - 1) * CELL_SUBPX;
    const glow_subpx shifts[] = {seam - BODY_HALF - blocked[side],
                                 seam + BODY_HALF - blocked[side]};
    if (shifts[1] <= 0) {
        return 0;
    }
    for (int32_t i = 0; i < 2; i++) {
        glow_subpx tried[AXES] = {blocked[AXIS_X], blocked[AXIS_Y]};
        tried[side] += shifts[i];
        if (clamp(shifts[i], -BODY_SLIP, BODY_SLIP) == shifts[i] && !box_in_wall(tried, walls)) {
            return shifts[i];
        }
    }
    return 0;
}

static void move_along(struct body *body, enum axis axis, const cells *walls) {
    const enum axis side = axis == AXIS_X ? AXIS_Y : AXIS_X;
    const glow_subpx step = clamp(body->speed[axis], -BODY_SPEED_MAX, BODY_SPEED_MAX);
    body->at[axis] += step;
    if (step == 0 || !body_in_wall(body, walls)) {
        return;
    }
    const glow_subpx shift = way_round(body->at, side, walls);
    body->at[axis] = step > 0 ? cell_of(body->at[axis] + BODY_HALF - 1) * CELL_SUBPX - BODY_HALF
                              : (cell_of(body->at[axis] - BODY_HALF) + 1) * CELL_SUBPX + BODY_HALF;
    /* A body that is steering the other way is left to it. */
    if (shift != 0 && shift * body->speed[side] >= 0) {
        body->at[side] += clamp(shift, -SLIP_STEP, SLIP_STEP);
    } else {
        body->speed[axis] = 0;
    }
}

void body_move(struct body *body, const cells *walls) {
    move_along(body, AXIS_X, walls);
    move_along(body, AXIS_Y, walls);
}
