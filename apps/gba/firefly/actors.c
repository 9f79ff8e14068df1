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
        uint16_t event;
        uint8_t effect;
    } sounds[] = {{EVENT_DASH, EFFECT_DASH},
                  {EVENT_CHARGED, EFFECT_CHARGED},
                  {EVENT_LAUNCH, EFFECT_LAUNCH},
                  {EVENT_FIZZLE, EFFECT_FIZZLE},
                  {EVENT_BURN, EFFECT_BURN},
                  {EVENT_THORN, EFFECT_THORN},
                  {EVENT_SPARK_APPEARS, EFFECT_DRAW},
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
    if (game->fly.charge == 1) {
        sound_play(EFFECT_CHARGE);
    }
}

static void leave_trail(const struct game *game) {
    const struct fly *fly = &game->fly;
    const bool moving = fly->body.speed[AXIS_X] != 0 || fly->body.speed[AXIS_Y] != 0;
    if (fly->dashing > 0 ? game->frames % 2 == 0 : moving && game->frames % 8 == 0) {
        const struct body lamp = {
            {fly->body.at[AXIS_X] - fly->aim[AXIS_X] * LAMP_BEHIND * GLOW_SUBPX,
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
        burst_at(&sheet_glint, game->life.level->exit, 4 * GLOW_SUBPX);
    } else if ((events & (EVENT_BURN | EVENT_THORN)) != 0) {
        motes_burst(&sheet_cinder, fly->body.at, (fly->health > 0 ? 2 : 4) * GLOW_SUBPX);
    } else if ((events & EVENT_SPARK) != 0) {
        motes_burst(&sheet_glint, fly->body.at, 3 * GLOW_SUBPX / 2);
    } else if ((events & EVENT_LAUNCH) != 0) {
        burst_at(&sheet_frost, game->life.seeds[SEED_GLIDER].at, 2 * GLOW_SUBPX);
    }
    if ((events & (EVENT_EXIT_OPENS | EVENT_WIN)) != 0) {
        burst_at(&sheet_frost, game->life.level->exit, 5 * GLOW_SUBPX / 2);
    }
}

void actors_draw_fly(struct point at, bool leftward, uint32_t clock) {
    scenery_sprite(&sheet_fly, clock / 3 % 4, at.x, at.y - 1 + fixed_round(fixed_sin(clock * 4)),
                   FRONT | (leftward ? SPRITE_FLIP_X : 0));
}

/* The first `most` cells of a seed, as outlines. */
static void draw_ghost(const struct seed *seed, struct point centre, uint32_t picture,
                       int32_t most) {
    for (int32_t dy = -1; dy <= 1 && seed->cells != 0; dy++) {
        for (int32_t dx = -1; dx <= 1; dx++) {
            if (seed_has(seed->cells, dx, dy) && most-- > 0) {
                scenery_sprite(&sheet_ghost, picture, centre.x + dx * CELL, centre.y + dy * CELL,
                               FRONT);
            }
        }
    }
}

static void draw_aim(const struct game *game, struct point camera, uint32_t clock) {
    const struct fly *fly = &game->fly;
    struct seed glider;
    const bool has_room = fly_glider(fly, game->life.level, &glider);
    const uint32_t picture = fly->charge == FLY_CHARGE_FRAMES ? GHOST_READY : GHOST_CHARGING;
    const struct place from = {(uint8_t)cell_of(fly->body.at[AXIS_X]),
                               (uint8_t)cell_of(fly->body.at[AXIS_Y])};
    struct point at = place_on_screen(from, camera);
    at.x += fly->aim[AXIS_X] * FLY_GLIDER_REACH * CELL;
    at.y += fly->aim[AXIS_Y] * FLY_GLIDER_REACH * CELL;
    draw_ghost(&glider, at, has_room ? picture : GHOST_RED,
               1 + fly->charge * (GLIDER_CELLS - 1) / FLY_CHARGE_FRAMES);
    for (int32_t mark = 0; mark < AIM_MARKS && has_room; mark++) {
        const int32_t way = 2 * CELL + mark * CELL + (int32_t)(clock / 2 % CELL);
        scenery_sprite(&sheet_frost, 2, at.x + fly->aim[AXIS_X] * way,
                       at.y + fly->aim[AXIS_Y] * way, FRONT);
    }
}

static void draw_player(const struct game *game, struct point camera, uint32_t clock) {
    const struct fly *fly = &game->fly;
    const struct point at = fly_on_screen(fly, camera);
    const bool leftward = fly->aim[AXIS_X] < 0;
    if (fly->stunned > 0 || (fly->safe & 12) == 12) {
        scenery_sprite(&sheet_fly, FLY_FLASH, at.x, at.y - 1,
                       FRONT | (leftward ? SPRITE_FLIP_X : 0));
    } else {
        actors_draw_fly(at, leftward, clock);
    }
    if (fly->charge > 0) {
        draw_aim(game, camera, clock);
    }
}

/* While there is none to gather, an outline shows where the next will be. */
static void draw_sparks(const struct game *game, struct point camera, uint32_t clock) {
    const uint32_t horizon = game_spark_horizon(game);
    for (int32_t i = 0; i < game->life.level->spark_count; i++) {
        if (((game->gathered >> i) & 1) != 0) {
            continue;
        }
        const struct spark *spark = &game->sparks[i];
        const struct point at = place_on_screen(spark->at, camera);
        const uint32_t own_clock = clock + 11U * (uint32_t)i;
        if (game->life.generation >= spark->generation) {
            scenery_sprite(&sheet_spark, own_clock / 8 % 4, at.x,
                           at.y + fixed_round(fixed_sin(own_clock * 3)), FRONT);
        } else if (spark->generation == horizon) {
            scenery_sprite(&sheet_pip, 1, at.x, at.y, FRONT);
            scenery_sprite(&sheet_glint, 3 - own_clock / 8 % 4, at.x, at.y - CELL, FRONT);
        }
    }
}

static void draw_fixtures(const struct game *game, struct point camera, uint32_t clock) {
    const struct level *level = game->life.level;
    for (int32_t i = 0; i < level->ring_count; i++) {
        const struct point at = place_on_screen(level->rings[i], camera);
        const bool lit = fly_near(&game->fly, level->rings[i], CELL * GLOW_SUBPX / 2);
        scenery_sprite(&sheet_ring, lit ? RING_LIT : clock / 16 % 2, at.x, at.y, BEHIND);
        if (game->fly.charge == 0 && fly_near(&game->fly, level->rings[i], 3 * CELL * GLOW_SUBPX)) {
            scenery_sprite(&sheet_button, 0, at.x - 12, at.y - 12 + (int32_t)(clock / 16 % 2),
                           FRONT);
        }
    }
    if (!level->endless) {
        const struct point at = place_on_screen(level->exit, camera);
        scenery_sprite(&sheet_exit, game_exit_open(game) ? EXIT_TURNING + clock / 4 % 4 : EXIT_SHUT,
                       at.x, at.y, BEHIND);
    }
}

void actors_draw(const struct game *game, struct point camera, uint32_t clock) {
    const struct fly *fly = &game->fly;
    const struct seed *seeds = game->life.seeds;
    const bool playing = game->outcome == OUTCOME_PLAYING;
    if (playing) {
        draw_player(game, camera, clock);
    }
    draw_ghost(&seeds[SEED_GLIDER], place_on_screen(seeds[SEED_GLIDER].at, camera), GHOST_READY, 9);
    draw_ghost(&seeds[SEED_WILD], place_on_screen(seeds[SEED_WILD].at, camera), GHOST_RED,
               clock % 16 < 12 ? 9 : 0);
    draw_sparks(game, camera, clock);
    motes_draw(camera);
    draw_fixtures(game, camera, clock);
    /* Last, since a translucent sprite hides the sprites behind it. */
    if (playing) {
        const struct point at = fly_on_screen(fly, camera);
        scenery_sprite(&sheet_halo, fly->health - 1U, at.x - fly->aim[AXIS_X] * LAMP_BEHIND,
                       at.y + 1, BEHIND | SPRITE_TRANSLUCENT);
    }
}
