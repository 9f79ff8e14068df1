#include "film.h"

#include <inttypes.h>
#include <math.h>

#include "director.h"
#include "framing.h"
#include "slideshow.h"
#include "timeline.h"

enum {
    ROUND_PERIOD_MAX = 120, /* that is looped without being asked for */
    GUN_GENERATIONS = 256,  /* that a gun's view is framed for */
    ROOMY_FIELD_GIRTH = 128,
    RACE_SECONDS = 4,
    THEN_LIFE_GENERATIONS = 24
};

#define ASPECT_MAX 4.0

static const struct patience glance = {1024, 4000000};
static const struct patience scrutiny = {32768, 1000000000};

struct shot {
    struct source *source;
    const struct wishes *wishes;
    const struct film_form *form;
    struct failure *failure;
    int32_t width, height; /* pixels; 0 until a size is chosen */
    uint32_t generations;  /* that will be shown */
};

/* ---- The view and the size ---- */

/* Even, as video needs. */
static int32_t side_for(double pixels) {
    return ((int32_t)fmax(fmin(pixels, GLOW_SCREEN_MAX), GLOW_CELL_MIN) + 1) / 2 * 2;
}

static void choose_size(struct shot *shot) {
    struct source *source = shot->source;
    if (source->soup.renews && shot->wishes->view.width == 0) {
        shot->width = shot->form->width;
        shot->height = shot->form->height;
        return;
    }
    /* A plane gets a dark rim, and a torus tiles. */
    const bool rimmed = shot->wishes->view.width == 0 && source->cell_max == 0 &&
                        !bounds_are_plain_torus(&universe_rule(source->start)->bounds);
    const struct region region = region_grow(source->view, rimmed);
    struct camera camera = {.width = shot->form->width, .height = shot->form->height};
    camera_fit(&camera, region, 0, shot->form->cell);
    /* Discs are worth a picture that is half as large again. */
    if (camera.zoom < GLOW_CELL_MIN && 3 * camera.zoom >= 2 * GLOW_CELL_MIN) {
        camera.zoom = GLOW_CELL_MIN;
    }
    const double scale = shot->wishes->cell != 0 ? shot->wishes->cell : camera_scale(&camera);
    const double width = (double)region.width * scale;
    const double height = (double)region.height * scale;
    const bool exact = source->cell_max == 0 && scale >= GLOW_CELL_MIN;
    shot->width = side_for(exact || width * ASPECT_MAX > height ? width : height / ASPECT_MAX);
    shot->height = side_for(exact || height * ASPECT_MAX > width ? height : width / ASPECT_MAX);
    source->cell = scale >= GLOW_CELL_MIN ? (int32_t)scale : 0;
}

/* Takes the source's view, unless --view has another. */
static bool settle(struct shot *shot) {
    struct source *source = shot->source;
    source->cell = shot->wishes->cell != 0 ? shot->wishes->cell : source->cell;
    if (shot->wishes->view.width != 0) {
        source->view = shot->wishes->view;
        if (!region_holds(region_grow((struct region){0}, UNIVERSE_REACH), source->view)) {
            return fail(shot->failure,
                        "--view is too large or too far: the limit is %lld cells from 0",
                        UNIVERSE_REACH);
        }
        source->cell = shot->wishes->cell;
        source->cell_max = 0;
        source->glow_room = source->soup.covers = false;
    }
    if (shot->width == 0) {
        choose_size(shot);
    }
    return true;
}

/* The framing of a film in the classic look is the release's, whatever it costs. */
static bool is_promised(const struct shot *shot) {
    return !shot->wishes->radiant && shot->form->fps != 0;
}

/* A bounded field is shown whole, unless all is left to us and the run would be lost in it. */
static bool survey(struct shot *shot, uint32_t generations) {
    struct source *source = shot->source;
    if (!director_frame(source, shot->wishes->view.width == 0 ? generations : 0, is_promised(shot),
                        shot->failure)) {
        return false;
    }
    const struct region field = source->view;
    if (source->cell_max != 0 || source->soup.renews || shot->width != 0 ||
        shot->wishes->cell != 0 || shot->wishes->view.width != 0 ||
        field.width + field.height < ROOMY_FIELD_GIRTH) {
        return true;
    }
    struct region run;
    if (!framing_survey(&run, source->start, source->skip + generations, is_promised(shot))) {
        return universe_fail(shot->failure);
    }
    run = framing_border(run);
    if (2 * run.width < field.width && 2 * run.height < field.height) {
        source->view = run;
        source->cell_max = FRAMING_CELL_MAX;
    }
    return true;
}

