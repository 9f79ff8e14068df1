/* Reads a PNG, JPEG, WebP or SVG file, whatever its name. "-" is standard input. */
#ifndef PICTURES_PICTURE_FILE_H
#define PICTURES_PICTURE_FILE_H

#include "failure.h"
#include "pixels.h"

/* Finds the faults that need no decoding: in the file's name, its format or its size. A pipe can be
 * read only once, so it passes. */
bool picture_file_check(const char *path, struct failure *failure);

/* They are upright, and may be reduced to no fewer than PIXELS_USEFUL_SIDE. Free them even after a
 * failure. */
bool picture_file_read(struct pixels *pixels, const char *path, struct failure *failure);

#endif
