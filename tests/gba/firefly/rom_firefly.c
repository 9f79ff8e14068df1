/* Firefly on the real ROM. The tests run in order: the first wins the save that the others load. */
#include "player.h"

#include "hw/video.h"
#include "notice.h"
#include "save/save_image.h"

#include <stdlib.h>
#include <string.h>

enum { SECOND = 60 };

static uint8_t won_sram[CONSOLE_SRAM_BYTES];

/* Whether either copy of a record has this word, in the bits of `mask`. */
static bool sram_holds(console *gba, int32_t place, int32_t index, uint32_t word, uint32_t mask) {
    bool holds = false;
    for (int32_t copy = 0; copy < 2; copy++) {
        uint32_t words[PLACE_BYTES / sizeof word];
        memcpy(words, console_sram(gba) + (place + copy) * PLACE_BYTES, sizeof words);
        holds |= (words[1 + index] & mask) == word;
    }
    return holds;
}

static bool sram_holds_result(console *gba, int32_t level) {
    enum { A_RECORD = 32, TIME_AND_CELLS = 0xFFFFFF };
    const int32_t id = story_level(level)->id;
    const int32_t word = story_recording(level)->frames | story_level(level)->fewest_cells << 16;
    return sram_holds(gba, RESULTS_PLACE + id / A_RECORD * 2, id % A_RECORD, (uint32_t)word,
                      TIME_AND_CELLS);
}

/* To the second second of a level. */
static void listen(console *gba, int32_t level, int32_t frame) {
    (void)level;
    if (frame == SECOND) {
        console_record(gba);
    } else if (frame == 2 * SECOND) {
        size_t count;
        const int16_t *samples = console_audio(gba, &count);
        int32_t swing = 0;
        for (size_t i = 1; i < count; i++) {
            swing += abs(samples[2 * i] - samples[2 * i - 2]) > 100;
        }
        assert_true(swing > (int32_t)count / 20);
        console_stop_recording(gba);
    }
}

static void the_story_is_won_from_power_on_to_the_credits_with_no_dropped_frame(void **state) {
    (void)state;
    console *gba = player_power_on(NULL);
    for (int32_t level = 0; level < story_length(); level++) {
        player_go_on(gba);
        player_replay(gba, level, listen);
        assert_true(sram_holds_result(gba, level));
    }
    console_tap(gba, KEY_A);
    console_await_screen(gba, "ending_screen");
    console_run(gba, 0, SECOND);
    console_tap(gba, KEY_START);
    console_await_screen(gba, "play_screen");
    memcpy(won_sram, console_sram(gba), sizeof won_sram);
    close_within_budget(gba);
}

static void press_in_select(console *gba, uint16_t key) {
    console_tap(gba, key);
    console_run(gba, 0, 20);
}

static void a_level_is_locked_until_the_one_before_is_won(void **state) {
    (void)state;
    console *gba = player_power_on(NULL);
    press_in_select(gba, KEY_RIGHT);
    press_in_select(gba, KEY_A);
    assert_int_equal(player_read(gba, "chosen_level"), 1);
    assert_true(console_on_screen(gba, "play_screen"));
    console_tap(gba, KEY_B);
    console_await_screen(gba, "title_screen");
    close_within_budget(gba);
}

static void pause_holds_the_game_and_select_retries_within_a_second(void **state) {
    (void)state;
    console *gba = player_power_on(NULL);
    player_go_on(gba);
    const struct fly start = player_fly(gba);
    console_run(gba, KEY_RIGHT, 30);
    console_run(gba, KEY_START, 1);
    const struct fly paused = player_fly(gba);
    console_run(gba, KEY_RIGHT, SECOND);
    assert_int_equal(player_fly(gba).body.at[AXIS_X], paused.body.at[AXIS_X]);
    console_run(gba, KEY_A, 10);
    assert_int_equal(player_read(gba, "cave_phase"), CAVE_PLAYING);
    assert_int_equal(player_fly(gba).dash_rest, 0);
    console_run(gba, KEY_SELECT, SECOND);
    assert_int_equal(player_read(gba, "cave_phase"), CAVE_PLAYING);
    assert_int_equal(player_fly(gba).body.at[AXIS_X], start.body.at[AXIS_X]);
    close_within_budget(gba);
}

static void a_slower_win_after_power_off_keeps_the_best_time(void **state) {
    (void)state;
    console *gba = player_power_on(won_sram);
    assert_int_equal(player_read(gba, "chosen_level"), story_length());
    player_jump(gba, 0);
    /* All in the first level comes round in two beats, so its recording wins late too. */
    console_run(gba, 0, 2 * world_beat(WORLD_MOSS));
    player_replay(gba, 0, NULL);
    assert_memory_equal(console_sram(gba), won_sram, sizeof won_sram);
    close_within_budget(gba);
}

/* Below the HUD, each cell that burns must be bright where this scroll puts it. Returns how many.
 */
static int32_t check_burning_cells(console *gba, const struct life *life,
                                   const video_state *shown) {
    enum { HUD_HEIGHT = 16, BRIGHT = 45 /* of 93 */ };
    int32_t seen = 0;
    for (int32_t i = 0; i < life->level->width * life->level->height; i++) {
        const int32_t column = i % life->level->width;
        const int32_t row = i / life->level->width;
        const int32_t x = column * CELL + CELL / 2 - shown->scroll[0].x;
        const int32_t y = row * CELL + CELL / 2 - shown->scroll[0].y;
        if (x < 2 || x >= CONSOLE_WIDTH - 2 || y < HUD_HEIGHT + 2 || y >= CONSOLE_HEIGHT - 2 ||
            !life_burns(life, column, row)) {
            continue;
        }
        /* A sprite's outline or a tuft can cover some of it. */
        bool bright = false;
        for (int32_t n = 0; n < 16; n++) {
            const uint16_t color = console_pixel(gba, x - 2 + n % 4, y - 2 + n / 4);
            bright |= (color & 31) + (color >> 5 & 31) + (color >> 10 & 31) >= BRIGHT;
        }
        assert_true(bright);
        seen++;
    }
    return seen;
}

