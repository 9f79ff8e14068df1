/* Firefly on the real ROM. The tests run in order: the first wins the save that the others load. */
#include "player.h"

#include "hw/video.h"
#include "save/save.h"

#include <stdlib.h>
#include <string.h>

enum { LAST_ENDING_PAGE = 5, SECOND = 60 };

static uint8_t won_sram[CONSOLE_SRAM_BYTES];

static void close_clean(console *gba) {
    assert_int_equal(console_meter(gba).dropped, 0);
    assert_int_equal(console_errors(gba), 0);
    console_close(gba);
}

/* A record is stored word for word, so it can be found whole. */
static bool sram_holds(console *gba, const save_progress *progress) {
    const uint8_t *sram = console_sram(gba);
    for (size_t at = 0; at + sizeof *progress <= CONSOLE_SRAM_BYTES; at++) {
        if (memcmp(sram + at, progress, sizeof *progress) == 0) {
            return true;
        }
    }
    return false;
}

static bool heard_anything(console *gba) {
    size_t count;
    const int16_t *samples = console_audio(gba, &count);
    int32_t swing = 0;
    for (size_t i = 1; i < count; i++) {
        swing += abs(samples[2 * i] - samples[2 * i - 2]) > 100;
    }
    return swing > (int32_t)count / 20;
}

static void the_story_is_won_from_power_on_to_the_credits_with_no_dropped_frame(void **state) {
    (void)state;
    console *gba = player_power_on(NULL);
    enum { STORED_PLACES_A_WORLD = 8 };
    save_progress expected = {0};
    int32_t in_world[WORLDS] = {0};
    for (int32_t level = 0; level < story_length(); level++) {
        player_go_on(gba);
        console_record(gba);
        player_replay(gba, level, NULL);
        assert_true(heard_anything(gba));
        const int32_t world = story_level(level)->world;
        const int32_t place = world * STORED_PLACES_A_WORLD + in_world[world]++;
        expected.best_frames[place] = (uint32_t)story_recording(level)->frames;
        expected.unhurt |= 1U << place;
        assert_true(sram_holds(gba, &expected));
    }
    console_tap(gba, KEY_A);
    console_await_screen(gba, "ending_screen");
    console_run(gba, 0, 26 * SECOND);
    assert_int_equal(player_read(gba, "ending_page"), LAST_ENDING_PAGE);
    console_tap(gba, KEY_A);
    console_await_screen(gba, "play_screen");
    memcpy(won_sram, console_sram(gba), sizeof won_sram);
    close_clean(gba);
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
    console_await_screen(gba, "menu_screen");
    close_clean(gba);
}

static void pause_holds_the_game_and_select_retries_within_half_a_second(void **state) {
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
    console_run(gba, KEY_SELECT, SECOND / 2);
    assert_int_equal(player_read(gba, "cave_phase"), CAVE_PLAYING);
    assert_int_equal(player_fly(gba).body.at[AXIS_X], start.body.at[AXIS_X]);
    close_clean(gba);
}

static void a_slower_win_after_power_off_keeps_the_best_time(void **state) {
    (void)state;
    console *gba = player_power_on(won_sram);
    assert_int_equal(player_read(gba, "chosen_level"), story_length());
    press_in_select(gba, KEY_R);
    player_go_on(gba);
    /* Nothing moves in the first level, so its recording wins late too. */
    console_run(gba, 0, SECOND);
    player_replay(gba, 0, NULL);
    assert_memory_equal(console_sram(gba), won_sram, sizeof won_sram);
    close_clean(gba);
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
    enum { PULSARS = 5, AFTER_HINT = 4 * SECOND };
    console *gba = player_power_on(won_sram);
    for (int32_t level = 0; level <= PULSARS; level++) {
        press_in_select(gba, KEY_RIGHT);
    }
    player_go_on(gba);
    console_set_video(gba, true);
    const struct recording *recording = story_recording(PULSARS);
    struct game game;
    game_start(&game, story_level(PULSARS), 0);
    int32_t seen = 0;
    for (int32_t frame = 0; frame < recording->frames; frame++) {
        /* What one frame draws is on screen after the next. */
        video_state shown;
        console_read(gba, console_symbol(gba, "video"), &shown, sizeof shown);
        console_run(gba, recording->pads[frame], 1);
        seen += frame > AFTER_HINT ? check_burning_cells(gba, &game.life, &shown) : 0;
        game_step(&game, recording->pads[frame]);
    }
    assert_true(seen > 10000);
    close_clean(gba);
}

