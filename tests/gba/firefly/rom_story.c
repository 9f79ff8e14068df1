/* The opening, the level select, the ending and bright mode, on the real ROM. */
#include "player.h"

#include "hw/video.h"
#include "save/save_image.h"

#include <math.h>

enum { SECOND = 60 };
enum { BRIGHT = 1 << SAVE_BRIGHT, SEEN = 1 << SAVE_OPENING_SEEN };
enum { OPENING_PAGES = 6, LAST_ENDING_PAGE = 9 };

/* With these flags, and so many levels won from the first. */
static const uint8_t *save_with(uint32_t flags, int32_t wins) {
    enum { WON_UNHURT_IN_TEN_SECONDS = 3 << 24 | 600 };
    static uint8_t sram[CONSOLE_SRAM_BYTES];
    uint32_t results[SAVE_LEVEL_IDS] = {0};
    for (int32_t level = 0; level < wins; level++) {
        results[story_level(level)->id] = WON_UNHURT_IN_TEN_SECONDS;
    }
    memset(sram, 0xFF, sizeof sram);
    image_put(sram, FLAGS_PLACE, 2, &flags, sizeof flags);
    image_put_results(sram, results);
    return sram;
}

static console *enter_game(const uint8_t *sram, const char *first_screen) {
    console *gba = console_open(sram);
    console_set_video(gba, false);
    console_await_screen(gba, "title_screen");
    console_tap(gba, KEY_A);
    console_await_screen(gba, first_screen);
    console_take_worst_cycles(gba);
    return gba;
}

/* Taps each key in turn, and waits for what it starts. */
#define PRESS(gba, ...) press_all(gba, (const uint16_t[]){__VA_ARGS__, 0})
static void press_all(console *gba, const uint16_t *keys) {
    for (; *keys != 0; keys++) {
        console_tap(gba, *keys);
        console_run(gba, 0, SECOND / 2);
    }
}

static void take_picture(console *gba) {
    console_set_video(gba, true);
    console_run(gba, 0, 2);
    console_set_video(gba, false);
}

/* ---- The tales ---- */

/* The cells of the screen that are lit. No sprite of a tale has so large a patch of blue. */
static cells lit_cells(console *gba) {
    enum { PATCH = 4, BLUE = 28, ROWS = 16 };
    cells lit = {0};
    take_picture(gba);
    for (int32_t i = 0; i < ROWS * CONSOLE_WIDTH / CELL; i++) {
        const int32_t x = i % (CONSOLE_WIDTH / CELL);
        const int32_t y = i / (CONSOLE_WIDTH / CELL);
        bool blue = true;
        for (int32_t n = 0; n < PATCH * PATCH; n++) {
            blue &= console_pixel(gba, x * CELL + 2 + n % PATCH, y * CELL + 2 + n / PATCH) >> 10 >=
                    BLUE;
        }
        if (blue) {
            put(&lit, x, y);
        }
    }
    return lit;
}

static int32_t count_lit(console *gba) {
    const cells lit = lit_cells(gba);
    return population(&lit);
}

/* Returns the frames that it took. */
static int32_t await_page(console *gba, int32_t page) {
    int32_t frames = 0;
    for (; player_read(gba, "tale_page") != page; frames++) {
        assert_in_range(frames, 0, 40 * SECOND);
        console_run(gba, 0, 1);
    }
    return frames;
}

static void the_openings_cells_do_what_its_words_say_even_when_hurried(void **state) {
    (void)state;
    /* As each page after the raid begins, and when its cells have been placed. */
    static const int32_t left[] = {0, 0, 0, 4};
    static const int32_t placed[] = {1, 2, 3, 4};
    for (int32_t hurried = 0; hurried < 2; hurried++) {
        console *gba = enter_game(NULL, "opening_screen");
        console_run(gba, 0, SECOND);
        assert_true(count_lit(gba) >= 12);
        for (int32_t page = 1; page < OPENING_PAGES; page++) {
            console_tap(gba, hurried ? KEY_A : 0);
            assert_in_range(await_page(gba, page), 1, hurried ? 2 * SECOND : 6 * SECOND);
            if (page >= 2) {
                assert_int_equal(count_lit(gba), left[page - 2]);
                console_run(gba, 0, SECOND);
                assert_int_equal(count_lit(gba), placed[page - 2]);
            }
        }
        console_run(gba, 0, 4 * SECOND);
        assert_true(console_on_screen(gba, "play_screen"));
        assert_int_equal(player_read(gba, "chosen_level"), 0);
        close_within_budget(gba);
    }
}

