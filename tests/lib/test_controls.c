/* Buttons, pace and the watch. */
#include "support.h"

#define MS 1000U

static void edges_last_for_one_update(void **state) {
    (void)state;
    glow_buttons buttons = {0};
    glow_buttons_update(&buttons, MS, 0x8001);
    assert_true(buttons.pressed == 0x8001 && buttons.held == 0x8001 && buttons.released == 0);
    glow_buttons_update(&buttons, MS, 0x8002);
    assert_true(buttons.pressed == 2 && buttons.held == 0x8002 && buttons.released == 1);
    glow_buttons_update(&buttons, MS, 0x8002);
    assert_true(buttons.pressed == 0 && buttons.held == 0x8002 && buttons.released == 0);
}

static void a_bouncing_contact_is_one_press_and_one_release(void **state) {
    (void)state;
    static const char contact[] = "#.#.##.#############.#..#.#.............";
    glow_buttons buttons = {.debounce_ms = 10};
    for (size_t i = 0; contact[i] != '\0'; i++) {
        glow_buttons_update(&buttons, MS, contact[i] == '#');
        assert_int_equal(buttons.pressed, i == 0);
        assert_int_equal(buttons.held, i < 20);
        assert_int_equal(buttons.released, i == 20);
    }
}

static void a_long_press_comes_once_and_on_time(void **state) {
    (void)state;
    for (uint16_t setting = 0; setting <= 300; setting += 300) {
        glow_buttons buttons = {.long_press_ms = setting};
        for (int ms = 0; ms < 2000; ms += 10) {
            glow_buttons_update(&buttons, 10 * MS, 1);
            assert_int_equal(buttons.long_pressed, ms == (setting == 0 ? 800 : setting));
        }
        for (int hour = 0; hour < 200; hour++) {
            glow_buttons_update(&buttons, 3600 * SECOND_US, 1);
            assert_int_equal(buttons.long_pressed, 0);
        }
    }
}

static void short_presses_never_add_up_to_a_long_one(void **state) {
    (void)state;
    glow_buttons buttons = {0};
    for (int tenth = 0; tenth < 100; tenth++) {
        glow_buttons_update(&buttons, 100 * MS, tenth % 20 < 7 || tenth % 20 == 8);
        assert_int_equal(buttons.long_pressed, 0);
    }
}

/* Returns how many generations ended. */
static uint32_t spend(glow_pace *pace, uint32_t total_us, uint32_t frame_us) {
    uint32_t generations = 0;
    while (total_us > 0) {
        uint32_t elapsed_us = frame_us < total_us ? frame_us : total_us;
        total_us -= elapsed_us;
        while (glow_pace_advance(pace, &elapsed_us)) {
            generations++;
        }
    }
    return generations;
}

static void progress_is_time_times_speed_at_any_frame_rate(void **state) {
    (void)state;
    static const uint32_t speeds[] = {0, 1, 125, 1500, 7777, 60000, GLOW_SPEED_MAX};
    static const uint32_t frames_us[] = {100, 6944, 16667, 40000, 3 * SECOND_US, UINT32_MAX};
    const uint32_t total_us = 10123456;
    for (size_t i = 0; i < COUNT(speeds); i++) {
        uint64_t speed = speeds[i] == 0 ? GLOW_SPEED_DEFAULT : speeds[i];
        uint64_t exact = total_us * speed * GLOW_ONE / (1000ULL * SECOND_US);
        for (size_t j = 0; j < COUNT(frames_us); j++) {
            glow_pace pace = {.speed = speeds[i]};
            uint64_t progress = (uint64_t)spend(&pace, total_us, frames_us[j]) * GLOW_ONE;
            assert_in_range(progress + glow_pace_t(&pace), exact - 4, exact + 4);
        }
    }
}

static void a_pause_finishes_the_generation_quickly_and_rests(void **state) {
    (void)state;
    glow_pace pace = {.speed = 125};
    assert_int_equal(spend(&pace, SECOND_US, 10 * MS), 0);
    pace.paused = true;
    assert_int_equal(spend(&pace, SECOND_US, 10 * MS), 1);
    assert_int_equal(spend(&pace, 60 * SECOND_US, 10 * MS), 0);
    assert_int_equal(glow_pace_t(&pace), 0);
    pace.paused = false;
    assert_int_equal(spend(&pace, 9 * SECOND_US, 10 * MS), 1);
}

static void a_step_plays_one_generation_and_pauses(void **state) {
    (void)state;
    for (uint32_t speed = 1000; speed <= GLOW_SPEED_MAX; speed *= 10) {
        glow_pace pace = {.speed = speed};
        for (int i = 0; i < 3; i++) {
            glow_pace_step(&pace);
            assert_int_equal(spend(&pace, 5 * SECOND_US, 20 * MS), 1);
            assert_true(pace.paused && glow_pace_t(&pace) == 0);
        }
    }
}