static void every_cell_that_burns_is_lit_on_screen_under_the_moving_camera(void **state) {
    (void)state;
    enum { PULSARS = 7 };
    console *gba = player_power_on(won_sram);
    player_jump(gba, PULSARS);
    console_set_video(gba, true);
    const struct recording *recording = story_recording(PULSARS);
    struct game game;
    game_start(&game, story_level(PULSARS), 0);
    int32_t seen = 0;
    for (int32_t frame = 0; frame < recording->frames; frame++) {
        const bool covered = game.hand.aiming || player_read(gba, "notice_topic") != TOPIC_NONE;
        /* What one frame draws is on screen after the next. */
        video_state shown;
        console_read(gba, console_symbol(gba, "video"), &shown, sizeof shown);
        console_run(gba, recording->pads[frame], 1);
        seen += covered ? 0 : check_burning_cells(gba, &game.room.life, &shown);
        game_step(&game, recording->pads[frame]);
    }
    assert_true(seen > 10000);
    close_within_budget(gba);
}

static void an_endless_high_score_is_saved_as_it_is_made(void **state) {
    (void)state;
    console *gba = player_power_on(NULL);
    press_in_select(gba, KEY_LEFT);
    player_go_on(gba);
    console_run(gba, KEY_RIGHT, 25);
    console_run(gba, 0, SECOND);
    assert_true(sram_holds(gba, PROGRESS_PLACE, SAVE_FIRST_EDITION_LEVELS, 1, UINT32_MAX));
    close_within_budget(gba);
}

static void random_keys_in_every_level_bring_no_hang_error_drop_or_wall(void **state) {
    (void)state;
    console *gba = player_power_on(won_sram);
    uint32_t random = 1;
    uint16_t pad = 0;
    for (int32_t level = 0; level <= story_length(); level++) {
        player_jump(gba, level);
        const uint32_t frames = console_meter(gba).frames;
        for (int32_t frame = 0; frame < 10 * SECOND; frame++) {
            pad = random_pad(&random, pad);
            /* In a menu A and B could lead out of the level. */
            const bool playing = player_read(gba, "cave_phase") == CAVE_PLAYING;
            const int32_t luck = random_below(&random, playing ? 400 : 20);
            const uint16_t extra[] = {KEY_START, KEY_SELECT, KEY_L, KEY_R};
            console_run(gba, (playing ? pad : 0) | (luck < 4 ? extra[luck] : 0), 1);
            const struct fly fly = player_fly(gba);
            assert_false(player_read(gba, "cave_phase") == CAVE_PLAYING &&
                         body_in_wall(&fly.body, &story_level(level)->bounds));
        }
        assert_true(console_meter(gba).frames - frames > 9 * SECOND);
    }
    close_within_budget(gba);
}

/* More than a player can set off: each generation in memory is overwritten by a dense soup. */
static void control_stays_at_full_rate_in_a_cave_full_of_soup(void **state) {
    (void)state;
    console *gba = player_power_on(won_sram);
    player_jump(gba, story_length());
    const struct level *level = story_level(story_length());
    const uint32_t game = console_symbol(gba, "firefly_game");
    const uint32_t frames = console_meter(gba).frames;
    uint32_t random = 5;
    uint16_t pad = 0;
    int32_t heavy_frames = 0;
    for (int32_t frame = 0; frame < 10 * SECOND; frame++) {
        const uint8_t safe = FLY_SAFE_FRAMES;
        console_write(gba, game + offsetof(struct fly, safe), &safe, sizeof safe);
        for (uint32_t i = 0; i < 2 && frame % SECOND == 0; i++) {
            cells seeds;
            glow_grid soup = cells_grid(&seeds);
            glow_grid_soup(&soup, random, 35);
            for (int32_t y = 0; y < CELLS_HEIGHT; y++) {
                seeds.rows[y] &= ~level->rock.rows[y];
            }
            const size_t at = offsetof(struct game, room.life.generations) + i * sizeof seeds;
            console_write(gba, game + (uint32_t)at, &seeds, sizeof seeds);
        }
        pad = random_pad(&random, pad);
        console_run(gba, pad, 1);
        heavy_frames += console_meter(gba).cycles > CONSOLE_FRAME_CYCLES * 2 / 3;
    }
    assert_int_equal(console_meter(gba).frames - frames, 10 * SECOND);
    assert_true(heavy_frames > SECOND);
    close_within_budget(gba);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_story_is_won_from_power_on_to_the_credits_with_no_dropped_frame),
        cmocka_unit_test(a_level_is_locked_until_the_one_before_is_won),
        cmocka_unit_test(pause_holds_the_game_and_select_retries_within_a_second),
        cmocka_unit_test(a_slower_win_after_power_off_keeps_the_best_time),
        cmocka_unit_test(every_cell_that_burns_is_lit_on_screen_under_the_moving_camera),
        cmocka_unit_test(an_endless_high_score_is_saved_as_it_is_made),
        cmocka_unit_test(random_keys_in_every_level_bring_no_hang_error_drop_or_wall),
        cmocka_unit_test(control_stays_at_full_rate_in_a_cave_full_of_soup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