static void the_opening_is_skipped_by_a_key_and_then_shown_only_when_asked_for(void **state) {
    (void)state;
    console *first = enter_game(NULL, "opening_screen");
    PRESS(first, KEY_B);
    assert_true(console_on_screen(first, "play_screen"));
    console *gba = enter_game(console_sram(first), "play_screen");
    close_within_budget(first);
    PRESS(gba, KEY_L, KEY_RIGHT, KEY_A);
    assert_true(console_on_screen(gba, "opening_screen"));
    PRESS(gba, KEY_START);
    assert_true(console_on_screen(gba, "play_screen"));
    close_within_budget(gba);
}

/* Those that are lit at any time in a few seconds, so in either phase and under no firefly. */
static cells garden(console *gba) {
    enum { LOOKS = 16 };
    cells all = {0};
    for (int32_t look = 0; look < LOOKS; look++) {
        console_run(gba, 0, 8);
        const cells lit = lit_cells(gba);
        for (int32_t y = 0; y < CELLS_HEIGHT; y++) {
            all.rows[y] |= lit.rows[y];
        }
    }
    return all;
}

static void the_ending_needs_the_last_level_and_grows_back_the_openings_garden(void **state) {
    (void)state;
    console *gba = enter_game(save_with(0, story_length() - 1), "opening_screen");
    cells expected = garden(gba);
    draw(&expected, 14, 9, "OO OO");
    PRESS(gba, KEY_START, KEY_R, KEY_RIGHT, KEY_RIGHT, KEY_A);
    assert_true(console_on_screen(gba, "play_screen"));
    close_within_budget(gba);

    gba = enter_game(save_with(SEEN, story_length()), "play_screen");
    PRESS(gba, KEY_RIGHT, KEY_RIGHT, KEY_A);
    await_page(gba, LAST_ENDING_PAGE);
    const cells grown = garden(gba);
    assert_memory_equal(&grown, &expected, sizeof grown);
    assert_true(console_on_screen(gba, "ending_screen"));
    PRESS(gba, KEY_A);
    assert_true(console_on_screen(gba, "play_screen"));
    close_within_budget(gba);
}

/* ---- The level select ---- */

static void the_path_passes_every_level_and_comes_round(void **state) {
    (void)state;
    console *gba = enter_game(save_with(SEEN | BRIGHT, story_length()), "play_screen");
    PRESS(gba, KEY_RIGHT, KEY_RIGHT);
    for (int32_t level = 0; level <= story_length(); level++) {
        PRESS(gba, KEY_RIGHT);
        assert_int_equal(player_read(gba, "chosen_level"), level);
    }
    for (int32_t world = WORLDS - 1; world >= 0; world--) {
        PRESS(gba, KEY_L);
        assert_int_equal(story_level(player_read(gba, "chosen_level"))->world, world);
    }
    close_within_budget(gba);
}

static void the_album_and_the_menu_return_to_the_choice_and_b_leaves(void **state) {
    (void)state;
    console *gba = enter_game(save_with(SEEN, 2), "play_screen");
    PRESS(gba, KEY_START);
    assert_true(console_on_screen(gba, "menu_screen"));
    PRESS(gba, KEY_B, KEY_SELECT);
    assert_true(console_on_screen(gba, "album_screen"));
    PRESS(gba, KEY_B);
    assert_true(console_on_screen(gba, "play_screen"));
    assert_int_equal(player_read(gba, "chosen_level"), 2);
    PRESS(gba, KEY_B);
    assert_true(console_on_screen(gba, "title_screen"));
    console_close(gba);
}

static void a_version_1_save_opens_the_level_after_its_three_wins_and_no_more(void **state) {
    (void)state;
    static uint8_t sram[CONSOLE_SRAM_BYTES];
    image_load_version_1(sram);
    console *gba = enter_game(sram, "opening_screen");
    PRESS(gba, KEY_START, KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_RIGHT, KEY_A);
    assert_true(console_on_screen(gba, "play_screen"));
    PRESS(gba, KEY_LEFT, KEY_A);
    assert_true(console_on_screen(gba, "cave_screen"));
    assert_int_equal(player_read(gba, "chosen_level"), 3);
    console_close(gba);
}

/* ---- Bright mode ---- */

enum part { AIR, ROCK, LIVE_CELL, SHUT_EXIT, OPEN_EXIT, PARTS };

struct survey {
    console *gba;
    struct game game; /* the same Life, on the host */
    double light[PARTS];
    int32_t pixels[PARTS];
};

/* Of their mean lights. */
static double contrast_with_air(const struct survey *survey, enum part part) {
    assert_true(survey->pixels[part] > 0 && survey->pixels[AIR] > 0);
    return unlit_contrast(survey->light[part] / survey->pixels[part],
                          survey->light[AIR] / survey->pixels[AIR]);
}

