/* The game's own levels and recordings, for the tests. */
#ifndef FIREFLY_STORY_H
#define FIREFLY_STORY_H

#include "tools/recording.h"

int32_t story_length(void);

/* An index of story_length() is the endless level. */
const struct level *story_level(int32_t index);

/* It lasts until the next call. */
const struct recording *story_recording(int32_t index);

/* A seeded number below `limit`. */
int32_t random_below(uint32_t *state, int32_t limit);

/* A player who mashes: now and then changes the direction, A, B or R. Returns the next pad. */
uint16_t random_pad(uint32_t *state, uint16_t pad);

#endif
