#ifndef SLIDES_LINE_H
#define SLIDES_LINE_H

#include <stddef.h>

#define TEXT_BYTES_MAX 1000

/* The bytes from `start` up to `end` of a text, which is valid UTF-8 of at most TEXT_BYTES_MAX. The
 * rest of its paragraph decides which way the line runs. */
struct line {
    const char *text;
    size_t start, end;
};

#endif
