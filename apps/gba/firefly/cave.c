/* The screen on which a level is played, paused, rewound, won and lost. */
#include "cave.h"

#include "actors.h"
#include "aim.h"
#include "camera.h"
#include "doors.h"
#include "foresight.h"
#include "hud.h"
#include "hues.h"
#include "hw/fixed.h"
#include "labels.h"
#include "meter.h"
#include "motes.h"
#include "notice.h"
#include "pages.h"
#include "progress.h"
#include "prompts.h"
#include "rewind.h"
#include "sensors.h"
#include "sound/sound.h"

enum { OVER_FRAMES = 40, SPOILT_FRAMES = 90, HURT_SHAKE = 14, BOSS_SHAKE = 22, FLASH_FRAMES = 28 };
enum { TEACHING_LEVELS = 4, DIM = 12, WAIT_TINT = 10, BOSS_MUSIC_BEAT = 12 /* frames */ };

int32_t chosen_level = -1;
struct game firefly_game;
uint32_t cave_phase;

static struct {
    struct camera camera;
    struct outlook outlook;
    enum prospect prospect;
    uint32_t clock;
    int32_t phase_frames;
    int32_t flash, stillness; /* frames left; and how far the distance has darkened */
    uint16_t deaf;            /* keys that closed a menu, until they are let go */
    bool retrying;
    screen_id destination;
} cave;

static void begin(enum cave_phase phase) {
    cave_phase = phase;
    cave.phase_frames = 0;
}

static sound_music music_of(const struct level *level) {
    const bool fits = world_beat(level->world) % BOSS_MUSIC_BEAT == 0;
    return level_is_boss(level) && fits ? MUSIC_BOSS : (sound_music)(MUSIC_WORLD_1 + level->world);
}

/* For a game that has just been started or put back. */
static void reset_show(const struct game *game) {
    doors_reset(&game->room);
    sensors_reset(&game->room);
    foresight_reset(game);
    outlook_start(&cave.outlook);
    cave.prospect = PROSPECT_OPEN;
    notice_clear();
}

static void enter(void) {
    struct game *game = &firefly_game;
    const struct cave *chosen =
        chosen_level < story_cave_count ? &story_caves[chosen_level] : &cave_endless;
    const struct level *level = chosen->level;
    game_start(game, level, meter.frames);
    camera_start(&cave.camera, &game->fly, level);
    scenery_enter(chosen, &game->room.life, cave.camera.view);
    hues_enter();
    placards_enter();
    labels_enter();
    motes_clear();
    doors_enter(level);
    foresight_enter(level);
    prompts_enter(chosen_level < TEACHING_LEVELS);
    rewind_enter(game);
    result_enter(chosen_level);
    reset_show(game);
    if (!cave.retrying) {
        notice_hint(game, chosen_level);
    }
    cave.retrying = false;
    cave.flash = cave.stillness = 0;
    cave.deaf = KEY_B;
    sound_play_music(music_of(level));
    begin(CAVE_OPENING);
}

/* While Life waits the glow is told that nothing changes, so that it leaves the frame to the ghost.
 */
static void show_cells(const struct game *game) {
    const struct life *life = &game->room.life;
    scenery_set_change(life_now(life), game->hand.aiming ? life_now(life) : life_next(life));
}

static void chime(const struct life *life) {
    const glow_grid now = cells_grid(life_now(life));
    const glow_grid next = cells_grid(life_next(life));
    sound_births(&now, &next);
}

