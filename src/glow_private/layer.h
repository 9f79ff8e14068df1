/* The cells of a plan that look alike, and a fast way to draw them (draw_cell8.c). */
#ifndef GLOW_LAYER_H
#define GLOW_LAYER_H

#include "band.h"
#include "plan.h"

/* All the cells of one shape and one count of parents: they look alike. It is drawn from its stamp
 * if it has one, else from its spans if it has them, else disc by disc. */
typedef struct glow_layer {
    glow_rect box; /* from the pixel that holds a cell's corner */
    const uint8_t *stamp;
    int32_t stamp_pitch; /* negative for the mirror image of another layer's stamp */
    const glow_spans *spans;
#if GLOW_HAS_SIMD
    const uint8_t *chunks; /* the stamp again, for draw_cell8.c */
    glow_rect chunk_box;
#endif
    glow_disc discs[2];
    int32_t plan_offset; /* words from the start of a plan's row to this shape's */
    uint8_t shape, parents, disc_count;
} glow_layer;

#if GLOW_HAS_SIMD
/* A faster way to draw a plain field of cells of 8 pixels, the usual size for a soup. */
#define GLOW_CHUNKS_CELL 8
#define GLOW_CHUNKS_BYTES (9 * 64 + 32) /* for each layer */

void glow_chunks_cut(glow_layer *layer, uint8_t *memory);
void glow_chunks_draw(const glow_frame *frame, glow_rect area, const glow_target *target,
                      size_t stride);
#endif

#endif
