/* The rules of flight, harm, sparks and the endless cave, each in a small cave. */
#include "support.h"

#include "logic/endless.h"

#include <stdlib.h>

static void drag_brings_the_firefly_to_rest_within_a_cell(void **state) {
    (void)state;
    const struct level level = empty_level();
    struct game game;
    game_start(&game, &level, 0);
    hold(&game, KEY_LEFT, 60);
    const glow_subpx let_go = game.fly.body.at[AXIS_X];
    hold(&game, 0, 40);
    assert_int_equal(game.fly.body.speed[AXIS_X], 0);
    assert_in_range(let_go - game.fly.body.at[AXIS_X], 4 * GLOW_SUBPX, CELL * GLOW_SUBPX);
}

static void a_press_dashes_once_however_long_it_is_held(void **state) {
    (void)state;
    const struct level level = empty_level();
    struct game game;
    game_start(&game, &level, 0);
    assert_false(hold(&game, PAD_DASH, 10) & EVENT_DASH);
    for (int32_t press = 0; press < 2; press++) {
        const glow_subpx from = game.fly.body.at[AXIS_X];
        hold(&game, 0, 1);
        assert_true(hold(&game, PAD_DASH, 1) & EVENT_DASH);
        assert_false(hold(&game, PAD_DASH, 200) & EVENT_DASH);
        assert_int_equal((game.fly.body.at[AXIS_X] - from) / (CELL * GLOW_SUBPX), 4);
    }
}

static void burns_and_thorns_cost_a_heart_knock_back_and_give_a_moment_of_safety(void **state) {
    (void)state;
    for (int32_t thorns = 0; thorns < 2; thorns++) {
        struct level level = empty_level();
        if (thorns) {
            put(&level.thorns, 23, 20);
        } else {
            draw(&level.phases[0].seeds, 23, 20, "OO OO");
        }
        struct game game;
        game_start(&game, &level, 0);
        uint32_t events = 0;
        while (game.hurts == 0 && game.frames < 100) {
            events = game_step(&game, KEY_RIGHT);
        }
        assert_true(events & (thorns ? EVENT_THORN : EVENT_BURN));
        const glow_subpx hurt_at = game.fly.body.at[AXIS_X];
        hold(&game, KEY_RIGHT, FLY_STUN_FRAMES);
        assert_true(game.fly.body.at[AXIS_X] < hurt_at - CELL * GLOW_SUBPX);
        game.fly.body = (struct body){.at = {cell_centre(23), cell_centre(20)}};
        hold(&game, 0, FLY_SAFE_FRAMES - FLY_STUN_FRAMES - 1);
        assert_int_equal(game.fly.health, FLY_HEALTH - 1);
        hold(&game, 0, 1);
        assert_int_equal(game.fly.health, FLY_HEALTH - 2);
        game.fly.safe = 1;
        assert_true(hold(&game, 0, 1) & EVENT_LOSE);
        assert_int_equal(hold(&game, PAD_DASH, 200), EVENT_GENERATION);
    }
}

static void a_hazard_hurts_exactly_when_the_two_boxes_overlap(void **state) {
    (void)state;
    struct level level = empty_level();
    put(&level.thorns, 20, 20);
    struct game game;
    game_start(&game, &level, 0);
    uint32_t random = 1;
    for (int32_t i = 0; i < 20000; i++) {
        const glow_subpx dx = (random_below(&random, 17) - 8) * GLOW_SUBPX + i % 3 - 1;
        const glow_subpx dy = (random_below(&random, 17) - 8) * GLOW_SUBPX + i % 5 - 2;
        struct place where;
        game.fly.body = (struct body){.at = {cell_centre(20) + dx, cell_centre(20) + dy}};
        assert_int_equal(fly_touches(&game.fly, &game.room.life, FLY_HURT_HALF, &where) != 0,
                         abs(dx) < FLY_HURT_HALF + HAZARD_HALF &&
                             abs(dy) < FLY_HURT_HALF + HAZARD_HALF);
    }
}

static void the_exit_opens_only_with_every_spark(void **state) {
    (void)state;
    struct level level = empty_level();
    level.exit = level.start;
    level.spark_count = 2;
    level.sparks[0] = level.start;
    level.sparks[1] = (struct place){23, 20};
    struct game game;
    game_start(&game, &level, 0);
    assert_int_equal(hold(&game, 0, 100), EVENT_SPARK | EVENT_GENERATION);
    assert_int_equal(hold(&game, KEY_RIGHT, 20) & ~(uint32_t)EVENT_GENERATION,
                     EVENT_SPARK | EVENT_EXIT_OPENS);
    assert_true(hold(&game, KEY_LEFT, 40) & EVENT_WIN);
}

static uint32_t soup_of(uint32_t seed) {
    struct game game;
    game_start(&game, story_level(story_length()), seed);
    assert_false(hold(&game, 0, 120) & EVENT_BURN);
    const glow_grid soup = cells_grid(life_now(&game.room.life));
    assert_true(glow_grid_population(&soup) > 20);
    return glow_grid_hash(&soup);
}

static void an_endless_soup_follows_its_seed_and_gives_two_seconds_to_look_round(void **state) {
    (void)state;
    for (uint32_t seed = 0; seed < 100; seed++) {
        assert_int_equal(soup_of(seed), soup_of(seed));
        assert_int_not_equal(soup_of(seed), soup_of(seed + 1));
    }
}

static void endless_sparks_come_back_mend_hearts_and_quicken_the_pace(void **state) {
    (void)state;
    const struct level *level = story_level(story_length());
    struct game game;
    game_start(&game, level, 7);
    game.fly.health = 1;
    int32_t wild_frames = 0;
    for (int32_t frame = 0; frame < 20000 && game.score < 4 * ENDLESS_HEAL_EVERY; frame++) {
        game.fly.safe = FLY_SAFE_FRAMES;
        if (frame % 100 == 0) {
            const struct place at = game.sparks[0];
            assert_false(cells_has(&level->bounds, at.x, at.y));
            game.fly.body = (struct body){.at = {cell_centre(at.x), cell_centre(at.y)}};
        }
        game_step(&game, 0);
        wild_frames += game.wild.figure != NULL;
        const int32_t mended = 1 + game.score / ENDLESS_HEAL_EVERY;
        assert_int_equal(game.fly.health, mended < FLY_HEALTH ? mended : FLY_HEALTH);
    }
    assert_true(game.score >= 4 * ENDLESS_HEAL_EVERY && wild_frames > 0);
    assert_true(game.room.life.beats == 1 && level->beats == 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(drag_brings_the_firefly_to_rest_within_a_cell),
        cmocka_unit_test(a_press_dashes_once_however_long_it_is_held),
        cmocka_unit_test(burns_and_thorns_cost_a_heart_knock_back_and_give_a_moment_of_safety),
        cmocka_unit_test(a_hazard_hurts_exactly_when_the_two_boxes_overlap),
        cmocka_unit_test(the_exit_opens_only_with_every_spark),
        cmocka_unit_test(an_endless_soup_follows_its_seed_and_gives_two_seconds_to_look_round),
        cmocka_unit_test(endless_sparks_come_back_mend_hearts_and_quicken_the_pace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
