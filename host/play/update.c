/* Spends a frame's time, and makes the frame. */
#include "player.h"

enum {
    MATCH_EFFORT = 200000, /* for each update */
    FRAME_EFFORT = 60000,  /* of the universe, for each update */
    SEEK_EFFORT = 120000,  /* the same, when there is nothing to draw */
    PLAN_EFFORT = 30000,   /* and besides, to plan a story: for each update and each PLAN_US */
    PLAN_US = 20000,
    PLAN_US_MAX = 200000,
    ROUNDS_LEAST = 256, /* generations of a film's loop, before it is started again */
    REWIND_US = 300000  /* of one generation */
};

/* ---- Time. Each run_ function spends it all, unless it moves on to something else. ---- */

static void run_morph(struct player *player, uint32_t *elapsed_us) {
    do {
        player->matched = player->matched || look_match(&player->look, MATCH_EFFORT);
    } while (!player->matched && player->film);
    if (!player->matched) {
        *elapsed_us = 0;
    } else if (glow_pace_advance(player->film ? &player->timer.pace : &player->morph_pace,
                                 elapsed_us)) {
        player_disturb(player);
    }
}

static void run_backwards(struct player *player, uint32_t *elapsed_us) {
    const uint64_t fall = (uint64_t)*elapsed_us * GLOW_ONE / REWIND_US;
    player->rewind -= fall < player->rewind ? (glow_q16)fall : player->rewind;
    *elapsed_us = 0;
}

/* What a gun sends out of the picture would cost more and more. */
static bool starts_again(const struct player *player) {
    const struct loop *loop = &player->source.follow;
    const uint64_t since = timeline_generation(&player->timeline) + 1 - loop->start;
    return player->film && !player->paced && player->source.loops && loop->emits &&
           since >= ROUNDS_LEAST && since % loop->period.generations == 0;
}

static bool end_generation(struct player *player) {
    /* If the look is still of this generation, it knows what the rest of it changes. */
    player->all_new = player->all_new || player->stale || player->film;
    if (!player->all_new) {
        look_mark(&player->look, &player->canvas.changes, GLOW_ONE);
    }
    const struct camera camera = player_camera_at(player, 0);
    const bool unseen = player->stale || player->penned.width != 0;
    player->stale = true;
    if (!player_has_memory(player, look_pass(&player->look, unseen ? &player->source : NULL,
                                             &player->timeline, &camera))) {
        return false;
    }
    if (!(starts_again(player) ? timeline_start(&player->timeline, &player->source)
                               : timeline_step(&player->timeline))) {
        return source_fail_at(timeline_generation(&player->timeline), player->failure);
    }
    const bool returns = player->timeline.due && player->source.slides != NULL;
    return !returns || player->timer.pace.paused || player_wait_again(player);
}

static bool end_flight(struct player *player) {
    struct slideshow *slideshow = &player->slideshow;
    if (slideshow->to != SLIDE_SEED) {
        slideshow_go(slideshow, &player->source, slideshow->to, &player->timer);
        return true;
    }
    player->keeps_camera = true;
    return slideshow_seed(&player->waiting, &player->source, &player->camera, player->failure) &&
           player_cut_to_waiting(player);
}

/* Under a pen, and before a morph, a generation hurries to its end and the next one waits. */
static bool run_step(struct player *player, uint32_t *elapsed_us) {
    struct timer *timer = &player->timer;
    const bool held = player->pen != PEN_UP || player->timeline.edited;
    if (timer_is_resting(timer) || (held && timer_moment(timer) == 0)) {
        *elapsed_us = 0;
        return true;
    }
    if (player->timeline.due) {
        if (!player->film) {
            timer_rewind(timer);
        }
        player->restarted =
            timeline_dies(&player->timeline) ? GLOW_RESTART_DIED : GLOW_RESTART_PLAYED;
        return player_wait_again(player);
    }
    return !timer_advance(timer, elapsed_us, held || player_is_waiting(player)) ||
           (player_shows_cells(player) ? end_generation(player) : end_flight(player));
}

static bool holds(const struct player *player) {
    return player->hold_us != 0 && !player->timer.pace.paused && !player->morphing;
}

static void run_hold(struct player *player, uint32_t *elapsed_us) {
    const uint32_t spent_us =
        player->hold_us < *elapsed_us ? (uint32_t)player->hold_us : *elapsed_us;
    player->hold_us -= spent_us;
    *elapsed_us -= spent_us;
}

static bool is_told(const struct player *player) {
    return player->paced && player->source.story.length_us != 0 && !player->timer.pace.paused &&
           player->pen == PEN_UP && !player->timeline.edited && !player->timeline.due &&
           !player_is_waiting(player);
}

/* The story says where the cells should have come to. If that is too much work, time is lost. */
static bool run_story(struct player *player, uint32_t *elapsed_us) {
    struct timeline *timeline = &player->timeline;
    const struct story *story = &player->source.story;
    const double goal =
        telling_spend(&player->telling, story, player_position(player), *elapsed_us);
    const uint64_t generation = story->first + (uint64_t)goal;
    uint64_t spent = 0;
    bool running = true;
    *elapsed_us = 0;
    while (running && timeline_generation(timeline) < generation && !timeline->due &&
           spent <= player_effort(player, FRAME_EFFORT)) {
        const uint64_t before = universe_work(timeline->universe);
        running = end_generation(player);
        spent += universe_work(timeline->universe) - before + look_effort(&player->look);
    }
    uint32_t part_us = (uint32_t)((goal - (double)(uint64_t)goal) * SECOND_US);
    timer_rewind(&player->timer);
    if (timeline_generation(timeline) == generation && !timeline->due) {
        (void)timer_advance(&player->timer, &part_us, false);
    }
    return running;
}

