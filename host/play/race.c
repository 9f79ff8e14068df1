#include "race.h"

#include <math.h>

enum {
    STRIDES_LEAST =
        4, /* a frame's generations are a multiple of a power of two, by at least this */
    REACH_LEAST = 256,
    /* A longer stride gets more out of HashLife, and is worth a few frames. */
    QUICK_FRAMES = 4,
    SLOW_FRAMES = 12
};

#define FIRST_NOTCH (UINT64_C(250) * GLOW_SPEED_DEFAULT)

/* Five notches make a thousand times: 250, 1000, 4000, 15000, 60000, 250000 and so on. */
static uint64_t notch_at(int32_t index) {
    static const uint8_t fourths[] = {1, 4, 16, 60, 240};
    uint64_t speed = FIRST_NOTCH * fourths[index % 5];
    for (; index >= 5; index -= 5) {
        speed *= 1000;
    }
    return speed;
}

static uint64_t next_notch(uint64_t speed, int32_t way) {
    glow_pace pace = {.speed = (uint32_t)(speed < GLOW_SPEED_MAX ? speed : GLOW_SPEED_MAX)};
    glow_pace_shift(&pace, way);
    uint64_t next = pace.speed < FIRST_NOTCH && pace.speed != speed ? pace.speed : speed;
    for (int32_t i = 0; notch_at(i) <= RACE_SPEED_MAX; i++) {
        next = (way > 0 ? next == speed && notch_at(i) > speed : notch_at(i) < speed) ? notch_at(i)
                                                                                      : next;
    }
    return next;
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
        exact ? 1 : UINT64_C(1) << (63 - __builtin_clzll(length / STRIDES_LEAST | 1));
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
