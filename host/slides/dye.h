/* A dot's own colour, which in the radiant look takes the place of the theme's. */
#ifndef SLIDES_DYE_H
#define SLIDES_DYE_H

#include "glowlife.h"

/* All zero leaves the theme's. */
struct dye {
    glow_rgb color;
    uint8_t share; /* of 255 */
};

/* How far along its way a morph's dot is at `t`. */
static inline glow_q16 dye_progress(glow_q16 t) {
    return (glow_q16)((uint64_t)t * t * (3 * GLOW_ONE - 2 * t) >> 32);
}

static inline uint8_t dye_level(uint8_t from, uint8_t to, glow_q16 share) {
    return (uint8_t)((from * (GLOW_ONE - share) + to * share + GLOW_ONE / 2) / GLOW_ONE);
}

static inline glow_rgb dye_mix(glow_rgb from, glow_rgb to, glow_q16 share) {
    return (glow_rgb){dye_level(from.red, to.red, share), dye_level(from.green, to.green, share),
                      dye_level(from.blue, to.blue, share)};
}

static inline struct dye dye_between(struct dye from, struct dye to, glow_q16 share) {
    return (struct dye){dye_mix(from.share != 0 ? from.color : to.color,
                                to.share != 0 ? to.color : from.color, share),
                        dye_level(from.share, to.share, share)};
}

#endif
