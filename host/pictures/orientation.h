/* Which way up a camera was held, as EXIF records it. */
#ifndef PICTURES_ORIENTATION_H
#define PICTURES_ORIENTATION_H

#include <stdbool.h>
#include <stddef.h>

#include "pixels.h"

/* What makes a picture upright, in this order. All false leaves it as it is. */
struct orientation {
    bool flip_x, flip_y, transpose;
};

/* Changes nothing unless the bytes are EXIF, with or without the label that JPEG gives it, and have
 * a valid orientation. */
void orientation_read(struct orientation *orientation, const uint8_t *exif, size_t size);

/* False if out of memory. */
bool orientation_apply(struct orientation orientation, struct pixels *pixels);

#endif
