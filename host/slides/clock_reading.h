/* What a clock's face shows, and the pieces that it is made of. */
#ifndef SLIDES_CLOCK_READING_H
#define SLIDES_CLOCK_READING_H

#include "glowlife.h"

struct clock_reading {
    char digits[GLOW_CLOCK_DIGITS + 1], seconds[GLOW_CLOCK_DIGITS + 1]; /* such as " 941", "05" */
    const char *noon;                                                   /* "AM" or "PM" */
    char date[64];
};

/* The digits of the hours and minutes come first. */
enum { CLOCK_SECONDS = GLOW_CLOCK_DIGITS, CLOCK_COLON = CLOCK_SECONDS + 2, CLOCK_NOON, CLOCK_DATE };

/* Of the colon and the seconds, and of the words. */
enum { SMALL_DIMNESS = 70, WORD_DIMNESS = 130 };

#endif
