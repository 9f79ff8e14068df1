/* The lake at night behind the title, as tools/paint.c makes it. */
#ifndef GBA_TITLE_PAINTING_H
#define GBA_TITLE_PAINTING_H

#include "hw/video.h"

typedef struct painting {
    _Alignas(4) uint16_t pixels[SCREEN_HEIGHT][SCREEN_WIDTH];
} painting;

/* The usual one, and the bright one. */
extern const painting paintings[2];

#endif
