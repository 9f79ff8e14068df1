/* Small helpers for rows of bits, shared inside the library. */
#ifndef GLOW_BITS_H
#define GLOW_BITS_H

#include "need.h"

/* For the few innermost loops, unless the build is for size: a function that must melt into its
 * loop, one that must stay out of it, and a loop to unroll. */
#ifdef __OPTIMIZE_SIZE__
#define GLOW_INLINE static inline
#define GLOW_NOINLINE static
#define GLOW_UNROLL
#define GLOW_UNROLLED 1
#else
#define GLOW_INLINE static inline __attribute__((always_inline))
#define GLOW_NOINLINE static __attribute__((noinline))
#define GLOW_UNROLL _Pragma("GCC unroll 8")
#define GLOW_UNROLLED 4
#endif

/* Four bytes of any type. */
typedef uint32_t __attribute__((may_alias)) glow_word;

static inline int32_t glow_min(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static inline int32_t glow_max(int32_t a, int32_t b) {
    return a > b ? a : b;
}

static inline int32_t glow_floor_div(int32_t a, int32_t positive) {
    const uint32_t by = (uint32_t)positive;
    return a >= 0 ? (int32_t)((uint32_t)a / by) : ~(int32_t)((uint32_t)~a / by);
}

/* `bits` must not be zero. */
static inline int32_t glow_lowest_bit(uint32_t bits) {
    return __builtin_ctzl(bits);
}

static inline uint32_t glow_bit_count(uint32_t bits) {
    bits -= (bits >> 1) & 0x55555555U;
    bits = (bits & 0x33333333U) + ((bits >> 2) & 0x33333333U);
    return (((bits + (bits >> 4)) & 0x0F0F0F0FU) * 0x01010101U) >> 24;
}

/* The bits of a word from column x on, and those before column `end`. */
static inline uint32_t glow_bits_from(int32_t x) {
    return UINT32_MAX << ((uint32_t)x & 31U);
}

static inline uint32_t glow_bits_before(int32_t end) {
    return UINT32_MAX >> ((0U - (uint32_t)end) & 31U);
}

/* Word `w` of a row, less the bits outside the columns from x up to `end`. */
static inline uint32_t glow_bits_within(uint32_t bits, int32_t w, int32_t x, int32_t end) {
    if (w == x >> 5) {
        bits &= glow_bits_from(x);
    }
    return w == (end - 1) >> 5 ? bits & glow_bits_before(end) : bits;
}

static inline uint32_t *glow_grid_row(const glow_grid *grid, int32_t y) {
    return grid->words + (size_t)y * (size_t)grid->stride;
}

/* glow_grid_find() from a cell on the field. With all bits of `flip` set, it finds a dead cell. */
int32_t glow_grid_seek(const glow_grid *grid, int32_t x, int32_t y, uint32_t flip);

/* For each cell of word `w` in row y, its eight neighbours, in the order of GLOW_FROM_NW on.
 * Returns their union. Bits past the field's width are undefined. */
uint32_t glow_grid_around(const glow_grid *grid, int32_t w, int32_t y, uint32_t around[8]);

/* Adds eight words bit by bit. sum[i] is the digit of weight 2^i. */
void glow_bits_count(const uint32_t words[8], uint32_t sum[4]);

#endif
