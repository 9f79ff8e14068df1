/* A block of radiant light, and the kernels that work on it. lanes.h says how those are built. */
#ifndef GLOW_BLOCK_H
#define GLOW_BLOCK_H

#include "band.h"
#include "form.h"

enum { GLOW_CHANNELS = 3 };

/* The light of an area, as a row each of red, green and blue for every row of pixels. A kernel may
 * spill GLOW_BLOCK_PAD values past either end of one. 64 is a level of the screen's 256, before the
 * tone curve bends it. */
typedef struct glow_block {
    uint16_t *light;
    int32_t pitch;
    glow_rect area;
    uint16_t ground[GLOW_CHANNELS]; /* the light that shows as it */
    uint16_t *spare;                /* GLOW_BLOCK_SPARE rows */
    bool follows; /* the last block had the same columns, and the first three spare rows are its */
} glow_block;

enum { GLOW_BLOCK_PAD = 16, GLOW_BLOCK_SPARE = 12 };

static inline uint16_t *glow_block_row(const glow_block *block, int32_t y) {
    return block->light + (ptrdiff_t)(y - block->area.y) * GLOW_CHANNELS * block->pitch;
}

/* One spark of a row of them. */
typedef struct glow_spot {
    glow_subpx x;
    uint16_t light[GLOW_CHANNELS]; /* 0 to 255 */
} glow_spot;

static inline glow_spot glow_spot_make(glow_subpx x, glow_rgb light, int32_t level) {
    level += level >> 7;
    return (glow_spot){x,
                       {(uint16_t)((light.red * level + 128) >> 8),
                        (uint16_t)((light.green * level + 128) >> 8),
                        (uint16_t)((light.blue * level + 128) >> 8)}};
}

/* A haze's largest sample, in which 8 is a level; and how far, and how much, a blur takes. */
enum { GLOW_HAZE_MAX = 1023, GLOW_BLUR_REACH = 9, GLOW_BLUR_MAX = 16383 };

/* The quadratic B-spline round a sample: the weights, of 64, of the ones before and after it. */
typedef struct glow_weights {
    const uint16_t *before, *after;
} glow_weights;

typedef struct glow_spark_kernel {
    int32_t lanes;
    void (*clear)(const glow_block *block);
    /* Draws a form's box at `pitch`, which is a multiple of the lanes. */
    void (*stamp)(uint16_t *stamp, int32_t pitch, const glow_form *form, glow_subpx x,
                  glow_subpx y);
    void (*add)(const glow_block *block, const glow_form *form, glow_subpx y,
                const glow_spot *spots, int32_t count);
    void (*tone)(const glow_block *block, bool ink, glow_format format, uint8_t *pixels,
                 size_t stride);
} glow_spark_kernel;

typedef struct glow_haze_kernel {
    /* Turns a plane of light, up to GLOW_BLUR_MAX, into its halo, up to `gain`, but for
     * GLOW_BLUR_REACH samples round the rim. `spare` holds two planes, and each has GLOW_BLOCK_PAD
     * more at its end. */
    void (*blur)(uint16_t *plane, uint16_t *spare, int32_t columns, int32_t rows, int32_t gain);
    /* Sample i, from 1, gives a row the pixels up to ends[i - 1]. */
    void (*widen)(uint16_t *row, const uint16_t *samples, const uint16_t *ends, int32_t width,
                  glow_weights weights);
    /* Lights so many rows of the block, from y, with three widened ones: on top of the ground, or
     * of what they have. */
    void (*spread)(const glow_block *block, int32_t y, int32_t count, uint16_t *const widened[3],
                   glow_weights weights, bool on_top);
    /* The block has a mist's colours on the ground. Scales those of row y by 0 to 255. */
    void (*veil)(const glow_block *block, int32_t y, const uint16_t *density);
} glow_haze_kernel;

extern const glow_spark_kernel glow_sparks_plain, glow_sparks_simd, glow_sparks_avx2;
extern const glow_haze_kernel glow_hazes_plain, glow_hazes_simd, glow_hazes_avx2;

/* The light that the tone curve shows as exactly this level, of so many bits, with any dither. */
uint16_t glow_light_for(uint8_t level, int32_t bits);

#endif
