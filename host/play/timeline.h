/* The generations of a source of cells: forwards, backwards and edited, and when it should restart.
 * False means that universe_fail() has the cause, and that the cells are as they were. */
#ifndef PLAY_TIMELINE_H
#define PLAY_TIMELINE_H

#include "source.h"

/* All zero has no cells. */
struct timeline {
    struct universe *universe; /* it keeps a tally */
    /* Of the generation on show. The universe is a step ahead, except under a pen. */
    enum moment moment;
    bool due;    /* a restart takes the place of this step */
    bool edited; /* the latest generation is, and the universe waits for timeline_resume() */
    struct universe *bookmark; /* a little before the last jump or step back; or NULL */

    /* Private */
    glow_watch watch;
};

bool timeline_start(struct timeline *timeline, const struct source *source);
void timeline_close(struct timeline *timeline);

uint64_t timeline_generation(const struct timeline *timeline);

bool timeline_step(struct timeline *timeline);
bool timeline_step_back(struct timeline *timeline, const struct source *source);

/* Sets a line of cells in the generation on show or, in mid-step, in the next. It costs only those
 * cells, however large the universe is. */
bool timeline_draw(struct timeline *timeline, bool mid_step, const int64_t x[2], const int64_t y[2],
                   bool alive);

/* Goes on from the edited generation, which is the start of this source. */
bool timeline_resume(struct timeline *timeline, const struct source *source);

#endif
