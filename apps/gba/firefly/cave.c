/* The screen on which a level is played, paused, won and lost. */
#include "cave.h"

#include "actors.h"
#include "camera.h"
#include "hud.h"
#include "hw/video.h"
#include "meter.h"
#include "motes.h"
#include "placard.h"
#include "progress.h"
#include "save/save.h"
#include "sound/sound.h"
#include "text.h"

enum { HINT_FRAMES = 240, OVER_FRAMES = 40, SHAKE_FRAMES = 14, DIM = 12, PAGE_TOP = 42 };
enum { PAUSE_RESUME, PAUSE_RETRY, PAUSE_LEAVE, PAUSE_CHOICES };

int32_t chosen_level = -1;
struct game firefly_game;
uint32_t cave_phase;

static struct {
    struct camera camera;
    uint32_t clock;
    int32_t phase_frames, hint_frames, choice;
    uint16_t deaf; /* keys that closed a menu, until they are let go */
    bool new_best, retrying, hint_on_top;
    screen_id destination;
} cave;

static void begin(enum cave_phase phase) {
    cave_phase = phase;
    cave.phase_frames = 0;
}

static bool is_endless(void) {
    return firefly_game.room.life.level->endless;
}

static void add_title(enum placard placard) {
    char number[TITLE_TEXT_BYTES];
    placard_add(placard, INK_GOLD, is_endless() ? "" : level_number_text(number, chosen_level),
                firefly_game.room.life.level->name, "");
}

static void enter(void) {
    const struct cave *chosen =
        chosen_level < story_cave_count ? &story_caves[chosen_level] : &cave_endless;
    game_start(&firefly_game, chosen->level, meter.frames);
    camera_start(&cave.camera, &firefly_game.fly, chosen->level);
    scenery_enter(chosen, &firefly_game.room.life, cave.camera.view);
    motes_clear();
    placards_enter();
    placard_clear_to_bar(PLACARD_STRIP);
    add_title(PLACARD_STRIP);
    placard_line(PLACARD_STRIP, INK_WHITE, chosen->level->phases[0].hint);
    cave.hint_frames = cave.retrying ? 0 : HINT_FRAMES;
    cave.hint_on_top = fly_on_screen(&firefly_game.fly, cave.camera.view).y > SCREEN_HEIGHT * 2 / 3;
    cave.retrying = cave.new_best = false;
    cave.deaf = KEY_B;
    sound_play_music((sound_music)(MUSIC_WORLD_1 + chosen->level->world));
    begin(CAVE_OPENING);
}

static void leave_for(screen_id destination, sound_effect effect) {
    sound_play(effect);
    cave.destination = destination;
    begin(CAVE_CLOSING);
}

static void retry(void) {
    sound_play(EFFECT_ACCEPT);
    cave.retrying = true;
    next_screen = SCREEN_CAVE;
}

static void step_game(uint16_t pad) {
    struct game *game = &firefly_game;
    const uint32_t events = game_step(game, pad);
    if ((events & EVENTS_CELLS) != 0) {
        scenery_set_cells(&game->room.life);
    }
    if ((events & (EVENT_BURN | EVENT_THORN)) != 0) {
        cave.camera.shake = SHAKE_FRAMES;
    }
    /* A high score is kept at once, so that leaving or switching off does not lose it. */
    if ((events & EVENT_SPARK) != 0 && is_endless()) {
        cave.new_best |= progress_record_score(game->score);
    }
    if ((events & EVENT_WIN) != 0) {
        cave.new_best = progress_record_win(chosen_level, game);
    }
    if ((events & (EVENT_WIN | EVENT_LOSE)) != 0) {
        game->fly.body.speed[AXIS_X] = game->fly.body.speed[AXIS_Y] = 0;
        begin(CAVE_OVER);
    }
    actors_react(game, events);
    camera_follow(&cave.camera, &game->fly, game_level(game));
}

static void pause_game(void) {
    sound_play(EFFECT_ACCEPT);
    placard_clear(PLACARD_PAGE);
    add_title(PLACARD_PAGE);
    placard_line(PLACARD_PAGE, INK_WHITE, "");
    placard_line(PLACARD_PAGE, INK_WHITE, "Resume");
    placard_line(PLACARD_PAGE, INK_WHITE, "Retry");
    placard_line(PLACARD_PAGE, INK_WHITE, "Levels");
    placard_clear_to_bar(PLACARD_STRIP);
    placard_line(PLACARD_STRIP, INK_WHITE, room_phase(&firefly_game.room)->hint);
    placard_line(PLACARD_STRIP, INK_GREY, "A: dash   Hold B: glider   SELECT: retry");
    cave.choice = PAUSE_RESUME;
    cave.hint_frames = 0;
    begin(CAVE_PAUSED);
}

static void update_paused(const key_state *keys) {
    const int32_t move = keys_axis(keys->pressed, KEY_UP, KEY_DOWN);
    const bool accepts = (keys->pressed & KEY_A) != 0;
    if (move != 0) {
        cave.choice = (cave.choice + move + PAUSE_CHOICES) % PAUSE_CHOICES;
        sound_play(EFFECT_MOVE);
    } else if (accepts && cave.choice == PAUSE_RETRY) {
        retry();
    } else if (accepts && cave.choice == PAUSE_LEAVE) {
        leave_for(SCREEN_LEVELS, EFFECT_BACK);
    } else if ((keys->pressed & (KEY_A | KEY_B | KEY_START)) != 0) {
        sound_play(EFFECT_BACK);
        cave.deaf = keys->pressed & (KEY_A | KEY_B);
        begin(CAVE_PLAYING);
    }
}

