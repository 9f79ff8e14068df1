/* The gallery, as a user meets it. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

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

static int count_pixels(const console *gba, int top, int bottom, uint16_t color) {
    int count = 0;
    for (int i = top * CONSOLE_WIDTH; i < bottom * CONSOLE_WIDTH; i++) {
        count += console_pixel(gba, i % CONSOLE_WIDTH, i / CONSOLE_WIDTH) == color;
    }
    return count;
}

static void r_and_l_go_round_the_scenes(void **state) {
    console *gba = *state;
    for (uint32_t i = 1; i <= 2 * GALLERY_SCENES; i++) {
        console_tap(gba, i <= GALLERY_SCENES ? KEY_R : KEY_L);
        console_run(gba, 0, 150);
        const gallery_moment moment = moment_of(gba);
        assert_int_equal(moment.dots, 0);
        assert_int_equal(moment.scene,
                         (i <= GALLERY_SCENES ? i : 2 * GALLERY_SCENES - i) % GALLERY_SCENES);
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
    ask_for_scene(gba, SOUP);
    console_run(gba, 0, 70);
    const size_t start = strlen(console_log(gba));
    console_run(gba, 0, 300);
    assert_string_equal(console_log(gba) + start,
                        "FPS: 59.7\nFPS: 59.7\nFPS: 59.7\nFPS: 59.7\nFPS: 59.7\n");
}

static void every_scene_leaves_headroom_through_morphs_and_restarts(void **state) {
    console *gba = *state;
    for (uint32_t i = 1; i <= GALLERY_SCENES; i++) {
        ask_for_scene(gba, i % GALLERY_SCENES);
        console_run(gba, 0, i == GALLERY_SCENES ? 1000 : 400);
        assert_in_range(console_take_worst_cycles(gba), 1, HEADROOM_CYCLES);
    }
    assert_in_range(moment_of(gba).generation, 0, 3); /* the gliders began again */
}

static void any_scene_morphs_to_any_other_without_a_dropped_frame(void **state) {
    console *gba = *state;
    for (uint32_t i = 0; i < 2 * GALLERY_SCENES * GALLERY_SCENES; i++) {
        const uint32_t scene = (i % 2 ? i / 2 : i / 2 / GALLERY_SCENES) % GALLERY_SCENES;
        console_run(gba, 0,
                    4); /* so that the presses all fall in the hurry to a generation's end */
        ask_for_scene(gba, scene);
        await_scene(gba, scene);
    }
    assert_int_equal(console_meter(gba).dropped, 0);
}

#define GALLERY_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        GALLERY_TEST(r_and_l_go_round_the_scenes),
        GALLERY_TEST(a_rests_the_cells_whole_and_b_plays_one_generation),
        GALLERY_TEST(up_and_down_change_the_speed_within_limits),
        GALLERY_TEST(start_opens_the_menu),
        GALLERY_TEST(hints_appear_and_go),
        GALLERY_TEST(the_log_has_the_rate_once_a_second),
        GALLERY_TEST(every_scene_leaves_headroom_through_morphs_and_restarts),
        GALLERY_TEST(any_scene_morphs_to_any_other_without_a_dropped_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
