/* The colours that a cave adds to the art's: a bank of sprite colours for each door, and tints. */
#ifndef FIREFLY_HUES_H
#define FIREFLY_HUES_H

#include "logic/level.h"

enum {
    BANK_LABELS = 7,
    BANK_DOORS, /* for each door, the sprites' colours with its own two for the blues */
    BANK_GLOW = BANK_DOORS + LEVEL_DOORS, /* the same with the glow's */
    BANK_DANGER,                          /* and with red */
    TINT_FULL = 16
};

/* The first of a door's two among door_colors. */
static inline uint32_t hues_of_door(int32_t door) {
    return 3 + 2 * (uint32_t)door;
}

/* Call it after scenery_enter(). */
void hues_enter(void);

/* Mixes a colour into the distance and into the walls, each by up to TINT_FULL. */
void hues_tint(uint16_t color, int32_t distance, int32_t walls);

/* So many sixteenths of the way from one colour to another. */
uint16_t hues_mix(uint32_t from, uint32_t to, int32_t amount);

#endif
