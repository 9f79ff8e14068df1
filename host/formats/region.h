/* A rectangle of cells, in Golly's coordinates. One of pixels is the library's glow_rect. */
#ifndef FORMATS_REGION_H
#define FORMATS_REGION_H

#include <stdbool.h>
#include <stdint.h>

/* One of no width holds nothing. */
struct region {
    int64_t x, y, width, height;
};

/* The box of both, and the part that they share. */
struct region region_join(struct region a, struct region b);
struct region region_meet(struct region a, struct region b);

bool region_holds(struct region outer, struct region inner);
struct region region_grow(struct region region, int64_t margin);

#endif
