#include "film.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "director.h"
#include "looping.h"
#include "slideshow.h"

enum {
    TRIM_SHARE = 20, /* a wished speed is trimmed by at most one part in so many */
    THEN_LIFE_GENERATIONS = 24,
    SOUP_SPEED = 4,        /* generations a second */
    RETURN_US = SECOND_US, /* of the morph back to the start, at a story's own pace */
    RETURNING_US_LEAST = 4 * SECOND_US,
    STROBE_PERIOD_MAX = 1024,
    STROBE_CELLS = 400000 /* the most work to spend on telling that a film will seem still */
};

static uint64_t divide_up(uint64_t dividend, uint64_t divisor) {
    return (dividend + divisor - 1) / divisor;
}

/* ---- Cells ---- */

/* Two of the length, the speed and the generations settle the third. */
static void write_brief(const struct shot *shot) {
    const struct wishes *wishes = shot->wishes;
    struct brief *brief = &shot->source->brief;
    const bool is_soup = shot->source->soup.width != 0;
    *brief = (struct brief){.length_us = wishes->duration_ms * 1000,
                            .speed = wishes->speed,
                            .generations = wishes->generations,
                            .seconds = shot->form->seconds,
                            .round_seconds = shot->form->round_seconds,
                            .soup_speed =
                                is_soup && brief->soup_speed == 0 ? SOUP_SPEED : brief->soup_speed,
                            .skips = wishes->generations == 0,
                            .loops = wishes->loop,
                            .has_view = wishes->view.width != 0};
    if (brief->length_us != 0 && brief->generations != 0) {
        brief->speed =
            divide_up(brief->generations * 1000 * GLOW_SPEED_DEFAULT, wishes->duration_ms);
    } else if (brief->generations != 0) {
        brief->speed = brief->speed != 0 ? brief->speed : GLOW_SPEED_DEFAULT;
    } else {
        brief->generations = (uint64_t)ceil((double)brief->length_us / SECOND_US *
                                            (double)brief->speed / GLOW_SPEED_DEFAULT);
    }
    brief->returns = shot->form->repeats && !wishes->once && brief->generations == 0 &&
                     brief->speed <= GLOW_SPEED_MAX &&
                     (brief->length_us == 0 || brief->length_us >= RETURNING_US_LEAST);
}

static bool leaves_nothing_to_choose(const struct shot *shot) {
    const struct wishes *wishes = shot->wishes;
    return shot->form->is_still || shot_is_promised(shot) ||
           (wishes->generations != 0 && wishes->duration_ms == 0 &&
            (wishes->view.width != 0 || wishes->cell != 0 ||
             director_shows_whole(shot->source->start)));
}

/* A run of so many generations starts where it was told to, and restarts if the cells are spent. */
static bool frame_cells(struct shot *shot) {
    struct source *source = shot->source;
    const struct wishes *wishes = shot->wishes;
    if (!wishes->loop && leaves_nothing_to_choose(shot)) {
        return shot_frame_run(shot, shot->form->is_still ? 0 : wishes->generations);
    }
    if (!source_skip(source, wishes->from, shot->failure)) {
        return false;
    }
    if (wishes->loop) {
        return looping_frame(shot);
    }
    if (!shot_plan(shot) || !shot_frame_story(shot)) {
        return false;
    }
    source->soup.renews = false;
    source->endless = wishes->generations == 0;
    return wishes->generations != 0 || source->story.plot != PLOT_LOOP || looping_start(shot);
}

static uint64_t frames_in(uint64_t length_us, uint32_t fps) {
    return (uint64_t)fmax(round((double)length_us * fps / (1000.0 * SECOND_US)), 1);
}

