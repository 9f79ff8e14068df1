/* Fixed-point maths. The processor has no floats, and a division is a slow call. */
#ifndef HW_FIXED_H
#define HW_FIXED_H

#include <stdint.h>

/* A number in 1/256. This file touches no hardware, so logic that runs on a host can use it. */
typedef int32_t fixed;
#define FIXED_BITS 8
#define FIXED_ONE (1 << FIXED_BITS)

/* For whole numbers too. */
static inline int32_t clamp(int32_t value, int32_t least, int32_t most) {
    value = value > most ? most : value;
    return value < least ? least : value;
}

static inline fixed fixed_from_int(int32_t whole) {
    return whole * FIXED_ONE;
}

static inline int32_t fixed_floor(fixed value) {
    return value >> FIXED_BITS;
}

static inline int32_t fixed_round(fixed value) {
    return fixed_floor(value + FIXED_ONE / 2);
}

/* The product must be under 32768. */
static inline fixed fixed_mul(fixed a, fixed b) {
    return (a * b) >> FIXED_BITS;
}

/* A turn is 256. Two parabolas, within 6% of the true sine: enough for a bob or a pulse. */
static inline fixed fixed_sin(uint32_t angle) {
    const int32_t along = (int32_t)(angle & 127U);
    const fixed height = (along * (128 - along)) >> 4;
    return (angle & 128U) ? -height : height;
}

#endif
