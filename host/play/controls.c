#include "controls.h"

#include <inttypes.h>

#include "director.h"

/* Even while they have turned to Life. */
static bool has_slides(const struct player *player) {
    return player->source.slides != NULL;
}

static bool has_live_clock(const struct player *player) {
    return has_slides(player) && player->source.slides->live;
}

void player_set_style(struct player *player, const struct style *style) {
    const bool was_radiant = player->look.style.radiant;
    look_set_style(&player->look, style, player->canvas.format);
    player_set_camera(player, player->camera);
    player->all_new = true;
    if (style->radiant || was_radiant) { /* its morphs keep photographs in the old colours */
        player_disturb(player);
    }
}

void player_set_next_style(struct player *player, const struct style *style) {
    player->next_style = *style;
}

/* ---- Time ---- */

void player_set_paused(struct player *player, bool paused) {
    player->timer.pace.paused = paused;
}

void player_end_hold(struct player *player) {
    player->hold_us = 0;
    if (!player_shows_cells(player) && !has_live_clock(player)) {
        timer_set_off(&player->timer);
    }
}

void player_set_speed(struct player *player, uint64_t speed) {
    if (!has_live_clock(player)) {
        player_keep_speed(player, speed < RACE_SPEED_MAX ? speed : RACE_SPEED_MAX);
    }
}

void player_shift_speed(struct player *player, int32_t notches) {
    player_set_speed(player, race_shift_speed(player_status(player).speed, notches));
}

/* See `visits` in player.h. */
static bool set_out(struct player *player, uint64_t goal, bool visits) {
    player->visits = visits;
    return (timeline_seek(&player->timeline, &player->source, goal) ||
            universe_fail(player->failure)) &&
           player_seek_promptly(player);
}

bool player_go_to(struct player *player, uint64_t generation) {
    if (player_status(player).source->slides != NULL) {
        return true;
    }
    if (!player_keep_drawing(player) || !player_cut_to_waiting(player)) {
        return false;
    }
    const uint64_t first = universe_generation(player->source.start);
    if (generation < first && !player->source.drawn) {
        return fail(player->failure, "this run starts at generation %" PRIu64, first);
    }
    player->timer.pace.paused = player->timeline.roams = true;
    player->hold_us = player->rewind = 0;
    player_disturb(player);
    return set_out(player, generation + (player->source.drawn ? first : 0), true);
}

void player_give_up(struct player *player) {
    timeline_give_up(&player->timeline);
}

void player_step(struct player *player) {
    struct timeline *timeline = &player->timeline;
    if (timeline->due && !has_slides(player) && timeline_dies(timeline)) {
        timeline->due = player_status(player).population == 0;
    }
    player->hold_us = 0;
    if (!has_live_clock(player)) {
        timer_step(&player->timer);
    }
}

bool player_step_back(struct player *player) {
    const bool can = player_status(player).can_step_back;
    const glow_q16 t = player->morphing ? 0 : timer_moment(&player->timer);
    player->timer.pace.paused = player->timer.pace.paused || !has_slides(player);
    if (!can) {
        return true;
    }
    timer_rewind(&player->timer);
    player_disturb(player);
    player->rewind = t;
    if (t != 0) {
        return true;
    }
    const bool going = set_out(player, timeline_generation(&player->timeline) - 1, false);
    player->rewind = going && player->timeline.scout == NULL ? GLOW_ONE - 1 : 0;
    return going;
}

/* In mid-flight it does nothing. From Life, slides start again at the first. */
static bool go_to_slide(struct player *player, int64_t index) {
    const int64_t count = player->source.slides->count;
    if (has_live_clock(player) || count == 0) {
        return true;
    }
    if (player->source.start != NULL) {
        return player_wait_again(player);
    }
    if (timer_is_holding(&player->timer)) {
        player->slideshow.to = (index + count) % count;
        player->slideshow.planned = false;
        player->timer.length_us = player->source.timing.flight_us;
        timer_set_off(&player->timer);
    }
    return true;
}

bool player_restart(struct player *player) {
    return has_slides(player) ? go_to_slide(player, 0)
                              : player_keep_drawing(player) && player_wait_again(player);
}

bool player_turn(struct player *player, int32_t way, bool wrap) {
    const struct slides *slides = player_status(player).source->slides;
    const int64_t from = player->slideshow.from;
    const int64_t index = from < 0 ? 0 : from + way;
    return slides != NULL && has_slides(player) &&
           (wrap || (index >= 0 && index < slides->count && !slides->live)) &&
           go_to_slide(player, index);
}

/* ---- The camera ---- */

/* Returns whether there is a camera to move. */
static bool take_camera(struct player *player) {
    if (has_slides(player)) {
        return false;
    }
    player_take_camera(player);
    player_disturb(player);
    return true;
}

void player_pan(struct player *player, double right, double down) {
    if (take_camera(player)) {
        camera_pan(&player->camera, right, down);
    }
}

void player_zoom(struct player *player, double factor, double x, double y) {
    if (take_camera(player)) {
        camera_zoom(&player->camera, factor, x, y);
    }
}

void player_aim(struct player *player, double x, double y, double span) {
    if (take_camera(player)) {
        camera_aim(&player->camera, x, y, span);
    }
}

void player_fit(struct player *player) {
    struct source *source = &player->source;
    const bool lacks_story = source->story.length_us == 0 && source->drawn;
    if (source->brief.seconds != 0 && !source->brief.has_view && (player->moved || lacks_story)) {
        player_reset_camera(player);
        player_disturb(player);
        if (lacks_story) {
            telling_open(&player->telling, source, true);
        }
    } else if (take_camera(player)) {
        struct camera *camera = &player->camera;
        const struct camera own = director_camera(&player->source, camera->width, camera->height);
        player_set_camera(player,
                          director_fit(&player->source, player->timeline.universe,
                                       player->timeline.moment, camera->width, camera->height));
        player->moved = source->story.glides || camera->x != own.x || camera->y != own.y ||
                        camera->zoom != own.zoom;
    }
}
