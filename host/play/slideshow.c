#include "slideshow.h"

#include <math.h>
#include <stdlib.h>

enum {
    DUST_PERCENT = 12,
    SEED_FLIGHT_US = 500000,
    /* A photograph's dots are so close that all would die at once. Each stays with the chance of
     * its tone in this, so that the highlights are as full as a soup. */
    THINNING = 2 * UINT8_MAX,
    /* Cells beyond each edge of the screen. Life on it is exact for twice as many generations. */
    FIELD_MARGIN = 129
};

/* ---- The order and the length of things ---- */

static int64_t after(const struct source *source, int64_t index) {
    const int64_t count = source->slides->count;
    if (index < 0 || index + 1 != count) {
        return index < 0 ? 0 : index + 1;
    }
    if (source->timing.then_life) {
        return SLIDE_SEED;
    }
    return count == 1 ? SLIDE_DUST : 0;
}

void slideshow_go(struct slideshow *slideshow, const struct source *source, int64_t from,
                  struct timer *timer) {
    const int64_t to = after(source, from);
    slideshow->planned = slideshow->planned && from == slideshow->from && to == slideshow->to;
    slideshow->from = from;
    slideshow->to = to;
    timer_rewind(timer);
    timer->hold_us = from < 0 ? 0 : source->timing.hold_us;
    timer->length_us = to == SLIDE_SEED ? SEED_FLIGHT_US : source->timing.flight_us;
}

uint64_t slideshow_length_us(const struct source *source) {
    const uint64_t count = (uint64_t)source->slides->count;
    const uint64_t slides_us = count * (source->timing.hold_us + source->timing.flight_us);
    if (source->timing.then_life) {
        return slides_us + SEED_FLIGHT_US +
               source->timing.generations * source->timing.generation_us;
    }
    return slides_us + (count == 1 ? source->timing.flight_us : 0);
}

bool slideshow_keep_time(struct slideshow *slideshow, const struct source *source, int64_t now_us,
                         struct timer *timer) {
    struct slides *slides = source->slides;
    if (slideshow->from < 0 || slideshow->to < 0) {
        return false;
    }
    if (slides->start > now_us / SECOND_US + 1) { /* the time was set back */
        slides->start = now_us / SECOND_US;
        slideshow->planned = false;
    }
    const int64_t since_us =
        now_us > slides->start * SECOND_US ? now_us - slides->start * SECOND_US : 0;
    const bool ends = slides->count != 0 && since_us / SECOND_US >= slides->count - 1;
    slideshow_go(slideshow, source, ends ? slides->count - 1 : since_us / SECOND_US, timer);
    timer->spent_us = ends ? 0 : (uint64_t)(since_us % SECOND_US);
    return true;
}

/* ---- Slides ---- */

/* Scatters faint dots over the screen, on the slide's own lattice. */
static bool scatter(struct slide *slide, const struct camera *camera, struct failure *failure) {
    const int32_t cell = slide->pieces[0].cell;
    slide_clear(slide);
    struct piece *piece = &slide->pieces[0];
    if (!piece_open(piece, camera->width / cell - 1, camera->height / cell - 1, cell, failure)) {
        return false;
    }
    unsigned short state[3] = {0};
    for (int32_t at = 0; at < piece->width * piece->height; at++) {
        if (nrand48(state) % 100 < DUST_PERCENT) {
            const double chance = erand48(state);
            piece_put(piece, at % piece->width, at / piece->width,
                      (uint8_t)(4 + 90 * chance * chance * chance), 0);
        }
    }
    return true;
}

/* Leaves only the dots that can be cells of one field, all at full light and in the theme's
 * colours. */
static void thin(struct slide *slide) {
    unsigned short state[3] = {0};
    for (struct piece *piece = slide->pieces; piece != slide->pieces + SLIDE_PIECES; piece++) {
        const bool fits = piece->cell == slide->pieces[0].cell;
        for (int32_t at = 0; at < piece->width * piece->height; at++) {
            const long least = piece->grain == GRAIN_PHOTOGRAPH ? nrand48(state) % THINNING : 0;
            piece->tones[at] = fits && piece->tones[at] > least ? UINT8_MAX : 0;
        }
        free(piece->colors);
        piece->colors = NULL;
        piece->letter_count = fits ? piece->letter_count : 0;
    }
}

