#include "swatches.h"

#include <stdlib.h>

enum { ALPHA = 3, OUT_OF_REACH = -512 };

int32_t color_distance(uint32_t one, uint32_t other) {
    int32_t most = 0;
    for (; one != other; one >>= 8, other >>= 8) {
        const int32_t way = abs((uint8_t)one - (uint8_t)other);
        most = way > most ? way : most;
    }
    return most;
}

void swatches_init(struct swatches *swatches, const uint32_t colors[256]) {
    for (size_t i = 0; i < 256; i++) {
        const uint8_t *levels = (const uint8_t *)&colors[i];
        swatches->red[i] = (int16_t)(levels[ALPHA] != 0 ? levels[0] : OUT_OF_REACH);
        swatches->green[i] = levels[1];
        swatches->blue[i] = levels[2];
    }
}

uint8_t swatches_nearest(const struct swatches *swatches, uint32_t color) {
    const uint8_t *levels = (const uint8_t *)&color;
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < 256; i++) {
        const int16_t red = (int16_t)(swatches->red[i] - levels[0]);
        const int16_t green = (int16_t)(swatches->green[i] - levels[1]);
        const int16_t blue = (int16_t)(swatches->blue[i] - levels[2]);
        const int32_t rank = (red * red + green * green + blue * blue) << 8 | i;
        best = rank < best ? rank : best;
    }
    return (uint8_t)best;
}
