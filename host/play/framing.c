#include "framing.h"

#include <string.h>

enum {
    INSPECTIONS = 64,    /* generations of a run that are inspected */
    SHIP_PERIOD_MAX = 8, /* of a spaceship that can be a stray */
    SHIP_CELLS_MAX = 64,
    WAKE_LEAST = 8, /* cells for which a stray is kept in view */
    SQUARE_SIDE = 32,
    SQUARE_MIDDLE = SQUARE_SIDE / 2
};

struct survey {
    double centre_x, centre_y; /* of the first generation's cells */
    struct region reach;       /* all cells */
    struct region solid;       /* those that are in no small spaceship */
    struct region inbound;     /* the spaceships that are not leaving the centre */
    struct region ship;        /* the last one found in this generation */
};

static bool holds(struct region region, struct region part) {
    const struct region both = region_meet(region, part);
    return both.width == part.width && both.height == part.height;
}

/* Finds the cells that a chain of gaps of one joins to the square's middle one. False if they are
 * too many, or so near its edge that there may be more. */
static bool isolate(const uint32_t cells[SQUARE_SIDE], uint32_t island[SQUARE_SIDE]) {
    const uint32_t edges = 0xC0000003U;
    memset(island, 0, SQUARE_SIDE * sizeof *island);
    island[SQUARE_MIDDLE] = 1U << SQUARE_MIDDLE;
    for (int before = 0, count = 1; count != before;) {
        before = count;
        count = 0;
        for (int y = 2; y < SQUARE_SIDE - 2; y++) {
            uint32_t near =
                island[y - 2] | island[y - 1] | island[y] | island[y + 1] | island[y + 2];
            near |= near << 1 | near >> 1;
            island[y] = cells[y] & (near | near << 1 | near >> 1);
            count += __builtin_popcount(island[y]);
            if ((island[y] & edges) != 0 || count > SHIP_CELLS_MAX) {
                return false;
            }
        }
    }
    return (island[2] | island[3] | island[SQUARE_SIDE - 4] | island[SQUARE_SIDE - 3]) == 0;
}

/* Runs the island around a cell by itself. The loop has no period unless it is a small one. */
static bool try_island(const struct universe *universe, int64_t x, int64_t y, struct loop *loop,
                       struct region *box) {
    uint32_t cells[SQUARE_SIDE];
    uint32_t island[SQUARE_SIDE];
    glow_grid square;
    glow_grid_init(&square, cells, SQUARE_SIDE, SQUARE_SIDE);
    x -= SQUARE_MIDDLE;
    y -= SQUARE_MIDDLE;
    universe_read(universe, MOMENT_LATEST, x, y, &square);
    universe_add_dying(universe, MOMENT_LATEST, x, y, &square);
    if (!isolate(cells, island)) {
        return true;
    }
    struct rule rule = *universe_rule(universe);
    rule.bounds = (struct bounds){0};
    struct universe *alone = universe_open(&rule);
    bool made = alone != NULL;
    for (int row = 0; made && row < SQUARE_SIDE; row++) {
        for (uint32_t bits = island[row]; made && bits != 0; bits &= bits - 1) {
            const int64_t column = x + __builtin_ctz(bits);
            *box = region_join(*box, (struct region){column, y + row, 1, 1});
            made = universe_set(alone, column, y + row, 1,
                                universe_get(universe, MOMENT_LATEST, column, y + row));
        }
    }
    made = made && loop_find(loop, alone, (struct patience){SHIP_PERIOD_MAX, UINT64_MAX});
    universe_close(alone);
    return made;
}

static bool inspect_cell(struct survey *survey, const struct universe *universe, int64_t x,
                         int64_t y) {
    struct region box = {x, y, 1, 1};
    struct loop loop = {0};
    if (holds(survey->solid, box) || holds(survey->ship, box)) {
        return true;
    }
    if (!try_island(universe, x, y, &loop, &box)) {
        return false;
    }
    const struct period way = loop.period;
    if (way.dx == 0 && way.dy == 0) {
        survey->solid = region_join(survey->solid, box);
        return true;
    }
    survey->ship = box;
    if (((double)x - survey->centre_x) * (double)way.dx +
            ((double)y - survey->centre_y) * (double)way.dy <
        0) {
        survey->inbound = region_join(survey->inbound, box);
    }
    return true;
}

static bool inspect(struct survey *survey, const struct universe *universe) {
    survey->ship = (struct region){0};
    for (struct walk walk = universe_walk(universe, MOMENT_LATEST, NULL); walk_next(&walk);) {
        const struct region box = walk_box(&walk);
        survey->reach = region_join(survey->reach, box);
        for (int y = 0; y < TILE_SIDE && !holds(survey->solid, box); y++) {
            for (uint32_t bits = walk.cells[y]; bits != 0; bits &= bits - 1) {
                if (!inspect_cell(survey, universe, walk.x + __builtin_ctz(bits), walk.y + y)) {
                    return false;
                }
            }
        }
    }
    return true;
}

static void find_centre(struct survey *survey, const struct universe *universe) {
    double total = 0;
    for (struct walk walk = universe_walk(universe, MOMENT_LATEST, NULL); walk_next(&walk);) {
        const struct region box = walk_box(&walk);
        const double cells = walk_population(&walk);
        total += cells;
        survey->centre_x +=
            ((double)box.x + (double)box.width / 2 - survey->centre_x) * cells / total;
        survey->centre_y +=
            ((double)box.y + (double)box.height / 2 - survey->centre_y) * cells / total;
    }
}

static int64_t girth(struct region region) {
    return region.width + region.height;
}

static struct region choose_view(const struct survey *survey, struct region start) {
    if (survey->solid.width == 0) {
        return survey->reach;
    }
    const struct region core = region_join(survey->solid, survey->inbound);
    const int64_t wake = WAKE_LEAST + girth(core) / 32;
    const struct region view = region_meet(region_grow(core, wake), survey->reach);
    /* A pattern as it was loaded is shown whole, unless strays make up most of its size. */
    return girth(start) <= 2 * girth(view) ? region_join(view, start) : view;
}

bool framing_survey(struct region *view, const struct universe *universe, uint64_t generations) {
    struct survey survey = {0};
    find_centre(&survey, universe);
    struct universe *run = universe_copy(universe);
    bool running = run != NULL && inspect(&survey, run);
    const struct region start =
        universe_generation(universe) == 0 ? survey.reach : (struct region){0};
    /* An odd stride meets more of an oscillator's phases. */
    const uint64_t stride = generations / INSPECTIONS | 1;
    while (running && generations > 0) {
        const uint64_t steps = generations < stride ? generations : stride;
        generations -= steps;
        running = universe_advance(run, steps) && inspect(&survey, run);
    }
    universe_close(run);
    *view = choose_view(&survey, start);
    return running;
}

bool framing_follow(struct region *view, const struct universe *universe, struct period period) {
    struct universe *run = universe_copy(universe);
    bool running = run != NULL;
    *view = (struct region){0};
    for (int64_t i = 0; running && i < period.generations; i++) {
        struct region box = universe_census(run, MOMENT_LATEST, NULL).box;
        box.x -= period.dx * i / period.generations;
        box.y -= period.dy * i / period.generations;
        *view = region_join(*view, box);
        running = universe_advance(run, 1);
    }
    universe_close(run);
    return running;
}

struct region framing_border(struct region view) {
    return region_grow(view, 2 + girth(view) / 64);
}
