/* The instruments of videos and of the cartridge's scores: a few decaying sine waves each, and some
 * filtered noise. */
#ifndef SOUND_INSTRUMENT_H
#define SOUND_INSTRUMENT_H

#include <stddef.h>

typedef struct instrument instrument;

/* NULL if there is none. */
const instrument *instrument_find(const char *name);

/* How many samples a note sounds for, when it is held for `held`. */
size_t instrument_length(const instrument *sound, size_t held, double rate_hz);

/* Writes those samples. `pitch` is a MIDI note number; `seed` picks the noise. */
void instrument_play(const instrument *sound, int pitch, size_t held, unsigned seed, double rate_hz,
                     float *out);

#endif
