/* What the player sees and hears in a level, on the real ROM. Each test has a cave of its own,
 * which it puts in the place of the story's first. */
#include "player.h"

#include "hw/video.h"
#include "logic/forecast.h"
#include "notice.h"
#include "save/save_image.h"
#include "sound/requests.h"
#include "sound/sound.h"

#include <mgba/flags.h>

#include <mgba/core/core.h>
#include <stdlib.h>
#include <string.h>

enum { SECOND = 60, SETTLE = 2 * SECOND, HINT_GONE = 6 * SECOND };
enum { SPARE_LEVEL = 0x02038000, SPARE_WALLS = 0x0203C000 }; /* EWRAM that the ROM does not use */
enum { TRAIL_CALM = RGB15(14, 26, 31), TRAIL_DANGER = RGB15(31, 10, 10), CROSS = RGB15(20, 2, 6) };

/* The host plays the same game beside the ROM. */
static struct level level;
static struct game game;
static struct forecast forecast;

static console *enter(const uint8_t *sram) {
    static uint16_t air[CELLS_WIDTH * CELLS_HEIGHT];
    for (size_t i = 0; i < sizeof air / sizeof air[0]; i++) {
        air[i] = TILE_SIGNS | MAP_BANK(ART_ROOM_BANK);
    }
    console *gba = player_power_on(sram);
    struct mCore *core = console_core(gba);
    const uint32_t first = console_symbol(gba, "story_caves");
    assert_true(console_symbol(gba, "bss_end") <= SPARE_LEVEL);
    level.id = story_level(0)->id;
    console_write(gba, SPARE_LEVEL, &level, sizeof level);
    console_write(gba, SPARE_WALLS, air, sizeof air);
    core->rawWrite32(core, first, -1, SPARE_LEVEL);
    core->rawWrite32(core, first + 4, -1, SPARE_WALLS);
    player_jump(gba, 0);
    game_start(&game, &level, 0);
    return gba;
}

static void play(console *gba, uint16_t pad, int32_t frames) {
    console_run(gba, pad, frames);
    while (frames-- > 0) {
        forecast_follow(&forecast, &game, game_step(&game, pad));
    }
}

static void tap_while_aiming(console *gba, uint16_t key) {
    play(gba, KEY_B | key, 1);
    play(gba, KEY_B, 1);
}

static void take_picture(console *gba, uint16_t pad) {
    console_set_video(gba, true);
    play(gba, pad, 2);
    console_set_video(gba, false);
}

/* The game is laid out as on the host as far as its first pointer, which is the level. */
static uint32_t generation_on(console *gba) {
    const uint32_t at = offsetof(struct game, room.life.level) + sizeof(uint32_t);
    return console_read32(gba, console_symbol(gba, "firefly_game") + at);
}

static bool both_generations_are(console *gba, const cells *expected) {
    cells both[2];
    console_read(gba, console_symbol(gba, "firefly_game") + offsetof(struct game, room), both,
                 sizeof both);
    return memcmp(&both[0], expected, sizeof *expected) == 0 &&
           memcmp(&both[1], expected, sizeof *expected) == 0;
}

static sound_requests requests_on(console *gba) {
    sound_requests requests;
    console_read(gba, console_symbol(gba, "requests"), &requests, sizeof requests);
    return requests;
}

/* Among the last few that were asked for. */
static int32_t times_played(console *gba, sound_effect effect) {
    const sound_requests requests = requests_on(gba);
    int32_t times = 0;
    for (int32_t i = 0; i < SOUND_QUEUE; i++) {
        times += requests.effects[i].effect == effect;
    }
    return times;
}

/* The cursor comes out on the mark, with a cell in hand. */
static void make_cave(const char *picture, struct place mark) {
    level = empty_level();
    level.phases[0].carry = 1;
    level.mark_phases[level.mark_count] = 1;
    level.marks[level.mark_count++] = mark;
    draw(&level.phases[0].seeds, 24, 19, picture);
}

