#include "race.h"

#include <math.h>

enum {
    STRIDE_UNITS = 4, /* a stride has at least so many of the power of two that it ends on */
    REACH_LEAST = 256,
    /* A longer stride gets more out of HashLife, and is worth a few frames. */
    QUICK_FRAMES = 4,
    SLOW_FRAMES = 12
};

/* Generations a second, from the library's top notch on. */
static const uint32_t notches_above[] = {60,       250,       1000,      4000,    15000,
                                         60000,    250000,    1000000,   4000000, 15000000,
                                         60000000, 250000000, 1000000000};

static uint64_t next_notch(uint64_t speed, int32_t way) {
    const size_t count = sizeof notches_above / sizeof *notches_above;
    const uint64_t top = (uint64_t)notches_above[0] * GLOW_SPEED_DEFAULT;
    if (way > 0 ? speed < top : speed <= top) {
        glow_pace pace = {.speed = (uint32_t)speed};
        glow_pace_shift(&pace, way);
        return pace.speed;
    }
    for (size_t i = 0; i < count; i++) {
        const uint64_t notch =
            (uint64_t)notches_above[way > 0 ? i : count - 1 - i] * GLOW_SPEED_DEFAULT;
        if (way > 0 ? notch > speed : notch < speed) {
            return notch;
        }
    }
    return speed;
}

uint64_t race_shift_speed(uint64_t speed, int32_t notches) {
    for (; notches != 0; notches -= notches > 0 ? 1 : -1) {
        speed = next_notch(speed, notches > 0 ? 1 : -1);
    }
    return speed;
}

static void set_goal(struct race *race, uint64_t now, bool exact) {
    const uint64_t length = (uint64_t)(exact ? race->owed : fmin(race->owed, (double)race->reach));
    const uint64_t unit =
        exact ? 1 : UINT64_C(1) << (63 - __builtin_clzll(length / STRIDE_UNITS | 1));
    race->goal = (now + length) / unit * unit;
    race->goal = race->goal < UNIVERSE_GENERATION_MAX ? race->goal : UNIVERSE_GENERATION_MAX;
    race->owed = exact || race->owed <= (double)race->reach
                     ? race->owed - (double)(int64_t)(race->goal - now)
                     : 0;
    race->frames = 0;
}

bool race_run(struct race *race, struct timeline *timeline, uint32_t elapsed_us, uint64_t effort) {
    const uint64_t now = timeline_generation(timeline);
    if (!timeline->racing) {
        *race = (struct race){race->speed, .reach = REACH_LEAST};
    }
    race->owed += (double)race->speed * elapsed_us / (1000.0 * SECOND_US);
    if (race->goal <= now) {
        set_goal(race, now, effort == UINT64_MAX);
    }
    if (!timeline_race(timeline, race->goal, effort)) {
        return false;
    }
    const bool arrived = timeline_generation(timeline) >= race->goal;
    race->frames = timeline_generation(timeline) == now ? race->frames + 1 : race->frames;
    if (arrived && race->frames < QUICK_FRAMES && 2 * (race->goal - now) > race->reach) {
        race->reach *= 2;
    } else if (race->frames > SLOW_FRAMES && race->reach > REACH_LEAST) {
        race->reach /= 2;
        race->goal = 0;
    }
    return true;
}
