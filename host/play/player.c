#include "player.h"

#include <inttypes.h>
#include <stdlib.h>

#include "director.h"

enum { PROMPT_EFFORT = 250000 }; /* of the universe */

glow_q16 player_moment(const struct player *player) {
    if (player->morphing && !player->film) {
        return glow_pace_t(&player->morph_pace);
    }
    return player->rewind != 0 ? player->rewind : timer_moment(&player->timer);
}

double player_position(const struct player *player) {
    return (double)(timeline_generation(&player->timeline) - player->source.story.first) +
           (double)timer_moment(&player->timer) / GLOW_ONE;
}

static bool glides(const struct player *player) {
    return !player->moved && director_glides(&player->source);
}

struct camera player_camera_at(const struct player *player, glow_q16 t) {
    if (!player_shows_cells(player)) {
        return player->camera;
    }
    return telling_ease(&player->telling, (glides(player) ? director_glide : director_follow)(
                                              &player->source, player->camera,
                                              timeline_generation(&player->timeline), t));
}

bool player_see(struct player *player, glow_q16 t) {
    const struct camera camera = player_camera_at(player, t);
    if (player_shows_cells(player)) {
        return player_has_memory(
            player, look_at_cells(&player->look, &player->source, &player->timeline, &camera));
    }
    struct flight *flight = &player->slideshow.flight;
    const bool planned =
        slideshow_plan(&player->slideshow, &player->source, &camera, player->failure);
    flight_at(flight, t);
    return player_has_memory(player,
                             look_at_dots(&player->look, &player->source, flight, &camera)) &&
           planned;
}

void player_set_camera(struct player *player, struct camera camera) {
    player->camera = camera;
    player->camera.fine = player->look.style.radiant;
}

void player_reset_camera(struct player *player) {
    player->moved = false;
    player_set_camera(
        player, director_camera(&player->source, player->canvas.width, player->canvas.height));
}

void player_take_camera(struct player *player) {
    if (glides(player)) {
        struct camera camera = player_camera_at(player, player_moment(player));
        camera.gliding = false;
        player_set_camera(player, camera);
    }
    player->telling.ease_us = 0;
    player->moved = true;
}

void player_keep_speed(struct player *player, uint64_t speed) {
    player->paced = speed == 0;
    speed = player->paced ? GLOW_SPEED_DEFAULT : speed;
    const bool beyond = speed > GLOW_SPEED_MAX;
    player->timer.pace.speed = beyond ? GLOW_SPEED_MAX : (uint32_t)speed;
    player->race.speed = beyond && player->source.slides == NULL ? speed : 0;
}

void player_disturb(struct player *player) {
    player->morphing = false;
    player->stale = player->all_new = true;
}

void player_plan(struct player *player, uint64_t effort) {
    struct telling *telling = &player->telling;
    struct timeline *timeline = &player->timeline;
    if (telling->planner == NULL || !planner_go_on(telling->planner, effort) || player->morphing ||
        timeline->moment != MOMENT_BEFORE || timeline->edited) {
        return;
    }
    const struct camera before = player_camera_at(player, player_moment(player));
    telling_begin(telling, &player->source, player->moved ? NULL : &before);
    timeline_watch(timeline, &player->source);
    if (player->source.visited.width != 0) {
        director_visit(&player->source, timeline->universe);
    }
    if (!player->moved) {
        player_reset_camera(player);
    }
    player_disturb(player);
}

/* ---- Other generations ---- */

bool player_seek(struct player *player, uint64_t effort) {
    struct timeline *timeline = &player->timeline;
    if (timeline->scout == NULL) {
        return true;
    }
    if (!timeline_go_on(timeline, &player->source, effort)) {
        return universe_fail(player->failure) ||
               fail(player->failure, "cannot reach generation %" PRIu64 ": %s", timeline->goal,
                    player->failure->text);
    }
    if (timeline->scout != NULL) {
        return true;
    }
    player_disturb(player);
    if (player->visits) {
        look_forget(&player->look);
        timer_rewind(&player->timer);
        director_visit(&player->source, timeline->universe);
    }
    if (player->visits && !player->moved) {
        player_reset_camera(player);
    }
    return true;
}

bool player_seek_promptly(struct player *player) {
    return player_seek(player, player_effort(player, PROMPT_EFFORT));
}

/* ---- Changes of source ---- */

