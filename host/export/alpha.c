#include "alpha.h"

#include <stdlib.h>

enum {
    CHANNELS = 3,
    OPAQUE = UINT8_MAX,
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
            alpha->needs[c][level] =
                level == base ? 0
                              : (uint8_t)((2 * abs(level - base) - 1) * OPAQUE / (2 * room) + 1);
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
