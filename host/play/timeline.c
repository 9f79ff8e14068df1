#include "timeline.h"

#include <errno.h>
#include <math.h>
#include <stdlib.h>

enum {
    /* Steps back cost a run from the start once in so many, and otherwise one of at most so many.
     */
    BOOKMARK_GENERATIONS = 128,
    LINE_CELLS_MAX = 1 << 16 /* a longer line is dotted */
};

static void replace(struct universe **slot, struct universe *universe) {
    universe_close(*slot);
    *slot = universe;
}

uint64_t timeline_generation(const struct timeline *timeline) {
    return universe_generation(timeline->universe) - (timeline->moment == MOMENT_BEFORE);
}

static void see_next(struct timeline *timeline) {
    const struct census next = universe_tally(timeline->universe, MOMENT_LATEST);
    timeline->due = glow_watch_see(&timeline->watch, (uint32_t)next.hash, next.population == 0) !=
                    GLOW_RESTART_NONE;
}

void timeline_watch(struct timeline *timeline, const struct source *source) {
    timeline->moment = MOMENT_BEFORE;
    timeline->edited = timeline->racing = false;
    const uint64_t now = timeline_generation(timeline);
    glow_watch_init(&timeline->watch,
                    (uint32_t)universe_tally(timeline->universe, MOMENT_BEFORE).hash);
    if (source->endless) {
        glow_watch_limit(&timeline->watch, GLOW_WATCH_ENDLESS);
    } else if (source->last_step != 0 && (source->last_step > now || !timeline->roams)) {
        glow_watch_limit(&timeline->watch,
                         source->last_step > now ? (uint32_t)(source->last_step - now) : 1);
    }
    see_next(timeline);
}

void timeline_give_up(struct timeline *timeline) {
    replace(&timeline->scout, NULL);
}

bool timeline_seek(struct timeline *timeline, const struct source *source, uint64_t goal) {
    if (timeline->bookmark != NULL && universe_generation(timeline->bookmark) > goal) {
        replace(&timeline->bookmark, NULL);
    }
    const struct universe *from = timeline->bookmark != NULL ? timeline->bookmark : source->start;
    const uint64_t now = universe_generation(timeline->universe);
    timeline->goal = goal;
    replace(&timeline->scout,
            universe_copy(now <= goal && now > universe_generation(from) + 1 ? timeline->universe
                                                                             : from));
    return timeline->scout != NULL;
}

/* With no limit on the effort, the universe's onlooker is told how it goes. */
static bool run_to(struct universe *universe, uint64_t goal, uint64_t effort) {
    const uint64_t now = universe_generation(universe);
    return effort == UINT64_MAX ? universe_advance(universe, goal > now ? goal - now : 0)
                                : universe_leap(universe, goal, effort);
}

static bool scout(struct timeline *timeline, const struct source *source, uint64_t effort) {
    struct universe *scout = timeline->scout;
    const uint64_t goal = timeline->goal;
    if (goal - universe_generation(scout) > BOOKMARK_GENERATIONS) {
        const bool running = run_to(scout, goal - BOOKMARK_GENERATIONS, effort);
        if (!running || goal - universe_generation(scout) > BOOKMARK_GENERATIONS) {
            return running;
        }
        replace(&timeline->bookmark, universe_copy(scout));
    }
    const bool running = run_to(scout, goal, effort);
    if (!running || universe_generation(scout) < goal) {
        return running;
    }
    if (!universe_advance(scout, 1)) {
        return false;
    }
    universe_start_tally(scout);
    replace(&timeline->universe, scout);
    timeline->scout = NULL;
    timeline_watch(timeline, source);
    return true;
}

bool timeline_go_on(struct timeline *timeline, const struct source *source, uint64_t effort) {
    if (timeline->scout == NULL || scout(timeline, source, effort)) {
        return true;
    }
    const int cause = errno;
    timeline_give_up(timeline);
    errno = cause;
    return false;
}

bool timeline_start(struct timeline *timeline, const struct source *source) {
    const uint64_t first = universe_generation(source->start);
    replace(&timeline->bookmark, NULL);
    replace(&timeline->scout, universe_copy(source->start));
    timeline->goal = first;
    timeline->roams = false;
    return timeline->scout != NULL && timeline_go_on(timeline, source, UINT64_MAX) &&
           (source->skip == 0 || timeline_seek(timeline, source, first + source->skip));
}

void timeline_close(struct timeline *timeline) {
    universe_close(timeline->universe);
    universe_close(timeline->bookmark);
    universe_close(timeline->scout);
    *timeline = (struct timeline){0};
}

bool timeline_step(struct timeline *timeline) {
    if (timeline->edited) {
        timeline->moment = MOMENT_LATEST;
    } else if (universe_advance(timeline->universe, 1)) {
        see_next(timeline);
    } else {
        return false;
    }
    return true;
}

bool timeline_race(struct timeline *timeline, uint64_t generation, uint64_t effort) {
    timeline->moment = MOMENT_LATEST;
    timeline->racing = timeline->roams = true;
    timeline->due = false;
    return run_to(timeline->universe, generation, effort);
}

static void begin_edit(struct timeline *timeline) {
    timeline_give_up(timeline);
    timeline->edited = true;
    timeline->due = timeline->racing = false;
}

bool timeline_draw(struct timeline *timeline, bool mid_step, const int64_t x[2], const int64_t y[2],
                   bool alive) {
    if (!timeline->edited && !mid_step && timeline->moment == MOMENT_BEFORE) {
        universe_retreat(timeline->universe);
        timeline->moment = MOMENT_LATEST;
    }
    begin_edit(timeline);
    const int64_t across = x[1] - x[0];
    const int64_t down = y[1] - y[0];
    int64_t steps = llabs(across) > llabs(down) ? llabs(across) : llabs(down);
    steps = steps < LINE_CELLS_MAX ? steps : LINE_CELLS_MAX;
    bool set = true;
    for (int64_t i = 0; set && i <= steps; i++) {
        const double way = i == 0 ? 0 : (double)i / (double)steps;
        set = universe_set(timeline->universe, x[0] + (int64_t)round(way * (double)across),
                           y[0] + (int64_t)round(way * (double)down), 1, alive);
    }
    return set;
}

bool timeline_set_rule(struct timeline *timeline, const struct rule *rule) {
    struct universe *recast =
        universe_recast(timeline->universe, timeline->moment, rule, timeline_generation(timeline));
    if (recast != NULL) {
        universe_start_tally(recast);
        replace(&timeline->universe, recast);
        timeline->moment = MOMENT_LATEST;
        begin_edit(timeline);
    }
    return recast != NULL;
}

bool timeline_dies(const struct timeline *timeline) {
    return universe_tally(timeline->universe, MOMENT_LATEST).population == 0;
}

bool timeline_resume(struct timeline *timeline, const struct source *source) {
    replace(&timeline->bookmark, NULL);
    timeline->moment = MOMENT_LATEST;
    timeline->edited = timeline->racing = false;
    const bool stepped = universe_advance(timeline->universe, 1);
    if (stepped) {
        timeline_watch(timeline, source);
    }
    return stepped;
}
