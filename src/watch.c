/* Decides when a pattern has nothing more to show. */
#include "glow_private/need.h"

/* A cycle is shown for this many rounds, and no fewer than this many generations. */
enum { ROUNDS = 3, LEAST_GENERATIONS = 8 };

const char *glow_restart_text(glow_restart reason) {
    static const char texts[][16] = {"none", "died", "froze", "short cycle", "last step", "asked"};
    return (size_t)reason < sizeof texts / sizeof texts[0] ? texts[reason] : "unknown";
}

void glow_watch_init(glow_watch *watch, uint32_t hash) {
    GLOW_NEED(watch);
    *watch = (glow_watch){.first = hash, .seen = 1, .recent = {hash}};
}

/* How many generations ago this one was last seen, or 0. */
static uint32_t period_of(const glow_watch *watch, uint32_t hash) {
    for (uint32_t ago = 1; ago <= GLOW_WATCH_PERIOD_MAX && ago <= watch->seen; ago++) {
        if (watch->recent[(watch->seen - ago) % GLOW_WATCH_PERIOD_MAX] == hash) {
            return ago;
        }
    }
    return 0;
}

void glow_watch_limit(glow_watch *watch, uint32_t steps) {
    GLOW_NEED(watch);
    watch->steps_left = steps != 0 ? steps : watch->steps_left;
}

glow_restart glow_watch_see(glow_watch *watch, uint32_t hash, bool empty) {
    GLOW_NEED_OR(watch, GLOW_RESTART_NONE);
    if (watch->steps_left == 1) {
        return GLOW_RESTART_PLAYED;
    }
    if (watch->steps_left != 0) {
        watch->steps_left -= watch->steps_left != GLOW_WATCH_ENDLESS;
        return GLOW_RESTART_NONE;
    }
    watch->oscillates = watch->oscillates || hash == watch->first;
    if (watch->oscillates) {
        return GLOW_RESTART_NONE;
    }
    const uint32_t period = period_of(watch, hash);
    watch->recent[watch->seen++ % GLOW_WATCH_PERIOD_MAX] = hash;
    watch->repeats = period == watch->period ? watch->repeats + 1 : 1;
    watch->period = period;
    if (empty) {
        return GLOW_RESTART_DIED;
    }
    if (period == 1) {
        return GLOW_RESTART_FROZE;
    }
    /* The first round went by before any generation repeated. */
    const uint32_t shown = watch->repeats + period;
    return period > 0 && shown > ROUNDS * period && shown > LEAST_GENERATIONS ? GLOW_RESTART_CYCLED
                                                                              : GLOW_RESTART_NONE;
}
