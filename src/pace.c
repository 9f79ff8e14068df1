/* Turns elapsed time into generations, with no drift at any frame rate. */
#include "glow_private/need.h"

/* The phase counts microseconds times speed. */
#define GENERATION 1000000000U

/* The longest time that can be multiplied by any speed in 32 bits. */
#define SLICE_US 2048U

/* A step is slow enough to watch. A hurry ends any generation within a fifth of a second. */
#define STEP_SPEED 2000U
#define HURRY_SPEED 5000U

static uint32_t own_speed(const glow_pace *pace) {
    if (pace->speed == 0) {
        return GLOW_SPEED_DEFAULT;
    }
    return pace->speed < GLOW_SPEED_MAX ? pace->speed : GLOW_SPEED_MAX;
}

/* With a `least_speed`, the next generation starts at rest. */
static bool run(glow_pace *pace, uint32_t *elapsed_us, uint32_t least_speed) {
    const uint32_t speed = own_speed(pace) > least_speed ? own_speed(pace) : least_speed;
    while (*elapsed_us > 0 && pace->phase < GENERATION) {
        const uint32_t slice = *elapsed_us < SLICE_US ? *elapsed_us : SLICE_US;
        *elapsed_us -= slice;
        pace->phase += slice * speed;
    }
    if (pace->phase < GENERATION) {
        return false;
    }
    /* Whole microseconds go back to the caller, and the part of one stays in the phase. */
    const uint32_t over = pace->phase - GENERATION;
    *elapsed_us += over / speed;
    pace->phase = least_speed ? 0 : over % speed;
    return true;
}

bool glow_pace_hurry(glow_pace *pace, uint32_t *elapsed_us) {
    GLOW_NEED_OR(pace && elapsed_us, false);
    return run(pace, elapsed_us, HURRY_SPEED);
}

bool glow_pace_is_resting(const glow_pace *pace) {
    return pace && pace->paused && pace->steps == 0 && glow_pace_t(pace) == 0;
}

bool glow_pace_advance(glow_pace *pace, uint32_t *elapsed_us) {
    GLOW_NEED_OR(pace && elapsed_us, false);
    if (!pace->paused) {
        pace->steps = 0;
        return run(pace, elapsed_us, 0);
    }
    if (glow_pace_is_resting(pace)) {
        *elapsed_us = 0;
        return false;
    }
    const bool ended = run(pace, elapsed_us, pace->steps == 1 ? STEP_SPEED : HURRY_SPEED);
    if (ended && pace->steps > 0) {
        pace->steps--;
    }
    return ended;
}

glow_q16 glow_pace_t(const glow_pace *pace) {
    GLOW_NEED_OR(pace, 0);
    /* 2^16 / 10^9 is 70369 / 2^30. */
    const uint32_t high = pace->phase >> 15;
    const uint32_t low = pace->phase & 0x7FFFU;
    const uint32_t t = (high * 70369U + ((low * 70369U) >> 15)) >> 15;
    return t < GLOW_ONE ? t : GLOW_ONE - 1;
}

void glow_pace_step(glow_pace *pace) {
    GLOW_NEED(pace);
    pace->paused = true;
    if (pace->steps < UINT8_MAX) {
        pace->steps++;
    }
}

void glow_pace_shift(glow_pace *pace, int32_t notches) {
    GLOW_NEED(pace);
    static const uint16_t ladder[] = {125,  250,  500,  750,   1000,  1500, 2000,
                                      3000, 5000, 8000, 15000, 30000, 60000};
    const size_t rungs = sizeof ladder / sizeof ladder[0];
    uint32_t speed = own_speed(pace);
    for (size_t i = 0; i < rungs && notches > 0; i++) {
        if (ladder[i] > speed) {
            speed = ladder[i];
            notches--;
        }
    }
    for (size_t i = rungs; i-- > 0 && notches < 0;) {
        if (ladder[i] < speed) {
            speed = ladder[i];
            notches++;
        }
    }
    pace->speed = speed;
}
