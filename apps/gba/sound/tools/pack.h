/* Packs music, as sound/packing.h describes. */
#ifndef SYNTH_PACK_H
#define SYNTH_PACK_H

#include <stddef.h>
#include <stdint.h>

#include "sound/packing.h"

/* The weights that guess these unsigned samples with the least squared error. */
packing_taps pack_choose_weights(const uint8_t *samples, size_t frames);

/* The most words that so many frames can take. */
size_t pack_most_words(size_t frames);

/* `words` must be zeros. Returns how many the console will read. */
size_t pack_samples(const uint8_t *samples, size_t frames, packing_taps weights, uint16_t *words);

#endif