static const char beehive[] = ".OO. O..O .OO.";
static const struct place by_the_hive = {23, 20};

/* By a few pixels of each picture in art/room.txt. The outline is never darker than the trail. */
static enum sign sign_at(console *gba, int32_t left, int32_t top) {
    const uint16_t ring = console_pixel(gba, left + 3, top);
    if (console_pixel(gba, left + 1, top + 1) == CROSS &&
        console_pixel(gba, left + 6, top + 6) == CROSS) {
        return SIGN_LOST;
    }
    if (ring >> 10 == 31 && ring == console_pixel(gba, left + 6, top + 6) &&
        console_pixel(gba, left + 2, top + 1) == RGB15(2, 1, 4)) {
        return SIGN_GAINED;
    }
    const bool dot = console_pixel(gba, left + 3, top + 3) == TRAIL_CALM &&
                     console_pixel(gba, left + 4, top + 4) == RGB15(6, 16, 23);
    return dot ? SIGN_TRAIL : SIGN_NONE;
}

static enum sign sign_foreseen(int32_t x, int32_t y) {
    if (!game.hand.aiming) {
        return SIGN_NONE;
    }
    if ((forecast_lost(&forecast, y) >> x & 1) != 0) {
        return SIGN_LOST;
    }
    if (cells_has(&forecast.gained, x, y)) {
        return SIGN_GAINED;
    }
    const bool lit = cells_has(life_now(&game.room.life), x, y);
    return cells_has(&forecast.trail, x, y) && !lit ? SIGN_TRAIL : SIGN_NONE;
}

static bool is_beside(struct place place, int32_t x, int32_t y) {
    return abs(place.x - x) <= 1 && abs(place.y - y) <= 1;
}

/* Every cell in view that no sprite covers. Counts each sign. */
static void check_signs(console *gba, int32_t counts[SIGNS]) {
    enum { WORDS = 16 /* rows of pixels at the top and at the bottom */ };
    video_state shown;
    console_read(gba, console_symbol(gba, "video"), &shown, sizeof shown);
    for (int32_t i = 0; i < level.width * level.height; i++) {
        const int32_t x = i % level.width;
        const int32_t y = i / level.width;
        const int32_t left = x * CELL - shown.scroll[0].x;
        const int32_t top = y * CELL - shown.scroll[0].y;
        if (left >= 0 && left <= CONSOLE_WIDTH - CELL && top >= WORDS &&
            top <= CONSOLE_HEIGHT - WORDS - CELL && !is_beside(game.hand.cursor, x, y) &&
            !is_beside(game.hand.centre, x, y)) {
            assert_int_equal(sign_at(gba, left, top), sign_foreseen(x, y));
            counts[sign_at(gba, left, top)]++;
        }
    }
}

static void the_ghost_is_drawn_where_the_forecast_says_until_b_is_let_go(void **state) {
    (void)state;
    make_cave(beehive, by_the_hive);
    console *gba = enter(NULL);
    play(gba, 0, HINT_GONE);
    play(gba, KEY_B, SECOND);
    tap_while_aiming(gba, KEY_A);
    play(gba, KEY_B, SETTLE);
    take_picture(gba, KEY_B);
    while (!forecast.done) {
        forecast_step(&forecast);
    }
    int32_t counts[SIGNS] = {0};
    check_signs(gba, counts);
    assert_int_equal(population(&forecast.gained), 4 * 6); /* a honey farm */
    assert_true(counts[SIGN_GAINED] >= 3 * 6 && counts[SIGN_LOST] >= 4 && counts[SIGN_TRAIL] >= 30);
    assert_int_equal(times_played(gba, EFFECT_WARN), 0);
    assert_int_equal(count_pixels(gba, 0, CONSOLE_HEIGHT, TRAIL_DANGER), 0);
    take_picture(gba, 0);
    take_picture(gba, 0);
    check_signs(gba, counts);
    close_within_budget(gba);
}

