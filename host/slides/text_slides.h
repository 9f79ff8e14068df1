/* A slide for each of some texts, all at one size and on one baseline. */
#ifndef SLIDES_TEXT_SLIDES_H
#define SLIDES_TEXT_SLIDES_H

#include "slides.h"

/* The texts are UTF-8 and must outlive the result, as must `font`, which is the name of a file or
 * of an installed font, or NULL for the library's. NULL after a failure. */
struct slides *text_slides_open(const char *const *texts, int32_t count, const char *font,
                                struct failure *failure);

#endif
