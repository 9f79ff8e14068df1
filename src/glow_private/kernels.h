/* Picks the radiant kernels. */
#ifndef GLOW_KERNELS_H
#define GLOW_KERNELS_H

#include "block.h"

#if GLOW_HAS_AVX2
#define GLOW_FASTEST(name, kernel) ((kernel) == GLOW_KERNEL_AVX2 ? &name##_avx2 : &name##_simd)
#elif GLOW_HAS_SIMD
#define GLOW_FASTEST(name, kernel) (&name##_simd)
#else
#define GLOW_FASTEST(name, kernel) (&name##_plain)
#endif

/* All give the same pixels, so a build that counts its bytes need not link the plain ones. */
#ifdef GLOW_FASTEST_ONLY
#define GLOW_CHOSEN(name, kernel) ((void)(kernel), GLOW_FASTEST(name, kernel))
#else
#define GLOW_CHOSEN(name, kernel)                                                                  \
    ((kernel) != GLOW_KERNEL_PLAIN ? GLOW_FASTEST(name, kernel) : &name##_plain)
#endif

static inline const glow_spark_kernel *glow_sparks_for(glow_kernel kernel) {
    return GLOW_CHOSEN(glow_sparks, kernel);
}

static inline const glow_haze_kernel *glow_hazes_for(glow_kernel kernel) {
    return GLOW_CHOSEN(glow_hazes, kernel);
}

#endif
