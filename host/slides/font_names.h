/* Finds a font's file: an installed one by its name, through fontconfig. */
#ifndef SLIDES_FONT_NAMES_H
#define SLIDES_FONT_NAMES_H

#include <limits.h>

#include "failure.h"

struct font_file {
    char path[PATH_MAX];
    int index; /* of the face, as FreeType counts them */
};

/* `name` is a file or, if there is none, a family in any case, or a kind such as "serif". A style
 * may follow, as in "Inter Bold", or fontconfig's properties, as in "Inter:bold". No other font
 * ever stands in for it. */
bool font_find(struct font_file *file, const char *name, struct failure *failure);

#endif
