/* Reads a picture's file as the light that its dots should give. */
#ifndef PICTURES_IMAGE_H
#define PICTURES_IMAGE_H

#include "failure.h"
#include "glowlife.h"

/* All zero is closed. */
struct image {
    int32_t width, height;
    uint8_t *tones;
    glow_rgb *colors; /* NULL for a drawing that has none but grays */
    bool photograph;  /* the tones are its brightness; otherwise, how far it stands out */
};

/* Dots of one colour stand for a pixel by its brightness. Those that take its colour need the
 * strength of its brightest channel or, if they are ink, of its darkest. */
enum image_dots { DOTS_OF_ONE_COLOR, DOTS_OF_LIGHT, DOTS_OF_INK };

/* A large picture is reduced. "-" is standard input. Close it even after a failure. */
bool image_read(struct image *image, const char *path, enum image_dots dots,
                struct failure *failure);
void image_close(struct image *image);

/* Makes a copy of another size. Each pixel is the mean of those that it covers. */
bool image_resample(struct image *to, const struct image *from, int32_t width, int32_t height,
                    struct failure *failure);

/* Makes the brightest tones full light, and in a photograph the darkest ones none. */
void image_stretch(struct image *image);

#endif
