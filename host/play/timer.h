/* How far the step under way has come. The library's pace times a generation. Slides have steps of
 * a set length, which start with a hold, and for them the pace's speed scales time. */
#ifndef PLAY_TIMER_H
#define PLAY_TIMER_H

#include "glowlife.h"

struct timer {
    glow_pace pace;              /* its speed is not 0. A pause lets the move under way end */
    uint64_t hold_us, length_us; /* a length of 0: the pace times the step */
    uint64_t spent_us;           /* of both */
    bool set_off;                /* a pause is not to hold back this move */
};

/* As glow_pace_advance(), or with `hurry` as glow_pace_hurry(). */
bool timer_advance(struct timer *timer, uint32_t *elapsed_us, bool hurry);
glow_q16 timer_moment(const struct timer *timer);

/* Whether a step of a set length is in its hold; and whether time alone will change nothing. */
bool timer_is_holding(const struct timer *timer);
bool timer_is_resting(const struct timer *timer);

/* Cuts a hold short, even in a pause. */
void timer_set_off(struct timer *timer);

/* Pauses, after one step. */
void timer_step(struct timer *timer);

/* Goes back to the start of the step, with no more asked for. */
void timer_rewind(struct timer *timer);

#endif
