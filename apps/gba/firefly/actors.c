#include "actors.h"

#include "hues.h"
#include "hw/fixed.h"
#include "hw/sprites.h"
#include "motes.h"
#include "sound/sound.h"

enum {
    FLY_FLASH = 4,
    EXIT_SHUT = 0,
    EXIT_TURNING = 1,
    PIECE_WILD = 1,
    CARRIED_FLYING = 2,
    CARRIED_SMALL
};
enum { LAMP_BEHIND = 4, ORBIT = 10 /* pixels */, FEW_CARRIED = 3 };

#define FRONT SPRITE_PRIORITY(SCENERY_FRONT)
#define BEHIND SPRITE_PRIORITY(SCENERY_BEHIND)

static void play_sounds(const struct game *game, uint32_t events) {
    static const struct {
        uint32_t event;
        uint8_t effect;
    } sounds[] = {{EVENT_DASH, EFFECT_DASH},       {EVENT_AIM, EFFECT_WAIT},
                  {EVENT_CURSOR, EFFECT_MOVE},     {EVENT_TAKE, EFFECT_TAKE},
                  {EVENT_PLACE, EFFECT_PLACE},     {EVENT_REFUSE, EFFECT_REFUSE},
                  {EVENT_PHASE_ENDS, EFFECT_BOSS}, {EVENT_PHASE_BEGINS, EFFECT_STAMP},
                  {EVENT_BURN, EFFECT_BURN},       {EVENT_THORN, EFFECT_THORN},
                  {EVENT_HEAL, EFFECT_EXIT_OPEN},  {EVENT_EXIT_OPENS, EFFECT_EXIT_OPEN},
                  {EVENT_WIN, EFFECT_WIN},         {EVENT_LOSE, EFFECT_LOSE}};
    for (uint32_t i = 0; i < sizeof sounds / sizeof sounds[0] && events != 0; i++) {
        if ((events & sounds[i].event) != 0) {
            sound_play((sound_effect)sounds[i].effect);
        }
    }
    const int8_t *way = tools[game->hand.tool].way;
    if ((events & EVENT_PLACE) != 0 && (way[AXIS_X] != 0 || way[AXIS_Y] != 0)) {
        sound_play(EFFECT_LAUNCH);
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

/* A ring, and a glint that flies between the cell and the firefly. */
static void flourish(const struct game *game, bool takes) {
    enum { FLIGHT = 11 /* times its first speed is as far as a mote goes */ };
    const struct body cell = {{cell_centre(game->hand.cursor.x), cell_centre(game->hand.cursor.y)},
                              {0, 0}};
    const glow_subpx *from = takes ? cell.at : game->fly.body.at;
    const glow_subpx *to = takes ? game->fly.body.at : cell.at;
    const struct body glint = {
        {from[AXIS_X], from[AXIS_Y]},
        {(to[AXIS_X] - from[AXIS_X]) / FLIGHT, (to[AXIS_Y] - from[AXIS_Y]) / FLIGHT}};
    motes_add(takes ? &sheet_gather : &sheet_ripple, &cell);
    motes_add(takes ? &sheet_glint : &sheet_frost, &glint);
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
        motes_burst_at(&sheet_glint, game_level(game)->exit, 4 * GLOW_SUBPX);
    } else if ((events & (EVENT_BURN | EVENT_THORN)) != 0) {
        motes_burst(&sheet_cinder, fly->body.at, (fly->health > 0 ? 2 : 4) * GLOW_SUBPX);
    } else if ((events & EVENT_SPARK) != 0) {
        motes_burst(&sheet_glint, fly->body.at, 3 * GLOW_SUBPX / 2);
    }
    if ((events & EVENTS_MOVE) != 0) {
        flourish(game, (events & EVENT_TAKE) != 0);
    }
    if ((events & EVENT_PHASE_ENDS) != 0) {
        motes_burst(&sheet_glint, fly->body.at, 4 * GLOW_SUBPX);
    }
    if ((events & (EVENT_EXIT_OPENS | EVENT_WIN)) != 0) {
        motes_burst_at(&sheet_frost, game_level(game)->exit, 5 * GLOW_SUBPX / 2);
    }
}

void actors_draw_fly(struct point at, bool leftward, uint32_t clock) {
    scenery_sprite(&sheet_fly, clock / 3 % 4, at.x, at.y - 1 + fixed_round(fixed_sin(clock * 4)),
                   FRONT | (leftward ? SPRITE_FLIP_X : 0));
}

static void draw_body(const struct game *game, struct point camera, uint32_t clock) {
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

static void draw_carried(const struct game *game, struct point fly, uint32_t clock) {
    const uint32_t count = game->hand.carried;
    const uint32_t apart = count > 1 ? 256 / count : 0;
    for (uint32_t i = 0, angle = clock * 3; i < count; i++, angle += apart) {
        scenery_sprite(&sheet_carried,
                       count > FEW_CARRIED || game->hand.aiming ? CARRIED_SMALL : CARRIED_FLYING,
                       fly.x + fixed_round(ORBIT * fixed_sin(angle)),
                       fly.y + fixed_round(ORBIT * fixed_sin(angle + 64)), SPRITE_BANK(BANK_GLOW));
    }
}

static void draw_wild_seed(const struct wild_seed *wild, struct point camera, uint32_t clock) {
    const struct point at = place_on_screen(wild->at, camera);
    const uint32_t frame = clock / (wild->wait > 1 ? 16 : 4) % 2;
    for (int32_t i = 0; i < wild->figure->count; i++) {
        scenery_sprite(&sheet_piece, PIECE_WILD + frame, at.x + wild->figure->cells[i].x * CELL,
                       at.y + wild->figure->cells[i].y * CELL, FRONT);
    }
}

void actors_draw_player(const struct game *game, struct point camera, uint32_t clock) {
    if (game->fly.health > 0 && game->outcome != OUTCOME_WON) {
        draw_body(game, camera, clock);
        draw_carried(game, fly_on_screen(&game->fly, camera), clock);
    }
}

void actors_draw_sparks(const struct game *game, struct point camera, uint32_t clock) {
    draw_sparks(game, camera, clock);
    if (game->wild.figure != NULL) {
        draw_wild_seed(&game->wild, camera, clock);
    }
}

void actors_draw_exit(const struct game *game, struct point camera, uint32_t clock) {
    if (!game_level(game)->endless) {
        const struct point at = place_on_screen(game_level(game)->exit, camera);
        scenery_sprite(&sheet_exit, game_exit_open(game) ? EXIT_TURNING + clock / 4 % 4 : EXIT_SHUT,
                       at.x, at.y, BEHIND);
    }
}

void actors_draw_light(uint32_t size, struct point at) {
    scenery_sprite(&sheet_halo, size, at.x, at.y + 1, BEHIND | SPRITE_TRANSLUCENT);
}

void actors_draw_halo(const struct game *game, struct point camera) {
    const struct fly *fly = &game->fly;
    if (game->outcome == OUTCOME_PLAYING) {
        const struct point at = fly_on_screen(fly, camera);
        actors_draw_light(fly->health - 1U, (struct point){at.x - fly->facing * LAMP_BEHIND, at.y});
    }
}