/* Trims the pace to whole frames, so that the step from the last to the first is like any other. */
static void time_cells(struct film *film, const struct shot *shot) {
    struct source *source = shot->source;
    struct story *story = &source->story;
    const struct brief *brief = &source->brief;
    const uint32_t fps = shot->form->fps;
    const bool returns = brief->returns && !source->loops;
    uint64_t steps = story_generations(story) + returns;
    if (brief->generations != 0) {
        film->speed = brief->speed;
        film->frames = brief->length_us != 0 ? frames_in(brief->length_us, fps)
                                             : divide_up(brief->generations * fps, brief->speed);
    } else if (brief->speed != 0) {
        if (source->loops && steps * fps % brief->speed != 0 &&
            steps * fps < TRIM_SHARE * brief->speed) {
            steps *= divide_up(TRIM_SHARE * brief->speed, steps * fps);
            story->generations[STORY_KEYS] = (double)steps;
        }
        film->frames = divide_up(steps * fps, brief->speed);
        film->speed = divide_up(steps * fps, film->frames);
    } else {
        const uint64_t rest_us = returns ? RETURN_US : 0;
        film->frames =
            frames_in(brief->length_us != 0 ? brief->length_us : story->length_us + rest_us, fps);
        story->length_us =
            (uint64_t)fmax((double)film->frames * 1000 * SECOND_US / fps - (double)rest_us, 1);
    }
    /* It stops on the last generation, unless that would spoil a length that was asked for. */
    film->frames += shot->wishes->once && brief->generations == 0 && brief->length_us == 0;
    if (returns) {
        source->endless = false;
        source->last_step = story->first + steps;
    }
}

/* The period that each frame is a whole number of after the last; or 0. */
static uint32_t strobed_period(const struct film *film, const struct shot *shot) {
    const struct source *source = shot->source;
    const uint64_t stride = film->speed / shot->form->fps;
    struct loop loop = source->follow;
    if (stride < 2 || film->speed % shot->form->fps != 0) {
        return 0;
    }
    const bool repeats =
        loop.period.generations != 0 ||
        (loop_find(&loop, source->start, (struct patience){STROBE_PERIOD_MAX, STROBE_CELLS}) &&
         !period_moves(loop.period));
    return repeats && loop.period.generations > 1 && stride % loop.period.generations == 0
               ? loop.period.generations
               : 0;
}

/* The cells that a picture is expected to hold. */
static struct region needed(const struct shot *shot, struct region loaded) {
    const struct source *source = shot->source;
    if (source->cell_max == 0) {
        return universe_field(source->start);
    }
    if (shot->wishes->from != 0 && source->story.length_us == 0) {
        return region_meet(source->view, universe_census(source->start, MOMENT_LATEST, NULL).box);
    }
    return shot->turned ? (struct region){0, 0, loaded.height, loaded.width} : loaded;
}

static void warn(struct film *film, const struct shot *shot, struct region box) {
    const int32_t cell = shot->wishes->cell;
    const uint32_t period = strobed_period(film, shot);
    if (cell != 0 && shot->wishes->view.width == 0 &&
        (box.width - 1 > film->width / cell || box.height - 1 > film->height / cell)) {
        (void)snprintf(film->warning, sizeof film->warning,
                       "%" PRId64 "x%" PRId64 " cells do not fit in %dx%d pixels, and their edges "
                       "are cut off: give a smaller --cell",
                       box.width, box.height, film->width, film->height);
    } else if (period != 0) {
        (void)snprintf(film->warning, sizeof film->warning,
                       "each frame is a whole number of periods of %u after the last, so nothing "
                       "will seem to move: give another --speed or --fps",
                       period);
    }
}

static bool plan_cells(struct film *film, struct shot *shot) {
    struct source *source = shot->source;
    const struct region loaded = universe_census(source->start, MOMENT_LATEST, NULL).box;
    write_brief(shot);
    if (!frame_cells(shot)) {
        return false;
    }
    *film = (struct film){shot->width, shot->height, .frames = 1, shot->form->fps,
                          .turned = shot->turned};
    if (!shot->form->is_still) {
        time_cells(film, shot);
    }
    source->endless = source->endless || shot->wishes->once;
    source->brief.seconds = 0; /* the player is to plan nothing more */
    source->glow_room = false; /* a bounded field fills a given size */
    source->soup.covers = false;
    warn(film, shot, needed(shot, loaded));
    return true;
}

