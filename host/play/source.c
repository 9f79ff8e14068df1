#include "source.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum {
    CLOCK_FLIGHT_US = 600000, /* digits land as their second begins */
    THEN_LIFE_SPEED = 4 * GLOW_SPEED_DEFAULT,
    /* After a longer jump, the past is only so many generations before the start. */
    JUMP_MAX = 1024,
    PAST_GENERATIONS = 64,
    PAST_BYTES_MAX = 1 << 20,
    TURNED_CELLS_MAX = 1 << 20
};

void source_set_comments(struct source *source, const char *comments) {
    free(source->comments);
    source->comments = strdup(comments);
}

bool source_from_pattern(struct source *source, struct pattern *pattern, struct failure *failure) {
    *source = (struct source){.start = universe_from_pattern(pattern)};
    _Static_assert(sizeof source->title == sizeof pattern->name, "it is copied whole");
    memcpy(source->title, pattern->name, sizeof source->title);
    source_set_comments(source, pattern->comments);
    memcpy(source->warning, pattern->warning, sizeof source->warning);
    if (pattern->envelope_count != 0) { /* it plays without one, if there is no room */
        struct pattern marked = {
            .rule = pattern->rule, .runs = pattern->envelope, .run_count = pattern->envelope_count};
        source->envelope = universe_from_pattern(&marked);
    }
    pattern_free(pattern);
    return source->start != NULL || universe_fail(failure);
}

bool source_from_text(struct source *source, const char *text, const struct wishes *wishes,
                      struct failure *failure) {
    struct pattern pattern;
    *source = (struct source){0};
    return pattern_read(&pattern, text, strlen(text),
                        &(struct pattern_options){.rule = wishes->rule}, failure) &&
           source_from_pattern(source, &pattern, failure);
}

static int32_t fold(int32_t at, int32_t length) {
    return at < length - 1 - at ? at : length - 1 - at;
}

static void mix(glow_grid *grid, struct recipe recipe, uint32_t seed) {
    glow_grid_soup(grid, seed, recipe.percent != 0 ? recipe.percent : GLOW_SOUP_PERCENT);
    const int32_t least = grid->width < grid->height ? grid->width : grid->height;
    const int32_t side = recipe.side < least ? recipe.side : least;
    const int32_t width = side != 0 ? side : grid->width;
    const int32_t height = side != 0 ? side : grid->height;
    const int32_t left = (grid->width - width) / 2;
    const int32_t top = (grid->height - height) / 2;
    for (int32_t y = -top; y < grid->height - top && (side | recipe.mirrors) != 0; y++) {
        for (int32_t x = -left; x < grid->width - left; x++) {
            const int32_t across = recipe.mirrors >= 1 ? fold(x, width) : x;
            const int32_t down = recipe.mirrors >= 2 ? fold(y, height) : y;
            const bool swaps = recipe.mirrors == 4 && side != 0 && across < down;
            glow_grid_set(grid, left + x, top + y,
                          x >= 0 && x < width && y >= 0 && y < height &&
                              glow_grid_get(grid, left + (swaps ? down : across),
                                            top + (swaps ? across : down)));
        }
    }
}

bool source_from_soup(struct source *source, struct recipe recipe, const struct wishes *wishes,
                      struct failure *failure) {
    struct rule rule;
    (void)rule_parse(&rule, "", failure);
    rule = wishes->rule != NULL ? *wishes->rule : rule;
    *source = (struct source){.soup = {.width = wishes->width,
                                       .height = wishes->height,
                                       .cell = wishes->cell,
                                       .seed = wishes->seed,
                                       .recipe = recipe}};
    const int32_t cell =
        wishes->cell != 0 ? wishes->cell : glow_soup_cell(wishes->width, wishes->height);
    struct bounds bounds = rule.bounds; /* an infinite side has as much soup as the screen */
    bounds.width = bounds.width != 0 ? bounds.width : (wishes->width + cell - 1) / cell;
    bounds.height = bounds.height != 0 ? bounds.height : (wishes->height + cell - 1) / cell;
    if (!bounds_exist(&rule.bounds)) {
        rule_set_bounds(&rule, bounds);
        source->cell = cell;
        source->soup.renews = true;
        source->soup.covers = wishes->cell == 0;
    }
    if (bounds.width > GLOW_GRID_MAX || bounds.height > GLOW_GRID_MAX) {
        return fail(failure, "a soup can be at most %d cells across", GLOW_GRID_MAX);
    }
    uint32_t *words = malloc(GLOW_GRID_WORDS(bounds.width, bounds.height) * sizeof *words);
    if (words != NULL) {
        glow_grid grid;
        glow_grid_init(&grid, words, bounds.width, bounds.height);
        mix(&grid, recipe, wishes->seed);
        source->start = universe_from_grid(&rule, &grid);
    }
    free(words);
    source->view = source->start != NULL ? universe_field(source->start) : source->view;
    return source->start != NULL || universe_fail(failure);
}

bool source_from_scene(struct source *source, int32_t index, const struct wishes *wishes,
                       struct failure *failure) {
    const glow_scene *scene = glow_scene_at(index);
    if (scene->rle == NULL) {
        return source_from_soup(source, (struct recipe){0}, wishes, failure);
    }
    if (!source_from_text(source, scene->rle, wishes, failure)) {
        return fail(failure, "%s: %s", scene->name, failure->text);
    }
    const bool own_field = wishes->rule == NULL || !bounds_exist(&wishes->rule->bounds);
    source->last_step = own_field ? scene->last_step : 0;
    return true;
}

static uint64_t period_us(uint64_t speed, uint32_t usual_speed) {
    return 1000ULL * SECOND_US / (speed != 0 ? speed : usual_speed);
}

