/* Smooth light, from a sample for each cell of a view. */
#ifndef GLOW_HAZE_H
#define GLOW_HAZE_H

#include "block.h"
#include "fine_view.h"

/* Three planes of samples, each of `columns` by `rows`. */
typedef struct glow_haze glow_haze;

static inline ptrdiff_t glow_haze_plane(const glow_haze *haze) {
    return (ptrdiff_t)haze->columns * haze->rows + GLOW_BLOCK_PAD;
}

/* Lights a block with it: on top of the ground, or of what the block has. */
void glow_haze_spread(const glow_haze *haze, const glow_block *block, glow_kernel choice,
                      bool on_top);

#endif