/* A greeting comes with its story, and keeps to it: at another speed it would not be seen to
 * gather. */
static bool plan_greeting(struct film *film, struct shot *shot) {
    const struct source *source = shot->source;
    const uint32_t fps = shot->form->fps;
    const uint64_t length_us = source->timing.hold_us + source->story.length_us + RETURN_US;
    const bool settled = shot_settle(shot);
    *film = (struct film){shot->width, shot->height, .frames = frames_in(length_us, fps), fps};
    return settled;
}

/* ---- Slides ---- */

/* A side that holds the dots and their margins. It is no less than `usual` if it must `fill` that,
 * and no more unless the dots need it. */
static int32_t suit_side(int32_t dots, int32_t margin, int32_t usual, bool fill) {
    const int32_t roomy = (dots + 2 * margin + 1) / 2 * 2;
    if (dots + margin <= usual && (fill || roomy > usual)) {
        return usual;
    }
    return roomy < GLOW_SCREEN_MAX ? roomy : GLOW_SCREEN_MAX;
}

/* Played once, they end at rest, where the flight back to the first would start. */
static uint64_t count_slide_frames(const struct shot *shot) {
    const struct source *source = shot->source;
    const uint32_t fps = shot->form->fps;
    if (source->slides->count == 0) {
        return frames_in((uint64_t)shot->wishes->seconds * SECOND_US, fps);
    }
    const uint64_t length_us = slideshow_length_us(source);
    const bool is_alone = source->slides->count == 1 && !source->timing.then_life;
    const uint64_t once_us = length_us - (is_alone ? 0 : source->timing.flight_us);
    return shot->wishes->once ? (uint64_t)((double)once_us * fps / (1000.0 * SECOND_US)) + 1
                              : frames_in(length_us, fps);
}

static bool plan_slides(struct film *film, const struct shot *shot) {
    struct source *source = shot->source;
    struct slides *slides = source->slides;
    const struct film_form *form = shot->form;
    const bool sized = shot->width != 0;
    *film = (struct film){.width = sized ? shot->width : form->width,
                          .height = sized ? shot->height : form->height,
                          .fps = form->fps};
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
    film->frames = form->is_still ? 1 : count_slide_frames(shot);
    return source_check_fit(source, film->width, film->height, shot->failure);
}

/* ---- Either ---- */

bool film_plan(struct film *film, struct source *source, const struct wishes *wishes,
               const struct film_form *form, struct failure *failure) {
    struct shot shot = {source, wishes, form, failure, wishes->width, .height = wishes->height};
    return source->slides != NULL        ? plan_slides(film, &shot)
           : source->timing.hold_us != 0 ? plan_greeting(film, &shot)
                                         : plan_cells(film, &shot);
}

void film_shrink(struct film *film, struct source *source, double share) {
    if (share < 1) { /* even, for video */
        film->width = 2 * (int32_t)fmax(round(film->width * share / 2), 1);
        film->height = 2 * (int32_t)fmax(round(film->height * share / 2), 1);
    }
    source->shrunk = fmax(1 - share, 0);
    source->fitted = source->fitted && share >= 1;
}

uint64_t film_time_us(const struct film *film, uint64_t frame) {
    const uint64_t us_per_1000_s = (uint64_t)1000 * SECOND_US;
    return frame / film->fps * us_per_1000_s +
           divide_up(frame % film->fps * us_per_1000_s, film->fps);
}

bool film_frame(struct source *source, const struct wishes *wishes, struct failure *failure) {
    const struct film_form screen = {.seconds = DIRECTOR_SECONDS,
                                     .round_seconds = DIRECTOR_ROUND_SECONDS};
    struct shot shot = {source, wishes, &screen, failure, wishes->width, .height = wishes->height};
    if (source->slides != NULL) {
        return true;
    }
    if (wishes->loop) {
        write_brief(&shot);
        return frame_cells(&shot);
    }
    source->brief.has_view = wishes->view.width != 0;
    return shot_frame_run(&shot,
                          source->brief.seconds != 0 ? DIRECTOR_OPENING : DIRECTOR_GENERATIONS);
}