static void show_result(void) {
    const struct game *game = &firefly_game;
    const bool won = game->outcome == OUTCOME_WON;
    char text[TIME_TEXT_BYTES];
    placard_clear(PLACARD_PAGE);
    if (won) {
        add_title(PLACARD_PAGE);
        placard_line(PLACARD_PAGE, INK_WHITE,
                     game->hurts == 0 ? "Unhurt! The lantern shines gold." : "The lantern is lit!");
        placard_add(PLACARD_PAGE, INK_WHITE, "Time ", time_text(text, game->frames), "");
        time_text(text, progress_best(chosen_level));
    } else {
        placard_line(PLACARD_PAGE, INK_RED, "Your light went out");
        text_number(text, game->score, 1);
        placard_add(PLACARD_PAGE, INK_WHITE, "Sparks: ", text, "");
        text_number(text, save_get_progress()->high_score, 1);
    }
    if (cave.new_best) {
        placard_line(PLACARD_PAGE, INK_GOLD, "A new best!");
    } else if (won || is_endless()) {
        placard_add(PLACARD_PAGE, INK_GREY, "Best ", text, "");
    }

    placard_clear_to_bar(PLACARD_STRIP);
    placard_line(PLACARD_STRIP, INK_WHITE, won ? "A: onward" : "A: try again");
    placard_line(PLACARD_STRIP, INK_GREY, won ? "SELECT: try again   B: levels" : "B: levels");
    cave.hint_frames = 0;
    begin(CAVE_RESULT);
}

static void update_result(const key_state *keys) {
    const bool won = firefly_game.outcome == OUTCOME_WON;
    const bool accepts = (keys->pressed & (KEY_A | KEY_START)) != 0;
    if (accepts && !won) {
        retry();
    } else if (won && chosen_level == story_cave_count - 1 &&
               (accepts || (keys->pressed & KEY_B))) {
        leave_for(SCREEN_ENDING, EFFECT_ACCEPT);
    } else if (accepts) {
        /* A new world is met on its own page first. */
        chosen_level++;
        leave_for(level_position(chosen_level) == 0 ? SCREEN_LEVELS : SCREEN_CAVE, EFFECT_ACCEPT);
    } else if ((keys->pressed & KEY_B) != 0) {
        leave_for(SCREEN_LEVELS, EFFECT_BACK);
    }
}

static void update(const key_state *keys) {
    cave.clock++;
    cave.phase_frames++;
    cave.deaf &= keys->held;
    if ((keys->pressed & KEY_SELECT) != 0 && cave_phase != CAVE_CLOSING) {
        retry();
        return;
    }
    switch ((enum cave_phase)cave_phase) {
    case CAVE_OPENING:
        if (cave.phase_frames == SCENERY_SHUTTER_FRAMES) {
            begin(CAVE_PLAYING);
        }
        break;
    case CAVE_PLAYING:
        if ((keys->pressed & KEY_START) != 0) {
            pause_game();
        } else {
            step_game(keys->held & ~cave.deaf);
        }
        break;
    case CAVE_PAUSED:
        update_paused(keys);
        break;
    case CAVE_OVER:
        if (cave.phase_frames == OVER_FRAMES) {
            show_result();
        } else {
            step_game(0);
        }
        break;
    case CAVE_RESULT:
        update_result(keys);
        break;
    case CAVE_CLOSING:
        if (cave.phase_frames > SCENERY_SHUTTER_FRAMES) {
            next_screen = cave.destination;
        }
        break;
    }
}

/* It slides away at the end of its time, or sooner if the firefly comes near it. */
static void draw_hint(struct point fly) {
    const int32_t from_edge = cave.hint_on_top ? fly.y : SCREEN_HEIGHT - fly.y;
    if (from_edge < PLACARD_BAR_HEIGHT + 2 * CELL && cave.hint_frames > PLACARD_BAR_HEIGHT) {
        cave.hint_frames = PLACARD_BAR_HEIGHT;
    }
    if (cave.hint_frames > 0) {
        const int32_t left = cave.hint_frames--;
        const int32_t showing = left < PLACARD_BAR_HEIGHT ? left : PLACARD_BAR_HEIGHT;
        placard_draw(PLACARD_STRIP, cave.hint_on_top ? 2 * (showing - PLACARD_BAR_HEIGHT)
                                                     : SCREEN_HEIGHT - showing);
    }
}

static void draw(void) {
    const struct game *game = &firefly_game;
    const struct point view = cave.camera.view;
    const struct point fly = fly_on_screen(&game->fly, view);
    const bool in_menu = cave_phase == CAVE_PAUSED || cave_phase >= CAVE_RESULT;
    if (!cave.hint_on_top || cave.hint_frames == 0) {
        hud_draw(game, cave.clock);
    }
    if (in_menu) {
        placard_draw(PLACARD_PAGE, PAGE_TOP);
        placard_draw(PLACARD_STRIP, SCREEN_HEIGHT - PLACARD_BAR_HEIGHT);
    } else {
        draw_hint(fly);
        hud_draw_arrow(game, view, cave.clock);
        actors_draw(game, view, cave.clock);
    }
    if (cave_phase == CAVE_PAUSED) {
        const int32_t y =
            PAGE_TOP + (2 + cave.choice) * PLACARD_LINE_PITCH + PLACARD_LINE_PITCH * 2 / 3;
        actors_draw_fly((struct point){SCREEN_WIDTH / 2 - 32, y}, false, cave.clock);
    }
    int32_t opening = cave_phase == CAVE_OPENING ? cave.phase_frames : SCENERY_SHUTTER_FRAMES;
    opening -= cave_phase == CAVE_CLOSING ? cave.phase_frames : 0;
    scenery_shutter(opening, fly);
    scenery_dim(in_menu ? DIM : 0);
    scenery_draw(&game->room.life, view, 0);
}

const screen cave_screen = {.enter = enter, .update = update, .draw = draw};
