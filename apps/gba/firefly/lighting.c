#include "lighting.h"

#include "glow/baked.h"
#include "hw/dma.h"
#include "hw/fixed.h"
#include "hw/video.h"
#include "save/save.h"

enum { CHANNELS = 3, CHANNEL_BITS = 5, CHANNEL_MAX = 31 };

/* In bright mode the walls' lightness starts from here, where the unlit screen begins to show. */
enum { WALL_FLOOR = 10 };

/* 31 * (level / 31) ^ (2.2 / 4): as light on a screen of gamma 4 as it was drawn for one of 2.2. */
static const uint8_t raised[CHANNEL_MAX + 1] = {0,  5,  7,  9,  10, 11, 13, 14, 15, 16, 17,
                                                18, 18, 19, 20, 21, 22, 22, 23, 24, 24, 25,
                                                26, 26, 27, 28, 28, 29, 29, 30, 30, 31};

/* Then scales the channels alike, which keeps the hue, so that lightness runs from `floor` up. */
static uint16_t brighten(uint16_t color, int32_t floor) {
    const int32_t levels[CHANNELS] = {raised[color & CHANNEL_MAX],
                                      raised[color >> CHANNEL_BITS & CHANNEL_MAX],
                                      raised[color >> 2 * CHANNEL_BITS & CHANNEL_MAX]};
    const int32_t lightness = (2 * levels[0] + 5 * levels[1] + levels[2]) / 8;
    fixed gain = FIXED_ONE;
    if (floor > 0 && lightness > 0) {
        gain += fixed_from_int(floor * (CHANNEL_MAX - lightness)) / (CHANNEL_MAX * lightness);
    }
    int32_t result = 0;
    for (int32_t i = 0; i < CHANNELS; i++) {
        result |= clamp(fixed_round(levels[i] * gain), 0, CHANNEL_MAX) << i * CHANNEL_BITS;
    }
    return (uint16_t)result;
}

static void load(volatile uint16_t *to, const uint16_t *colors, int32_t count, int32_t floor) {
    const bool bright = save_get_flag(SAVE_BRIGHT);
    for (int32_t i = 0; i < count; i++) {
        to[i] = bright ? brighten(colors[i], floor) : colors[i];
    }
}

void lighting_load(volatile uint16_t *to, const uint16_t *colors, int32_t count) {
    load(to, colors, count, 0);
}

void lighting_load_world(const struct world_art *art) {
    lighting_load(BG_PALETTE, baked.colors[art->glow], LIGHT_COLORS);
    BG_PALETTE[0] = 0; /* black outside the shutter */
    load(BG_PALETTE + ART_WALL_BANK * BANK_COLORS, art->wall_colors, ART_COLORS, WALL_FLOOR);
    /* The distance is never raised: it is the dark that all else must stand out from. */
    dma_copy(BG_PALETTE + ART_DISTANCE_BANK * BANK_COLORS, art->distance_colors,
             sizeof art->distance_colors);
}