/* A greeting does not, or it would never gather again. */
static bool races(const struct player *player) {
    return player->race.speed != 0 && !player->timer.pace.paused && player->pen == PEN_UP &&
           !player->timeline.edited && !player_is_waiting(player) && !player->morphing &&
           player->rewind == 0 && player->source.timing.hold_us == 0;
}

static bool run_race(struct player *player, uint32_t elapsed_us) {
    timer_rewind(&player->timer);
    player_disturb(player);
    return race_run(&player->race, &player->timeline, elapsed_us,
                    player_effort(player, FRAME_EFFORT)) ||
           source_fail_at(timeline_generation(&player->timeline), player->failure);
}

static bool end_race(struct player *player) {
    player_disturb(player);
    return timeline_resume(&player->timeline, &player->source) || universe_fail(player->failure);
}

static uint64_t work_so_far(const struct player *player) {
    return player_shows_cells(player) ? universe_work(player->timeline.universe) : 0;
}

static bool run(struct player *player, uint32_t elapsed_us) {
    uint64_t spent = 0;
    for (bool running = true; running;) {
        const bool between = player_moment(player) == 0;
        if (player->timeline.racing && !races(player)) {
            running = end_race(player);
        } else if (player->timeline.edited && player->pen == PEN_UP && between) {
            running = player_keep_drawing(player);
        } else if (player_is_waiting(player) &&
                   (between || player->morphing || player->timeline.due ||
                    !player_shows_cells(player))) {
            running = player_begin_morph(player);
        } else if (player->timeline.scout != NULL && !player->morphing &&
                   !player_is_waiting(player)) {
            return player_seek(player, SEEK_EFFORT);
        } else if (races(player)) {
            return run_race(player, elapsed_us);
        } else if (elapsed_us == 0 || spent > player_effort(player, FRAME_EFFORT)) {
            return true;
        } else if (player->morphing) {
            run_morph(player, &elapsed_us);
        } else if (player->rewind != 0) {
            run_backwards(player, &elapsed_us);
        } else if (holds(player)) {
            run_hold(player, &elapsed_us);
        } else if (is_told(player)) {
            running = run_story(player, &elapsed_us);
        } else {
            const uint64_t before = work_so_far(player);
            running = run_step(player, &elapsed_us);
            spent += work_so_far(player) > before ? work_so_far(player) - before : 0;
        }
    }
    return false;
}

/* ---- Frames ---- */

static bool prepare(struct player *player) {
    const glow_q16 t = player_moment(player);
    const bool flies = !player_shows_cells(player) && !player->morphing;
    player->all_new = player->all_new || (flies && !player->slideshow.planned);
    glow_changes *changes = &player->canvas.changes;
    if (player->penned.width != 0 &&
        (player->stale || !look_retouch(&player->look, player->penned, changes))) {
        player_disturb(player);
    }
    player->penned = (glow_rect){0};
    if (!player->stale && !player->all_new && t == player->shown) {
        return true;
    }
    const bool gliding = player_camera_at(player, t).gliding;
    const bool sees = !player->morphing && (player->stale || flies || gliding);
    const bool seen = !sees || player_see(player, t);
    if (flies && !player->all_new) {
        look_mark_flight(&player->look, changes, &player->slideshow.flight);
    } else if (player->all_new || player->film || gliding) {
        glow_changes_mark(changes, camera_screen(&player->camera));
    } else {
        look_mark(&player->look, changes, t);
    }
    player->stale = player->all_new = false;
    player->shown = t;
    /* A flight's dots are already where they are at t. */
    return player_has_memory(player, look_prepare(&player->look, flies ? 0 : t)) && seen;
}

bool player_update(struct player *player, uint32_t elapsed_us) {
    const bool keeps_time =
        player_knows_time(player) && !player->timer.pace.paused && !player->morphing &&
        !player_is_waiting(player) &&
        slideshow_keep_time(&player->slideshow, &player->source, player->now_us, &player->timer);
    player->restarted = GLOW_RESTART_NONE;
    if (telling_pass(&player->telling, elapsed_us)) {
        player_disturb(player);
    }
    player_plan(player, PLAN_EFFORT * (uint64_t)(elapsed_us < PLAN_US_MAX ? 1 + elapsed_us / PLAN_US
                                                                          : PLAN_US_MAX / PLAN_US));
    const bool ran = run(player, keeps_time ? 0 : elapsed_us);
    if (!ran) {
        player->rewind = 0;
        timer_rewind(&player->timer);
        player_disturb(player);
    }
    const bool prepared = prepare(player);
    player->timer.pace.paused = player->timer.pace.paused || !ran || !prepared;
    canvas_draw(&player->canvas, &player->look);
    return ran && prepared;
}
