/* A number of cells. There can be more of them than 64 bits hold. */
#ifndef UNIVERSE_COUNT_H
#define UNIVERSE_COUNT_H

#include <stdint.h>

struct count {
    uint64_t low, high;
};

static inline struct count count_add(struct count a, struct count b) {
    return (struct count){a.low + b.low, a.high + b.high + (a.low + b.low < a.low)};
}

/* UINT64_MAX if it is that or more. */
static inline uint64_t count_capped(struct count count) {
    return count.high != 0 ? UINT64_MAX : count.low;
}

static inline double count_roughly(struct count count) {
    return (double)count.high * 0x1p64 + (double)count.low;
}

#define COUNT_TEXT_BYTES 40

/* Returns its digits, which end `text`. */
const char *count_spell(struct count count, char text[COUNT_TEXT_BYTES]);

#endif
