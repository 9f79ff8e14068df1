/* How near GLOW_RGBA colours are to each other. */
#ifndef EXPORT_SWATCHES_H
#define EXPORT_SWATCHES_H

#include <stdint.h>

/* In the channel that differs most, alpha too. */
int32_t color_distance(uint32_t one, uint32_t other);

struct swatches {
    int16_t red[256], green[256], blue[256];
};

void swatches_init(struct swatches *swatches, const uint32_t colors[256]);

/* Of two that are as near, the first. A transparent one is never the nearest. */
uint8_t swatches_nearest(const struct swatches *swatches, uint32_t color);

#endif
