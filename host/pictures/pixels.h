/* A picture as its file gives it. */
#ifndef PICTURES_PIXELS_H
#define PICTURES_PIXELS_H

#include <stdint.h>

/* Dots have no use for more pixels than this along a picture's longer side. */
#define PIXELS_USEFUL_SIDE 1024

/* In sRGB, and not multiplied by alpha. */
struct pixel {
    uint8_t red, green, blue, alpha;
};

struct pixels {
    int32_t width, height;
    struct pixel *at; /* row by row */
};

#endif
