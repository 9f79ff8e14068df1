/* Rectangles. */
#include "glow_private/bits.h"

static bool is_empty(glow_rect rect) {
    return rect.width <= 0 || rect.height <= 0;
}

/* Where a stretch of a positive length ends. */
static int32_t end_of(int32_t start, int32_t length) {
    return start > INT32_MAX - length ? INT32_MAX : start + length;
}

static int32_t length_of(int32_t start, int32_t end) {
    const uint32_t length = end > start ? (uint32_t)end - (uint32_t)start : 0;
    return length < INT32_MAX ? (int32_t)length : INT32_MAX;
}

static glow_rect between(int32_t left, int32_t top, int32_t right, int32_t bottom) {
    const glow_rect rect = {left, top, length_of(left, right), length_of(top, bottom)};
    return is_empty(rect) ? (glow_rect){0, 0, 0, 0} : rect;
}

glow_rect glow_rect_join(glow_rect a, glow_rect b) {
    a = is_empty(a) ? b : a;
    b = is_empty(b) ? a : b;
    return is_empty(a) ? (glow_rect){0, 0, 0, 0}
                       : between(glow_min(a.x, b.x), glow_min(a.y, b.y),
                                 glow_max(end_of(a.x, a.width), end_of(b.x, b.width)),
                                 glow_max(end_of(a.y, a.height), end_of(b.y, b.height)));
}

glow_rect glow_rect_meet(glow_rect a, glow_rect b) {
    return is_empty(a) || is_empty(b)
               ? (glow_rect){0, 0, 0, 0}
               : between(glow_max(a.x, b.x), glow_max(a.y, b.y),
                         glow_min(end_of(a.x, a.width), end_of(b.x, b.width)),
                         glow_min(end_of(a.y, a.height), end_of(b.y, b.height)));
}
