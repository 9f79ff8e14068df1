#include "fly.h"

#include <stdlib.h>

/* Speeds are in glow_subpx a frame. Thrust and drag balance at 1.3 pixels a frame. */
enum {
    THRUST = 62,
    DRAG_Q8 = 216,
    DIAGONAL_Q8 = 181,
    DASH_SPEED = 896,
    DASH_REST_FRAMES = 26,
    DASH_WISH_FRAMES = 6,
    KNOCK_SPEED = 560,
    /* It is barred from the cells that it could be burnt by. */
    BAR_REACH = FLY_HURT_HALF + HAZARD_HALF - CELL * GLOW_SUBPX / 2
};
_Static_assert((int)DASH_SPEED <= (int)BODY_SPEED_MAX, "a dash is not cut short");

void fly_start(struct fly *fly, const struct level *level) {
    const int8_t inward = level->start.x < level->width / 2 ? 1 : -1;
    /* A key that is still down from the menu must be let go before it counts. */
    *fly = (struct fly){.body.at = {cell_centre(level->start.x), cell_centre(level->start.y)},
                        .facing = inward,
                        .heading = {inward, 0},
                        .health = FLY_HEALTH,
                        .held = PAD_DASH};
}

/* A vector of this length in one of the eight directions. */
static glow_subpx along(const int8_t way[AXES], int32_t axis, glow_subpx length) {
    const bool diagonal = way[AXIS_X] != 0 && way[AXIS_Y] != 0;
    return way[axis] * (diagonal ? length * DIAGONAL_Q8 / 256 : length);
}

static void count_down(uint8_t *frames) {
    if (*frames > 0) {
        --*frames;
    }
}

static void turn(struct fly *fly, const int8_t way[AXES]) {
    const bool pressed = way[AXIS_X] != 0 || way[AXIS_Y] != 0;
    for (int32_t axis = 0; axis < AXES && pressed; axis++) {
        fly->heading[axis] = way[axis];
    }
    if (way[AXIS_X] != 0) {
        fly->facing = way[AXIS_X];
    }
}

static uint32_t try_dash(struct fly *fly, uint16_t pad) {
    count_down(&fly->dash_wish);
    count_down(&fly->dash_rest);
    if ((pad & ~fly->held & PAD_DASH) != 0) {
        fly->dash_wish = DASH_WISH_FRAMES;
    }
    if (fly->dash_wish == 0 || fly->dash_rest > 0 || fly->stunned > 0) {
        return 0;
    }
    fly->dash_wish = 0;
    fly->dashing = FLY_DASH_FRAMES;
    fly->dash_rest = DASH_REST_FRAMES;
    for (int32_t axis = 0; axis < AXES; axis++) {
        fly->body.speed[axis] = along(fly->heading, axis, DASH_SPEED);
    }
    return EVENT_DASH;
}

static void accelerate(struct fly *fly, const int8_t way[AXES]) {
    for (int32_t axis = 0; axis < AXES; axis++) {
        glow_subpx *speed = &fly->body.speed[axis];
        if (fly->dashing == 0) {
            *speed += fly->stunned == 0 ? along(way, axis, THRUST) : 0;
            *speed = *speed * DRAG_Q8 / 256;
        } else if (fly->dashing == 1) {
            *speed /= 2;
        }
    }
}

uint32_t fly_touches(const struct fly *fly, const struct life *life, glow_subpx half,
                     struct place *where) {
    const glow_subpx *at = fly->body.at;
    /* The cells whose own box overlaps: the gap round that box is taken off ours. */
    const glow_subpx reach = half - (CELL * GLOW_SUBPX / 2 - HAZARD_HALF);
    for (int32_t y = cell_of(at[AXIS_Y] - reach); y <= cell_of(at[AXIS_Y] + reach - 1); y++) {
        for (int32_t x = cell_of(at[AXIS_X] - reach); x <= cell_of(at[AXIS_X] + reach - 1); x++) {
            const bool burns = life_burns(life, x, y);
            if (burns || cells_has(&life->level->thorns, x, y)) {
                *where = (struct place){(uint8_t)x, (uint8_t)y};
                return burns ? EVENT_BURN : EVENT_THORN;
            }
        }
    }
    return 0;
}

