/* The firefly: flight, the dash, the glider's charge, and what hurts. */
#ifndef FIREFLY_FLY_H
#define FIREFLY_FLY_H

#include "body.h"
#include "hw/keys.h"
#include "life.h"

/* A `pad` is the console's KEY_ bits, as they are. */
enum { PAD_DASH = KEY_A, PAD_CHARGE = KEY_B };

/* What happened in a frame. */
enum {
    EVENT_DASH = 1 << 0,
    EVENT_CHARGED = 1 << 1,
    EVENT_LAUNCH = 1 << 2,
    EVENT_FIZZLE = 1 << 3, /* let go too soon, or with no room */
    EVENT_BURN = 1 << 4,
    EVENT_THORN = 1 << 5,
    EVENT_SPARK = 1 << 6,
    EVENT_SPARK_APPEARS = 1 << 7,
    EVENT_EXIT_OPENS = 1 << 8,
    EVENT_HEAL = 1 << 9,
    EVENT_WIN = 1 << 10,
    EVENT_LOSE = 1 << 11,
    EVENT_GENERATION = 1 << 12
};

enum {
    FLY_HEALTH = 3,
    FLY_HURT_HALF = 2 * GLOW_SUBPX, /* the firefly's box, for burns and thorns */
    HAZARD_HALF = 3 * GLOW_SUBPX,   /* a lit cell's or a thorn's */
    FLY_DASH_FRAMES = 8,
    FLY_CHARGE_FRAMES = 30,
    FLY_SAFE_FRAMES = 90,
    FLY_STUN_FRAMES = 10,
    FLY_GLIDER_REACH = 3 /* cells, each way, from the firefly to the middle of its glider */
};

struct fly {
    struct body body;
    int8_t aim[AXES];     /* 1 or -1: the last way pressed on each axis */
    int8_t heading[AXES]; /* the last direction of the pad */
    uint8_t health;
    uint8_t dashing, dash_rest, stunned, safe; /* frames left */
    uint8_t dash_wish;                         /* frames for which an early press still counts */
    uint8_t charge;                            /* frames held, up to FLY_CHARGE_FRAMES */
    uint16_t held;
};

void fly_start(struct fly *fly, const struct level *level);

/* Plays one frame, and returns its events. After EVENT_LAUNCH the caller sows fly_glider(). */
uint32_t fly_step(struct fly *fly, const struct life *life, uint16_t pad);

/* The glider that a release would launch now. Returns whether it has room. */
bool fly_glider(const struct fly *fly, const struct level *level, struct seed *seed);

/* EVENT_BURN or EVENT_THORN if a box of this half-width about the firefly touches one; else 0. */
uint32_t fly_touches(const struct fly *fly, const struct life *life, glow_subpx half,
                     struct place *where);

/* Whether the firefly's centre is within `reach` of a cell's, both ways. */
bool fly_near(const struct fly *fly, struct place place, glow_subpx reach);

#endif
