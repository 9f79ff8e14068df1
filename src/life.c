/* Life-like rules, thirty-two cells at a time. */
#include "glow_private/bits.h"

/* Word `w` of row y, and the same seen from one cell to the right and one to the left. */
GLOW_INLINE uint32_t row_around(const glow_grid *grid, int32_t w, int32_t y, uint32_t *west,
                                uint32_t *east) {
    if (y < 0 || y == grid->height) {
        if (!grid->torus) {
            *west = *east = 0;
            return 0;
        }
        y = y < 0 ? grid->height - 1 : 0;
    }
    const uint32_t *row = glow_grid_row(grid, y);
    const int32_t last = grid->stride - 1;
    const int32_t last_bit = (grid->width - 1) & 31;
    const uint32_t seam = grid->torus ? 1U : 0U;
    *west = (row[w] << 1) | (w > 0 ? row[w - 1] >> 31 : (row[last] >> last_bit) & seam);
    *east = (row[w] >> 1) | (w < last ? row[w + 1] << 31 : (row[0] & seam) << last_bit);
    return row[w];
}

uint32_t glow_grid_around(const glow_grid *grid, int32_t w, int32_t y,
                          uint32_t around[restrict 8]) {
    around[1] = row_around(grid, w, y - 1, &around[0], &around[2]);
    row_around(grid, w, y, &around[3], &around[4]);
    around[6] = row_around(grid, w, y + 1, &around[5], &around[7]);
    return around[0] | around[1] | around[2] | around[3] | around[4] | around[5] | around[6] |
           around[7];
}

static inline uint32_t full_add(uint32_t a, uint32_t b, uint32_t c, uint32_t *carry) {
    *carry = (a & b) | ((a ^ b) & c);
    return a ^ b ^ c;
}

void glow_bits_count(const uint32_t words[8], uint32_t sum[4]) {
    uint32_t twos[3];
    uint32_t four;
    const uint32_t first = full_add(words[0], words[1], words[2], &twos[0]);
    const uint32_t second = full_add(words[3], words[4], words[5], &twos[1]);
    const uint32_t one = full_add(first, second, words[6], &twos[2]);
    const uint32_t two = full_add(twos[0], twos[1], twos[2], &four);
    const uint32_t last_two = one & words[7];
    sum[0] = one ^ words[7];
    sum[1] = two ^ last_two;
    sum[2] = four ^ (two & last_two);
    sum[3] = four & two & last_two;
}

static uint32_t apply(glow_rule rule, uint32_t alive, const uint32_t sum[4]) {
    uint32_t result = 0;
    for (uint32_t counts = (rule.birth | rule.survival) & 0x1FFU; counts; counts &= counts - 1) {
        const int32_t n = glow_lowest_bit(counts);
        const uint32_t matches = ((n & 1) ? sum[0] : ~sum[0]) & ((n & 2) ? sum[1] : ~sum[1]) &
                                 ((n & 4) ? sum[2] : ~sum[2]) & ((n & 8) ? sum[3] : ~sum[3]);
        result |= ((rule.birth >> n) & 1) ? matches & ~alive : 0;
        result |= ((rule.survival >> n) & 1) ? matches & alive : 0;
    }
    return result;
}

void glow_grid_step(glow_grid *next, const glow_grid *now, glow_rule rule) {
    GLOW_NEED(glow_is_grid(now) && next && next->words && next->words != now->words);
    const glow_rule life = GLOW_RULE_LIFE;
    const bool is_life = rule.birth == life.birth && rule.survival == life.survival;
    uint32_t *word = next->words;
    *next = *now;
    next->words = word;
    for (int32_t y = 0; y < now->height; y++) {
        const uint32_t *alive = glow_grid_row(now, y);
        for (int32_t w = 0; w < now->stride; w++) {
            uint32_t around[8];
            uint32_t sum[4];
            glow_grid_around(now, w, y, around);
            glow_bits_count(around, sum);
            *word++ = is_life ? sum[1] & ~sum[2] & (sum[0] | alive[w]) : apply(rule, alive[w], sum);
        }
        word[-1] &= glow_bits_before(now->width);
    }
}
