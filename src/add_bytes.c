/* Adds stamps with a clip at full light: byte by byte, and the same with SIMD. */
#include "glow_private/band.h"
#include "glow_private/simd.h"

#if GLOW_HAS_AVX2
#include <cpuid.h>
#endif

GLOW_INLINE void stamp_by(glow_adder *add, int32_t unit, const glow_stamping *shared,
                          const int32_t *places, const int32_t *last) {
    const glow_stamping job = *shared; /* a copy, which stores to the light cannot alias */
    for (; places != last; places++) {
        const int32_t left = *places;
        const int32_t end = glow_min(job.width, job.band_width - left);
        for (int32_t i = left < 0 ? -left & -unit : 0; i < end; i += unit) {
            uint8_t *light = job.light + (left + i);
            const uint8_t *stamp = job.stamp + i;
            for (ptrdiff_t row = 0; row < job.rows; row++) {
                add(light + row * job.light_pitch, stamp + row * job.stamp_pitch, job.full);
            }
        }
    }
}

GLOW_INLINE void add_1(uint8_t *light, const uint8_t *stamp, uint8_t full) {
    *light = (uint8_t)glow_min(*light + *stamp, full);
}

static void stamp_plain(const glow_stamping *job, const int32_t *places, const int32_t *end) {
    stamp_by(add_1, 1, job, places, end);
}

#if GLOW_HAS_SIMD
static void stamp_simd(const glow_stamping *job, const int32_t *places, const int32_t *end) {
    stamp_by(glow_add_16, 16, job, places, end);
}
#endif

#if GLOW_HAS_AVX2
GLOW_AVX2 static void stamp_avx2(const glow_stamping *job, const int32_t *places,
                                 const int32_t *end) {
    if (job->width == 16) {
        stamp_by(glow_add_16, 16, job, places, end);
    } else {
        stamp_by(glow_add_32, 32, job, places, end);
    }
}

__attribute__((target("xsave"))) glow_kernel glow_kernel_best(void) {
    enum { SAVES_XMM_AND_YMM = 6 };
    unsigned a;
    unsigned b;
    unsigned c;
    unsigned d;
    const bool usable = __get_cpuid(1, &a, &b, &c, &d) && (c & bit_OSXSAVE) &&
                        (_xgetbv(0) & SAVES_XMM_AND_YMM) == SAVES_XMM_AND_YMM &&
                        __get_cpuid_count(7, 0, &a, &b, &c, &d) && (b & bit_AVX2);
    return usable ? GLOW_KERNEL_AVX2 : GLOW_KERNEL_DEFAULT;
}
#else
glow_kernel glow_kernel_best(void) {
    return GLOW_KERNEL_DEFAULT;
}
#endif

glow_stamper *glow_stamper_for(const glow_frame *frame, int32_t *unit) {
    if (glow_frame_uses_words(frame)) {
        *unit = 4;
        return frame->picture.view.cell % 4 == 0 ? glow_stamp_words : glow_stamp_shifted_words;
    }
#if GLOW_HAS_AVX2
    if (frame->kernel == GLOW_KERNEL_AVX2) {
        *unit = 32;
        return stamp_avx2;
    }
#endif
#if GLOW_HAS_SIMD
    if (frame->kernel != GLOW_KERNEL_PLAIN && !frame->coarse) {
        *unit = 16;
        return stamp_simd;
    }
#endif
    *unit = 1;
    return stamp_plain;
}
