#include "timer.h"

enum { HURRY_US = 200000 };

bool timer_is_holding(const struct timer *timer) {
    return !timer->set_off && timer->spent_us <= timer->hold_us;
}

bool timer_is_resting(const struct timer *timer) {
    return timer->length_us == 0 ? glow_pace_is_resting(&timer->pace)
                                 : timer->pace.paused && timer_is_holding(timer);
}

bool timer_advance(struct timer *timer, uint32_t *elapsed_us, bool hurry) {
    if (timer->length_us == 0) {
        return (hurry ? glow_pace_hurry : glow_pace_advance)(&timer->pace, elapsed_us);
    }
    const uint64_t left_us = timer->hold_us + timer->length_us - timer->spent_us;
    const uint64_t least_speed = hurry ? timer->length_us * GLOW_SPEED_DEFAULT / HURRY_US : 1;
    const uint64_t speed = timer->pace.speed > least_speed ? timer->pace.speed : least_speed;
    const uint64_t scaled_us = *elapsed_us * speed / GLOW_SPEED_DEFAULT;
    if (scaled_us < left_us) {
        timer->spent_us += scaled_us;
        *elapsed_us = 0;
        return false;
    }
    *elapsed_us = (uint32_t)((scaled_us - left_us) * GLOW_SPEED_DEFAULT / speed);
    timer_rewind(timer);
    return true;
}

glow_q16 timer_moment(const struct timer *timer) {
    if (timer->length_us == 0) {
        return glow_pace_t(&timer->pace);
    }
    const uint64_t moving_us = timer_is_holding(timer) ? 0 : timer->spent_us - timer->hold_us;
    return (glow_q16)(moving_us * GLOW_ONE / timer->length_us);
}

void timer_set_off(struct timer *timer) {
    if (timer_is_holding(timer)) {
        timer->spent_us = timer->hold_us;
        timer->set_off = true;
    }
}

void timer_step(struct timer *timer) {
    if (timer->length_us == 0) {
        glow_pace_step(&timer->pace);
    } else {
        timer->pace.paused = true;
        timer_set_off(timer);
    }
}

void timer_rewind(struct timer *timer) {
    timer->pace = (glow_pace){.speed = timer->pace.speed, .paused = timer->pace.paused};
    timer->spent_us = 0;
    timer->set_off = false;
}
