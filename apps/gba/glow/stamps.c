#include "glow/stamps.h"

IWRAM_DATA uint32_t light_scratch[SCRATCH_WORDS];

IWRAM_CONST uint8_t bit_by_hash[32] = {0,  1,  28, 2,  29, 14, 24, 3,  30, 22, 20,
                                       15, 25, 17, 4,  8,  31, 27, 13, 23, 21, 19,
                                       16, 7,  26, 12, 18, 6,  11, 5,  10, 9};
