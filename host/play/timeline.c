#include "timeline.h"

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

/* Starts to watch a universe that has just taken a step. */
static void watch(struct timeline *timeline, const struct source *source) {
    timeline->moment = MOMENT_BEFORE;
    timeline->edited = false;
    const uint64_t now = timeline_generation(timeline);
    glow_watch_init(&timeline->watch,
                    (uint32_t)universe_tally(timeline->universe, MOMENT_BEFORE).hash);
    if (source->endless) {
        glow_watch_limit(&timeline->watch, GLOW_WATCH_ENDLESS);
    } else if (source->last_step != 0) {
        glow_watch_limit(&timeline->watch,
                         source->last_step > now ? (uint32_t)(source->last_step - now) : 1);
    }
    see_next(timeline);
}

/* Shows a generation so many steps after a universe's. */
static bool run_from(struct timeline *timeline, const struct source *source,
                     const struct universe *universe, uint64_t steps) {
    struct universe *run = universe_copy(universe);
    if (run == NULL || !universe_advance(run, steps + 1)) {
        universe_close(run);
        return false;
    }
    universe_start_tally(run);
    replace(&timeline->universe, run);
    watch(timeline, source);
    return true;
}

/* The same for a generation of the source. A long run leaves the bookmark a little before it. */
static bool seek(struct timeline *timeline, const struct source *source, uint64_t wanted) {
    if (timeline->bookmark != NULL && universe_generation(timeline->bookmark) > wanted) {
        replace(&timeline->bookmark, NULL);
    }
    const struct universe *from = timeline->bookmark != NULL ? timeline->bookmark : source->start;
    const uint64_t gap = wanted - universe_generation(from);
    if (gap <= BOOKMARK_GENERATIONS) {
        return run_from(timeline, source, from, gap);
    }
    if (timeline->bookmark == NULL) {
        timeline->bookmark = universe_copy(source->start);
    }
    return timeline->bookmark != NULL &&
           universe_advance(timeline->bookmark, gap - BOOKMARK_GENERATIONS) &&
           run_from(timeline, source, timeline->bookmark, BOOKMARK_GENERATIONS);
}

bool timeline_start(struct timeline *timeline, const struct source *source) {
    replace(&timeline->bookmark, NULL);
    return seek(timeline, source, universe_generation(source->start) + source->skip);
}

void timeline_close(struct timeline *timeline) {
    universe_close(timeline->universe);
    universe_close(timeline->bookmark);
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

bool timeline_step_back(struct timeline *timeline, const struct source *source) {
    return seek(timeline, source, timeline_generation(timeline) - 1);
}

bool timeline_draw(struct timeline *timeline, bool mid_step, const int64_t x[2], const int64_t y[2],
                   bool alive) {
    if (!timeline->edited && !mid_step && timeline->moment == MOMENT_BEFORE) {
        universe_retreat(timeline->universe);
        timeline->moment = MOMENT_LATEST;
    }
    timeline->edited = true;
    timeline->due = false;
    const int64_t across = x[1] - x[0];
    const int64_t down = y[1] - y[0];
    int64_t steps = llabs(across) > llabs(down) ? llabs(across) : llabs(down);
    steps = steps < LINE_CELLS_MAX ? steps : LINE_CELLS_MAX;
    bool set = true;
    for (int64_t i = 0; set && i <= steps; i++) {
        const double way = i == 0 ? 0 : (double)i / (double)steps;
        set = universe_set(timeline->universe, x[0] + (int64_t)floor(way * (double)across + 0.5),
                           y[0] + (int64_t)floor(way * (double)down + 0.5), 1, alive);
    }
    return set;
}

bool timeline_resume(struct timeline *timeline, const struct source *source) {
    replace(&timeline->bookmark, NULL);
    timeline->moment = MOMENT_LATEST;
    timeline->edited = false;
    const bool stepped = universe_advance(timeline->universe, 1);
    if (stepped) {
        watch(timeline, source);
    }
    return stepped;
}