static void an_explosion_is_red_and_is_warned_of_once(void **state) {
    (void)state;
    make_cave(beehive, (struct place){25, 18});
    level.start = (struct place){22, 17};
    console *gba = enter(NULL);
    play(gba, KEY_B, 4 * SECOND);
    take_picture(gba, KEY_B);
    assert_true(count_pixels(gba, 0, CONSOLE_HEIGHT, TRAIL_DANGER) > 100);
    assert_int_equal(times_played(gba, EFFECT_WARN), 1);
    close_within_budget(gba);
}

static void b_is_offered_only_beside_a_mark_that_shows(void **state) {
    (void)state;
    enum { ABOVE = 32, BELOW = 72 /* rows between the score and the firefly */ };
    int32_t white[2];
    for (int32_t shows = 0; shows < 2; shows++) {
        make_cave("", (struct place){22, 20});
        level.mark_phases[0] = shows ? 1 : 2;
        console *gba = enter(NULL);
        play(gba, 0, SECOND);
        take_picture(gba, 0);
        white[shows] = count_pixels(gba, ABOVE, BELOW, RGB15(31, 31, 31));
        close_within_budget(gba);
    }
    assert_true(white[0] < 10 && white[1] > 50);
}

static void rewind_now(console *gba, uint16_t key) {
    console_run(gba, key, 1);
    assert_int_equal(player_read(gba, "cave_phase"), CAVE_REWINDING);
    player_await(gba, CAVE_PLAYING);
}

static void l_puts_back_the_cells_and_the_firefly_but_not_while_aiming(void **state) {
    (void)state;
    make_cave(beehive, by_the_hive);
    console *gba = enter(NULL);
    play(gba, KEY_DOWN, 8);
    play(gba, KEY_B, 8);
    const struct fly before = player_fly(gba);
    tap_while_aiming(gba, KEY_A);
    tap_while_aiming(gba, KEY_L);
    assert_int_equal(player_read(gba, "cave_phase"), CAVE_PLAYING);
    play(gba, KEY_LEFT | KEY_UP, SETTLE);
    assert_false(both_generations_are(gba, &level.phases[0].seeds));
    rewind_now(gba, KEY_L);
    assert_true(both_generations_are(gba, &level.phases[0].seeds));
    assert_memory_equal(player_fly(gba).body.at, before.body.at, sizeof before.body.at);
    close_within_budget(gba);
}

static void a_lost_level_is_rewound_by_a_and_the_endless_cave_never(void **state) {
    (void)state;
    make_cave(beehive, by_the_hive);
    level.phases[0].sensors[level.phases[0].sensor_count++] =
        (struct sensor){{23, 14}, 4, 3, SENSOR_NEST, NO_DOOR, 1, 0};
    console *gba = enter(NULL);
    play(gba, KEY_B, SECOND);
    assert_int_equal(times_played(gba, EFFECT_WARN), 1);
    tap_while_aiming(gba, KEY_A);
    play(gba, KEY_R, SETTLE);
    assert_true(game.room.spoilt);
    player_await(gba, CAVE_RESULT);
    rewind_now(gba, KEY_A);
    assert_true(both_generations_are(gba, &level.phases[0].seeds));
    player_jump(gba, story_length());
    console_run(gba, KEY_L, 2);
    assert_int_equal(player_read(gba, "cave_phase"), CAVE_PLAYING);
    close_within_budget(gba);
}

