/* Loads the game's colours: as they were drawn, or in bright mode raised for the first Game Boy
 * Advance's unlit screen, on which the lower half of each channel looks black. */
#ifndef FIREFLY_LIGHTING_H
#define FIREFLY_LIGHTING_H

#include "art.h"

/* The glow's colours, and the banks of the walls and the distance. */
void lighting_load_world(const struct world_art *art);

/* Any others, to BG_PALETTE or SPRITE_PALETTE. */
void lighting_load(volatile uint16_t *to, const uint16_t *colors, int32_t count);

#endif
