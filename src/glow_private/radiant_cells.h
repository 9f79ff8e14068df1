/* The sparks that show a plan. */
#ifndef GLOW_RADIANT_CELLS_H
#define GLOW_RADIANT_CELLS_H

#include "block.h"

enum { GLOW_REMAINS = GLOW_SHAPES }; /* the form of a dead cell */

/* How much light a live cell of this age has. */
static inline uint8_t glow_heat(uint8_t age) {
    enum { COOL = 95, COOLING = 12 /* generations */ };
    const int32_t left = glow_max(COOLING - age, 0);
    return (uint8_t)(COOL +
                     (UINT8_MAX - COOL) * left * left * left / (COOLING * COOLING * COOLING));
}

/* Sets the frame's forms and remains, and makes stamps in the memory. */
void glow_cells_prepare(glow_radiant *frame, uint16_t *memory, size_t count);
void glow_cells_add(const glow_radiant *frame, const glow_block *block);

#endif