void source_from_slides(struct source *source, struct slides *slides, const struct wishes *wishes) {
    *source = (struct source){
        .slides = slides,
        .cell = wishes->cell,
        .timing = {1000ULL * wishes->hold_ms,
                   period_us(wishes->speed, GLOW_SPEED_DEFAULT) * (wishes->by_letter ? 2 : 1),
                   period_us(wishes->speed, THEN_LIFE_SPEED), wishes->generations,
                   wishes->by_letter, wishes->then_life}};
    if (slides->is_clock) {
        source->timing.hold_us = SECOND_US - CLOCK_FLIGHT_US;
        source->timing.flight_us = CLOCK_FLIGHT_US;
    }
}

bool source_again(struct source *again, const struct source *source, int32_t width, int32_t height,
                  struct failure *failure) {
    if (source->soup.renews) {
        struct rule rule = *universe_rule(source->start);
        rule_set_bounds(&rule, (struct bounds){0});
        const struct wishes next = {width, height, source->soup.cell, .rule = &rule,
                                    .seed = source->soup.seed + 1};
        const bool made = source_from_soup(again, source->soup.recipe, &next, failure);
        again->brief = source->brief;
        again->soup.covers = made && source->soup.covers;
        return made;
    }
    struct source from = *source;
    from.start = source->slides == NULL ? source->start : NULL;
    from.visited = (struct region){0};
    return source_copy(again, &from, failure);
}

bool source_turn(struct source *source, struct failure *failure) {
    if (bounds_exist(&universe_rule(source->start)->bounds) ||
        universe_census(source->start, MOMENT_LATEST, NULL).population > TURNED_CELLS_MAX) {
        return true;
    }
    struct universe **owned[] = {&source->start, &source->past, &source->envelope};
    for (size_t i = 0; i < sizeof owned / sizeof *owned; i++) {
        struct universe *turned =
            *owned[i] != NULL ? universe_part(*owned[i], universe_field(*owned[i]), true) : NULL;
        if (turned == NULL && *owned[i] != NULL) {
            return universe_fail(failure);
        }
        universe_close(*owned[i]);
        *owned[i] = turned;
    }
    const struct region view = source->view;
    const struct period way = source->follow.period;
    source->view = (struct region){-view.y - view.height, view.x, view.height, view.width};
    source->follow.period = (struct period){way.generations, -way.dy, way.dx};
    story_turn(&source->story);
    source->turns++;
    return true;
}

bool source_fail_at(uint64_t generation, struct failure *failure) {
    return universe_fail(failure) ||
           fail(failure, "at generation %" PRIu64 ": %s", generation, failure->text);
}

bool source_advance(struct source *source, uint64_t generation, struct failure *failure) {
    return universe_advance(source->start, generation - universe_generation(source->start)) ||
           source_fail_at(universe_generation(source->start), failure);
}

bool source_skip(struct source *source, uint64_t generation, struct failure *failure) {
    const uint64_t jump = generation - universe_generation(source->start);
    const bool far = jump > JUMP_MAX && !universe_rule(source->start)->history;
    source->skip = 0;
    if (far && !source_advance(source, generation - PAST_GENERATIONS, failure)) {
        return false;
    }
    if (far || (jump != 0 && source->past == NULL)) {
        universe_close(source->past);
        source->past =
            universe_bytes(source->start) <= PAST_BYTES_MAX ? universe_copy(source->start) : NULL;
    }
    return source_advance(source, generation, failure);
}

bool source_check_fit(const struct source *source, int32_t width, int32_t height,
                      struct failure *failure) {
    const struct slides *slides = source->slides;
    const bool coarse = source->cell > GLOW_CELL_MIN;
    if (slides_span(slides) > GLOW_SCREEN_MAX) {
        const int32_t cells = slides_span(slides) / (coarse ? source->cell : GLOW_CELL_MIN);
        return fail(failure, "the dots need %dx%d pixels, past the limit of %d a side: give a %s",
                    slides->width, slides->height, GLOW_SCREEN_MAX,
                    cells <= GLOW_SCREEN_MAX / GLOW_CELL_MIN ? "smaller --cell" : "shorter text");
    }
    return (slides->width <= width && slides->height <= height) ||
           fail(failure, "the dots need %dx%d pixels and do not fit in %dx%d: give a %s",
                slides->width, slides->height, width, height,
                coarse ? "smaller --cell" : "larger --size");
}

bool source_fit(const struct source *source, int32_t width, int32_t height,
                struct failure *failure) {
    struct slides *slides = source->slides;
    const int32_t cell = (int32_t)(source->cell * (1 - source->shrunk));
    return slides == NULL ||
           (slides->fit(slides, width, height, cell >= GLOW_CELL_MIN ? cell : 0, failure) &&
            source_check_fit(source, width, height, failure));
}

bool source_copy(struct source *copy, const struct source *source, struct failure *failure) {
    *copy = *source;
    copy->comments = NULL;
    if (source->slides != NULL) {
        source->slides->sharers++;
    }
    struct universe **owned[] = {&copy->start, &copy->past, &copy->envelope};
    bool copied = true;
    for (size_t i = 0; i < sizeof owned / sizeof *owned; i++) {
        if (*owned[i] != NULL) {
            *owned[i] = universe_copy(*owned[i]);
            copied = copied && *owned[i] != NULL;
        }
    }
    return copied || universe_fail(failure);
}

void source_close(struct source *source) {
    free(source->comments);
    universe_close(source->start);
    universe_close(source->past);
    universe_close(source->envelope);
    if (source->slides != NULL && source->slides->sharers-- == 0) {
        source->slides->close(source->slides);
    }
    *source = (struct source){0};
}
