/* The notes that a film plays. */
#ifndef SOUND_TUNE_H
#define SOUND_TUNE_H

#include "play/playback.h"

struct note {
    uint64_t start_us;
    int32_t degree; /* see glow_note */
    float place;    /* from 0 at the picture's left to 1 at its right */
};

/* All zero is empty. free() the bytes of its notes. */
struct tune {
    struct buffer notes; /* in order */
    size_t count;
};

/* Plays the film through. Each generation's births start a phrase as their comets set off. Where
 * there are none to see, as in a morph or a race, what changes in the picture stands for them. */
bool tune_compose(struct tune *tune, const struct film *film, const struct source *source,
                  playback_onlooker *onlooker, struct failure *failure);

#endif
