/* What glow/rom_layer.c asks of the ROM in layer.c. */
#ifndef ROMS_LAYER_H
#define ROMS_LAYER_H

#include <stdint.h>

enum { ORDER_COLUMNS = 64, ORDER_ROWS = 48, ORDER_WORDS = ORDER_COLUMNS / 32 * ORDER_ROWS };

typedef struct layer_order {
    uint32_t new_cells; /* the ROM clears it */
    int32_t x, y;
    uint32_t t, deadline;
    uint32_t now[ORDER_WORDS], next[ORDER_WORDS];
} layer_order;

#endif