static void step_game(uint16_t pad) {
    struct game *game = &firefly_game;
    const uint32_t events = game_step(game, pad);
    if ((events & (EVENTS_CELLS | EVENT_AIM | EVENT_RELEASE)) != 0) {
        show_cells(game);
    }
    if ((events & EVENT_GENERATION) != 0 && (pad & (PAD_AIM | PAD_HURRY)) == 0) {
        chime(&game->room.life);
    }
    if ((events & (EVENTS_HURT | EVENT_NEST)) != 0) {
        cave.camera.shake = HURT_SHAKE;
    }
    if ((events & EVENT_PHASE_ENDS) != 0) {
        cave.camera.shake = BOSS_SHAKE;
        cave.flash = FLASH_FRAMES;
    }
    if ((events & EVENT_PHASE_ENDS) != 0 && !game->room.beaten) {
        notice_hint(game, chosen_level);
        sensors_reset(&game->room);
    }
    if ((events & (EVENT_WIN | EVENT_LOSE)) != 0) {
        begin(CAVE_OVER);
    } else if (game->outcome == OUTCOME_PLAYING && !game->hand.aiming) {
        cave.prospect = outlook_step(&cave.outlook, game);
        notice_prospect(cave.prospect);
    }
    result_follow(game, events);
    rewind_follow(game, events);
    foresight_react(game, events);
    actors_react(game, events);
    sensors_react(&game->room, cave.camera.view);
    doors_react(game, cave.camera.view);
    prompts_react(game, events);
    camera_follow(&cave.camera, game,
                  game->room.spoilt ? sensors_spoilt(&game->room) : foresight.extent);
}

static void resume(uint16_t held) {
    game_resume(&firefly_game, (int32_t)sound_beat_frame());
    show_cells(&firefly_game);
    cave.deaf = firefly_game.hand.aiming ? held & KEY_A : held & (KEY_A | KEY_B);
    begin(CAVE_PLAYING);
}

static void leave_for(screen_id destination, sound_effect effect) {
    sound_play(effect);
    cave.destination = destination;
    begin(CAVE_CLOSING);
}

/* A new world is met on its own page first. */
static void go_onward(void) {
    if (chosen_level == story_cave_count - 1) {
        leave_for(SCREEN_ENDING, EFFECT_ACCEPT);
    } else {
        chosen_level++;
        leave_for(level_position(chosen_level) == 0 ? SCREEN_LEVELS : SCREEN_CAVE, EFFECT_ACCEPT);
    }
}

static void obey(enum choice choice, const key_state *keys) {
    struct game *game = &firefly_game;
    const bool ends_story = game->outcome == OUTCOME_WON && chosen_level == story_cave_count - 1;
    switch (choice == CHOICE_LEAVE && ends_story ? CHOICE_ONWARD : choice) {
    case CHOICE_NONE:
        break;
    case CHOICE_RESUME:
        sound_play(EFFECT_BACK);
        resume(keys->held);
        break;
    case CHOICE_REWIND:
        sound_play(EFFECT_REWIND);
        rewind_begin(game, cave.prospect, &cave.camera);
        reset_show(game);
        begin(CAVE_REWINDING);
        break;
    case CHOICE_RETRY:
        sound_play(EFFECT_ACCEPT);
        cave.retrying = true;
        next_screen = SCREEN_CAVE;
        break;
    case CHOICE_SKIP:
        progress_skip(chosen_level);
        go_onward();
        break;
    case CHOICE_ONWARD:
        go_onward();
        break;
    case CHOICE_LEAVE:
        leave_for(SCREEN_LEVELS, EFFECT_BACK);
        break;
    }
}

static bool can_rewind(const key_state *keys) {
    const struct game *game = &firefly_game;
    const bool flying =
        (cave_phase == CAVE_PLAYING || cave_phase == CAVE_REWINDING) && (keys->held & PAD_AIM) == 0;
    const bool lost = game->outcome == OUTCOME_LOST && cave_phase != CAVE_CLOSING;
    return !game_level(game)->endless && (flying || lost);
}

static enum choice run_phase(const key_state *keys) {
    struct game *game = &firefly_game;
    switch ((enum cave_phase)cave_phase) {
    case CAVE_OPENING:
        if (cave.phase_frames >= SCENERY_SHUTTER_FRAMES && sound_beat_frame() == 0) {
            begin(CAVE_PLAYING);
        }
        break;
    case CAVE_PLAYING:
        if ((keys->pressed & KEY_START) != 0) {
            sound_play(EFFECT_ACCEPT);
            notice_clear();
            pause_open(game, chosen_level);
            begin(CAVE_PAUSED);
        } else {
            step_game(keys->held & ~cave.deaf);
        }
        break;
    case CAVE_REWINDING:
        if (rewind_step(game, &cave.camera)) {
            resume(keys->held & KEY_A);
        }
        break;
    case CAVE_PAUSED:
        return pause_update(keys);
    case CAVE_OVER:
        if (cave.phase_frames == (game->room.spoilt ? SPOILT_FRAMES : OVER_FRAMES)) {
            notice_clear();
            result_open(game);
            begin(CAVE_RESULT);
        } else {
            step_game(0);
        }
        break;
    case CAVE_RESULT:
        return result_update(game, keys);
    case CAVE_CLOSING:
        if (cave.phase_frames > SCENERY_SHUTTER_FRAMES) {
            next_screen = cave.destination;
        }
        break;
    }
    return CHOICE_NONE;
}

