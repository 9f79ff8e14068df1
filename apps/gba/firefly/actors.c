#include "actors.h"

#include "hw/fixed.h"
#include "hw/sprites.h"
#include "motes.h"
#include "sound/sound.h"

enum { FLY_FLASH = 4, EXIT_SHUT = 0, EXIT_TURNING = 1, RING_LIT = 2 };
enum { GHOST_CHARGING, GHOST_READY, GHOST_RED };
enum { AIM_MARKS = 5, GLIDER_CELLS = 5, LAMP_BEHIND = 4 };

#define FRONT SPRITE_PRIORITY(SCENERY_FRONT)
#define BEHIND SPRITE_PRIORITY(SCENERY_BEHIND)

static void burst_at(const struct sheet *sheet, struct place place, glow_subpx speed) {
    const glow_subpx at[AXES] = {cell_centre(place.x), cell_centre(place.y)};
    motes_burst(sheet, at, speed);
}

static void play_sounds(const struct game *game, uint32_t events) {
    static const struct {
        uint32_t event;
        uint8_t effect;
    } sounds[] = {{EVENT_DASH, EFFECT_DASH},
                  {EVENT_BURN, EFFECT_BURN},
                  {EVENT_THORN, EFFECT_THORN},
                  {EVENT_HEAL, EFFECT_EXIT_OPEN},
                  {EVENT_EXIT_OPENS, EFFECT_EXIT_OPEN},
                  {EVENT_WIN, EFFECT_WIN},
                  {EVENT_LOSE, EFFECT_LOSE}};
    for (uint32_t i = 0; i < sizeof sounds / sizeof sounds[0] && events != 0; i++) {
        if ((events & sounds[i].event) != 0) {
            sound_play((sound_effect)sounds[i].effect);
        }
    }
    if ((events & EVENT_SPARK) != 0) {
        sound_play_spark((game->score - 1U) % SOUND_SPARK_STEPS);
    }
}

static void leave_trail(const struct game *game) {
    const struct fly *fly = &game->fly;
    const bool moving = fly->body.speed[AXIS_X] != 0 || fly->body.speed[AXIS_Y] != 0;
    if (fly->dashing > 0 ? game->frames % 2 == 0 : moving && game->frames % 8 == 0) {
        const struct body lamp = {{fly->body.at[AXIS_X] - fly->facing * LAMP_BEHIND * GLOW_SUBPX,
                                   fly->body.at[AXIS_Y] + 2 * GLOW_SUBPX},
                                  {0, fixed_sin(game->frames * 13U) / 4}};
        motes_add(fly->dashing > 0 ? &sheet_glint : &sheet_trail, &lamp);
    }
}

void actors_react(const struct game *game, uint32_t events) {
    const struct fly *fly = &game->fly;
    if (game->outcome == OUTCOME_PLAYING) {
        leave_trail(game);
    } else if ((events & (EVENT_WIN | EVENT_LOSE)) == 0) {
        return;
    }
    play_sounds(game, events & ~(uint32_t)EVENT_GENERATION);
    if ((events & EVENT_WIN) != 0) {
        burst_at(&sheet_glint, game_level(game)->exit, 4 * GLOW_SUBPX);
    } else if ((events & (EVENT_BURN | EVENT_THORN)) != 0) {
        motes_burst(&sheet_cinder, fly->body.at, (fly->health > 0 ? 2 : 4) * GLOW_SUBPX);
    } else if ((events & EVENT_SPARK) != 0) {
        motes_burst(&sheet_glint, fly->body.at, 3 * GLOW_SUBPX / 2);
    }
    if ((events & (EVENT_EXIT_OPENS | EVENT_WIN)) != 0) {
        burst_at(&sheet_frost, game_level(game)->exit, 5 * GLOW_SUBPX / 2);
    }
}

void actors_draw_fly(struct point at, bool leftward, uint32_t clock) {
    scenery_sprite(&sheet_fly, clock / 3 % 4, at.x, at.y - 1 + fixed_round(fixed_sin(clock * 4)),
                   FRONT | (leftward ? SPRITE_FLIP_X : 0));
}

static void draw_player(const struct game *game, struct point camera, uint32_t clock) {
    const struct fly *fly = &game->fly;
    const struct point at = fly_on_screen(fly, camera);
    const bool leftward = fly->facing < 0;
    if (fly->stunned > 0 || (fly->safe & 12) == 12) {
        scenery_sprite(&sheet_fly, FLY_FLASH, at.x, at.y - 1,
                       FRONT | (leftward ? SPRITE_FLIP_X : 0));
    } else {
        actors_draw_fly(at, leftward, clock);
    }
}

static void draw_sparks(const struct game *game, struct point camera, uint32_t clock) {
    for (int32_t i = 0; i < game_level(game)->spark_count; i++) {
        const struct point at = place_on_screen(game->sparks[i], camera);
        const uint32_t own_clock = clock + 11U * (uint32_t)i;
        if (game_spark_shows(game, i)) {
            scenery_sprite(&sheet_spark, own_clock / 8 % 4, at.x,
                           at.y + fixed_round(fixed_sin(own_clock * 3)), FRONT);
        }
    }
}

static void draw_fixtures(const struct game *game, struct point camera, uint32_t clock) {
    const struct level *level = game_level(game);
    if (!level->endless) {
        const struct point at = place_on_screen(level->exit, camera);
        scenery_sprite(&sheet_exit, game_exit_open(game) ? EXIT_TURNING + clock / 4 % 4 : EXIT_SHUT,
                       at.x, at.y, BEHIND);
    }
}

void actors_draw(const struct game *game, struct point camera, uint32_t clock) {
    const struct fly *fly = &game->fly;
    const bool playing = game->outcome == OUTCOME_PLAYING;
    if (playing) {
        draw_player(game, camera, clock);
    }
    draw_sparks(game, camera, clock);
    motes_draw(camera);
    draw_fixtures(game, camera, clock);
    /* Last, since a translucent sprite hides the sprites behind it. */
    if (playing) {
        const struct point at = fly_on_screen(fly, camera);
        scenery_sprite(&sheet_halo, fly->health - 1U, at.x - fly->facing * LAMP_BEHIND, at.y + 1,
                       BEHIND | SPRITE_TRANSLUCENT);
    }
}