static void knock_back(struct fly *fly, struct place from) {
    const glow_subpx away[AXES] = {fly->body.at[AXIS_X] - cell_centre(from.x),
                                   fly->body.at[AXIS_Y] - cell_centre(from.y)};
    int8_t way[AXES];
    for (int32_t axis = 0; axis < AXES; axis++) {
        const bool counts = 2 * abs(away[axis]) >= abs(away[1 - axis]);
        way[axis] = (int8_t)(counts * (away[axis] < 0 ? -1 : 1));
    }
    for (int32_t axis = 0; axis < AXES; axis++) {
        fly->body.speed[axis] = along(way, axis, KNOCK_SPEED);
    }
}

static uint32_t suffer(struct fly *fly, const struct life *life) {
    struct place where;
    const uint32_t hurt = fly->safe == 0 ? fly_touches(fly, life, FLY_HURT_HALF, &where) : 0;
    if (hurt != 0) {
        fly->health--;
        fly->safe = FLY_SAFE_FRAMES;
        fly->stunned = FLY_STUN_FRAMES;
        fly->dashing = 0;
        knock_back(fly, where);
    }
    return hurt;
}

/* Whether, from `from` on one axis, the firefly has gone further into a cell that burns. */
static bool presses_on_cell(const struct fly *fly, const struct life *life, int32_t axis,
                            glow_subpx from) {
    const glow_subpx *at = fly->body.at;
    for (int32_t corner = 0; corner < 4; corner++) {
        const int32_t cell[AXES] = {
            cell_of(at[AXIS_X] + (corner & 1 ? BAR_REACH - 1 : -BAR_REACH)),
            cell_of(at[AXIS_Y] + (corner & 2 ? BAR_REACH - 1 : -BAR_REACH))};
        const glow_subpx centre = cell_centre(cell[axis]);
        if ((at[axis] - from) * (centre - from) > 0 &&
            life_burns(life, cell[AXIS_X], cell[AXIS_Y])) {
            return true;
        }
    }
    return false;
}

static void move(struct fly *fly, const struct room *room) {
    const struct body from = fly->body;
    /* A door that has shut on the firefly lets it out. */
    const bool in_door = body_in_wall(&from, &room->walls);
    const cells *walls = in_door ? &room->life.level->bounds : &room->walls;
    body_move(&fly->body, walls);
    /* Unhurt, it is thrown back by the first cell that it touches. */
    if (fly->safe == 0) {
        return;
    }
    const struct body to = fly->body;
    fly->body.at[AXIS_Y] = from.at[AXIS_Y];
    for (int32_t axis = 0; axis < AXES; axis++) {
        fly->body.at[axis] = to.at[axis];
        if (presses_on_cell(fly, &room->life, axis, from.at[axis])) {
            fly->body.at[axis] = from.at[axis];
            fly->body.speed[axis] = 0;
        }
    }
    if (body_in_wall(&fly->body, walls)) {
        fly->body = (struct body){.at = {from.at[AXIS_X], from.at[AXIS_Y]}};
    }
}

uint32_t fly_step(struct fly *fly, const struct room *room, uint16_t pad) {
    const int8_t way[AXES] = {(int8_t)keys_axis(pad, KEY_LEFT, KEY_RIGHT),
                              (int8_t)keys_axis(pad, KEY_UP, KEY_DOWN)};
    count_down(&fly->dashing);
    count_down(&fly->stunned);
    count_down(&fly->safe);
    turn(fly, way);
    const uint32_t events = try_dash(fly, pad);
    fly->held = pad;
    accelerate(fly, way);
    move(fly, room);
    return events | suffer(fly, &room->life);
}

void fly_halt(struct fly *fly) {
    fly->body.speed[AXIS_X] = fly->body.speed[AXIS_Y] = 0;
    fly->dashing = fly->dash_wish = 0;
}

bool fly_near(const struct fly *fly, struct place place, glow_subpx reach) {
    return abs(fly->body.at[AXIS_X] - cell_centre(place.x)) < reach &&
           abs(fly->body.at[AXIS_Y] - cell_centre(place.y)) < reach;
}