bool player_cut_to_waiting(struct player *player) {
    struct source *next = &player->waiting;
    struct timer *timer = &player->timer;
    if (!player_is_waiting(player)) {
        return true;
    }
    player_disturb(player);
    if (next->start != NULL && !timeline_start(&player->timeline, next)) {
        (void)universe_fail(player->failure);
        source_close(next);
        return false;
    }
    if ((next->slides == NULL) != (player->source.slides == NULL)) {
        player_keep_speed(player, 0); /* it means something else to slides */
    }
    if (player->next_style.theme.name != NULL) {
        look_set_style(&player->look, &player->next_style, player->canvas.format);
        player->next_style.theme.name = NULL;
    }
    player->hold_us = next->slides == NULL && next->skip == 0 ? next->timing.hold_us : 0;
    source_close(&player->source);
    player->source = *next;
    player->source.skip = player->rewind = 0;
    *next = (struct source){0};
    slideshow_close(&player->slideshow);
    look_forget(&player->look);
    if (!player_shows_cells(player)) {
        timeline_close(&player->timeline);
        player->pen = PEN_UP;
        if (player_knows_time(player)) { /* for the morph to land on */
            player->source.slides->start = player->now_us / SECOND_US + 1;
        }
        slideshow_go(&player->slideshow, &player->source, 0, timer);
    } else if (timer->length_us != 0 || player->source.slides != NULL) {
        timer_rewind(timer);
        timer->hold_us = 0;
        timer->length_us = player->source.timing.generation_us;
    } else if (!player->film && timer_moment(timer) != 0) {
        timer_rewind(timer);
    }
    player->moved = player->keeps_camera;
    if (!player->moved) {
        player_reset_camera(player);
    }
    player->visits = false;
    telling_open(&player->telling, &player->source, false);
    player_plan(player, PROMPT_EFFORT);
    player->telling.ease_us = 0;
    return player_seek_promptly(player);
}

/* Slides have flights of their own, which can start from any picture at rest that is like one. */
static bool fly_to_slides(struct player *player) {
    struct slide given = {0};
    const bool flies =
        player->waiting.start == NULL && !player->morphing && player_moment(player) == 0 &&
        (player_shows_cells(player) ? look_make_slide(&player->look, &given, player->failure)
                                    : slideshow_slide(&player->slideshow, &player->source,
                                                      &player->camera, &given, player->failure));
    if (!flies || !player_cut_to_waiting(player)) {
        slide_clear(&given);
        return false;
    }
    player->slideshow.given = given;
    slideshow_go(&player->slideshow, &player->source, SLIDE_GIVEN, &player->timer);
    timer_set_off(&player->timer);
    return true;
}

bool player_begin_morph(struct player *player) {
    const bool seen = player->morphing ||
                      player_see(player, player_shows_cells(player) ? 0 : player_moment(player));
    if (seen && fly_to_slides(player)) {
        return true;
    }
    const bool left = seen && player_has_memory(player, look_leave(&player->look));
    player->morphing = player_cut_to_waiting(player) && left && player_see(player, 0) &&
                       player_has_memory(player, look_arrive(&player->look));
    player->morph_pace = (glow_pace){0};
    player->matched = false;
    return player->morphing;
}

bool player_play(struct player *player, struct source *source) {
    const bool fits = source->fitted || source_fit(source, player->canvas.width,
                                                   player->canvas.height, player->failure);
    if (fits) {
        (void)player_keep_drawing(player);
        history_clear(&player->history);
        source_close(&player->waiting);
        player->waiting = *source;
        player->keeps_camera = false;
        *source = (struct source){0};
    }
    source_close(source);
    return fits;
}

bool player_cut(struct player *player, struct source *source) {
    const bool cut = player_play(player, source) && player_cut_to_waiting(player);
    if (cut) {
        timer_rewind(&player->timer);
    }
    return cut;
}

bool player_wait_again(struct player *player) {
    if (player_is_waiting(player)) {
        return true;
    }
    player->keeps_camera = player->moved;
    return source_again(&player->waiting, &player->source, player->canvas.width,
                        player->canvas.height, player->failure);
}

bool player_keep_drawing(struct player *player) {
    struct source *source = &player->source;
    struct timeline *timeline = &player->timeline;
    if (!timeline->edited) {
        return true;
    }
    if (director_glides(source)) {
        player_take_camera(player);
    }
    timer_rewind(&player->timer);
    player_disturb(player);
    struct source drawn = *source;
    drawn.start = timeline->universe;
    drawn.past = NULL;
    if (!source_copy(&drawn, &drawn, player->failure)) {
        source_close(&drawn); /* the stroke is lost, but what came before it can still be played */
        (void)(timeline_start(timeline, source) || timeline_resume(timeline, source));
        return false;
    }
    source->skip = universe_generation(drawn.start) - universe_generation(source->start);
    history_add(&player->history, source);
    *source = drawn;
    source->drawn = true;
    source->last_step = source->skip = source->timing.hold_us = player->hold_us = 0;
    telling_drop(&player->telling, source);
    player->moved = player->moved || source->visited.width != 0;
    source->soup.renews = false;
    director_recall(source);
    return timeline_resume(timeline, source) || universe_fail(player->failure);
}

