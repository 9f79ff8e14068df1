#include "alpha.h"

#include <stdlib.h>
#include <string.h>

enum {
    CHANNELS = 3,
    OPAQUE = UINT8_MAX,
    DITHER_SIDE = 4, /* pixels */
    FAINT = 40,
    ONE_BIT_LEAST = 100 /* more than a halo has, and less than a cell that has cooled */
};

/* A level may be half a step off, and still round to itself. */
void alpha_init(struct alpha *alpha, uint32_t ground, bool is_one_bit) {
    alpha->ground = ground;
    alpha->is_one_bit = is_one_bit;
    for (size_t c = 0; c < CHANNELS; c++) {
        const int32_t base = ((const uint8_t *)&ground)[c];
        for (int32_t level = 0; level <= UINT8_MAX; level++) {
            const int32_t room = level > base ? UINT8_MAX - base : base;
            const int32_t halves = 2 * abs(level - base) - 1;
            alpha->needs[c][level] =
                (uint8_t)(level == base ? 0 : halves * OPAQUE / (2 * room) + 1);
        }
    }
}

static void lift(const struct alpha *alpha, uint8_t levels[CHANNELS + 1]) {
    const uint8_t *ground = (const uint8_t *)&alpha->ground;
    uint8_t most = 1;
    for (size_t c = 0; c < CHANNELS; c++) {
        most = alpha->needs[c][levels[c]] > most ? alpha->needs[c][levels[c]] : most;
    }
    const float gain = (float)OPAQUE / (float)most;
    for (size_t c = 0; c < CHANNELS; c++) {
        const int32_t level =
            (int32_t)((float)(levels[c] - ground[c]) * gain + (float)ground[c] + 0.5F);
        levels[c] = (uint8_t)(level < 0 ? 0 : level < UINT8_MAX ? level : UINT8_MAX);
    }
    levels[CHANNELS] = !alpha->is_one_bit ? most : most >= ONE_BIT_LEAST ? OPAQUE : 0;
}

void alpha_lift(const struct alpha *alpha, uint32_t *pixels, size_t count) {
    for (uint32_t *pixel = pixels; pixel != pixels + count; pixel++) {
        const bool is_lit = *pixel != alpha->ground;
        if (is_lit) {
            lift(alpha, (uint8_t *)pixel);
        }
        *pixel = is_lit && ((uint8_t *)pixel)[CHANNELS] != 0 ? *pixel : 0;
    }
}

static void calm_square(uint32_t *corner, size_t stride) {
    uint32_t sums[CHANNELS + 1] = {0};
    uint8_t least = OPAQUE;
    uint8_t most = 0;
    for (size_t i = 0; i < (size_t)DITHER_SIDE * DITHER_SIDE; i++) {
        const uint8_t *levels = (uint8_t *)&corner[i / DITHER_SIDE * stride + i % DITHER_SIDE];
        const uint8_t alpha = levels[CHANNELS];
        least = alpha < least ? alpha : least;
        most = alpha > most ? alpha : most;
        for (size_t c = 0; c <= CHANNELS; c++) {
            sums[c] += (uint32_t)alpha * (c < CHANNELS ? levels[c] : 1);
        }
    }
    if (most == 0 || most > FAINT) {
        return;
    }
    const uint8_t mean[] = {(uint8_t)(sums[0] / sums[CHANNELS]),
                            (uint8_t)(sums[1] / sums[CHANNELS]),
                            (uint8_t)(sums[2] / sums[CHANNELS]),
                            (uint8_t)((sums[CHANNELS] + 8) / (DITHER_SIDE * DITHER_SIDE))};
    for (size_t i = 0; i < (size_t)DITHER_SIDE * DITHER_SIDE; i++) {
        memcpy(&corner[i / DITHER_SIDE * stride + i % DITHER_SIDE], mean,
               most - least <= 2 ? sizeof mean : CHANNELS);
    }
}

void alpha_calm(uint32_t *pixels, int32_t width, int32_t rows) {
    for (size_t y = 0; y + DITHER_SIDE <= (size_t)rows; y += DITHER_SIDE) {
        for (size_t x = 0; x + DITHER_SIDE <= (size_t)width; x += DITHER_SIDE) {
            calm_square(pixels + y * (size_t)width + x, (size_t)width);
        }
    }
}
