/* A slide for each of some pictures' files. */
#ifndef SLIDES_IMAGE_SLIDES_H
#define SLIDES_IMAGE_SLIDES_H

#include "slides.h"

struct images_desc {
    const char *const *paths;
    int32_t count;
    bool invert;    /* what would be dark is lit */
    bool dark_dots; /* the palette is ink on paper, so a photograph's shadows get the dots */
    bool in_color;  /* the look gives dots the picture's colours */
};

/* Reads them all. NULL after a failure. */
struct slides *image_slides_open(const struct images_desc *desc, struct failure *failure);

#endif
