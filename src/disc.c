/* One disc of light: the plain path, which defines all the others. */
#include "glow_private/disc.h"

/* 255 (1 - smoothstep(i / 256)). The upper half is dark, so that two squares need no clip. */
#define FALLOFF(i) ((255ULL * (256 - (i)) * (256 - (i)) * (256 + 2 * (i)) + (1ULL << 23)) >> 24)
#define FALLOFF4(i) FALLOFF(i), FALLOFF((i) + 1), FALLOFF((i) + 2), FALLOFF((i) + 3)
#define FALLOFF16(i) FALLOFF4(i), FALLOFF4((i) + 4), FALLOFF4((i) + 8), FALLOFF4((i) + 12)
#define FALLOFF64(i) FALLOFF16(i), FALLOFF16((i) + 16), FALLOFF16((i) + 32), FALLOFF16((i) + 48)

const uint8_t glow_falloff[GLOW_FALLOFF_SIZE] = {FALLOFF64(0ULL), FALLOFF64(64ULL),
                                                 FALLOFF64(128ULL), FALLOFF64(192ULL)};

/* 256 sqrt(1 - i / 32), rounded up, less one. */
const uint8_t glow_chords[33] = {255, 251, 247, 243, 239, 235, 230, 226, 221, 217, 212,
                                 207, 202, 197, 191, 186, 181, 175, 169, 163, 156, 150,
                                 143, 135, 127, 119, 110, 101, 90,  78,  63,  45,  0};

void glow_squares(uint8_t *squares, int32_t first, int32_t count, glow_subpx centre,
                  uint32_t inverse) {
    glow_subpx distance = glow_pixel_centre(first) - centre;
    for (int32_t i = 0; i < count; i++, distance += GLOW_SUBPX) {
        squares[i] = (uint8_t)glow_min((int32_t)glow_square(distance, inverse), GLOW_SQUARE_MAX);
    }
}

glow_rect glow_discs_box(const glow_disc *discs, int32_t count) {
    const glow_disc *a = &discs[0];
    const glow_disc *b = &discs[count - 1];
    const int32_t x = glow_pixel_after(glow_min(a->x - a->radius, b->x - b->radius));
    const int32_t y = glow_pixel_after(glow_min(a->y - a->radius, b->y - b->radius));
    return (glow_rect){x, y, glow_pixel_from(glow_max(a->x + a->radius, b->x + b->radius)) - x,
                       glow_pixel_from(glow_max(a->y + a->radius, b->y + b->radius)) - y};
}

GLOW_NOINLINE void add_span(uint8_t *pixel, const uint8_t *square, int32_t count,
                            const uint8_t *falloff, const glow_gain *shared, uint32_t full) {
    const glow_gain gain = *shared;
    for (const uint8_t *end = square + count; square != end; square++, pixel++) {
        /* NOLINTNEXTLINE(clang-analyzer-core.uninitialized.ArraySubscript): it loses the count */
        const uint32_t sum = *pixel + glow_gain_apply(gain, falloff[*square]);
        *pixel = (uint8_t)(sum < full ? sum : full);
    }
}

void glow_disc_draw(const glow_disc *disc, uint8_t full, uint8_t *pixels, size_t stride,
                    glow_rect area) {
    GLOW_NEED(disc && pixels && glow_is_near(disc->x >> 8, disc->y >> 8) &&
              (uint32_t)disc->radius <= GLOW_PLACE_MAX && glow_is_area(area));
    enum { COLUMNS = 128 };
    const glow_subpx radius = disc->radius;
    const int32_t top = glow_max(glow_pixel_after(disc->y - radius), area.y);
    const int32_t bottom = glow_min(glow_pixel_from(disc->y + radius), area.y + area.height);
    const int32_t right = glow_min(glow_pixel_from(disc->x + radius), area.x + area.width);
    int32_t left = glow_max(glow_pixel_after(disc->x - radius), area.x);
    if (top >= bottom || left >= right) {
        return;
    }
    const uint32_t inverse = glow_radius_inverse(radius);
    const glow_gain gain = glow_disc_gain(disc, full);
    for (; left < right; left += COLUMNS) {
        uint8_t squares[COLUMNS];
        const int32_t end = glow_min(left + COLUMNS, right);
        glow_squares(squares, left, end - left, disc->x, inverse);
        for (int32_t y = top; y < bottom; y++) {
            const uint32_t square = glow_square(glow_pixel_centre(y) - disc->y, inverse);
            const glow_subpx half = glow_half_chord(radius, square);
            const int32_t from = glow_max(glow_pixel_after(disc->x - half), left);
            const int32_t count = glow_min(glow_pixel_from(disc->x + half), end) - from;
            if (count > 0) {
                add_span(pixels + (size_t)(y - area.y) * stride + (from - area.x),
                         squares + (from - left), count, glow_falloff + square, &gain, full);
            }
        }
    }
}
