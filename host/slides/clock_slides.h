/* A clock face for each second. Each digit is a piece, so only those that change fly. */
#ifndef SLIDES_CLOCK_SLIDES_H
#define SLIDES_CLOCK_SLIDES_H

#include "slides.h"

struct clock_desc {
    int64_t start;    /* of slide 0, in seconds since 1970; it is shown as local time */
    bool live;        /* it keeps to the real time */
    bool dated;       /* the day and month are shown */
    bool twelve;      /* hours run from 1 to 12, with AM and PM */
    int64_t count;    /* of seconds; 0: for ever */
    const char *font; /* as for text_slides_open() */
};

/* Finds the first moment at which local clocks read `wall`, which counts seconds as if it were UTC.
 * Fails for a time that they skip. */
bool clock_moment_of(int64_t wall, int64_t *moment, struct failure *failure);

/* NULL after a failure. */
struct slides *clock_slides_open(const struct clock_desc *desc, struct failure *failure);

#endif
