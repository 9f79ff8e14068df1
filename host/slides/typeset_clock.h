/* A clock's face in a font of the user's. Each digit is centred in a place as wide as the widest,
 * so that none moves when another changes. */
#ifndef SLIDES_TYPESET_CLOCK_H
#define SLIDES_TYPESET_CLOCK_H

#include "clock_reading.h"
#include "typeface.h"

/* One size of type. */
struct type_size {
    int32_t cell, em;
    bool legible;
    /* In cells: the top of the digits, from the baseline; their height; and a digit's place. */
    int32_t top, height, pitch;
};

struct typeset_clock {
    /* The caller sets these, and closes the typeface. */
    struct slides *slides; /* whose sizes and warning it sets */
    bool dated, twelve;
    struct typeface *typeface;

    struct type_size large, small, words;
    int32_t colon_width, colon_y; /* in large cells; y is the baseline that centres it */
    int32_t left, date_y;         /* pixels: where the digits start, and the date's baseline */
};

bool typeset_clock_open(struct typeset_clock *clock, const char *font, struct failure *failure);

/* As fit() and make() of slides. */
bool typeset_clock_fit(struct typeset_clock *clock, int32_t width, int32_t height, int32_t cell,
                       struct failure *failure);
bool typeset_clock_write(const struct typeset_clock *clock, struct piece *pieces,
                         const struct clock_reading *reading, struct failure *failure);

#endif
