#include "fly.h"

#include <stdlib.h>

/* Speeds are in glow_subpx a frame. Thrust and drag balance at 1.3 pixels a frame. */
enum {
    THRUST = 62,
    DRAG_Q8 = 216,
    HOVER_DRAG_Q8 = 160,
    DIAGONAL_Q8 = 181,
    DASH_SPEED = 896,
    DASH_REST_FRAMES = 26,
    DASH_WISH_FRAMES = 6,
    KNOCK_SPEED = 560
};
_Static_assert((int)DASH_SPEED <= (int)BODY_SPEED_MAX, "a dash is not cut short");

void fly_start(struct fly *fly, const struct level *level) {
    const int8_t inward = level->start.x < level->width / 2 ? 1 : -1;
    /* A key that is still down from the menu must be let go before it counts. */
    *fly = (struct fly){.body.at = {cell_centre(level->start.x), cell_centre(level->start.y)},
                        .aim = {inward, 1},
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
        if (way[axis] != 0) {
            fly->aim[axis] = way[axis];
        }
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
    fly->charge = 0;
    fly->dashing = FLY_DASH_FRAMES;
    fly->dash_rest = DASH_REST_FRAMES;
    for (int32_t axis = 0; axis < AXES; axis++) {
        fly->body.speed[axis] = along(fly->heading, axis, DASH_SPEED);
    }
    return EVENT_DASH;
}

bool fly_glider(const struct fly *fly, const struct level *level, struct seed *seed) {
    const int32_t x = cell_of(fly->body.at[AXIS_X]) + fly->aim[AXIS_X] * FLY_GLIDER_REACH;
    const int32_t y = cell_of(fly->body.at[AXIS_Y]) + fly->aim[AXIS_Y] * FLY_GLIDER_REACH;
    *seed =
        (struct seed){{(uint8_t)x, (uint8_t)y}, seed_glider(fly->aim[AXIS_X], fly->aim[AXIS_Y]), 0};
    /* The way there must be clear too: no glider is launched through a wall. */
    bool room = !level_solid(level, x - 2 * fly->aim[AXIS_X], y - 2 * fly->aim[AXIS_Y]);
    for (int32_t dy = -1; dy <= 1; dy++) {
        for (int32_t dx = -1; dx <= 1; dx++) {
            room = room && !level_solid(level, x + dx, y + dy);
        }
    }
    return room;
}

static uint32_t charge(struct fly *fly, const struct life *life, uint16_t pad) {
    if ((pad & PAD_CHARGE) != 0) {
        const bool grows =
            fly->dashing == 0 && fly->stunned == 0 && fly->charge < FLY_CHARGE_FRAMES;
        return grows && ++fly->charge == FLY_CHARGE_FRAMES ? EVENT_CHARGED : 0;
    }
    if (fly->charge == 0) {
        return 0;
    }
    struct seed glider;
    const bool launches = fly->charge == FLY_CHARGE_FRAMES && life->seeds[SEED_GLIDER].cells == 0 &&
                          fly_glider(fly, life->level, &glider);
    fly->charge = 0;
    return launches ? EVENT_LAUNCH : EVENT_FIZZLE;
}

/* While it charges the firefly hovers, and the pad only aims. */
static void accelerate(struct fly *fly, const int8_t way[AXES]) {
    const bool steers = fly->charge == 0 && fly->stunned == 0;
    for (int32_t axis = 0; axis < AXES; axis++) {
        glow_subpx *speed = &fly->body.speed[axis];
        if (fly->dashing == 0) {
            *speed += steers ? along(way, axis, THRUST) : 0;
            *speed = *speed * (fly->charge > 0 ? HOVER_DRAG_Q8 : DRAG_Q8) / 256;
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
            if (burns || level_ground(life->level, x, y) == GROUND_THORN) {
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
        fly->charge = 0;
        knock_back(fly, where);
    }
    return hurt;
}

uint32_t fly_step(struct fly *fly, const struct life *life, uint16_t pad) {
    const int8_t way[AXES] = {(int8_t)keys_axis(pad, KEY_LEFT, KEY_RIGHT),
                              (int8_t)keys_axis(pad, KEY_UP, KEY_DOWN)};
    count_down(&fly->dashing);
    count_down(&fly->stunned);
    count_down(&fly->safe);
    turn(fly, way);
    uint32_t events = try_dash(fly, pad);
    events |= charge(fly, life, pad);
    fly->held = pad;
    accelerate(fly, way);
    /* The glider leaves from the cell where it was shown. */
    if ((events & EVENT_LAUNCH) == 0) {
        body_move(&fly->body, life->level);
    }
    return events | suffer(fly, life);
}

bool fly_near(const struct fly *fly, struct place place, glow_subpx reach) {
    return abs(fly->body.at[AXIS_X] - cell_centre(place.x)) < reach &&
           abs(fly->body.at[AXIS_Y] - cell_centre(place.y)) < reach;
}
