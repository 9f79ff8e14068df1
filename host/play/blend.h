/* Cross-fades. */
#ifndef PLAY_BLEND_H
#define PLAY_BLEND_H

#include "glowlife.h"

/* Moves each of so many bytes a share of the way to another. */
void blend_bytes(uint8_t *restrict bytes, const uint8_t *restrict other, size_t count,
                 glow_q16 share);

#endif
