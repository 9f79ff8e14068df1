/* The fields that the bitmap has stamps for. Each is centred on the screen, and has any rows. */
#ifndef GLOW_LAYOUTS_H
#define GLOW_LAYOUTS_H

#include <stdint.h>

/* The widest field of its kind. Those with an even number of columns fewer share its stamps. */
typedef struct layout {
    uint8_t cell, columns;
} layout;

enum { LAYOUT_COUNT = 13, LAYOUT_COLUMNS_MAX = 64, LAYOUT_ROWS_MAX = 53 };

/* From the largest cells down. Equal stamps are stored once, so a second layout costs little if its
 * columns lie across words as the first one's do. */
static const layout layouts[LAYOUT_COUNT] = {
    {24, 8}, {16, 13}, {16, 14}, {14, 16}, {10, 23}, {8, 29}, {8, 30},
    {6, 38}, {5, 46},  {5, 47},  {4, 58},  {4, 59},  {3, 64},
};

/* The index of the layout that holds such a field, or -1. */
static inline int32_t layout_find(int32_t cell, int32_t columns) {
    for (int32_t i = 0; i < LAYOUT_COUNT; i++) {
        const int32_t spare = layouts[i].columns - columns;
        if (layouts[i].cell == cell && spare >= 0 && spare % 2 == 0) {
            return i;
        }
    }
    return -1;
}

#endif
