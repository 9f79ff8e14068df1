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

/* Its width and its height together, up to 2^61. */
static inline int64_t region_girth(struct region region) {
    const uint64_t girth = (uint64_t)region.width + (uint64_t)region.height;
    return girth >> 61 == 0 ? (int64_t)girth : INT64_C(1) << 61;
}

#endif
