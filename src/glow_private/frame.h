/* What making a frame ready (frame.c) offers to drawing it (draw.c). */
#ifndef GLOW_FRAME_H
#define GLOW_FRAME_H

#include "layer.h"

/* The rows of pixels that a block of dots can light. */
typedef struct glow_extent {
    int16_t top, bottom;
} glow_extent;

#define GLOW_EXTENT_DOTS 16

/* Layers are numbered by shape, and then by count of parents. */
#define GLOW_LAYER_SLOTS (GLOW_SHAPES + 7 * 8)

/* Sets up the layer of a slot, with no stamp or spans. Returns false if it has no light. */
bool glow_layer_init(glow_layer *layer, const glow_frame *frame, int32_t slot);

/* The first pixel of a resting disc in column 0, give or take whole words. Bands align it. */
int32_t glow_frame_word_phase(const glow_frame *frame);

#endif
