/* The gallery, as a user meets it. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "checks.h"
#include "gallery/watching.h"

static int set_up(void **state) {
    *state = open_gallery(getenv("GLOWLIFE_ROM"));
    console_set_video(*state, false);
    return 0;
}

/* No test here may drop a frame, or make the emulator complain. */
static int tear_down(void **state) {
    const int faults = console_errors(*state) + (int)console_meter(*state).dropped;
    console_close(*state);
    return faults;
}

static void expect_scene(console *gba, uint32_t scene) {
    console_run(gba, 0, 2);
    await_scene(gba, scene);
    assert_int_equal(moment_of(gba).generation, 0);
}

static void r_and_l_go_round_the_scenes(void **state) {
    console *gba = *state;
    const uint32_t last = hung.count - 1;
    const uint32_t ways[][2] = {{KEY_R, 1},        {KEY_L, 0},    {KEY_L, last},
                                {KEY_L, last - 1}, {KEY_R, last}, {KEY_R, 0}};
    for (size_t i = 0; i < sizeof ways / sizeof ways[0]; i++) {
        console_tap(gba, (uint16_t)ways[i][0]);
        expect_scene(gba, ways[i][1]);
    }
}

static void a_held_shoulder_runs_through_the_names_and_morphs_once(void **state) {
    console *gba = *state;
    console_run(gba, KEY_R, 60);
    assert_int_equal(moment_of(gba).scene, 0);
    expect_scene(gba, 13);
}

static void left_and_right_show_the_keys_and_then_go_by_groups(void **state) {
    console *gba = *state;
    console_run(gba, 0, 340);
    console_tap(gba, KEY_RIGHT);
    assert_false(moment_of(gba).changing);
    console_tap(gba, KEY_RIGHT);
    expect_scene(gba, CLASSIC_SCENES);
    console_tap(gba, KEY_RIGHT);
    expect_scene(gba, scene_named("Acorn"));
    for (int i = 0; i < 3; i++) {
        console_tap(gba, KEY_LEFT);
    }
    expect_scene(gba, scene_named("Making Kok's galaxy"));
}

static void left_alone_it_tours_from_group_to_group_in_whole_stays(void **state) {
    console *gba = *state;
    go_at_top_speed(gba);
    for (int stop = 0; stop < 3; stop++) {
        gallery_moment last = moment_of(gba);
        for (gallery_moment now = last; now.scene == last.scene; now = next_moment(gba)) {
            assert_in_range(now.generation, last.generation, hung.at[now.scene].stay + 1);
            last = now;
        }
        assert_true(last.generation >= hung.at[last.scene].stay);
        assert_int_not_equal(moment_of(gba).dots, 0);
        assert_int_not_equal(hung.at[moment_of(gba).scene].group, hung.at[last.scene].group);
    }
}

static void a_round_of_the_tour_has_every_scene_for_8_to_55_seconds(void **state) {
    (void)state;
    bool seen[SCENES_MAX] = {false};
    assert_true(hung.count >= 50);
    for (uint32_t i = 0; i < hung.count; i++) {
        const uint32_t scene = i * hung.tour_stride % hung.count;
        assert_false(seen[scene]);
        seen[scene] = true;
        assert_in_range(hung.at[scene].stay / hung.at[scene].tour_pace, 8, 55);
    }
}

static void a_pause_holds_the_tour(void **state) {
    console *gba = *state;
    go_at_top_speed(gba);
    console_tap(gba, KEY_A);
    for (uint32_t i = 0; i < hung.at[0].stay; i++) {
        console_tap(gba, KEY_B);
    }
    console_run(gba, 0, 300);
    assert_int_equal(moment_of(gba).scene, 0);
    assert_true(moment_of(gba).generation >= hung.at[0].stay);
    console_tap(gba, KEY_A);
    expect_scene(gba, hung.tour_stride);
}

static void a_chosen_scene_starts_again_until_both_shoulders_ask_for_the_tour(void **state) {
    console *gba = *state;
    const uint32_t ship = scene_named("Lightweight spaceship");
    go_at_top_speed(gba);
    ask_for_scene(gba, ship);
    await_scene(gba, ship);
    play_stay(gba);
    console_run(gba, 0, 8);
    expect_scene(gba, ship);
    console_run(gba, KEY_L, 3); /* thumbs neither land nor lift together */
    console_run(gba, KEY_L | KEY_R, 5);
    console_run(gba, KEY_R, 30);
    expect_scene(gba, (ship + hung.tour_stride) % hung.count);
    play_stay(gba);
    expect_scene(gba, (ship + 2 * hung.tour_stride) % hung.count);
}

