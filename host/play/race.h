/* Speeds beyond the library's, at which whole strides of generations pass between two frames. */
#ifndef PLAY_RACE_H
#define PLAY_RACE_H

#include "timeline.h"

#define RACE_SPEED_MAX (UINT64_C(1000000000) * GLOW_SPEED_DEFAULT)

/* All zero is no race. */
struct race {
    uint64_t speed; /* generations in 1000 seconds: more than GLOW_SPEED_MAX, or else 0 */

    /* Private */
    double owed;     /* generations */
    uint64_t goal;   /* of the stride under way; 0: there is none */
    uint32_t frames; /* that it has taken */
    uint64_t reach;  /* the longest stride that does not hold the picture up */
};

/* As glow_pace_shift(), with more notches at the top. */
uint64_t race_shift_speed(uint64_t speed, int32_t notches);

/* Takes the timeline on by what is due. If that needs more than `effort`, time is lost. */
bool race_run(struct race *race, struct timeline *timeline, uint32_t elapsed_us, uint64_t effort);

#endif
