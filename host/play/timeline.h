/* The generations of a source of cells: forwards, backwards and edited, and when it should restart.
 * False means that universe_fail() has the cause, and that the cells are as they were. */
#ifndef PLAY_TIMELINE_H
#define PLAY_TIMELINE_H

#include "source.h"

/* All zero has no cells. */
struct timeline {
    struct universe *universe; /* it keeps a tally */
    /* Of the generation on show. The universe is a step ahead, except under a pen and in a race. */
    enum moment moment;
    bool due;    /* a restart takes the place of this step */
    bool edited; /* the latest generation is, and the universe waits for timeline_resume() */
    bool racing; /* it waits for that too */
    bool roams;  /* at the user's wish, it may be past the source's last step, and then plays on */
    struct universe *bookmark; /* a little before the last jump or step back; or NULL */
    struct universe *scout;    /* while it is seeking: on its way to the goal; or NULL */
    uint64_t goal;

    /* Private */
    glow_watch watch;
};

/* Shows the source's start, and seeks any generation that it skips to. */
bool timeline_start(struct timeline *timeline, const struct source *source);
void timeline_close(struct timeline *timeline);

uint64_t timeline_generation(const struct timeline *timeline);

bool timeline_step(struct timeline *timeline);

/* Goes on towards a generation for so much effort, with no look at those between. */
bool timeline_race(struct timeline *timeline, uint64_t generation, uint64_t effort);

/* The first sets out for any generation of the source. The second goes on for so much effort, and
 * shows the goal if it gets there. Until then, and after a failure or the third, nothing changes.
 */
bool timeline_seek(struct timeline *timeline, const struct source *source, uint64_t goal);
bool timeline_go_on(struct timeline *timeline, const struct source *source, uint64_t effort);
void timeline_give_up(struct timeline *timeline);

/* Sets a line of cells in the generation on show or, in mid-step, in the next. It costs only those
 * cells, however large the universe is. */
bool timeline_draw(struct timeline *timeline, bool mid_step, const int64_t x[2], const int64_t y[2],
                   bool alive);

/* Makes the generation on show the edited one, under another rule. */
bool timeline_set_rule(struct timeline *timeline, const struct rule *rule);

/* Whether the step on show leaves no cells. */
bool timeline_dies(const struct timeline *timeline);

/* Takes in a change to when the source restarts. It must be a step ahead. */
void timeline_watch(struct timeline *timeline, const struct source *source);

/* Goes on from where a race has ended, or from the edited generation, which is now the start. */
bool timeline_resume(struct timeline *timeline, const struct source *source);

#endif
