/* Blurs light into a halo, and enlarges a haze into a block. See lanes.h. */
#ifndef GLOW_HAZE_KERNEL_H
#define GLOW_HAZE_KERNEL_H

#include "lanes.h"

/* ---- The halo ---- */

/* The samples round one, `step` apart, by weights that go from the middle out. */
LANES_INLINE lanes weigh(const uint16_t *middle, ptrdiff_t step, const uint16_t *weights,
                         int32_t reach) {
    lanes sum = scale(load(middle), all(weights[0]));
    GLOW_UNROLL
    for (int32_t i = 1; i <= reach; i++) {
        sum += scale(load(middle - i * step) + load(middle + i * step), all(weights[i]));
    }
    return sum;
}

/* Rises steeply and then less so, so that one cell's halo shows and a crowd's is no fog. */
LANES_INLINE lanes halo_of(lanes near, lanes far, lanes gain) {
    const lanes one = all(LANES_ONE);
    const lanes light = near + (near >> 1) + (far >> 1);
    const lanes faint = one - darkness(one, least(light, all(LANES_ONE / 16)) << 4);
    const lanes strong = one - darkness(one, light);
    return scale((faint >> 3) + strong - (strong >> 3), gain);
}

LANES_KERNEL void blur_plane(uint16_t *plane, uint16_t *spare, int32_t columns, int32_t rows,
                             int32_t gain) {
    /* A Gaussian of 0.75 samples; and (1 - (i / 10)^2)^4, which is like one of 3 and ends at 0. */
    static const uint16_t narrow[] = {17400, 7153, 497};
    static const uint16_t wide[] = {4024, 3866, 3418, 2760, 2004, 1273, 675, 272, 68, 5};
    const ptrdiff_t count = (ptrdiff_t)columns * rows;
    uint16_t *near = spare;
    uint16_t *far = spare + count + GLOW_BLOCK_PAD;
    for (ptrdiff_t i = GLOW_BLUR_REACH; i < count - GLOW_BLUR_REACH; i += GLOW_LANES) {
        store(near + i, weigh(plane + i, 1, narrow, 2));
        store(far + i, weigh(plane + i, 1, wide, GLOW_BLUR_REACH));
    }
    const ptrdiff_t rim = GLOW_BLUR_REACH * ((ptrdiff_t)columns + 1);
    for (ptrdiff_t i = rim; i < count - rim; i += GLOW_LANES) {
        store(plane + i, halo_of(weigh(near + i, columns, narrow, 2),
                                 weigh(far + i, columns, wide, GLOW_BLUR_REACH), all(gain)));
    }
}

/* ---- Enlarging ---- */

/* Three samples in a line. */
typedef struct spline {
    lanes middle, to_before, to_after;
} spline;

LANES_INLINE spline spline_of(lanes before, lanes middle, lanes after) {
    return (spline){middle << 6, before - middle, after - middle};
}

/* 64 times as large as the samples. */
LANES_INLINE lanes spline_at(const spline *curve, lanes before, lanes after) {
    return curve->middle + curve->to_before * before + curve->to_after * after;
}

LANES_KERNEL void widen_row(uint16_t *row, const uint16_t *samples, const uint16_t *ends,
                            int32_t width, glow_weights weights) {
    for (int32_t x = 0; x < width; x = *ends++, samples++) {
        const spline curve = spline_of(all(samples[0]), all(samples[1]), all(samples[2]));
        for (const int32_t end = *ends; x < end; x += GLOW_LANES) {
            store(row + x,
                  spline_at(&curve, load(weights.before + x), load(weights.after + x)) >> 6);
        }
    }
}

LANES_INLINE void spread_on(const glow_block *block, int32_t y, int32_t count,
                            uint16_t *const widened[3], glow_weights weights, bool on_top) {
    const ptrdiff_t pitch = block->pitch;
    const int32_t width = block->area.width;
    uint16_t *first_row = glow_block_row(block, y);
    const lanes ground[] = {all(block->ground[0]), all(block->ground[1]), all(block->ground[2])};
    for (int32_t x = 0; x < width; x += GLOW_LANES) {
        spline curves[GLOW_CHANNELS];
        GLOW_UNROLL
        for (ptrdiff_t c = 0; c < GLOW_CHANNELS; c++) {
            const ptrdiff_t at = c * pitch + x;
            curves[c] =
                spline_of(load(widened[0] + at), load(widened[1] + at), load(widened[2] + at));
        }
        uint16_t *light = first_row + x;
        for (int32_t row = 0; row < count; row++) {
            const lanes before = all(weights.before[row]);
            const lanes after = all(weights.after[row]);
            GLOW_UNROLL
            for (ptrdiff_t c = 0; c < GLOW_CHANNELS; c++, light += pitch) {
                store(light, plus(on_top ? load(light) : ground[c],
                                  spline_at(&curves[c], before, after) >> 3));
            }
        }
    }
}

/* With `on_top` a constant, neither loop has a choice in it. */
LANES_KERNEL void spread_rows(const glow_block *block, int32_t y, int32_t count,
                              uint16_t *const widened[3], glow_weights weights, bool on_top) {
    if (on_top) {
        spread_on(block, y, count, widened, weights, true);
    } else {
        spread_on(block, y, count, widened, weights, false);
    }
}

/* ---- Mist ---- */

LANES_KERNEL void veil_row(const glow_block *block, int32_t y, const uint16_t *density) {
    uint16_t *light = glow_block_row(block, y);
    for (int32_t c = 0; c < GLOW_CHANNELS; c++, light += block->pitch) {
        const lanes ground = all(block->ground[c]);
        for (int32_t x = 0; x < block->area.width; x += GLOW_LANES) {
            store(light + x, plus(ground, ((load(light + x) - ground) >> 5) * load(density + x)));
        }
    }
}

#define HAZE_KERNEL                                                                                \
    { blur_plane, widen_row, spread_rows, veil_row }

#endif