static void the_speed_ladder_has_ends_and_leads_back(void **state) {
    (void)state;
    glow_pace pace = {0};
    glow_pace_shift(&pace, 1);
    assert_true(pace.speed > GLOW_SPEED_DEFAULT);
    glow_pace_shift(&pace, -1);
    assert_int_equal(pace.speed, GLOW_SPEED_DEFAULT);
    glow_pace_shift(&pace, 100);
    assert_int_equal(pace.speed, 60000);
    glow_pace_shift(&pace, -100);
    assert_int_equal(pace.speed, 125);
    pace.speed = 1001;
    glow_pace_shift(&pace, -1);
    assert_int_equal(pace.speed, 1000);
}

/* Shows `lead` generations and then a cycle. Returns how many it took to restart; 0: never. */
static uint32_t watch_cycle(uint32_t lead, uint32_t period, glow_restart expected) {
    glow_watch watch;
    glow_watch_init(&watch, 0);
    for (uint32_t i = 1; i < 1000; i++) {
        glow_restart reason = glow_watch_see(&watch, i < lead ? i : lead + (i - lead) % period, 0);
        if (reason != GLOW_RESTART_NONE) {
            assert_int_equal(reason, expected);
            return i;
        }
    }
    return 0;
}

static void a_cycle_restarts_only_if_the_pattern_decayed_into_it(void **state) {
    (void)state;
    for (uint32_t period = 2; period <= GLOW_WATCH_PERIOD_MAX; period++) {
        assert_int_equal(watch_cycle(0, period, GLOW_RESTART_NONE), 0);
        assert_in_range(watch_cycle(1, period, GLOW_RESTART_CYCLED), 1 + 2 * period, 8 * period);
        assert_in_range(watch_cycle(90, period, GLOW_RESTART_CYCLED) - 90, 2 * period, 8 * period);
    }
    assert_int_equal(watch_cycle(5, GLOW_WATCH_PERIOD_MAX + 1, GLOW_RESTART_NONE), 0);
}

static void freezing_and_dying_restart_at_once(void **state) {
    (void)state;
    assert_int_equal(watch_cycle(7, 1, GLOW_RESTART_FROZE), 8);
    glow_watch watch;
    glow_watch_init(&watch, 1);
    assert_int_equal(glow_watch_see(&watch, 2, true), GLOW_RESTART_DIED);
}

static void a_hurry_ends_the_generation_in_a_fifth_of_a_second(void **state) {
    (void)state;
    for (int paused = 0; paused < 2; paused++) {
        glow_pace pace = {.speed = 125, .paused = paused};
        uint32_t elapsed_us = 199 * MS;
        assert_false(glow_pace_hurry(&pace, &elapsed_us));
        elapsed_us += 3 * MS;
        assert_true(glow_pace_hurry(&pace, &elapsed_us));
        assert_int_equal(elapsed_us, 2 * MS);
        assert_true(glow_pace_t(&pace) == 0 && pace.speed == 125 && pace.paused == paused);
    }
    uint32_t elapsed_us = 20 * MS;
    assert_true(glow_pace_hurry(&(glow_pace){.speed = 50000}, &elapsed_us));
}

static void a_pace_rests_only_when_paused_with_nothing_left_to_play(void **state) {
    (void)state;
    glow_pace pace = {0};
    assert_false(glow_pace_is_resting(&pace));
    spend(&pace, 100 * MS, MS);
    pace.paused = true;
    assert_false(glow_pace_is_resting(&pace));
    spend(&pace, SECOND_US, MS);
    assert_true(glow_pace_is_resting(&pace));
    glow_pace_step(&pace);
    assert_false(glow_pace_is_resting(&pace));
}

static void a_limit_replaces_all_other_reasons_to_restart(void **state) {
    (void)state;
    static const uint32_t limits[] = {1, 13, GLOW_WATCH_ENDLESS};
    glow_watch watch;
    for (size_t i = 0; i < COUNT(limits); i++) {
        glow_watch_init(&watch, 1);
        glow_watch_limit(&watch, limits[i]);
        glow_watch_limit(&watch, 0);
        for (uint32_t seen = 1; seen < 100; seen++) {
            assert_int_equal(glow_watch_see(&watch, 2, true),
                             seen < limits[i] ? GLOW_RESTART_NONE : GLOW_RESTART_PLAYED);
        }
    }
    glow_watch_init(&watch, 1);
    assert_int_equal(glow_watch_see(&watch, 2, true), GLOW_RESTART_DIED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(edges_last_for_one_update),
        cmocka_unit_test(a_bouncing_contact_is_one_press_and_one_release),
        cmocka_unit_test(a_long_press_comes_once_and_on_time),
        cmocka_unit_test(short_presses_never_add_up_to_a_long_one),
        cmocka_unit_test(progress_is_time_times_speed_at_any_frame_rate),
        cmocka_unit_test(a_pause_finishes_the_generation_quickly_and_rests),
        cmocka_unit_test(a_step_plays_one_generation_and_pauses),
        cmocka_unit_test(the_speed_ladder_has_ends_and_leads_back),
        cmocka_unit_test(a_cycle_restarts_only_if_the_pattern_decayed_into_it),
        cmocka_unit_test(freezing_and_dying_restart_at_once),
        cmocka_unit_test(a_hurry_ends_the_generation_in_a_fifth_of_a_second),
        cmocka_unit_test(a_pace_rests_only_when_paused_with_nothing_left_to_play),
        cmocka_unit_test(a_limit_replaces_all_other_reasons_to_restart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
