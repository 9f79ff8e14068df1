#include "rewind.h"

#include "actors.h"
#include "hud.h"
#include "hw/fixed.h"
#include "hw/sprites.h"
#include "logic/history.h"
#include "prompts.h"

#include <stdlib.h>

enum { LEAST_FRAMES = 28, PATH_POINTS = 1024, PATH_EVERY = 4 /* frames */, ECHOES = 3 };

static struct history history;

/* Where the firefly has been, in pixels: a ring, by the game's clock. */
static struct { int16_t x, y; } path[PATH_POINTS];

static struct {
    cells before, kept;    /* the cells that were on show, and those of them that stay */
    struct point from, to; /* the camera */
    int32_t left_at;       /* the game's clock */
    int32_t frame, frames;
} going;

void rewind_enter(const struct game *game) {
    history_start(&history, game);
    rewind_follow(game, 0);
}

void rewind_follow(const struct game *game, uint32_t events) {
    const struct point at = fly_on_screen(&game->fly, (struct point){0, 0});
    path[game->frames / PATH_EVERY % PATH_POINTS].x = (int16_t)at.x;
    path[game->frames / PATH_EVERY % PATH_POINTS].y = (int16_t)at.y;
    if (!game_level(game)->endless) {
        history_follow(&history, game, events);
    }
}

void rewind_begin(struct game *game, enum prospect prospect, const struct camera *camera) {
    struct camera there;
    going.before = *life_now(&game->room.life);
    going.left_at = game->frames;
    history_rewind(&history, game, prospect);
    for (int32_t i = 0; i < 2 * CELLS_HEIGHT; i++) {
        going.kept.words[i] = going.before.words[i] & life_now(&game->room.life)->words[i];
    }
    scenery_set_change(&going.before, &going.kept);
    camera_start(&there, &game->fly, game_level(game));
    going.from = camera->view;
    going.to = there.view;
    going.frame = 0;
    going.frames =
        clamp(abs(going.to.x - going.from.x) / CAMERA_STEP_MAX + 1, LEAST_FRAMES, INT16_MAX);
    going.frames =
        clamp(abs(going.to.y - going.from.y) / CAMERA_STEP_MAX + 1, going.frames, INT16_MAX);
}

static int32_t between(int32_t from, int32_t to, int32_t frame) {
    return from + (to - from) * frame / going.frames;
}

bool rewind_step(const struct game *game, struct camera *camera) {
    going.frame++;
    camera_move(camera, (struct point){between(going.from.x, going.to.x, going.frame),
                                       between(going.from.y, going.to.y, going.frame)});
    if (going.frame == going.frames / 2) {
        scenery_set_change(life_now(&game->room.life), &going.kept);
    }
    return going.frame == going.frames;
}

static struct point on_path(const struct game *game, int32_t frame, struct point camera) {
    const int32_t oldest = going.left_at - (PATH_POINTS - 2) * PATH_EVERY;
    const int32_t time = between(going.left_at, game->frames, clamp(frame, 0, going.frames));
    if (time < oldest) {
        return fly_on_screen(&game->fly, camera);
    }
    const int32_t index = time / PATH_EVERY % PATH_POINTS;
    return (struct point){path[index].x - camera.x, path[index].y - camera.y};
}

glow_q16 rewind_draw(const struct game *game, struct point camera, uint32_t clock) {
    const int32_t half = going.frames / 2;
    hud_draw(game, (uint32_t)between(going.left_at, game->frames, going.frame), clock);
    scenery_sprite(&sheet_key, CAP_FASTER, SCREEN_WIDTH / 2 - (int32_t)(clock / 2 % 8),
                   2 * HUD_HEIGHT, SPRITE_FLIP_X);
    actors_draw_fly(on_path(game, going.frame, camera), game->fly.facing < 0, clock);
    for (int32_t i = 1; i <= ECHOES; i++) {
        const struct point at = on_path(game, going.frame - i, camera);
        scenery_sprite(&sheet_frost, (uint32_t)i - 1, at.x, at.y, 0);
    }
    const int32_t along = going.frame < half ? going.frame : going.frames - going.frame;
    return (glow_q16)clamp((int32_t)GLOW_ONE * along / half, 0, (int32_t)GLOW_ONE - 1);
}
