/* How music is packed without loss: what tools/pack.c and stream.c must agree on.
 *
 * Each sample is guessed from the four before it, and only the guess's error is kept. Errors of 0,
 * -1, 1, -2 and so on are numbered from 0, and each number is a Rice code: as many zeros as its
 * high bits count, a one, and its low bits. A frame starts by saying how many bits are low. The
 * bits fill 16-bit words, from the top. */
#ifndef GBA_SOUND_PACKING_H
#define GBA_SOUND_PACKING_H

#include <stdint.h>

#include "hw/memory.h"

enum {
    PACKING_WORD_BITS = 16, /* no code is longer than a word */
    PACKING_HEADER_BITS = 3,
    PACKING_TAPS = 4,
    PACKING_ONE = 256 /* as a weight */
};

/* A 16-bit number for each of the four samples, so that one multiplication serves two. `odd` has
 * the first in its high half and the third in its low; `even` has the second and the fourth. */
typedef struct packing_taps {
    uint32_t odd, even;
} packing_taps;

/* `sums` are the next four guesses, as far as the samples so far make them. They start as 0. */
ALWAYS_INLINE int32_t packing_guess(packing_taps sums) {
    return (int32_t)sums.odd >> 24;
}

/* The console multiplies twice as fast if the small factor comes second, which GCC cannot know. */
ALWAYS_INLINE uint32_t packing_weigh(uint32_t sum, uint32_t weight, int32_t sample) {
#ifdef __ARM_ARCH_4T__
    uint32_t total;
    __asm__("mla %0, %1, %2, %3" : "=&r"(total) : "r"(weight), "r"(sample), "r"(sum));
    return total;
#else
    return sum + weight * (uint32_t)sample;
#endif
}

/* A low half's carries disturb the high half a little, but alike in packing and unpacking. */
ALWAYS_INLINE packing_taps packing_advance(packing_taps sums, packing_taps weights,
                                           int32_t sample) {
    return (packing_taps){packing_weigh(sums.even, weights.odd, sample),
                          packing_weigh((sums.odd << 16) + PACKING_ONE / 2, weights.even, sample)};
}

#endif
