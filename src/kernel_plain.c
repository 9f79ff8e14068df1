/* The radiant kernels, a pixel at a time. They define every pixel. */
#include "glow_private/haze_kernel.h"
#include "glow_private/spark_kernel.h"

const glow_spark_kernel glow_sparks_plain = SPARK_KERNEL;
const glow_haze_kernel glow_hazes_plain = HAZE_KERNEL;

/* Dither takes away up to 15/16 of a level of darkness, so this is the darkest end of the level. */
uint16_t glow_light_for(uint8_t level, int32_t bits) {
    const int32_t darkest = (UINT8_MAX - level) << 7 | LANES_ONE >> bits;
    int32_t light = -1;
    for (int32_t step = LANES_ONE / 2 + 1; step > 0; step >>= 1) {
        light += darkness(all(LANES_ONE), all(light + step))[0] > darkest ? step : 0;
    }
    return (uint16_t)(2 * (light + 1));
}