/* No field may be so tight that its edge changes the pattern. */
static void every_pattern_lives_on_its_field_as_on_an_open_plane(void **state) {
    (void)state;
    enum { MARGIN = 2, SIDE = LAYOUT_COLUMNS_MAX + 2 * MARGIN };
    for (uint32_t i = CLASSIC_SCENES; i < hung.count; i++) {
        const gallery_scene *scene = &hung.at[i];
        const glow_grid first = scene_cells(scene);
        uint32_t words[2][GLOW_GRID_WORDS(SIDE, SIDE)];
        glow_grid open[2] = {{.words = words[0]}, {.words = words[1]}};
        glow_grid_init(&open[0], words[0], SIDE, SIDE);
        for (int32_t at = 0; at < first.width * first.height; at++) {
            const int32_t x = at % first.width;
            const int32_t y = at / first.width;
            glow_grid_set(&open[0], MARGIN + x, MARGIN + y, glow_grid_get(&first, x, y));
        }
        const uint32_t start = glow_grid_hash(&open[0]);
        for (int32_t step = 1; step <= scene->stay + scene->ends; step++) {
            glow_grid_step(&open[step % 2], &open[!(step % 2)], (glow_rule)GLOW_RULE_LIFE);
            const glow_rect box = glow_grid_box(&open[step % 2]);
            assert_true(box.width == 0 || (box.x >= MARGIN && box.y >= MARGIN));
            assert_in_range(box.x + box.width, 0, MARGIN + first.width);
            assert_in_range(box.y + box.height, 0, MARGIN + first.height);
        }
        assert_true(scene->ends || glow_grid_hash(&open[scene->stay % 2]) == start);
    }
}

static void a_rests_the_cells_whole_and_b_plays_one_generation(void **state) {
    console *gba = *state;
    console_run(gba, 0, 30);
    console_tap(gba, KEY_A);
    console_run(gba, 0, 120);
    assert_int_equal(moment_of(gba).generation, 1);
    assert_int_equal(moment_of(gba).t, 0);
    console_tap(gba, KEY_B);
    console_run(gba, 0, 120);
    assert_int_equal(moment_of(gba).generation, 2);
    assert_int_equal(moment_of(gba).t, 0);
    console_tap(gba, KEY_A);
    console_run(gba, 0, 120);
    assert_int_equal(moment_of(gba).generation, 4);
}

static uint32_t generations_in_8_seconds(console *gba, uint16_t key, int presses) {
    for (int i = 0; i < presses; i++) {
        console_tap(gba, key);
    }
    const gallery_moment before = moment_of(gba);
    console_run(gba, 0, 478);
    const gallery_moment after = moment_of(gba);
    return ((after.generation - before.generation) * GLOW_ONE + after.t - before.t + GLOW_ONE / 2) /
           GLOW_ONE;
}

static void up_and_down_change_the_speed_within_limits(void **state) {
    console *gba = *state;
    ask_for_scene(gba, 2);
    await_scene(gba, 2);
    assert_int_equal(generations_in_8_seconds(gba, 0, 0), 8);
    assert_int_equal(generations_in_8_seconds(gba, KEY_UP, 1), 12);
    assert_int_equal(generations_in_8_seconds(gba, KEY_UP, 20), 64);
    assert_int_equal(generations_in_8_seconds(gba, KEY_DOWN, 1), 40);
    assert_int_equal(generations_in_8_seconds(gba, KEY_DOWN, 20), 2);
}

static void start_opens_the_menu(void **state) {
    console_tap(*state, KEY_START);
    assert_true(console_on_screen(*state, "menu_screen"));
}

static void leaving_for_the_title_neither_pauses_nor_changes_the_scene(void **state) {
    console *gba = *state;
    ask_for_scene(gba, 2);
    await_scene(gba, 2);
    console_run(gba, KEY_B, 2);
    console_tap(gba, KEY_A | KEY_B | KEY_SELECT | KEY_START);
    console_await_screen(gba, "title_screen");
    console_run(gba, KEY_L, 250);
    assert_true(console_on_screen(gba, "gallery_screen"));
    assert_int_equal(moment_of(gba).scene, 2);
    assert_true(moment_of(gba).generation >= 3);
}

/* With the toad, the top and bottom of the screen are bare. */
static void hints_appear_and_go(void **state) {
    enum { BAND = 20, ALL = BAND * CONSOLE_WIDTH, BOTTOM = CONSOLE_HEIGHT - BAND };
    console *gba = *state;
    console_set_video(gba, true);
    ask_for_scene(gba, 3);
    console_run(gba, 0, 400);
    const uint16_t dark = console_pixel(gba, 0, 0);
    assert_int_equal(count_pixels(gba, 0, BAND, dark), ALL);
    assert_int_equal(count_pixels(gba, BOTTOM, CONSOLE_HEIGHT, dark), ALL);
    console_run(gba, KEY_UP, 20);
    assert_true(count_pixels(gba, 0, BAND, dark) < ALL - 400);
    console_run(gba, KEY_RIGHT, 20);
    assert_true(count_pixels(gba, BOTTOM, CONSOLE_HEIGHT, dark) < ALL - 1500);
}

