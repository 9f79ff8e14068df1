/* Turns GLOW_RGBA pixels into indices of 255 colours. */
#ifndef EXPORT_INDEXER_H
#define EXPORT_INDEXER_H

#include "swatches.h"

#define INDEXER_STEPS 64

/* All zero, then indexer_init(). Each channel is rounded to one of a few steps, which are closest
 * together near the ground. Three steps are then shown as a mix of two colours. */
struct indexer {
    struct swatches swatches;
    uint32_t ground;
    uint8_t steps[3][256];                                                 /* of a level */
    uint8_t levels[3][INDEXER_STEPS];                                      /* of a step */
    _Atomic uint32_t mixes[INDEXER_STEPS * INDEXER_STEPS * INDEXER_STEPS]; /* 0: not yet known */
};

/* It mixes in a pattern that is the same in every frame. The first colour is the ground, which
 * stays flat. */
void indexer_init(struct indexer *indexer, const uint32_t colors[256]);

/* Does a packed picture. Threads can share the indexer. */
void indexer_run(struct indexer *indexer, uint8_t *indices, const uint32_t *pixels, int32_t width,
                 int32_t height);

#endif
