#include "glow/dots.h"

#include "glow/stamps.h"

enum { PROGRESS_BITS = 15, PROGRESS_ONE = 1 << PROGRESS_BITS, HALF_PIXEL = GLOW_SUBPX / 2 };

enum { GOLDEN_SHARE_Q8 = 159 };

/* What a dot with a tail costs: so many cycles, and more for each square pixel of its radius. */
enum { DOT_CYCLES = 900, AREA_CYCLES = 30 };

/* A crowd shares a few stamps, which are read much faster from IWRAM. */
enum { CACHE_SLOTS = 4 * DOT_PHASES, CACHE_CELL_MAX = 10, CACHE_WORDS = 112 };

typedef struct dot_cache {
    const baked_place *keys[CACHE_SLOTS];
    uint32_t stamps[CACHE_SLOTS][CACHE_WORDS];
} dot_cache;

_Static_assert(sizeof(dot_cache) <= sizeof light_scratch, "the cache must fit the scratch");

#define CACHE ((dot_cache *)light_scratch)

ALWAYS_INLINE const uint32_t *cached(const baked_place *key, uint32_t slot) {
    if (CACHE->keys[slot] != key) {
        CACHE->keys[slot] = key;
        const uint32_t *from = baked_at(*key);
        uint32_t *to = CACHE->stamps[slot];
        for (uint32_t head; (head = *to++ = *from++) != 0;) {
            for (uint32_t left = 2 * (head & CHUNK_SIZE_MASK); left > 0; left--) {
                *to++ = *from++;
            }
        }
    }
    return CACHE->stamps[slot];
}

/* stamp_dot(), for a stamp at column `x` that may cross an edge. `at` is that place's offset. */
IWRAM_CODE static void stamp_clipped(uint8_t *pixels, int32_t bytes, int32_t at, int32_t x,
                                     const uint32_t *stamp) {
    const int32_t leftmost = x - BITMAP_STRIDE / 2;
    int32_t row = at - x - (DOT_CELL_MAX + 1) * BITMAP_STRIDE;
    for (int32_t head; (head = (int32_t)*stamp++) != 0;) {
        const int32_t size = head & CHUNK_SIZE_MASK;
        const int32_t offset = at + (head >> CHUNK_OFFSET_SHIFT);
        while (offset - row >= leftmost + BITMAP_STRIDE) {
            row += BITMAP_STRIDE;
        }
        for (int32_t i = 0; i < size; i++) {
            if ((uint32_t)(offset - row + 4 * i) >= BITMAP_STRIDE) {
                continue;
            }
            for (int32_t half = 0; half < 2; half++) {
                const int32_t place = offset + 4 * i + half * BITMAP_STRIDE;
                if ((uint32_t)place < (uint32_t)bytes) {
                    uint32_t *word = (uint32_t *)(pixels + place);
                    const uint32_t sum = *word + stamp[half * size + i];
                    *word = sum - ((sum & 0x80808080U) >> 1);
                }
            }
        }
        stamp += 2 * size;
    }
}

/* Each dot rounds its light its own way, or a pile of dim ones would brighten in jumps. */
ALWAYS_INLINE uint8_t rounding_of(uint32_t index) {
    return (uint8_t)(index * GOLDEN_SHARE_Q8);
}

/* Full and half lights have slots of their own. Fading dots are at one of two neighbouring ones. */
ALWAYS_INLINE uint32_t slot_of(uint32_t light, uint32_t phase) {
    const bool steady = light == DOT_LIGHTS || light == DOT_LIGHTS / 2;
    return (steady ? 2U + (light == DOT_LIGHTS) : light % 2) * DOT_PHASES + phase;
}