static void update(const key_state *keys) {
    cave.clock++;
    cave.phase_frames++;
    cave.deaf &= keys->held;
    if ((keys->pressed & KEY_SELECT) != 0 && cave_phase != CAVE_CLOSING) {
        obey(CHOICE_RETRY, keys);
    } else if ((keys->pressed & KEY_L) != 0 && can_rewind(keys)) {
        obey(CHOICE_REWIND, keys);
    } else {
        obey(run_phase(keys), keys);
    }
}

/* The distance darkens while Life waits, all pales in a rewind, and a boss's end is a flash. */
static void vblank(void) {
    cave.stillness = clamp(cave.stillness + (firefly_game.hand.aiming ? 1 : -1), 0, WAIT_TINT);
    if (cave_phase == CAVE_REWINDING) {
        hues_tint(RGB15(8, 13, 24), TINT_FULL / 2, TINT_FULL / 3);
    } else if (cave.flash > 0) {
        cave.flash--;
        hues_tint(RGB15(31, 31, 31), cave.flash / 2, cave.flash / 2);
    } else {
        hues_tint(RGB15(0, 0, 3), cave.stillness, cave.stillness / 3);
    }
}

/* In order of need: earlier sprites are in front, and the last are left out if there are too many.
 */
static void draw_play(const struct game *game, struct point view) {
    const bool playing = game->outcome == OUTCOME_PLAYING;
    notice_draw(game, fly_on_screen(&game->fly, view));
    hud_draw(game, game->frames, cave.clock);
    if (game->hand.aiming) {
        aim_draw(game, view, notice_floor(), cave.clock);
    } else if (playing) {
        hud_point_to_goal(game, view, cave.clock);
    }
    if (playing) {
        prompts_draw(game, view, cave.clock);
    }
    actors_draw_player(game, view, cave.clock);
}

/* A sprite behind the glow is pulled in front of it by any later one in front that overlaps it. */
static void draw_room(const struct game *game, struct point view) {
    doors_draw(&game->room, view, cave.clock);
    actors_draw_sparks(game, view, cave.clock);
    sensors_draw(&game->room, foresight.sensors, view, cave.clock);
    motes_draw(view);
    actors_draw_exit(game, view, cave.clock);
    sensors_draw_behind();
}

static void draw(void) {
    const struct game *game = &firefly_game;
    const struct point view = cave.camera.view;
    const bool on_page =
        cave_phase == CAVE_PAUSED || cave_phase == CAVE_RESULT || cave_phase == CAVE_CLOSING;
    glow_q16 t = game->room.life.t;
    if (on_page && game->outcome == OUTCOME_PLAYING) {
        hud_draw(game, game->frames, cave.clock);
        pause_draw(game, cave.clock);
    } else if (on_page) {
        result_draw(game);
    } else if (cave_phase == CAVE_REWINDING) {
        t = rewind_draw(game, view, cave.clock);
        draw_room(game, view);
    } else {
        draw_play(game, view);
        draw_room(game, view);
        actors_draw_halo(game, view);
    }
    const int32_t opening = cave_phase == CAVE_OPENING ? cave.phase_frames : SCENERY_SHUTTER_FRAMES;
    const int32_t closing = cave_phase == CAVE_CLOSING ? cave.phase_frames : 0;
    scenery_shutter(clamp(opening - closing, 0, SCENERY_SHUTTER_FRAMES),
                    fly_on_screen(&game->fly, view));
    scenery_dim(on_page ? DIM : 0);
    scenery_draw_moment(t, view, 0);
    foresight_work(game, cave.clock);
}

const screen cave_screen = {.enter = enter, .vblank = vblank, .update = update, .draw = draw};