static void the_log_has_the_rate_once_a_second(void **state) {
    console *gba = *state;
    ask_for_scene(gba, SCENE_SOUP);
    console_run(gba, 0, 70);
    const size_t start = strlen(console_log(gba));
    console_run(gba, 0, 300);
    assert_string_equal(console_log(gba) + start,
                        "FPS: 59.7\nFPS: 59.7\nFPS: 59.7\nFPS: 59.7\nFPS: 59.7\n");
}

static void every_classic_leaves_headroom_through_morphs_and_restarts(void **state) {
    console *gba = *state;
    for (uint32_t i = 1; i <= CLASSIC_SCENES; i++) {
        ask_for_scene(gba, i % CLASSIC_SCENES);
        console_run(gba, 0, i == CLASSIC_SCENES ? 1000 : 400);
        assert_in_range(console_take_worst_cycles(gba), 1, HEADROOM_CYCLES);
    }
    assert_in_range(moment_of(gba).generation, 0, 3); /* the gliders began again */
}

/* `make bench-gba` plays them all. Each morphs from the last one's end, where it is fullest. */
static void the_heaviest_patterns_stay_within_the_budget(void **state) {
    static const char *const names[] = {"Beluchenko's p51", "Multum in parvo", "Frothing puffer",
                                        "Two-engine Cordership"};
    console *gba = *state;
    go_at_top_speed(gba);
    for (size_t i = 0; i < sizeof names / sizeof names[0]; i++) {
        ask_for_scene(gba, scene_named(names[i]));
        await_scene(gba, scene_named(names[i]));
        play_stay(gba);
        assert_within_budget(gba);
    }
}

static void any_classic_morphs_to_any_other_without_a_dropped_frame(void **state) {
    console *gba = *state;
    for (uint32_t i = 0; i < 2 * CLASSIC_SCENES * CLASSIC_SCENES; i++) {
        const uint32_t scene = (i % 2 ? i / 2 : i / 2 / CLASSIC_SCENES) % CLASSIC_SCENES;
        /* So that the presses all fall in the hurry to a generation's end. */
        console_run(gba, 0, 4);
        ask_for_scene(gba, scene);
        await_scene(gba, scene);
    }
    assert_int_equal(console_meter(gba).dropped, 0);
}

/* The largest cells, the most cells, and the smallest cells, which are nearly as many. */
static void the_extremes_morph_to_each_other_within_the_budget(void **state) {
    console *gba = *state;
    const uint32_t extremes[] = {scene_named("toad"), SCENE_SOUP, scene_named("Beluchenko's p51")};
    for (const char *way = "0120210"; *way != '\0'; way++) {
        ask_for_scene(gba, extremes[*way - '0']);
        await_scene(gba, extremes[*way - '0']);
        assert_within_budget(gba);
    }
}

#define GALLERY_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        GALLERY_TEST(r_and_l_go_round_the_scenes),
        GALLERY_TEST(a_held_shoulder_runs_through_the_names_and_morphs_once),
        GALLERY_TEST(left_and_right_show_the_keys_and_then_go_by_groups),
        GALLERY_TEST(left_alone_it_tours_from_group_to_group_in_whole_stays),
        GALLERY_TEST(a_round_of_the_tour_has_every_scene_for_8_to_55_seconds),
        GALLERY_TEST(a_pause_holds_the_tour),
        GALLERY_TEST(a_chosen_scene_starts_again_until_both_shoulders_ask_for_the_tour),
        GALLERY_TEST(every_pattern_lives_on_its_field_as_on_an_open_plane),
        GALLERY_TEST(a_rests_the_cells_whole_and_b_plays_one_generation),
        GALLERY_TEST(up_and_down_change_the_speed_within_limits),
        GALLERY_TEST(start_opens_the_menu),
        GALLERY_TEST(leaving_for_the_title_neither_pauses_nor_changes_the_scene),
        GALLERY_TEST(hints_appear_and_go),
        GALLERY_TEST(the_log_has_the_rate_once_a_second),
        GALLERY_TEST(every_classic_leaves_headroom_through_morphs_and_restarts),
        GALLERY_TEST(the_heaviest_patterns_stay_within_the_budget),
        GALLERY_TEST(any_classic_morphs_to_any_other_without_a_dropped_frame),
        GALLERY_TEST(the_extremes_morph_to_each_other_within_the_budget),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
