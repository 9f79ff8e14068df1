/* Turns GLOW_RGBA pixels into indices of 256 colours. */
#ifndef EXPORT_INDEXER_H
#define EXPORT_INDEXER_H

#include "glowlife.h"

struct swatches {
    int16_t red[256], green[256], blue[256];
};

void swatches_init(struct swatches *swatches, const uint32_t colors[256]);

/* Of two that are as near, the first. */
uint8_t swatches_nearest(const struct swatches *swatches, uint32_t color);

#define INDEXER_BITS 18

/* All zero, then indexer_init(). */
struct indexer {
    struct swatches swatches;
    uint32_t ground;
    bool dithers;
    uint32_t known[1 << INDEXER_BITS]; /* by a hash: a colour, with its index in place of alpha */
};

/* Pixels that do not all have those colours are dithered, in a pattern that is the same in every
 * frame. The first colour is the ground, which stays flat. */
void indexer_init(struct indexer *indexer, const uint32_t colors[256], bool dithers);

/* Does whole rows of a packed picture. */
void indexer_run(struct indexer *indexer, uint8_t *indices, const uint32_t *pixels, int32_t width,
                 int32_t top, int32_t rows);

#endif
