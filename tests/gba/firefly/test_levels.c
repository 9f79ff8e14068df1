/* What holds of every level that ships. */
#include "support.h"

enum { SECOND = 60 };

static void check(bool holds, const struct level *level, const char *claim) {
    if (!holds) {
        fail_msg("%s: %s", level->name, claim);
    }
}

static void each_of_three_worlds_has_five_levels_or_more(void **state) {
    (void)state;
    int32_t counts[WORLDS] = {0};
    for (int32_t i = 0; i < story_length(); i++) {
        counts[story_level(i)->world]++;
    }
    for (int32_t world = 0; world < WORLDS; world++) {
        assert_in_range(counts[world], 5, WORLD_LEVELS_MAX);
    }
}

static void each_recording_wins_on_its_last_frame_unhurt(void **state) {
    (void)state;
    for (int32_t i = 0; i < story_length(); i++) {
        const struct recording *recording = story_recording(i);
        struct game game;
        uint32_t events = 0;
        game_start(&game, story_level(i), 0);
        for (int32_t frame = 0; frame < recording->frames; frame++) {
            events = game_step(&game, recording->pads[frame]);
        }
        check((events & EVENT_WIN) != 0 && game.hurts == 0, story_level(i),
              "its recording does not win unhurt; make firefly-recordings finds another");
    }
}

static void none_is_won_by_standing_still_or_holding_one_direction(void **state) {
    (void)state;
    static const uint16_t across[] = {0, KEY_LEFT, KEY_RIGHT};
    static const uint16_t down[] = {0, KEY_UP, KEY_DOWN};
    for (int32_t i = 0; i < story_length(); i++) {
        for (int32_t way = 0; way < 9; way++) {
            struct game game;
            game_start(&game, story_level(i), 0);
            while (game.frames < 120 * SECOND && game.outcome == OUTCOME_PLAYING) {
                game_step(&game, across[way % 3] | down[way / 3]);
            }
            check(game.outcome != OUTCOME_WON, story_level(i), "won by holding one direction");
        }
    }
}

static void each_start_is_safe_while_the_hint_is_read(void **state) {
    (void)state;
    for (int32_t i = 0; i < story_length(); i++) {
        struct game game;
        game_start(&game, story_level(i), 0);
        hold(&game, 0, 6 * SECOND);
        check(game.hurts == 0, story_level(i), "burnt at the start");
    }
}

/* A ring asks for a glider, so a player who is a cell off its middle must not be punished. */
static bool clears_a_block_from(const struct level *level, int32_t x, int32_t y) {
    for (int32_t way = 0; way < 4; way++) {
        struct game shot;
        game_start(&shot, level, 0);
        shot.fly.body = (struct body){.at = {cell_centre(x), cell_centre(y)}};
        struct game quiet = shot;
        const int32_t aim = (way % 2 ? KEY_RIGHT : KEY_LEFT) | (way / 2 ? KEY_DOWN : KEY_UP);
        hold(&shot, (uint16_t)(aim | PAD_CHARGE), FLY_CHARGE_FRAMES);
        hold(&shot, 0, 80 * level->period - FLY_CHARGE_FRAMES);
        hold(&quiet, 0, 80 * level->period);
        const glow_grid after = life_now(&shot.life);
        const glow_grid before = life_now(&quiet.life);
        if (glow_grid_population(&after) + 4 == glow_grid_population(&before) && shot.hurts == 0) {
            return true;
        }
    }
    return false;
}

static void a_glider_from_any_ring_or_the_cell_beside_it_clears_a_block(void **state) {
    (void)state;
    static const int8_t beside[][2] = {{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    int32_t rings = 0;
    for (int32_t i = 0; i < story_length(); i++) {
        const struct level *level = story_level(i);
        for (int32_t ring = 0; ring < level->ring_count; ring++, rings++) {
            for (size_t n = 0; n < sizeof beside / sizeof beside[0]; n++) {
                check(clears_a_block_from(level, level->rings[ring].x + beside[n][0],
                                          level->rings[ring].y + beside[n][1]),
                      level, "a ring is too exacting");
            }
        }
    }
    assert_true(rings > 0);
}

static void random_keys_never_put_the_firefly_in_a_wall_or_a_cell_in_rock(void **state) {
    (void)state;
    uint32_t random = 1;
    uint16_t pad = 0;
    for (int32_t i = 0; i <= story_length(); i++) {
        const struct level *level = story_level(i);
        struct game game = {.outcome = OUTCOME_LOST};
        for (int32_t frame = 0; frame < 10000; frame++) {
            if (game.outcome != OUTCOME_PLAYING) {
                game_start(&game, level, random);
            }
            pad = random_pad(&random, pad);
            const bool began = (game_step(&game, pad) & EVENT_GENERATION) != 0;
            check(!body_in_wall(&game.fly.body, level), level, "in a wall");
            for (int32_t word = 0; began && word < LEVEL_WORDS; word++) {
                check((life_now(&game.life).words[word] & level->rock[word]) == 0, level,
                      "a cell in rock");
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_of_three_worlds_has_five_levels_or_more),
        cmocka_unit_test(each_recording_wins_on_its_last_frame_unhurt),
        cmocka_unit_test(none_is_won_by_standing_still_or_holding_one_direction),
        cmocka_unit_test(each_start_is_safe_while_the_hint_is_read),
        cmocka_unit_test(a_glider_from_any_ring_or_the_cell_beside_it_clears_a_block),
        cmocka_unit_test(random_keys_never_put_the_firefly_in_a_wall_or_a_cell_in_rock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
