/* Plays a tune on bells, in D major pentatonic. */
#ifndef SOUND_SOUNDTRACK_H
#define SOUND_SOUNDTRACK_H

#include <stdio.h>

#include "tune.h"

#define SOUNDTRACK_HZ 48000

/* Writes floats, left and right in turn. Its peak leaves room for a lossy codec's overshoot, and
 * it fades at the end. After a failure errno names the cause. */
bool soundtrack_write(FILE *file, const struct tune *tune, uint64_t length_us);

#endif
