/* The radiant kernels for AVX2. */
#include "glow_private/block.h"

#if GLOW_HAS_AVX2
#define GLOW_LANES 16
#include "glow_private/haze_kernel.h"
#include "glow_private/spark_kernel.h"

const glow_spark_kernel glow_sparks_avx2 = SPARK_KERNEL;
const glow_haze_kernel glow_hazes_avx2 = HAZE_KERNEL;
#endif