static void an_endless_high_score_is_saved_as_it_is_made(void **state) {
    (void)state;
    console *gba = player_power_on(NULL);
    press_in_select(gba, KEY_L);
    player_go_on(gba);
    console_run(gba, KEY_RIGHT, 25);
    console_run(gba, 0, SECOND);
    assert_true(sram_holds(gba, &(save_progress){.high_score = 1}));
    close_clean(gba);
}

static void leave_by_the_pause_menu(console *gba) {
    console_run(gba, 0, 1);
    console_tap(gba, KEY_SELECT);
    player_await(gba, CAVE_PLAYING);
    console_tap(gba, KEY_START);
    console_tap(gba, KEY_UP);
    console_tap(gba, KEY_A);
    console_await_screen(gba, "play_screen");
}

static void random_keys_in_every_level_bring_no_hang_error_drop_or_wall(void **state) {
    (void)state;
    console *gba = player_power_on(won_sram);
    uint32_t random = 1;
    uint16_t pad = 0;
    for (int32_t level = 0; level <= story_length(); level++) {
        press_in_select(gba, KEY_RIGHT);
        assert_int_equal(player_read(gba, "chosen_level"), level);
        player_go_on(gba);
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
                         body_in_wall(&fly.body, story_level(level)));
        }
        assert_true(console_meter(gba).frames - frames > 9 * SECOND);
        console_run(gba, 0, 20);
        leave_by_the_pause_menu(gba);
    }
    close_clean(gba);
}

/* More than a player can set off: each generation in memory is overwritten by a dense soup. */
static void control_stays_at_full_rate_in_a_cave_full_of_soup(void **state) {
    (void)state;
    console *gba = player_power_on(won_sram);
    press_in_select(gba, KEY_LEFT);
    press_in_select(gba, KEY_LEFT);
    player_go_on(gba);
    const struct level *level = story_level(story_length() - 2);
    const uint32_t game = console_symbol(gba, "firefly_game");
    const uint32_t cells = game + sizeof(struct fly) + sizeof(uint32_t);
    const uint32_t frames = console_meter(gba).frames;
    uint32_t random = 5;
    uint16_t pad = 0;
    console_take_worst_cycles(gba);
    for (int32_t frame = 0; frame < 10 * SECOND; frame++) {
        const uint8_t safe = FLY_SAFE_FRAMES;
        console_write(gba, game + offsetof(struct fly, safe), &safe, sizeof safe);
        for (uint32_t i = 0; i < 3 && frame % (3 * level->period) == 0; i++) {
            uint32_t words[LEVEL_WORDS] = {0};
            glow_grid soup = level_grid(level, words);
            glow_grid_soup(&soup, random, 35);
            console_write(gba, cells + i * (uint32_t)sizeof words, words, sizeof words);
        }
        pad = random_pad(&random, pad);
        console_run(gba, pad, 1);
    }
    assert_int_equal(console_meter(gba).frames - frames, 10 * SECOND);
    assert_true(console_take_worst_cycles(gba) > CONSOLE_FRAME_CYCLES * 2 / 3);
    close_clean(gba);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_story_is_won_from_power_on_to_the_credits_with_no_dropped_frame),
        cmocka_unit_test(a_level_is_locked_until_the_one_before_is_won),
        cmocka_unit_test(pause_holds_the_game_and_select_retries_within_half_a_second),
        cmocka_unit_test(a_slower_win_after_power_off_keeps_the_best_time),
        cmocka_unit_test(every_cell_that_burns_is_lit_on_screen_under_the_moving_camera),
        cmocka_unit_test(an_endless_high_score_is_saved_as_it_is_made),
        cmocka_unit_test(random_keys_in_every_level_bring_no_hang_error_drop_or_wall),
        cmocka_unit_test(control_stays_at_full_rate_in_a_cave_full_of_soup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
