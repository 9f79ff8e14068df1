#include "lighting.h"

#include "glow/baked.h"
#include "hw/video.h"

void lighting_load(volatile uint16_t *to, const uint16_t *colors, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        to[i] = colors[i];
    }
}

void lighting_load_world(const struct world_art *art) {
    lighting_load(BG_PALETTE, baked.colors[art->glow], LIGHT_COLORS);
    BG_PALETTE[0] = 0; /* black outside the shutter */
    lighting_load(BG_PALETTE + ART_WALL_BANK * BANK_COLORS, art->wall_colors, ART_COLORS);
    lighting_load(BG_PALETTE + ART_DISTANCE_BANK * BANK_COLORS, art->distance_colors, ART_COLORS);
}