bool player_resize(struct player *player, int32_t width, int32_t height) {
    struct source *source = &player->source;
    struct canvas *canvas = &player->canvas;
    if (!source_fit(source, width, height, player->failure) ||
        !source_fit(&player->waiting, width, height, player->failure) ||
        !canvas_resize(canvas, width, height, player->failure)) {
        struct failure ignored; /* they fitted this size before */
        (void)source_fit(source, canvas->width, canvas->height, &ignored);
        (void)source_fit(&player->waiting, canvas->width, canvas->height, &ignored);
        return false;
    }
    player->camera.width = width;
    player->camera.height = height;
    player->telling.ease_us = 0;
    if (!player->moved) {
        player_reset_camera(player);
    }
    player->slideshow.planned = false;
    player_disturb(player);
    return true;
}

static struct step step_on_show(const struct player *player) {
    const struct timeline *timeline = &player->timeline;
    const bool steps = !player->morphing && !timeline->due && !timeline->racing;
    return (struct step){steps ? timeline->universe : NULL, timeline->moment};
}

struct player_status player_status(const struct player *player) {
    const struct timeline *timeline = &player->timeline;
    const struct source *source = player_is_waiting(player) ? &player->waiting : &player->source;
    const glow_q16 t = player->morphing ? 0 : player_moment(player);
    struct player_status status = {
        .source = source,
        .drawing = source->drawn ? source->start : NULL,
        .camera = player_camera_at(player, t),
        .first_camera = player->camera,
        .paced = player->paced,
        .goal = timeline->goal,
        .progress = timeline->scout != NULL ? universe_progress(timeline->scout) : -1,
        .speed = player->race.speed != 0 ? player->race.speed : player->timer.pace.speed,
        .paused = player->timer.pace.paused,
        .moved = player_is_waiting(player) ? player->keeps_camera
                                           : player->moved || source->visited.width != 0,
        .resting = player->canvas.changed.width == 0 && !player->morphing && t == 0 &&
                   !player_is_waiting(player) && timeline->scout == NULL &&
                   !telling_is_busy(&player->telling) && timer_is_resting(&player->timer),
        .can_undo = player->history.done > 0 || timeline->edited,
        .can_redo = player->history.done < player->history.count && !timeline->edited};
    if (player_shows_cells(player)) {
        const uint64_t first = universe_generation(player->source.start);
        const uint64_t generation = timeline_generation(timeline);
        if (player->paced && player->source.story.length_us != 0) {
            status.speed =
                (uint64_t)(story_speed_at(&player->source.story, player_position(player)) *
                               GLOW_SPEED_DEFAULT +
                           0.5);
        }
        status.step = step_on_show(player);
        status.rule = universe_rule(timeline->universe);
        status.population =
            count_roughly(universe_tally(timeline->universe, timeline->moment).count);
        const uint64_t origin = player->source.drawn ? first : 0;
        status.generation = timeline->edited ? 0 : generation - origin;
        status.goal -= origin;
        status.progress -= (double)origin;
        status.drawing = timeline->edited ? timeline->universe : status.drawing;
        status.can_step_back = player->source.slides == NULL && !timeline->edited &&
                               (generation > first || (t != 0 && player->rewind == 0));
    }
    return status;
}

struct player *player_open(const struct player_desc *desc, struct source *source,
                           struct failure *failure) {
    struct player *player = calloc(1, sizeof *player);
    if (player == NULL) {
        source_close(source);
        (void)fail(failure, "out of memory");
        return NULL;
    }
    player->failure = failure;
    player->film = desc->film;
    player->canvas = (struct canvas){desc->format, desc->workers, .in_bands = desc->in_bands};
    player->look.for_film = desc->film;
    player_keep_speed(player, desc->speed);
    const struct style usual = style_default(desc->format != GLOW_GRAY);
    look_set_style(&player->look, desc->style != NULL ? desc->style : &usual, desc->format);
    if (!canvas_resize(&player->canvas, desc->width, desc->height, failure) ||
        !player_cut(player, source)) {
        source_close(source);
        player_close(player);
        return NULL;
    }
    return player;
}

void player_close(struct player *player) {
    if (player != NULL) {
        source_close(&player->source);
        source_close(&player->waiting);
        planner_close(player->telling.planner);
        timeline_close(&player->timeline);
        slideshow_close(&player->slideshow);
        history_clear(&player->history);
        look_close(&player->look);
        canvas_close(&player->canvas);
        free(player);
    }
}