/* The disc's centre is rounded down to where its stamps have theirs. */
IWRAM_CODE static void draw_disc(uint8_t *pixels, int32_t rows, const glow_disc *disc) {
    const uint32_t light = (disc->light * DOT_LIGHTS + disc->rounding * 256U + 128) >> 16;
    if (light == 0) {
        return;
    }
    /* A radius is 3/4 of a cell, and 341 / 65536 is 4/3 of a subpixel. */
    const int32_t cell = (disc->radius * 341 + 0x8000) >> 16;
    const int32_t size = cell < DOT_CELL_MIN ? 0 : cell - DOT_CELL_MIN;
    const int32_t odd = (size + DOT_CELL_MIN) & 1;
    const int32_t x = (disc->x - odd * HALF_PIXEL) >> 8;
    const int32_t y = (disc->y - odd * HALF_PIXEL) >> 8;
    const uint32_t phase = (uint32_t)x % DOT_PHASES;
    const baked_place *key = &baked.dots[size][light - 1][phase];
    const uint32_t *stamp =
        cell <= CACHE_CELL_MAX ? cached(key, slot_of(light, phase)) : baked_at(*key);
    const int32_t reach = (3 * (size + DOT_CELL_MIN) + 1 + 2 * odd) / 4;
    const int32_t left = x - (int32_t)phase;
    const int32_t at = y * BITMAP_STRIDE + left;
    if (x < reach || x + reach > BITMAP_STRIDE || y + DOTS_MARGIN_ROWS < reach ||
        y + reach > rows + DOTS_MARGIN_ROWS) {
        stamp_clipped(pixels, rows * BITMAP_STRIDE, at, left, stamp);
    } else {
        stamp_dot(pixels + at, stamp);
    }
}

IWRAM_CODE static void draw_whole(uint8_t *pixels, const glow_morph *morph, glow_q16 t) {
    for (uint32_t i = 0; i < morph->count; i++) {
        glow_disc discs[2];
        const int32_t count = glow_morph_discs(morph, i, t, discs);
        for (int32_t k = 0; k < count; k++) {
            /* A head and a tail round apart, so that together they move by half pixels. */
            const int32_t rounding = count == 1 ? HALF_PIXEL : HALF_PIXEL / 2 + k * HALF_PIXEL;
            discs[k].x += rounding;
            discs[k].y += rounding;
            discs[k].rounding = rounding_of(2 * i + (uint32_t)k);
            draw_disc(pixels, morph->height, &discs[k]);
        }
    }
}

ALWAYS_INLINE int32_t between(int32_t from, int32_t to, int32_t progress) {
    return from + (((to - from) * progress) >> PROGRESS_BITS);
}

IWRAM_CODE static void draw_heads(uint8_t *pixels, const glow_morph *morph, int32_t progress) {
    const int32_t unit = 1 << morph->shift;
    const int32_t rows = morph->height;
    const glow_dot *dot = morph->dots;
    for (uint32_t left = morph->count; left > 0; left--, dot++) {
        const glow_disc disc = {between(dot->head.x, dot->to.x, progress) * unit + HALF_PIXEL,
                                between(dot->head.y, dot->to.y, progress) * unit + HALF_PIXEL,
                                between(dot->radius_from, dot->radius_to, progress),
                                (glow_q16)between(dot->light_from, dot->light_to, progress) * 257,
                                rounding_of(left)};
        draw_disc(pixels, rows, &disc);
    }
}

/* How far along every head is. The library tells, by the radius of a dot that grows from 0. */
static int32_t progress_at(const glow_morph *morph, glow_q16 t) {
    glow_dot dot = {.radius_to = PROGRESS_ONE, .light_from = UINT8_MAX, .light_to = UINT8_MAX};
    glow_morph probe = *morph;
    glow_disc discs[2];
    probe.dots = &dot;
    probe.count = 1;
    glow_morph_discs(&probe, 0, t, discs);
    return discs[0].radius;
}

static bool tails_fit(const glow_morph *morph, uint32_t cycles) {
    uint32_t cost = morph->count * DOT_CYCLES;
    for (uint32_t i = 0; i < morph->count && cost <= cycles; i++) {
        const glow_dot *dot = &morph->dots[i];
        const uint32_t radius =
            dot->radius_from > dot->radius_to ? dot->radius_from : dot->radius_to;
        cost += (radius * radius >> 16) * AREA_CYCLES;
    }
    return cost <= cycles;
}

void dots_draw(uint8_t *pixels, const glow_morph *morph, glow_q16 t, uint32_t cycles) {
    for (uint32_t slot = 0; slot < CACHE_SLOTS; slot++) {
        CACHE->keys[slot] = NULL;
    }
    if (tails_fit(morph, cycles)) {
        draw_whole(pixels, morph, t);
    } else {
        draw_heads(pixels, morph, progress_at(morph, t));
    }
}