static bool frame_run(struct shot *shot) {
    struct source *source = shot->source;
    /* On a bounded field a restart goes back to generation 0. */
    source->skip = shot->wishes->from;
    return (universe_is_bounded(source->start) ||
            source_skip(source, shot->wishes->from, shot->failure)) &&
           survey(shot, shot->generations) && settle(shot);
}

/* ---- Loops and rounds ---- */

static bool play_loop(struct shot *shot, const struct loop *loop) {
    shot->generations = loop->period.generations;
    shot->source->endless = true;
    shot->source->follow = *loop;
    return source_skip(shot->source, loop->start, shot->failure);
}

static bool play_whole_loop(struct shot *shot, const struct loop *loop) {
    struct source *source = shot->source;
    if (!play_loop(shot, loop) || !survey(shot, 0)) {
        return false;
    }
    if (source->cell_max != 0) {
        if (!framing_follow(&source->view, source->start, loop->period)) {
            return universe_fail(shot->failure);
        }
        source->view = framing_border(source->view);
    }
    return settle(shot);
}

/* Frames the pattern as if it were a gun, and looks for a loop in what can then be seen. */
static bool find_loop_in_view(struct shot *shot, struct loop *loop, struct patience patience) {
    if (!survey(shot, GUN_GENERATIONS) || !settle(shot)) {
        return false;
    }
    struct camera camera = director_camera(shot->source, shot->width, shot->height);
    camera.fine = shot->wishes->radiant;
    return loop_find_within(loop, shot->source->start,
                            camera_region(&camera, camera_screen(&camera)), patience) ||
           universe_fail(shot->failure);
}

/* Files often lack a spark or two of the first round. */
static bool starts_soon(const struct loop *loop, const struct shot *shot) {
    return loop->period.generations != 0 &&
           loop->start - shot->wishes->from <= loop->period.generations;
}

static bool frame_loop(struct shot *shot) {
    struct loop whole;
    struct loop seen = {0};
    if (!source_skip(shot->source, shot->wishes->from, shot->failure)) {
        return false;
    }
    if (!loop_find(&whole, shot->source->start, scrutiny)) {
        return universe_fail(shot->failure);
    }
    if (starts_soon(&whole, shot)) {
        return play_whole_loop(shot, &whole);
    }
    if ((!universe_is_bounded(shot->source->start) || shot->wishes->view.width != 0) &&
        !find_loop_in_view(shot, &seen, scrutiny)) {
        return false;
    }
    if (seen.emits || starts_soon(&seen, shot)) {
        return play_loop(shot, &seen);
    }
    const struct loop *later = whole.period.generations != 0 ? &whole : &seen;
    if (later->period.generations == 0) {
        return fail(shot->failure,
                    "cannot loop: no period was found; leave out --loop for a run that "
                    "morphs back to its start");
    }
    return fail(shot->failure,
                "cannot loop: there is no period at generation %" PRIu64
                "; %s settles into period %u later: "
                "try --from %" PRIu64,
                shot->wishes->from, later == &whole ? "the pattern" : "what is in view",
                later->period.generations, later->start);
}

/* Makes the source morph back to its start within the shot's generations, or when it is spent. */
static bool rehearse(struct shot *shot) {
    struct source *source = shot->source;
    const uint64_t first = universe_generation(source->start);
    source->last_step = source->last_step > first ? source->last_step : 0;
    struct timeline timeline = {0};
    bool running = timeline_start(&timeline, source);
    uint32_t steps = 1;
    for (; running && !timeline.due && steps < shot->generations; steps++) {
        running = timeline_step(&timeline);
    }
    running = running || universe_fail(shot->failure);
    timeline_close(&timeline);
    source->last_step = first + steps;
    source->soup.renews = false;
    shot->generations = steps;
    return running;
}

static bool frame_round(struct shot *shot) {
    struct source *source = shot->source;
    struct loop loop;
    if (!source_skip(source, shot->wishes->from, shot->failure)) {
        return false;
    }
    if (!loop_find(&loop, source->start, (struct patience){ROUND_PERIOD_MAX, 10 * glance.cells})) {
        return universe_fail(shot->failure);
    }
    if (loop.period.generations != 0 && loop.start == shot->wishes->from) {
        return play_whole_loop(shot, &loop);
    }
    const uint64_t population = universe_census(source->start, MOMENT_LATEST, NULL).population;
    if (!universe_is_bounded(source->start) && population * glance.generations < glance.cells) {
        const struct source framed_before = *source;
        struct shot gun = *shot;
        /* A pattern that outgrows its limit here may yet last for a short run. */
        if (find_loop_in_view(&gun, &loop, glance) && loop.emits &&
            loop.period.generations <= ROUND_PERIOD_MAX) {
            *shot = gun;
            return play_loop(shot, &loop);
        }
        *source = framed_before;
    }
    return rehearse(shot) && survey(shot, shot->generations - 1) && settle(shot);
}

