#include "hues.h"

#include "art.h"
#include "glow/light.h"
#include "hw/video.h"

enum { DARK_RED = 4, RED, LIGHT_BLUE = 14, DARK_BLUE }; /* d, r, c and t in art/sprites.txt */

static struct tint {
    _Alignas(4) uint16_t plain[BANK_COLORS];
    uint16_t color;
    int32_t amount;
} wall_tint, distance_tint;

static void make_bank(int32_t bank, uint16_t light, uint16_t dark) {
    volatile uint16_t *to = SPRITE_PALETTE + bank * BANK_COLORS;
    for (int32_t i = 0; i < BANK_COLORS; i++) {
        to[i] = SPRITE_PALETTE[i];
    }
    to[LIGHT_BLUE] = light;
    to[DARK_BLUE] = dark;
}

void hues_enter(void) {
    for (int32_t door = 0; door < LEVEL_DOORS; door++) {
        const volatile uint16_t *own =
            &BG_PALETTE[ART_DOOR_BANK * BANK_COLORS + hues_of_door(door)];
        make_bank(BANK_DOORS + door, own[0], own[1]);
    }
    make_bank(BANK_GLOW, BG_PALETTE[LIGHT_FULL * 2 / 3], BG_PALETTE[LIGHT_FULL * 2 / 5]);
    make_bank(BANK_DANGER, SPRITE_PALETTE[RED], SPRITE_PALETTE[DARK_RED]);
    for (int32_t i = 0; i < BANK_COLORS; i++) {
        wall_tint.plain[i] = BG_PALETTE[ART_WALL_BANK * BANK_COLORS + i];
        distance_tint.plain[i] = BG_PALETTE[ART_DISTANCE_BANK * BANK_COLORS + i];
    }
    wall_tint.amount = distance_tint.amount = 0;
}

/* With green moved to the upper half, each channel has room for its product. */
uint16_t hues_mix(uint32_t from, uint32_t to, int32_t amount) {
    const uint32_t apart = 0x03E07C1F;
    const uint32_t sum = ((from | from << 16) & apart) * (uint32_t)(TINT_FULL - amount) +
                         ((to | to << 16) & apart) * (uint32_t)amount;
    const uint32_t mixed = sum / TINT_FULL & apart;
    return (uint16_t)(mixed | mixed >> 16);
}

static void tint_bank(struct tint *tint, int32_t bank, uint16_t color, int32_t amount) {
    if (amount == tint->amount && (color == tint->color || amount == 0)) {
        return;
    }
    tint->color = color;
    tint->amount = amount;
    for (int32_t i = 1; i < BANK_COLORS; i++) {
        BG_PALETTE[bank * BANK_COLORS + i] = hues_mix(tint->plain[i], color, amount);
    }
}

void hues_tint(uint16_t color, int32_t distance, int32_t walls) {
    tint_bank(&distance_tint, ART_DISTANCE_BANK, color, distance);
    tint_bank(&wall_tint, ART_WALL_BANK, color, walls);
}
