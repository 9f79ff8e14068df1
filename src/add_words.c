/* Adds coarse light four pixels to a word, for chips with no SIMD.
 *
 * Coarse light has 7 bits, so the sum of two never carries into the next pixel, whatever the rule.
 * One test of the four top bits finds the few words that need clipping. */
#include "glow_private/band.h"

#define TOP_BITS 0x80808080U

GLOW_INLINE void add_word(uint8_t *light, uint32_t more) {
    uint32_t sum = *(glow_word *)(void *)light + more;
    if (__builtin_expect((sum & TOP_BITS) != 0, 0)) {
        __asm__("" : "+r"(sum)); /* keeps the test above a single instruction */
        const uint32_t over = sum & TOP_BITS;
        sum = (sum | (over - (over >> 7))) ^ over;
    }
    *(glow_word *)(void *)light = sum;
}

GLOW_INLINE uint32_t word_at(const uint8_t *bytes) {
    return *(const glow_word *)(const void *)bytes;
}

/* ---- Stamps ---- */

/* Adds a slice of the stamp, `width` bytes from `offset` on, for all the cells. A slice is narrower
 * than the band's pad, so it is either added whole or left out. */
GLOW_INLINE void add_slices(const glow_stamping *job, const int32_t *places, const int32_t *end,
                            int32_t offset, int32_t width) {
    const ptrdiff_t light_pitch = job->light_pitch;
    const ptrdiff_t stamp_pitch = job->stamp_pitch;
    const ptrdiff_t span = job->rows * light_pitch;
    do {
        const int32_t left = *places++ + offset;
        if ((uint32_t)(left + width) < (uint32_t)(job->band_width + width)) {
            uint8_t *light = job->light + left;
            const uint8_t *stamp = job->stamp + offset;
            const uint8_t *stop = light + span;
            do {
                GLOW_UNROLL
                for (int32_t i = 0; i < width; i += 4) {
                    add_word(light + i, word_at(stamp + i));
                }
                light += light_pitch;
                stamp += stamp_pitch;
            } while (light != stop);
        }
    } while (places != end);
}

void glow_stamp_words(const glow_stamping *job, const int32_t *places, const int32_t *end) {
#ifdef __OPTIMIZE_SIZE__
    for (int32_t offset = 0; offset < job->width; offset += 16) {
        add_slices(job, places, end, offset, glow_min(job->width - offset, 16));
    }
#else
    /* Constant widths unroll. No stamp is narrower than two words. */
    int32_t offset = 0;
    for (; job->width - offset > 20; offset += 16) {
        add_slices(job, places, end, offset, 16);
    }
    if (job->width - offset == 16) {
        add_slices(job, places, end, offset, 16);
    } else if (job->width - offset == 12) {
        add_slices(job, places, end, offset, 12);
    } else if (job->width - offset == 20) {
        add_slices(job, places, end, offset, 20);
    } else {
        add_slices(job, places, end, offset, 8);
    }
#endif
}

void glow_stamp_shifted_words(const glow_stamping *job, const int32_t *places,
                              const int32_t *last) {
    for (; places != last; places++) {
        const int32_t left = *places;
        const int32_t skip = left < 0 ? -left & ~3 : 0;
        const int32_t end = glow_min(job->width, job->band_width - left);
        for (ptrdiff_t row = 0; row < job->rows && skip < end; row++) {
            uint8_t *light = job->light + row * job->light_pitch + (left + skip);
            const uint8_t *stamp = job->stamp + row * job->stamp_pitch;
            const uint32_t lead = (uint32_t)((uintptr_t)light & 3U);
            uint32_t carry = 0;
            light -= lead;
            for (int32_t i = skip; i < end; i += 4, light += 4) {
                const uint32_t pixels = word_at(stamp + i);
                add_word(light, pixels << (8 * lead) | carry);
                carry = pixels >> 8 >> (24 - 8 * lead);
            }
            add_word(light, carry);
        }
    }
}

/* ---- Discs, two rows at a time so that both share the loads of the columns ---- */

GLOW_INLINE uint32_t four_pixels(const uint8_t *falloff, const uint32_t squares[4],
                                 const glow_gain *gain) {
    const uint32_t even = falloff[squares[0]] | (uint32_t)falloff[squares[2]] << 16;
    if (!gain) {
        return even | (uint32_t)falloff[squares[1]] << 8 | (uint32_t)falloff[squares[3]] << 24;
    }
    const uint32_t odd = falloff[squares[1]] | (uint32_t)falloff[squares[3]] << 16;
    return ((even * gain->scale + gain->bias) & 0xFF00FF00U) >> 8 |
           ((odd * gain->scale + gain->bias) & 0xFF00FF00U);
}

/* With no `gain`, the falloff is already at the disc's light. */
GLOW_INLINE void add_pair(uint8_t *upper, uint8_t *lower, const uint8_t *upper_falloff,
                          const uint8_t *lower_falloff, const uint8_t *columns,
                          const glow_gain *gain) {
    const uint32_t squares[4] = {columns[0], columns[1], columns[2], columns[3]};
    add_word(upper, four_pixels(upper_falloff, squares, gain));
    add_word(lower, four_pixels(lower_falloff, squares, gain));
}

/* The rows of a disc that fall in a band. Pixels count from the word that holds the band's first.
 */
typedef struct disc_rows {
    uint8_t *light; /* pixel 0 of the first row */
    int32_t pitch, rows, left, right;
    glow_subpx centre_x, radius;
    glow_subpx down;  /* from the centre to the first row */
    glow_spans spans; /* its columns start at `left` */
    glow_gain gain;
} disc_rows;

