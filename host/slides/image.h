/* Reads a PNG file as the light that its dots should give. */
#ifndef SLIDES_IMAGE_H
#define SLIDES_IMAGE_H

#include <stdint.h>

#include "failure.h"

#define IMAGE_SIDE_MAX 16384
#define IMAGE_PIXELS_MAX 50000000

/* The caller frees the tones. */
struct image {
    int32_t width, height;
    uint8_t *tones;
    bool photograph; /* the tones are its brightness; otherwise, how far it stands out */
};

/* A large picture is reduced. "-" is standard input. */
bool image_read(struct image *image, const char *path, struct failure *failure);

/* Makes a copy of another size. Each pixel is the mean of those that it covers. */
bool image_resample(struct image *to, const struct image *from, int32_t width, int32_t height,
                    struct failure *failure);

/* Makes the brightest tones full light, and in a photograph the darkest ones none. */
void image_stretch(struct image *image);

#endif