static void a_dead_end_is_told_until_it_is_rewound(void **state) {
    (void)state;
    enum { RED_INK = RGB15(31, 13, 13) };
    make_cave("", (struct place){22, 20});
    level.phases[0].carry = level.hand = 3;
    for (int32_t y = 0; y < level.height; y++) {
        put_rock(&level, 40, y);
    }
    console *gba = enter(NULL);
    play(gba, 0, HINT_GONE);
    assert_int_equal(player_read(gba, "notice_topic"), TOPIC_NONE);
    play(gba, KEY_B, 8);
    tap_while_aiming(gba, KEY_A);
    play(gba, 0, 2 * SETTLE);
    take_picture(gba, 0);
    assert_int_equal(player_read(gba, "notice_topic"), TOPIC_DEAD_END);
    assert_true(count_pixels(gba, 0, CONSOLE_HEIGHT, RED_INK) > 200);
    rewind_now(gba, KEY_L);
    play(gba, 0, SETTLE);
    take_picture(gba, 0);
    assert_int_equal(count_pixels(gba, 0, CONSOLE_HEIGHT, RED_INK), 0);
    close_within_budget(gba);
}

static void a_win_that_is_not_saved_says_so(void **state) {
    (void)state;
    enum { WARNING_INK = RGB15(31, 15, 15), NEWER_VERSION = 3 };
    static uint8_t sram[CONSOLE_SRAM_BYTES];
    make_cave("", by_the_hive);
    level.spark_count = 0;
    level.exit = level.start;
    for (int32_t newer = 0; newer < 2; newer++) {
        const uint32_t flags = 1 << SAVE_OPENING_SEEN;
        image_put(sram, FLAGS_PLACE, newer ? NEWER_VERSION : 2, &flags, sizeof flags);
        console *gba = enter(sram);
        player_await(gba, CAVE_RESULT);
        play(gba, 0, SECOND);
        take_picture(gba, 0);
        assert_int_equal(count_pixels(gba, 0, CONSOLE_HEIGHT, WARNING_INK) > 50, newer);
        close_within_budget(gba);
    }
}

static void choose_third_in_pause(console *gba) {
    console_tap(gba, KEY_START);
    console_tap(gba, KEY_DOWN);
    console_tap(gba, KEY_DOWN);
    console_tap(gba, KEY_A);
}

static void skipping_starts_the_next_level_and_is_then_no_longer_offered(void **state) {
    (void)state;
    make_cave(beehive, by_the_hive);
    console *gba = enter(NULL);
    choose_third_in_pause(gba);
    player_await(gba, CAVE_PLAYING);
    assert_int_equal(player_read(gba, "chosen_level"), 1);
    player_jump(gba, 0);
    choose_third_in_pause(gba);
    console_await_screen(gba, "play_screen");
    close_within_budget(gba);
}

static void expect_generations_on_the_beat(console *gba) {
    const uint32_t first = generation_on(gba);
    for (uint32_t last = first; last < first + 2; last = generation_on(gba)) {
        console_run(gba, 0, 1);
        assert_int_equal(player_read(gba, "cave_phase"), CAVE_PLAYING);
        if (generation_on(gba) != last) {
            const sound_requests requests = requests_on(gba);
            assert_int_equal(requests_beat_frame(&requests), 0);
        }
    }
}

static void generations_keep_the_beat_after_a_pause_a_rewind_and_a_retry(void **state) {
    (void)state;
    for (int32_t world = 0; world < WORLDS; world++) {
        make_cave("OOO", by_the_hive);
        level.world = (uint8_t)world;
        level.phase_count = (uint8_t)(1 + world % 2); /* a boss, with its music or its world's */
        console *gba = enter(NULL);
        expect_generations_on_the_beat(gba);
        console_run(gba, 0, 5);
        console_run(gba, KEY_START, 7);
        console_run(gba, KEY_B, 1);
        expect_generations_on_the_beat(gba);
        rewind_now(gba, KEY_L);
        expect_generations_on_the_beat(gba);
        const uint32_t asked = console_meter(gba).frames;
        console_run(gba, KEY_SELECT, 1);
        player_await(gba, CAVE_OPENING);
        player_await(gba, CAVE_PLAYING);
        assert_true(console_meter(gba).frames - asked < SECOND * 2 / 3);
        expect_generations_on_the_beat(gba);
        close_within_budget(gba);
    }
}