GLOW_NOINLINE void add_lit_spans(uint8_t *upper, uint8_t *lower, const uint8_t *upper_falloff,
                                 const uint8_t *lower_falloff, const uint8_t *columns,
                                 int32_t words) {
    const uint8_t *end = columns + (ptrdiff_t)words * 4;
    /* One word, then two, then fours. */
    GLOW_UNROLL
    for (int32_t block = 1; block <= GLOW_UNROLLED; block *= 2) {
        for (bool more = block < GLOW_UNROLLED ? (words & block) != 0 : columns != end; more;
             more = block == GLOW_UNROLLED && columns != end) {
            GLOW_UNROLL
            for (ptrdiff_t i = 0; i < 4 * (ptrdiff_t)block; i += 4) {
                add_pair(upper + i, lower + i, upper_falloff, lower_falloff, columns + i, NULL);
            }
            upper += 4 * (ptrdiff_t)block;
            lower += 4 * (ptrdiff_t)block;
            columns += 4 * (ptrdiff_t)block;
        }
    }
}

GLOW_NOINLINE void add_scaled_spans(uint8_t *upper, uint8_t *lower, const uint8_t *upper_falloff,
                                    const uint8_t *lower_falloff, const uint8_t *columns,
                                    int32_t words, const glow_gain *shared) {
    const glow_gain gain = *shared; /* a copy, which stores to the light cannot alias */
    const uint8_t *end = columns + (ptrdiff_t)words * 4;
    do {
        add_pair(upper, lower, upper_falloff, lower_falloff, columns, &gain);
        upper += 4;
        lower += 4;
        columns += 4;
    } while (columns != end);
}

GLOW_NOINLINE void add_rows(const disc_rows *d) {
    uint8_t *light = d->light;
    glow_subpx down = d->down;
    for (int32_t rows = d->rows; rows > 0;
         rows -= 2, down += 2 * GLOW_SUBPX, light += 2 * (ptrdiff_t)d->pitch) {
        /* A last row on its own is also its dark second. */
        const uint32_t upper = glow_square(down, d->spans.inverse);
        const uint32_t lower =
            rows > 1 ? glow_square(down + GLOW_SUBPX, d->spans.inverse) : GLOW_SQUARE_MAX;
        const uint32_t widest = (upper < lower ? upper : lower) + d->spans.dark_rim;
        if (widest >= GLOW_SQUARE_MAX) {
            continue;
        }
        const glow_subpx half = glow_half_chord(d->radius, widest);
        const int32_t from = glow_max(glow_pixel_after(d->centre_x - half), d->left);
        const int32_t to = glow_min(glow_pixel_from(d->centre_x + half), d->right);
        if (from >= to) {
            continue;
        }
        const int32_t x = from & ~3;
        const int32_t words = (to - x + 3) >> 2;
        const uint8_t *columns = d->spans.columns + (x - d->left);
        uint8_t *second = light + x + (rows > 1 ? d->pitch : 0);
        if (d->spans.light == glow_falloff) {
            add_scaled_spans(light + x, second, glow_falloff + upper, glow_falloff + lower, columns,
                             words, &d->gain);
        } else {
            add_lit_spans(light + x, second, d->spans.light + upper, d->spans.light + lower,
                          columns, words);
        }
    }
}

/* For a disc that has no tables: works out its columns, some at a time. */
GLOW_NOINLINE void add_rows_afresh(disc_rows *d, const glow_disc *disc) {
    enum { COLUMNS = 96 };
    uint8_t squares[COLUMNS + 2 * GLOW_SPAN_PAD];
    d->spans =
        (glow_spans){squares + GLOW_SPAN_PAD, glow_falloff, 0, glow_radius_inverse(d->radius)};
    d->gain = glow_disc_gain(disc, GLOW_COARSE_FULL);
    d->gain.bias *= 0x10001U;
    for (const int32_t right = d->right; d->left < right; d->left = d->right) {
        d->right = glow_min((d->left & ~3) + COLUMNS, right);
        glow_padded_squares(squares, d->left, d->right - d->left, d->centre_x, d->spans.inverse);
        add_rows(d);
    }
    d->spans.columns = NULL;
}

void glow_words_add_disc(const glow_band *band, const glow_disc *disc, const glow_spans *spans,
                         int32_t x, int32_t y) {
    disc_rows d;
    const glow_subpx centre_y = disc->y + (y - band->area.y) * GLOW_SUBPX;
    const int32_t top = glow_max(glow_pixel_after(centre_y - disc->radius), 0);
    d.rows = glow_min(glow_pixel_from(centre_y + disc->radius), band->area.height) - top;
    if (d.rows <= 0) {
        return;
    }
    const int32_t lead = (int32_t)((uintptr_t)band->light & 3U);
    d.centre_x = disc->x + (x - band->area.x + lead) * GLOW_SUBPX;
    const int32_t first = glow_pixel_after(d.centre_x - disc->radius);
    d.left = glow_max(first, 0);
    d.right = glow_min(glow_pixel_from(d.centre_x + disc->radius), band->area.width + lead);
    if (d.left >= d.right) {
        return;
    }
    d.radius = disc->radius;
    d.down = glow_pixel_centre(top) - centre_y;
    d.pitch = band->pitch;
    d.light = band->light + ((ptrdiff_t)top * band->pitch - lead);
    if (spans) {
        d.gain = (glow_gain){0, 0};
        d.spans = *spans;
        d.spans.columns += d.left - first;
        add_rows(&d);
    } else {
        add_rows_afresh(&d, disc);
    }
}
