/* The radiant kernels for SSE2, NEON or wasm SIMD. */
#include "glow_private/block.h"

#if GLOW_HAS_SIMD
#define GLOW_LANES 8
#include "glow_private/haze_kernel.h"
#include "glow_private/spark_kernel.h"

const glow_spark_kernel glow_sparks_simd = SPARK_KERNEL;
const glow_haze_kernel glow_hazes_simd = HAZE_KERNEL;
#endif
