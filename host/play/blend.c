#include "blend.h"

void blend_bytes(uint8_t *restrict bytes, const uint8_t *restrict other, size_t count,
                 glow_q16 share) {
    const uint16_t part = (uint16_t)(share >> 8); /* of 256 */
    for (size_t i = 0; i < count; i++) {
        bytes[i] = (uint8_t)((uint16_t)(bytes[i] * (256 - part) + other[i] * part + 128) >> 8);
    }
}
