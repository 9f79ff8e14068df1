/* The steps that make a halo, for a mist to add its own between. */
#ifndef GLOW_HALO_H
#define GLOW_HALO_H

#include "haze.h"
#include "theme.h"

/* After its tables, a halo's memory has planes: its own three, two to blur in, and a mist's. */
enum { GLOW_SPARE_PLANE = GLOW_CHANNELS, GLOW_MIST_PLANE = GLOW_SPARE_PLANE + 2 };

/* Halos add up as true light does, which goes as the square of a level. These are the squares of
 * three channels, of 8 bits each and 21 apart, so that one product scales them all. */
static inline uint64_t glow_squares_of(glow_rgb light) {
    return (uint64_t)(light.red * light.red >> 8) |
           (uint64_t)(light.green * light.green >> 8) << 21 |
           (uint64_t)(light.blue * light.blue >> 8) << 42;
}

/* Lays it out, and sums the light of the cells and the sparks. */
glow_status glow_halo_start(glow_radiant *frame, int32_t width, int32_t height, void *memory,
                            size_t size);

/* `light` is squares times a level of 12 bits. */
void glow_halo_add(const glow_haze *halo, ptrdiff_t at, uint64_t light);

void glow_halo_blur(const glow_radiant *frame);

#endif
