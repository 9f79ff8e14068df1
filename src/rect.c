/* Rectangles. */
#include "glow_private/bits.h"

static bool is_empty(glow_rect rect) {
    return rect.width <= 0 || rect.height <= 0;
}

glow_rect glow_rect_join(glow_rect a, glow_rect b) {
    if (is_empty(a) || is_empty(b)) {
        const glow_rect other = is_empty(a) ? b : a;
        return is_empty(other) ? (glow_rect){0, 0, 0, 0} : other;
    }
    const int32_t x = glow_min(a.x, b.x);
    const int32_t y = glow_min(a.y, b.y);
    return (glow_rect){x, y, glow_max(a.x + a.width, b.x + b.width) - x,
                       glow_max(a.y + a.height, b.y + b.height) - y};
}

glow_rect glow_rect_meet(glow_rect a, glow_rect b) {
    const int32_t x = glow_max(a.x, b.x);
    const int32_t y = glow_max(a.y, b.y);
    const glow_rect both = {x, y, glow_min(a.x + a.width, b.x + b.width) - x,
                            glow_min(a.y + a.height, b.y + b.height) - y};
    return is_empty(both) ? (glow_rect){0, 0, 0, 0} : both;
}