/* Keeps the firefly at a cell, safe from harm, for so many frames. */
static void hover(struct survey *survey, struct place at, int32_t frames) {
    struct fly fly = player_fly(survey->gba);
    fly.body = (struct body){.at = {cell_centre(at.x), cell_centre(at.y)}};
    fly.safe = 2;
    while (frames-- > 0) {
        console_write(survey->gba, console_symbol(survey->gba, "firefly_game"), &fly, sizeof fly);
        console_run(survey->gba, 0, 1);
        room_tick(&survey->game.room, PACE_BEAT);
    }
}

/* PARTS for anything else. Air includes the glow's spill, the tufts and the sprites. */
static enum part part_at(const struct survey *survey, int32_t x, int32_t y, enum part exit) {
    enum { EXIT_RADIUS = 12 };
    const struct life *life = &survey->game.room.life;
    const struct level *level = life->level;
    const int32_t column = x / CELL;
    const int32_t row = y / CELL;
    if (hypot(x - (level->exit.x + 0.5) * CELL, y - (level->exit.y + 0.5) * CELL) < EXIT_RADIUS) {
        return exit;
    }
    if (cells_has(&level->rock, column, row)) {
        return ROCK;
    }
    const int32_t lives =
        cells_has(life_now(life), column, row) + cells_has(life_next(life), column, row);
    if (lives > 0 || cells_has(&survey->game.room.walls, column, row)) {
        return lives == 2 ? LIVE_CELL : PARTS;
    }
    return AIR;
}

/* The firefly draws the camera to a cell, and then is put at another for the picture. */
static void look(struct survey *survey, struct place at, struct place from, enum part exit) {
    enum { HUD_HEIGHT = 16, PICTURE_FRAMES = 3 };
    video_state shown;
    hover(survey, at, 2 * SECOND);
    console_set_video(survey->gba, true);
    hover(survey, from, PICTURE_FRAMES - 1);
    console_read(survey->gba, console_symbol(survey->gba, "video"), &shown, sizeof shown);
    hover(survey, from, 1);
    console_set_video(survey->gba, false);
    for (int32_t y = HUD_HEIGHT; y < CONSOLE_HEIGHT; y++) {
        for (int32_t x = 0; x < CONSOLE_WIDTH; x++) {
            const enum part part =
                part_at(survey, x + shown.scroll[0].x, y + shown.scroll[0].y, exit);
            if (part != PARTS) {
                survey->light[part] += unlit_light(console_pixel(survey->gba, x, y));
                survey->pixels[part]++;
            }
        }
    }
}

/* Looks at a level's start and middle, and at its exit before and after the last spark. */
static void survey_world(struct survey *survey, console *gba, int32_t world) {
    enum { BESIDE = 4 };
    int32_t index = 0;
    while (story_level(index)->world != world || story_level(index)->spark_count < 2) {
        index++;
    }
    const struct level *level = story_level(index);
    *survey = (struct survey){.gba = gba};
    player_jump(gba, index);
    game_start(&survey->game, level, 0);
    hover(survey, level->start, 6 * SECOND); /* while the hint is shown */
    look(survey, level->start, level->start, PARTS);
    for (int32_t i = 1; i < level->spark_count; i++) {
        hover(survey, level->sparks[i], 1);
    }
    look(survey, level->sparks[level->spark_count / 2], level->start, PARTS);
    look(survey, level->exit, level->start, SHUT_EXIT);
    hover(survey, level->sparks[0], 1);
    const int32_t side = level->exit.x < level->width / 2 ? BESIDE : -BESIDE;
    look(survey, (struct place){(uint8_t)(level->exit.x + side), level->exit.y}, level->start,
         OPEN_EXIT);
}

static void in_bright_mode_all_that_matters_is_3_to_1_against_air_when_unlit(void **state) {
    (void)state;
    static struct survey survey;
    console *gba = enter_game(save_with(SEEN | BRIGHT, 0), "play_screen");
    for (int32_t world = 0; world < WORLDS; world++) {
        static const char *const names[PARTS] = {"air", "rock", "cells", "shut exit", "open exit"};
        survey_world(&survey, gba, world);
        for (enum part part = ROCK; part < PARTS; part++) {
            const double contrast = contrast_with_air(&survey, part);
            print_message("world %d, %s: %.1f\n", world + 1, names[part], contrast);
            assert_true(contrast >= 3);
        }
    }
    console_close(gba);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_openings_cells_do_what_its_words_say_even_when_hurried),
        cmocka_unit_test(the_opening_is_skipped_by_a_key_and_then_shown_only_when_asked_for),
        cmocka_unit_test(the_ending_needs_the_last_level_and_grows_back_the_openings_garden),
        cmocka_unit_test(the_path_passes_every_level_and_comes_round),
        cmocka_unit_test(the_album_and_the_menu_return_to_the_choice_and_b_leaves),
        cmocka_unit_test(a_version_1_save_opens_the_level_after_its_three_wins_and_no_more),
        cmocka_unit_test(in_bright_mode_all_that_matters_is_3_to_1_against_air_when_unlit)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
