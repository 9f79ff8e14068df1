/* Arithmetic on the radiant look's colours. */
#ifndef GLOW_THEME_H
#define GLOW_THEME_H

#include "bits.h"

/* On a light ground, what adds up is the light that the ink takes away. It is its own inverse. */
static inline glow_rgb glow_light_of(glow_rgb color, bool ink) {
    const uint8_t flip = ink ? UINT8_MAX : 0;
    return (glow_rgb){color.red ^ flip, color.green ^ flip, color.blue ^ flip};
}

/* The same hue and saturation, at full strength. */
glow_rgb glow_full_color(glow_rgb color, bool ink);

/* `share` is of 256. */
static inline uint8_t glow_mix(int32_t from, int32_t to, int32_t share) {
    return (uint8_t)((from * 256 + (to - from) * share + 128) >> 8);
}

static inline glow_rgb glow_light_at(const glow_wheel *wheel, glow_hue hue) {
    return glow_light_of(wheel->colors[hue >> 8], wheel->ink);
}

#endif
