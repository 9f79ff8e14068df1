/* Light as palette indices. Stamps are added a word at a time with no clip: every index from
 * LIGHT_FULL up has the same colour, and Life never sums to LIGHT_COLORS. */
#ifndef GLOW_LIGHT_H
#define GLOW_LIGHT_H

#include <stdint.h>

enum {
    LIGHT_FULL = 60,
    LIGHT_COLORS = 192, /* background banks 12 to 15 are free for other uses */
    LIGHT_STEPS = 96    /* the moments of a generation that have stamps */
};

/* The step that stands for a moment t, from 0 to 65536, and that step's own moment. */
static inline uint32_t light_step(uint32_t t) {
    const uint32_t step = (t * LIGHT_STEPS + 0x8000U) >> 16;
    return step < LIGHT_STEPS ? step : LIGHT_STEPS - 1;
}

static inline uint32_t light_moment(uint32_t step) {
    return (step << 16) / LIGHT_STEPS;
}

#endif
