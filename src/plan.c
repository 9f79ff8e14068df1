/* What becomes of each cell in one generation, and the discs that show it. */
#include "glow_private/plan.h"

#include "glow_private/disc.h"

/* The rows after the shapes hold the low three digits of the count of parents; eight reads as 0. */
enum { COUNT_ROW = GLOW_SHAPES, COUNT_DIGITS = 3 };

static uint32_t *plan_word(const glow_plan *plan, int32_t row, int32_t w, int32_t y) {
    return plan->words + ((size_t)y * GLOW_PLAN_ROWS + (size_t)row) * (size_t)plan->stride + w;
}

uint32_t glow_plan_with_parents(const glow_plan *plan, int32_t parents, int32_t w, int32_t y) {
    const uint32_t *digit = plan_word(plan, COUNT_ROW, w, y);
    uint32_t cells = UINT32_MAX;
    for (int32_t i = 0; i < COUNT_DIGITS; i++, digit += plan->stride) {
        cells &= ((parents >> i) & 1) ? *digit : ~*digit;
    }
    return cells;
}

/* `around` is the word's neighbours, and `flown` those of its births that have any. */
static void plan_births(glow_plan *plan, const uint32_t around[8], uint32_t born, uint32_t flown,
                        int32_t w, int32_t y) {
    uint32_t sum[4];
    const size_t stride = (size_t)plan->stride;
    uint32_t *word = plan_word(plan, GLOW_GROW, w, y);
    *word = born & ~flown;
    for (int32_t i = 0; i < 8; i++) {
        word += stride;
        *word = around[i] & born;
    }
    glow_bits_count(around, sum);
    for (int32_t i = 0; i < COUNT_DIGITS; i++) {
        word += stride;
        *word = sum[i];
    }
    while (flown != 0) {
        const int32_t parents = glow_plan_parents(plan, w * 32 + glow_lowest_bit(flown), y);
        plan->parents |= (uint16_t)(1U << parents);
        flown &= ~glow_plan_with_parents(plan, parents, w, y);
    }
}

/* The cells of a word that have a birth beside them. */
static uint32_t near_births(const uint32_t before[8], const glow_grid *next, int32_t w, int32_t y) {
    uint32_t after[8];
    uint32_t near = 0;
    glow_grid_around(next, w, y, after);
    for (int32_t i = 0; i < 8; i++) {
        near |= after[i] & ~before[i];
    }
    return near;
}

void glow_plan_make(glow_plan *plan, uint32_t *words, const glow_grid *now, const glow_grid *next) {
    GLOW_NEED(plan);
    *plan = (glow_plan){0};
    GLOW_NEED(words && glow_is_grid(now) && glow_is_grid(next) && now->width == next->width &&
              now->height == next->height && (size_t)now->stride == GLOW_ROW_WORDS(now->width));
    *plan = (glow_plan){words, now->width, now->height, now->stride, now->torus, 0, 0, 0};
    __builtin_memset(words, 0, GLOW_PLAN_WORDS(now->width, now->height) * sizeof(uint32_t));
    glow_grid after = *next;
    after.torus = now->torus;
    uint32_t shapes = 0;
    for (int32_t y = 0; y < now->height; y++) {
        for (int32_t w = 0; w < now->stride; w++) {
            const uint32_t was = glow_grid_row(now, y)[w];
            const uint32_t is = glow_grid_row(next, y)[w];
            if ((was | is) == 0) {
                continue;
            }
            uint32_t *word = plan_word(plan, GLOW_KEEP, w, y);
            word[0] = was & is;
            if (was != is) {
                plan->changing += glow_bit_count(was ^ is);
                uint32_t around[8];
                const uint32_t crowded = glow_grid_around(now, w, y, around);
                const uint32_t dies = was & ~is;
                const uint32_t born = is & ~was;
                const uint32_t flown = dies ? dies & near_births(around, &after, w, y) : 0;
                word[(size_t)GLOW_FLOWN * (size_t)plan->stride] = flown;
                word[(size_t)GLOW_FADE * (size_t)plan->stride] = dies & ~flown;
                if (born) {
                    plan_births(plan, around, born, born & crowded, w, y);
                }
            }
            for (int32_t shape = 0; shape < GLOW_SHAPES; shape++, word += plan->stride) {
                shapes |= *word ? 1U << shape : 0;
            }
        }
    }
    plan->shapes = (uint16_t)shapes;
}

int32_t glow_plan_parents(const glow_plan *plan, int32_t x, int32_t y) {
    GLOW_NEED_OR(plan && x >= 0 && x < plan->width && y >= 0 && y < plan->height, 0);
    const uint32_t *word = plan_word(plan, GLOW_FROM_NW, x >> 5, y);
    uint32_t parents = 0;
    for (int32_t i = 0; i < 8; i++, word += plan->stride) {
        parents += (*word >> (x & 31)) & 1U;
    }
    return (int32_t)parents;
}

/* Less light than these rounds to nothing. */
enum { DISC_DARK = 128, COMET_DARK = 64 };

static int32_t comet_discs(glow_shape shape, int32_t parents, int32_t cell,
                           const glow_curves *curves, glow_disc discs[2]) {
    /* 1 / (2 n), out of 32768 */
    static const uint16_t shares_q15[9] = {0, 16384, 8192, 5461, 4096, 3277, 2731, 2341, 2048};
    GLOW_NEED_OR(parents >= 1 && parents <= 8, 0);
    const glow_q16 light = ((GLOW_ONE - curves->residue) * shares_q15[parents]) >> 15;
    for (int32_t i = 0; i < 2; i++) {
        const glow_q16 way_left = GLOW_ONE - (i ? curves->tail : curves->head);
        const glow_subpx distance = (glow_subpx)((way_left * (uint32_t)cell + 128) >> 8);
        discs[i] = (glow_disc){glow_flight_dx(shape) * distance, glow_flight_dy(shape) * distance,
                               glow_cell_radius(cell), light, i ? 192 : 64};
    }
    return light < COMET_DARK ? 0 : 2;
}

int32_t glow_shape_discs(glow_shape shape, int32_t parents, int32_t cell, const glow_curves *curves,
                         glow_disc discs[2]) {
    GLOW_NEED_OR((uint32_t)shape < GLOW_SHAPES && glow_is_cell_size(cell) && curves && discs, 0);
    if (shape >= GLOW_FROM_NW) {
        return comet_discs(shape, parents, cell, curves, discs);
    }
    const glow_q16 lights[] = {GLOW_ONE, curves->residue, curves->fade, GLOW_ONE - curves->fade};
    discs[0] = (glow_disc){0, 0, glow_cell_radius(cell), lights[shape], 128};
    return lights[shape] < DISC_DARK ? 0 : 1;
}