/* The largest cave, all soup, with all the sensors and doors that it can have, and every door
 * moving in every generation. The firefly is walled in on three sides. */
static void make_worst_cave(void) {
    uint32_t random = 1;
    level = level_of_size(CELLS_WIDTH, CELLS_HEIGHT);
    level.world = WORLD_EMBER;
    level.phases[0].carry = level.hand = LEVEL_HAND_MAX;
    level.tools = (1U << TOOLS) - 2;
    struct phase *phase = &level.phases[0];
    for (int32_t i = 0; i < CELLS_WIDTH * CELLS_HEIGHT; i++) {
        const int32_t x = i % CELLS_WIDTH;
        const int32_t y = i / CELLS_WIDTH;
        const int32_t from_start = abs(x - 20) > abs(y - 20) ? abs(x - 20) : abs(y - 20);
        const int32_t from_blinker = abs(x - 50) > abs(y - 40) ? abs(x - 50) : abs(y - 40);
        if ((from_start == 2 && x != 22) || from_blinker == 2) {
            put_rock(&level, x, y);
        } else if (from_start > 3 && from_blinker > 2 && x == 56) {
            put(&level.doors[y % LEVEL_DOORS], x, y);
        } else if (from_start > 3 && from_blinker > 2 && random_below(&random, 3) == 0) {
            put(&phase->seeds, x, y);
        }
    }
    draw(&phase->seeds, 49, 40, "OOO");
    for (int32_t i = 0; i < LEVEL_DOORS; i++) {
        phase->sensors[phase->sensor_count++] =
            (struct sensor){{50, 39}, 1, 1, SENSOR_PLATE, (uint8_t)i, 1, 0};
        phase->sensors[phase->sensor_count++] =
            (struct sensor){{(uint8_t)(7 + 4 * i), 11}, 3, 18, SENSOR_SHADE, NO_DOOR, 9, 0};
    }
}

static void aiming_and_rewinding_in_the_worst_cave_drop_no_frame(void **state) {
    (void)state;
    static const uint16_t keys[] = {KEY_RIGHT, KEY_RIGHT, KEY_A, KEY_R, KEY_UP,
                                    KEY_R,     KEY_DOWN,  KEY_A, KEY_L, KEY_L};
    make_worst_cave();
    console *gba = enter(NULL);
    for (int32_t round = 0; round < 3; round++) {
        console_run(gba, 0, 13 + round);
        console_run(gba, KEY_B, 8);
        for (size_t i = 0; i < sizeof keys / sizeof keys[0]; i++) {
            console_run(gba, KEY_B | keys[i], 1);
            console_run(gba, KEY_B, i == 2 ? SECOND : 1 + round);
        }
        console_run(gba, KEY_R, 20);
        rewind_now(gba, KEY_L);
    }
    assert_true(times_played(gba, EFFECT_REWIND) > 0);
    console_tap(gba, KEY_START);
    console_run(gba, 0, 10);
    close_within_budget(gba);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_ghost_is_drawn_where_the_forecast_says_until_b_is_let_go),
        cmocka_unit_test(an_explosion_is_red_and_is_warned_of_once),
        cmocka_unit_test(b_is_offered_only_beside_a_mark_that_shows),
        cmocka_unit_test(l_puts_back_the_cells_and_the_firefly_but_not_while_aiming),
        cmocka_unit_test(a_lost_level_is_rewound_by_a_and_the_endless_cave_never),
        cmocka_unit_test(a_dead_end_is_told_until_it_is_rewound),
        cmocka_unit_test(a_win_that_is_not_saved_says_so),
        cmocka_unit_test(skipping_starts_the_next_level_and_is_then_no_longer_offered),
        cmocka_unit_test(generations_keep_the_beat_after_a_pause_a_rewind_and_a_retry),
        cmocka_unit_test(aiming_and_rewinding_in_the_worst_cave_drop_no_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
