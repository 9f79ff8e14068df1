/* Text and the clock as the window drives them. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdlib.h>

#undef fail /* cmocka's */
#include "feature.h"
#include "window/player.h"

enum { WIDTH = 410, HEIGHT = 150, FRAME_US = 50000 };

static const struct options words = {
    .words = {"one", "two", "six"}, .word_count = 3, .speed = 1000, .hold_ms = 1000, .threads = 1};

/* The time that the clock is given, in place of the system's. */
static int64_t now_us;

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name) */
int clock_gettime(clockid_t clock, struct timespec *result) {
    (void)clock;
    *result = (struct timespec){now_us / SECOND_US, now_us % SECOND_US * 1000};
    return 0;
}

static struct player *open_player(enum feature_kind kind, const struct options *options) {
    struct failure failure;
    struct player *player = feature_player_open(kind, options, WIDTH, HEIGHT, &failure);
    assert_non_null(player);
    return player;
}

/* Returns a hash of the picture at the end. */
static uint32_t play(struct player *player, int32_t milliseconds) {
    for (int32_t frame = 0; frame <= milliseconds * 1000 / FRAME_US; frame++) {
        const uint32_t elapsed_us = frame == 0 ? 0 : FRAME_US;
        now_us += elapsed_us;
        player->methods->advance(player, elapsed_us);
    }
    player->methods->draw(player);
    uint32_t hash = 0;
    for (int32_t i = 0; i < player->canvas.width * player->canvas.height; i++) {
        hash = hash * 31 + player->canvas.pixels[i];
    }
    return hash;
}

static uint32_t press(struct player *player, enum command command, int32_t milliseconds) {
    player->methods->obey(player, command);
    return play(player, milliseconds);
}

static void the_keys_move_between_words(void **state) {
    (void)state;
    struct player *player = open_player(FEATURE_TEXT, &words);
    const uint32_t one = play(player, 0);
    const uint32_t two = play(player, 2000);
    const uint32_t six = play(player, 2000);
    assert_true(one != two && two != six && six != one);
    assert_int_equal(press(player, COMMAND_NEXT, 1000), one);
    assert_int_equal(press(player, COMMAND_PREVIOUS, 1000), six);
    assert_int_equal(press(player, COMMAND_PREVIOUS, 1000), two);
    assert_int_equal(press(player, COMMAND_RESTART, 1000), one);
    assert_int_equal(press(player, COMMAND_STEP, 5000), two);
    assert_int_not_equal(press(player, COMMAND_PALETTE, 0), two);
    player->methods->close(player);
}

static void a_pause_lets_the_flight_land_and_then_draws_nothing(void **state) {
    (void)state;
    struct player *player = open_player(FEATURE_TEXT, &words);
    const uint32_t two = play(player, 2000);
    play(player, 5500);
    assert_int_equal(press(player, COMMAND_PAUSE, 3000), two);
    assert_true(player->resting);
    player->methods->advance(player, FRAME_US);
    assert_int_equal(player->methods->draw(player).width, 0);
    player->methods->close(player);
}

static void a_size_that_is_too_small_changes_nothing(void **state) {
    (void)state;
    struct player *player = open_player(FEATURE_TEXT, &words);
    struct failure failure;
    const uint32_t one = play(player, 0);
    assert_false(player->methods->resize(player, 10, 10, &failure));
    assert_int_equal(play(player, 6000), one);
    assert_true(player->methods->resize(player, 100, 300, &failure));
    assert_int_not_equal(play(player, 0), one);
    assert_true(player->methods->resize(player, WIDTH, HEIGHT, &failure));
    assert_int_equal(play(player, 0), one);
    player->methods->close(player);
}

static void the_first_word_returns_when_life_is_spent_or_on_a_key(void **state) {
    (void)state;
    struct options options = words;
    options.word_count = 1;
    options.words[0] = "-"; /* four in a row: a beehive after two generations */
    options.then_life = true;
    struct player *player = open_player(FEATURE_TEXT, &options);
    const uint32_t dash = play(player, 0);
    assert_int_not_equal(play(player, 1800), dash);
    player->methods->obey(player, COMMAND_PAUSE);
    assert_int_equal(press(player, COMMAND_RESTART, 3000), dash);
    assert_int_not_equal(press(player, COMMAND_PAUSE, 2000), dash);
    int seconds = 0;
    while (play(player, 1000) != dash) {
        assert_true(++seconds < 10);
    }
    player->methods->close(player);
}

static uint32_t face_now(void) {
    const struct options options = {.time = now_us / SECOND_US,
                                    .has_time = true,
                                    .has_date = true,
                                    .speed = 1000,
                                    .threads = 1};
    struct player *player = open_player(FEATURE_CLOCK, &options);
    const uint32_t hash = play(player, 0);
    player->methods->close(player);
    return hash;
}

static void the_clock_follows_the_system_through_jumps_and_pauses(void **state) {
    (void)state;
    struct player *player = open_player(FEATURE_CLOCK, &(struct options){.speed = 1000});
    const int64_t jumps[] = {0, 9 * 3600, -3, -100000, 5};
    for (size_t i = 0; i < sizeof jumps / sizeof *jumps; i++) {
        now_us += jumps[i] * SECOND_US;
        const uint32_t face = play(player, 1000);
        assert_int_equal(face, face_now());
    }
    const uint32_t paused = press(player, COMMAND_PAUSE, 3000);
    assert_int_not_equal(paused, face_now());
    const uint32_t resumed = press(player, COMMAND_PAUSE, 0);
    assert_int_equal(resumed, face_now());
    player->methods->close(player);
}

static void the_clock_comes_back_from_life_at_the_right_time(void **state) {
    (void)state;
    const struct options options = {
        .speed = 1000, .then_life = true, .duration = 4, .generations = 20, .threads = 1};
    struct player *player = open_player(FEATURE_CLOCK, &options);
    const uint32_t life = play(player, 6000);
    assert_int_not_equal(life, face_now());
    const uint32_t face = play(player, 4000);
    assert_int_equal(face, face_now());
    player->methods->close(player);
}

static void a_tick_draws_little_yet_leaves_the_whole_picture_right(void **state) {
    (void)state;
    const struct options options = {.has_time = true, .time = 57, .speed = 1000, .threads = 1};
    struct player *player = open_player(FEATURE_CLOCK, &options);
    play(player, 500);
    player->methods->advance(player, FRAME_US);
    const glow_rect drawn = player->methods->draw(player);
    assert_in_range(drawn.width * drawn.height, 1, WIDTH * HEIGHT / 20);
    for (int32_t milliseconds = 600; milliseconds < 3000; milliseconds += 50) {
        struct player *fresh = open_player(FEATURE_CLOCK, &options);
        assert_int_equal(play(player, 50), play(fresh, milliseconds));
        fresh->methods->close(fresh);
    }
    player->methods->close(player);
}

static int start_on_a_second(void **state) {
    (void)state;
    now_us = INT64_C(1900000000) * SECOND_US;
    return setenv("TZ", "UTC0", 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keys_move_between_words),
        cmocka_unit_test(a_pause_lets_the_flight_land_and_then_draws_nothing),
        cmocka_unit_test(a_size_that_is_too_small_changes_nothing),
        cmocka_unit_test(the_first_word_returns_when_life_is_spent_or_on_a_key),
        cmocka_unit_test(a_tick_draws_little_yet_leaves_the_whole_picture_right),
        cmocka_unit_test_setup(the_clock_follows_the_system_through_jumps_and_pauses,
                               start_on_a_second),
        cmocka_unit_test_setup(the_clock_comes_back_from_life_at_the_right_time, start_on_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
