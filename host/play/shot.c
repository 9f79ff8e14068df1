#include "shot.h"

#include <math.h>

#include "director.h"
#include "framing.h"
#include "planner.h"

enum {
    ROOMY_FIELD_GIRTH = 128,
    GLOWING_CELL = 5, /* pixels at which cells look their best, */
    LIT_CELL = 3,     /* and the least that is worth a larger picture */
    SIDE_LARGEST = 1920,
    PLAN_EFFORT = 500000 /* between two reports to an onlooker */
};

#define ASPECT_MAX 4.0
#define LARGER 1.75
#define TURN_GAIN 1.3 /* in the size of a cell, that is worth a quarter turn */

/* Even, as video needs. */
static int32_t side_for(double pixels) {
    return ((int32_t)fmax(fmin(pixels, GLOW_SCREEN_MAX), GLOW_CELL_MIN) + 1) / 2 * 2;
}

/* Pixels a cell, in so many times the usual picture. Only a video is never upright. */
static struct camera fit_form(const struct film_form *form, double times, struct region region,
                              int32_t cell_max) {
    const bool is_upright = !form->is_video && region.height > region.width;
    struct camera camera = {.width = (int32_t)(times * (is_upright ? form->height : form->width)),
                            .height = (int32_t)(times * (is_upright ? form->width : form->height))};
    camera_fit(&camera, region, 0, cell_max);
    return camera;
}

/* Cells that glow are worth a larger picture. */
static double scale_for(const struct film_form *form, struct region region) {
    const struct camera usual = fit_form(form, 1, region, form->cell);
    const struct camera large =
        fit_form(form, fmin(LARGER, (double)SIDE_LARGEST / form->width), region, GLOWING_CELL);
    return camera_scale(usual.zoom < large.zoom && large.zoom >= LIT_CELL ? &large : &usual);
}

static void choose_size(struct shot *shot) {
    struct source *source = shot->source;
    if ((source->soup.renews || (source->story.glides && source->cell == 0)) &&
        shot->wishes->view.width == 0) {
        shot->width = shot->form->width;
        shot->height = shot->form->height;
        return;
    }
    /* A plane gets a dark rim, and a torus tiles. */
    const bool rimmed = shot->wishes->view.width == 0 && source->cell_max == 0 &&
                        !bounds_are_plain_torus(&universe_rule(source->start)->bounds);
    const struct region region = region_grow(source->view, rimmed);
    const double scale =
        shot->wishes->cell != 0 ? shot->wishes->cell : scale_for(shot->form, region);
    const double width = (double)region.width * scale;
    const double height = (double)region.height * scale;
    const bool exact = source->cell_max == 0 && scale >= GLOW_CELL_MIN;
    shot->width = side_for(exact || width * ASPECT_MAX > height ? width : height / ASPECT_MAX);
    shot->height = side_for(exact || height * ASPECT_MAX > width ? height : width / ASPECT_MAX);
    source->cell = scale >= GLOW_CELL_MIN ? (int32_t)scale : 0;
}

bool shot_settle(struct shot *shot) {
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

bool shot_is_promised(const struct shot *shot) {
    const struct wishes *wishes = shot->wishes;
    return !wishes->radiant && shot->form->fps != 0 && (wishes->width != 0 || wishes->cell != 0) &&
           (wishes->generations != 0 || shot->form->is_still) && wishes->duration_ms == 0;
}

/* A bounded field is shown whole, unless all is left to us and the run would be lost in it. */
bool shot_survey(struct shot *shot, uint32_t generations) {
    struct source *source = shot->source;
    if (!director_frame(source, shot->wishes->view.width == 0 ? generations : 0,
                        shot_is_promised(shot), shot->failure)) {
        return false;
    }
    const struct region field = source->view;
    if (source->cell_max != 0 || source->soup.renews || shot->width != 0 ||
        shot->wishes->cell != 0 || shot->wishes->view.width != 0 ||
        field.width + field.height < ROOMY_FIELD_GIRTH) {
        return true;
    }
    struct region run;
    if (!framing_survey(&run, source->start, source->skip + generations,
                        framing_effort(source->skip + generations))) {
        return universe_fail(shot->failure);
    }
    run = framing_border(run);
    if (2 * run.width < field.width && 2 * run.height < field.height) {
        source->view = run;
        source->cell_max = FRAMING_CELL_MAX;
    }
    return true;
}

bool shot_plan(struct shot *shot) {
    struct planner *planner = planner_open(shot->source);
    while (planner != NULL && !planner_go_on(planner, PLAN_EFFORT)) {
    }
    shot->framed = planner != NULL && planner_direct(planner, shot->source);
    planner_close(planner);
    return planner != NULL || universe_fail(shot->failure);
}

static bool gains_by_a_turn(const struct shot *shot) {
    const double width = (double)shot->source->view.width;
    const double height = (double)shot->source->view.height;
    return shot->height > shot->width && !shot->form->never_turns &&
           fmin(shot->width / height, shot->height / width) >
               TURN_GAIN * fmin(shot->width / width, shot->height / height);
}

bool shot_frame_story(struct shot *shot) {
    struct source *source = shot->source;
    const struct story *story = &source->story;
    const int64_t cell = shot->wishes->cell;
    if (shot->framed && story->plot == PLOT_LOOP && story->fate.core.width != 0 &&
        shot->width != 0 && cell != 0 &&
        (source->view.width > shot->width / cell || source->view.height > shot->height / cell)) {
        /* There is no room for what it sends out. */
        source->view =
            loop_carry(&source->follow, story->fate.core, story->fate.seen, story->first);
    }
    const int64_t width = source->view.width;
    if (shot->framed
            ? gains_by_a_turn(shot) && !source_turn(source, shot->failure)
            : !shot_survey(shot, (uint32_t)fmin(story->generations[STORY_KEYS], UINT32_MAX))) {
        return false;
    }
    shot->turned = shot->framed && source->view.width != width;
    return shot_settle(shot);
}

struct region shot_region(const struct shot *shot) {
    struct camera camera = director_camera(shot->source, shot->width, shot->height);
    camera.fine = shot->wishes->radiant;
    camera = director_follow(shot->source, camera, universe_generation(shot->source->start), 0);
    return camera_region(&camera, camera_screen(&camera));
}

bool shot_frame_run(struct shot *shot, uint32_t generations) {
    struct source *source = shot->source;
    /* On a bounded field a restart goes back to generation 0. */
    source->skip = shot->wishes->from;
    return (universe_is_bounded(source->start) ||
            source_skip(source, shot->wishes->from, shot->failure)) &&
           shot_survey(shot, generations) && shot_settle(shot);
}
