/* The firefly: flight, the dash, and what hurts. */
#ifndef FIREFLY_FLY_H
#define FIREFLY_FLY_H

#include "body.h"
#include "hw/keys.h"
#include "room.h"

/* A `pad` is the console's KEY_ bits, as they are. */
enum {
    PAD_DASH = KEY_A,
    PAD_AIM = KEY_B,
    PAD_HURRY = KEY_R,
    PAD_TOUCH = KEY_A, /* while aiming */
    PAD_WAYS = KEY_RIGHT | KEY_LEFT | KEY_UP | KEY_DOWN
};

enum {
    FLY_HEALTH = 3,
    FLY_HURT_HALF = 2 * GLOW_SUBPX, /* the firefly's box, for burns and thorns */
    HAZARD_HALF = 3 * GLOW_SUBPX,   /* a lit cell's or a thorn's */
    FLY_DASH_FRAMES = 8,
    FLY_SAFE_FRAMES = 90,
    FLY_STUN_FRAMES = 10
};

struct fly {
    struct body body;
    int8_t facing;        /* 1 or -1: the last way pressed across */
    int8_t heading[AXES]; /* the last direction of the pad */
    uint8_t health;
    uint8_t dashing, dash_rest, stunned, safe; /* frames left */
    uint8_t dash_wish;                         /* frames for which an early press still counts */
    uint16_t held;
};

void fly_start(struct fly *fly, const struct level *level);

/* Plays one frame of flight, and returns its events. Hurt or not, it passes no cell that burns. */
uint32_t fly_step(struct fly *fly, const struct room *room, uint16_t pad);

/* Stops it dead. */
void fly_halt(struct fly *fly);

/* EVENT_BURN or EVENT_THORN if a box of this half-width about the firefly touches one; else 0. */
uint32_t fly_touches(const struct fly *fly, const struct life *life, glow_subpx half,
                     struct place *where);

/* Whether the firefly's centre is within `reach` of a cell's, both ways. */
bool fly_near(const struct fly *fly, struct place place, glow_subpx reach);

#endif