static bool make(struct slides *slides, int64_t index, const struct camera *camera,
                 struct slide *slide, struct failure *failure) {
    if (!slides->make(slides, index < 0 ? slides->count - 1 : index, slide, failure)) {
        return false;
    }
    if (index == SLIDE_SEED) {
        thin(slide);
    }
    return index != SLIDE_DUST || scatter(slide, camera, failure);
}

bool slideshow_slide(const struct slideshow *slideshow, const struct source *source,
                     const struct camera *camera, struct slide *slide, struct failure *failure) {
    return slideshow->from != SLIDE_GIVEN &&
           make(source->slides, slideshow->from, camera, slide, failure);
}

bool slideshow_plan(struct slideshow *slideshow, const struct source *source,
                    const struct camera *camera, struct failure *failure) {
    if (slideshow->planned) {
        return true;
    }
    slideshow->planned = true;
    struct slide from = {0};
    struct slide to = {0};
    const bool given = slideshow->from == SLIDE_GIVEN;
    const struct flight_desc desc = {given ? &slideshow->given : &from, &to, camera->width,
                                     camera->height,
                                     source->timing.by_letter && slideshow->to != SLIDE_SEED};
    const bool made = (given || make(source->slides, slideshow->from, camera, &from, failure)) &&
                      make(source->slides, slideshow->to, camera, &to, failure) &&
                      flight_plan(&slideshow->flight, &desc, failure);
    if (!made) {
        flight_clear(&slideshow->flight);
    }
    slide_clear(&from);
    slide_clear(&to);
    return made;
}

void slideshow_close(struct slideshow *slideshow) {
    slide_clear(&slideshow->given);
    flight_clear(&slideshow->flight);
    slideshow->planned = false;
}

/* ---- Life ---- */

/* Where a field starts, in pixels from the screen's middle, for its cells to lie on `known`. */
static int32_t field_edge(int32_t cells, int32_t known, int32_t cell) {
    return known - (known + cells * cell / 2) / cell * cell;
}

static bool sow(struct source *life, const struct slide *slide, struct camera *camera) {
    const struct piece *first = &slide->pieces[0];
    const int32_t cell = first->cell;
    struct rule rule;
    (void)rule_parse(&rule, "", &(struct failure){0});
    rule_set_bounds(&rule, (struct bounds){camera->width / cell + 2 * FIELD_MARGIN,
                                           camera->height / cell + 2 * FIELD_MARGIN,
                                           .surface = SURFACE_PLANE});
    life->start = universe_open(&rule);
    if (life->start == NULL) {
        return false;
    }
    const struct region field = universe_field(life->start);
    const int32_t left = field_edge(rule.bounds.width, first->x, cell);
    const int32_t top = field_edge(rule.bounds.height, first->y, cell);
    /* A slide's middle is a whole pixel, and a camera's need not be. */
    camera->x = (double)field.x - (left - camera->width % 2 / 2.0) / cell;
    camera->y = (double)field.y - (top - camera->height % 2 / 2.0) / cell;
    camera->zoom = cell;
    const int64_t span = (slides_span(life->slides) + cell - 1) / cell; /* for the same hues */
    life->view = (struct region){(int64_t)floor(camera->x) - span / 2,
                                 (int64_t)floor(camera->y) - span / 2, span, span};
    bool sown = true;
    for (const struct piece *piece = first; piece != first + SLIDE_PIECES; piece++) {
        for (int32_t at = 0; sown && at < piece->width * piece->height; at++) {
            sown = piece->tones[at] == 0 ||
                   universe_set(life->start, field.x + (piece->x - left) / cell + at % piece->width,
                                field.y + (piece->y - top) / cell + at / piece->width, 1, 1);
        }
    }
    return sown;
}

bool slideshow_seed(struct source *life, const struct source *source, struct camera *camera,
                    struct failure *failure) {
    struct slide seed = {0};
    const bool made = source_copy(life, source, failure) &&
                      make(source->slides, SLIDE_SEED, camera, &seed, failure) &&
                      (sow(life, &seed, camera) || universe_fail(failure));
    life->last_step = source->timing.generations != 0 ? source->timing.generations + 1 : 0;
    slide_clear(&seed);
    if (!made) {
        source_close(life);
    }
    return made;
}
