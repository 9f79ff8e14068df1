/* The colour of each light, from the library's palettes as they were baked. */
#ifndef GLOW_COLORS_H
#define GLOW_COLORS_H

#include "glow/baked.h"
#include "hw/dma.h"

/* Writes LIGHT_COLORS colours, to BG_PALETTE or anywhere that is aligned for DMA. */
static inline void colors_copy(volatile uint16_t *to, int32_t palette) {
    dma_copy(to, baked.colors[palette], sizeof baked.colors[0]);
}

#endif
