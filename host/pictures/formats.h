/* The formats that are read, each by a file of its own. */
#ifndef PICTURES_FORMATS_H
#define PICTURES_FORMATS_H

#include "decoder.h"

extern const struct picture_format format_png;
extern const struct picture_format format_jpeg;
extern const struct picture_format format_webp;
extern const struct picture_format format_svg;

#endif
