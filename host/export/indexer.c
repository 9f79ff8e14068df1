#include "indexer.h"

#include <float.h>
#include <math.h>
#include <stdatomic.h>
#include <string.h>

enum { CHANNELS = 3, STEPS = INDEXER_STEPS };

/* A mix has a byte for each of these. Its share is of the second index, in PHASES. */
enum { AT_NEAREST = 0, AT_PARTNER = 8, AT_SHARE = 16, IS_KNOWN = 1 << 24, PHASES = 16 };

#define FINE_LEVELS 4.0 /* from the ground: about how far the finest steps go */

/* What the grain of a mix costs, beside as large an error in its mean: in a halo, and in a spark,
 * which is too small to show bands. */
#define HALO_GRAIN 0.35F
#define SPARK_GRAIN 0.9F

static double bend(double way) {
    return copysign(sqrt(fabs(way) + FINE_LEVELS) - sqrt(FINE_LEVELS), way);
}

static void init_channel(struct indexer *indexer, size_t channel) {
    const int32_t ground = ((const uint8_t *)&indexer->ground)[channel];
    const double range = bend(UINT8_MAX - ground) - bend(-ground);
    uint8_t *steps = indexer->steps[channel];
    for (int32_t level = 0, first = 0; level <= UINT8_MAX; level++) {
        steps[level] =
            (uint8_t)lround((bend(level - ground) - bend(-ground)) / range * (STEPS - 1));
        first = steps[level] == steps[first] ? first : level;
        indexer->levels[channel][steps[level]] = (uint8_t)((first + level + (first & 1)) / 2);
    }
}

void indexer_init(struct indexer *indexer, const uint32_t colors[256]) {
    swatches_init(&indexer->swatches, colors);
    indexer->ground = colors[0];
    for (size_t channel = 0; channel < CHANNELS; channel++) {
        init_channel(indexer, channel);
    }
}

/* The partner is the one that brings the nearest colour closest, for the least grain. */
static uint32_t find_mix(const struct swatches *swatches, uint32_t color, float grain) {
    const uint8_t *levels = (const uint8_t *)&color;
    const uint8_t nearest = swatches_nearest(swatches, color);
    const int32_t from[] = {swatches->red[nearest], swatches->green[nearest],
                            swatches->blue[nearest]};
    float gains[256];
    float shares[256];
    for (size_t i = 0; i < 256; i++) {
        const float way[] = {(float)(swatches->red[i] - from[0]),
                             (float)(swatches->green[i] - from[1]),
                             (float)(swatches->blue[i] - from[2])};
        const float square = way[0] * way[0] + way[1] * way[1] + way[2] * way[2];
        const float pull = way[0] * (float)(levels[0] - from[0]) +
                           way[1] * (float)(levels[1] - from[1]) +
                           way[2] * (float)(levels[2] - from[2]) - square * grain / 2;
        shares[i] = pull / (square * (1 - grain) + FLT_MIN);
        gains[i] = fabsf(pull) * shares[i];
    }
    uint32_t partner = nearest;
    float most = 0;
    for (uint32_t i = 0; i < 256; i++) {
        if (gains[i] > most) {
            most = gains[i];
            partner = i;
        }
    }
    const uint32_t share = (uint32_t)(shares[partner] * PHASES + 0.5F);
    return IS_KNOWN | share << AT_SHARE | partner << AT_PARTNER | (uint32_t)nearest << AT_NEAREST;
}

/* Threads that learn the same at once agree. */
static uint32_t learn(struct indexer *indexer, size_t key) {
    const uint8_t levels[] = {indexer->levels[0][key / STEPS / STEPS],
                              indexer->levels[1][key / STEPS % STEPS],
                              indexer->levels[2][key % STEPS], UINT8_MAX};
    uint32_t color;
    memcpy(&color, levels, sizeof color);
    const float lit = (float)color_distance(color, indexer->ground) / UINT8_MAX;
    const uint32_t mix =
        find_mix(&indexer->swatches, color, HALO_GRAIN + (SPARK_GRAIN - HALO_GRAIN) * lit);
    atomic_store_explicit(&indexer->mixes[key], mix, memory_order_relaxed);
    return mix;
}

void indexer_run(struct indexer *indexer, uint8_t *indices, const uint32_t *pixels, int32_t width,
                 int32_t height) {
    static const uint8_t bayer[4][4] = {
        {0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}};
    const uint32_t ground = indexer->ground;
    for (size_t y = 0; y < (size_t)height; y++) {
        for (size_t x = 0; x < (size_t)width; x++, pixels++, indices++) {
            if (*pixels == ground) {
                *indices = 0;
                continue;
            }
            const uint8_t *levels = (const uint8_t *)pixels;
            const size_t key =
                ((size_t)indexer->steps[0][levels[0]] * STEPS + indexer->steps[1][levels[1]]) *
                    STEPS +
                indexer->steps[2][levels[2]];
            uint32_t mix = atomic_load_explicit(&indexer->mixes[key], memory_order_relaxed);
            mix = mix != 0 ? mix : learn(indexer, key);
            const uint32_t takes_partner = (uint8_t)(mix >> AT_SHARE) > bayer[y % 4][x % 4];
            *indices = (uint8_t)(mix >> takes_partner * AT_PARTNER);
        }
    }
}
