/* Arithmetic on GLOW_LANES numbers of 16 bits at once. The radiant kernels are written in it once,
 * and built with 1 lane as the plain path, 8 for SSE2, NEON or wasm SIMD, and 16 for AVX2.
 *
 * The operators wrap round. Each function's plain form, which comes first, defines it. */
#ifndef GLOW_LANES_H
#define GLOW_LANES_H

#include "block.h"
#include "simd.h"

#ifndef GLOW_LANES
#define GLOW_LANES 1
#endif

#if GLOW_LANES == 16
#define LANES_INLINE GLOW_AVX2 GLOW_INLINE
#define LANES_KERNEL GLOW_AVX2 static inline
#else
#define LANES_INLINE GLOW_INLINE
#define LANES_KERNEL static inline
#endif

typedef uint16_t lanes __attribute__((vector_size(2 * GLOW_LANES)));
typedef lanes __attribute__((aligned(2), may_alias)) loose_lanes;

#define LANES_ONE INT16_MAX /* for scale() */

#if GLOW_LANES == 1
#define LANES_OP(name, plain, x86, neon, wasm)                                                     \
    LANES_INLINE lanes name(lanes first, lanes second) {                                           \
        const int32_t a = first[0];                                                                \
        const int32_t b = second[0];                                                               \
        return (lanes){(uint16_t)(plain)};                                                         \
    }
#else
#if GLOW_LANES == 16
#define LANES_CALL(x86, neon, wasm) _mm256_##x86((__m256i)a, (__m256i)b)
#elif defined(__SSE2__)
#define LANES_CALL(x86, neon, wasm) _mm_##x86((__m128i)a, (__m128i)b)
#elif defined(__ARM_NEON)
#define LANES_CALL(x86, neon, wasm) neon
#else
#define LANES_CALL(x86, neon, wasm) wasm_##wasm((v128_t)a, (v128_t)b)
#endif
#define LANES_OP(name, plain, x86, neon, wasm)                                                     \
    LANES_INLINE lanes name(lanes a, lanes b) {                                                    \
        return (lanes)LANES_CALL(x86, neon, wasm);                                                 \
    }
#endif

/* Unsigned, and they stop at the ends. */
LANES_OP(plus, glow_min(a + b, UINT16_MAX), adds_epu16, vqaddq_u16(a, b), u16x8_add_sat)
LANES_OP(minus, glow_max(a - b, 0), subs_epu16, vqsubq_u16(a, b), u16x8_sub_sat)

/* Signed. */
LANES_OP(least, glow_min((int16_t)a, (int16_t)b), min_epi16, vminq_s16((int16x8_t)a, (int16x8_t)b),
         i16x8_min)
LANES_OP(most, glow_max((int16_t)a, (int16_t)b), max_epi16, vmaxq_s16((int16x8_t)a, (int16x8_t)b),
         i16x8_max)

/* Of two numbers up to LANES_ONE. */
#if GLOW_LANES == 8 && defined(__SSE2__)
LANES_INLINE lanes scale(lanes a, lanes b) {
    const lanes twice = a + a;
    return (lanes)_mm_mulhi_epu16((__m128i)twice, (__m128i)b) + (twice * b >> 15);
}
#else
LANES_OP(scale, (a * b + 0x4000) >> 15, mulhrs_epi16, vqrdmulhq_s16((int16x8_t)a, (int16x8_t)b),
         i16x8_q15mulr_sat)
#endif

LANES_INLINE lanes all(int32_t value) {
    return (lanes){0} + (uint16_t)value;
}

LANES_INLINE lanes load(const uint16_t *from) {
    return *(const loose_lanes *)from;
}

LANES_INLINE void store(uint16_t *to, lanes value) {
    *(loose_lanes *)to = value;
}

/* 0, 1, 2 and so on. */
LANES_INLINE lanes lane_numbers(void) {
    static const uint16_t numbers[] = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};
    return load(numbers);
}

/* Writes a lane of `even` and one of `odd` in turn, each with its low byte first. */
LANES_INLINE void store_pairs(uint8_t *to, lanes even, lanes odd) {
#if GLOW_LANES == 1
    to[0] = (uint8_t)even[0];
    to[1] = (uint8_t)(even[0] >> 8);
    to[2] = (uint8_t)odd[0];
    to[3] = (uint8_t)(odd[0] >> 8);
#elif GLOW_LANES == 16
    const __m256i low = _mm256_unpacklo_epi16((__m256i)even, (__m256i)odd);
    const __m256i high = _mm256_unpackhi_epi16((__m256i)even, (__m256i)odd);
    _mm256_storeu_si256((void *)to, _mm256_permute2x128_si256(low, high, 0x20));
    _mm256_storeu_si256((void *)(to + 32), _mm256_permute2x128_si256(low, high, 0x31));
#elif defined(__SSE2__)
    _mm_storeu_si128((void *)to, _mm_unpacklo_epi16((__m128i)even, (__m128i)odd));
    _mm_storeu_si128((void *)(to + 16), _mm_unpackhi_epi16((__m128i)even, (__m128i)odd));
#elif defined(__ARM_NEON)
    const uint16x8x2_t pair = {{even, odd}};
    vst2q_u16((void *)to, pair);
#else
    wasm_v128_store(to, wasm_i16x8_shuffle(even, odd, 0, 8, 1, 9, 2, 10, 3, 11));
    wasm_v128_store(to + 16, wasm_i16x8_shuffle(even, odd, 4, 12, 5, 13, 6, 14, 7, 15));
#endif
}

/* The tone curve, as the darkness that some light leaves: (1 - light)^4. */
LANES_INLINE lanes darkness(lanes room, lanes light) {
    const lanes left = minus(room, light);
    const lanes square = scale(left, left);
    return scale(square, square);
}

#endif
