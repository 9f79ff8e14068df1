#include "region.h"

static int64_t least(int64_t a, int64_t b) {
    return a < b ? a : b;
}

static int64_t most(int64_t a, int64_t b) {
    return a > b ? a : b;
}

struct region region_join(struct region a, struct region b) {
    if (a.width == 0 || b.width == 0) {
        return a.width == 0 ? b : a;
    }
    const int64_t x = least(a.x, b.x);
    const int64_t y = least(a.y, b.y);
    return (struct region){x, y, most(a.x + a.width, b.x + b.width) - x,
                           most(a.y + a.height, b.y + b.height) - y};
}

struct region region_meet(struct region a, struct region b) {
    const int64_t x = most(a.x, b.x);
    const int64_t y = most(a.y, b.y);
    const int64_t width = least(a.x + a.width, b.x + b.width) - x;
    const int64_t height = least(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (struct region){x, y, width, height} : (struct region){0};
}

struct region region_grow(struct region region, int64_t margin) {
    return (struct region){region.x - margin, region.y - margin, region.width + 2 * margin,
                           region.height + 2 * margin};
}

bool region_holds(struct region outer, struct region inner) {
    const struct region both = region_meet(outer, inner);
    return both.width == inner.width && both.height == inner.height;
}