/* ---- Films ---- */

static uint64_t divide_up(uint64_t dividend, uint64_t divisor) {
    return (dividend + divisor - 1) / divisor;
}

static bool plan_cells(struct film *film, struct shot *shot) {
    const struct wishes *wishes = shot->wishes;
    const struct film_form *form = shot->form;
    const bool races = wishes->speed > GLOW_SPEED_MAX && !wishes->loop;
    const uint32_t length = wishes->generations == 0 && races
                                ? (uint32_t)(wishes->speed * RACE_SECONDS / GLOW_SPEED_DEFAULT)
                                : wishes->generations;
    const bool one_round = length == 0 && form->generations != 0;
    shot->generations = one_round || form->generations == 0 ? form->generations : length;
    if (!(wishes->loop ? frame_loop : one_round ? frame_round : frame_run)(shot)) {
        return false;
    }
    const uint64_t generations = one_round ? shot->generations : length;
    uint64_t speed = wishes->speed != 0 ? wishes->speed : GLOW_SPEED_DEFAULT;
    if (one_round && wishes->speed == 0 && form->seconds != 0) {
        speed = divide_up(generations, form->seconds) * GLOW_SPEED_DEFAULT;
        speed = speed < GLOW_SPEED_MAX ? speed : GLOW_SPEED_MAX;
    }
    const uint64_t frames = divide_up(generations * form->fps, speed);
    if (one_round) { /* so that the step from the last frame to the first is like any other */
        speed = divide_up(generations * form->fps, frames);
    }
    shot->source->glow_room = false; /* a bounded field fills a given size */
    shot->source->soup.covers = false;
    *film = (struct film){shot->width, shot->height, speed, frames};
    return true;
}

/* A side that holds the dots and their margins. It is no less than `usual` if it must `fill` that,
 * and no more unless the dots need it. */
static int32_t suit_side(int32_t dots, int32_t margin, int32_t usual, bool fill) {
    const int32_t roomy = (dots + 2 * margin + 1) / 2 * 2;
    if (dots + margin <= usual && (fill || roomy > usual)) {
        return usual;
    }
    return roomy < GLOW_SCREEN_MAX ? roomy : GLOW_SCREEN_MAX;
}

static bool plan_slides(struct film *film, const struct shot *shot) {
    struct source *source = shot->source;
    struct slides *slides = source->slides;
    const struct film_form *form = shot->form;
    const bool sized = shot->width != 0;
    *film = (struct film){.width = sized ? shot->width : form->width,
                          .height = sized ? shot->height : form->height};
    if (!slides->fit(slides, film->width, film->height, source->cell, shot->failure)) {
        return false;
    }
    if (!sized) {
        const bool fill = form->is_video || source->timing.then_life; /* Life needs room */
        film->width = suit_side(slides->width, slides->margin, form->width, fill);
        film->height = suit_side(slides->height, slides->margin, form->height, fill);
    }
    source->fitted = true;
    if (source->timing.generations == 0) {
        source->timing.generations = THEN_LIFE_GENERATIONS;
    }
    const double seconds = slides->count != 0 ? (double)slideshow_length_us(source) / SECOND_US
                                              : shot->wishes->seconds;
    film->frames = (uint64_t)fmax(round(seconds * form->fps / 1000), 1);
    return source_check_fit(source, film->width, film->height, shot->failure);
}

bool film_plan(struct film *film, struct source *source, const struct wishes *wishes,
               const struct film_form *form, struct failure *failure) {
    struct shot shot = {source, wishes, form, failure, wishes->width, wishes->height, 0};
    return source->slides != NULL ? plan_slides(film, &shot) : plan_cells(film, &shot);
}

bool film_frame(struct source *source, const struct wishes *wishes, struct failure *failure) {
    struct shot shot = {source,        wishes,         &(struct film_form){0}, failure,
                        wishes->width, wishes->height, DIRECTOR_GENERATIONS};
    return source->slides != NULL || (wishes->loop ? frame_loop : frame_run)(&shot);
}
