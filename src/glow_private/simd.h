/* Saturating adds of 16 and 32 bytes, on the processors that have them. */
#ifndef GLOW_SIMD_H
#define GLOW_SIMD_H

#include "band.h"

#if defined(__SSE2__)
#include <immintrin.h>
#elif defined(__ARM_NEON)
#include <arm_neon.h>
#elif defined(__wasm_simd128__)
#include <wasm_simd128.h>
#endif

/* Adds one unit of a stamp to the light. SIMD always clips at 255. */
typedef void glow_adder(uint8_t *light, const uint8_t *stamp, uint8_t full);

#if GLOW_HAS_SIMD
GLOW_INLINE void glow_add_16(uint8_t *light, const uint8_t *stamp, uint8_t full) {
    (void)full;
#if defined(__SSE2__)
    _mm_storeu_si128((void *)light, _mm_adds_epu8(_mm_loadu_si128((const void *)light),
                                                  _mm_loadu_si128((const void *)stamp)));
#elif defined(__ARM_NEON)
    vst1q_u8(light, vqaddq_u8(vld1q_u8(light), vld1q_u8(stamp)));
#else
    wasm_v128_store(light, wasm_u8x16_add_sat(wasm_v128_load(light), wasm_v128_load(stamp)));
#endif
}

#endif

#if GLOW_HAS_AVX2
#define GLOW_AVX2 __attribute__((target("avx2")))

GLOW_AVX2 GLOW_INLINE void glow_add_32(uint8_t *light, const uint8_t *stamp, uint8_t full) {
    (void)full;
    _mm256_storeu_si256((void *)light, _mm256_adds_epu8(_mm256_loadu_si256((const void *)light),
                                                        _mm256_loadu_si256((const void *)stamp)));
}

#endif

#endif
