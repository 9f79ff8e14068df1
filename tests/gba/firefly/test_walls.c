/* Properties of movement among walls, over seeded random caves. */
#include "support.h"

#include <stdlib.h>

enum { CELL_SUBPX = CELL * GLOW_SUBPX };

/* The plain definition: the box against the box of each wall nearby. */
static bool overlaps_wall(const struct level *level, glow_subpx x, glow_subpx y) {
    for (int32_t row = y / CELL_SUBPX - 2; row <= y / CELL_SUBPX + 2; row++) {
        for (int32_t column = x / CELL_SUBPX - 2; column <= x / CELL_SUBPX + 2; column++) {
            if (cells_has(&level->bounds, column, row) &&
                abs(x - cell_centre(column)) < BODY_HALF + CELL_SUBPX / 2 &&
                abs(y - cell_centre(row)) < BODY_HALF + CELL_SUBPX / 2) {
                return true;
            }
        }
    }
    return false;
}

static struct level rubble(uint32_t *random) {
    struct level level = empty_level();
    const int32_t percent = 5 + random_below(random, 35);
    for (int32_t i = 0; i < level.width * level.height; i++) {
        const bool at_start = i == level.start.y * level.width + level.start.x;
        if (random_below(random, 100) < percent && !at_start) {
            put(&level.bounds, i % level.width, i / level.width);
        }
    }
    return level;
}

static void no_speed_puts_a_body_in_a_wall_or_moves_it_more_than_its_limit(void **state) {
    (void)state;
    uint32_t random = 1;
    for (int32_t cave = 0; cave < 200; cave++) {
        const struct level level = rubble(&random);
        struct body body = {.at = {cell_centre(20), cell_centre(20)}};
        for (int32_t frame = 0; frame < 500; frame++) {
            body.speed[random_below(&random, AXES)] =
                random_below(&random, 4) ? random_below(&random, 6000) - 3000 : 0;
            const struct body before = body;
            body_move(&body, &level.bounds);
            assert_false(overlaps_wall(&level, body.at[AXIS_X], body.at[AXIS_Y]));
            for (int32_t axis = 0; axis < AXES; axis++) {
                assert_true(abs(body.at[axis] - before.at[axis]) <= BODY_SPEED_MAX + GLOW_SUBPX);
            }
        }
    }
}

static void body_in_wall_agrees_with_the_plain_definition(void **state) {
    (void)state;
    uint32_t random = 2;
    const struct level level = rubble(&random);
    for (int32_t i = 0; i < 50000; i++) {
        const struct body body = {.at = {random_below(&random, 400) * GLOW_SUBPX + i % 3 - 1,
                                         random_below(&random, 320) * GLOW_SUBPX + i % 5 - 2}};
        assert_int_equal(body_in_wall(&body, &level.bounds),
                         overlaps_wall(&level, body.at[AXIS_X], body.at[AXIS_Y]));
    }
}

static void no_dash_passes_a_thin_wall_whose_cells_touch_only_at_corners(void **state) {
    (void)state;
    struct level level = empty_level();
    for (int32_t i = 0; i < level.width * level.height; i++) {
        if (abs(i % level.width - 20) + abs(i / level.width - 20) == 4) {
            put(&level.bounds, i % level.width, i / level.width);
        }
    }
    struct game game;
    game_start(&game, &level, 0);
    uint32_t random = 3;
    uint16_t pad = 0;
    int32_t dashes = 0;
    for (int32_t frame = 0; frame < 100000; frame++) {
        pad = random_pad(&random, pad) & (uint16_t)~PAD_AIM;
        dashes += (game_step(&game, pad) & EVENT_DASH) != 0;
        const glow_subpx *at = game.fly.body.at;
        assert_true(abs(cell_of(at[AXIS_X]) - 20) + abs(cell_of(at[AXIS_Y]) - 20) < 4);
    }
    assert_true(dashes > 1000);
}

/* Blocks plug both ways out of a box. The hearts never run out. */
static void no_heart_buys_a_way_through_cells_that_fill_a_passage(void **state) {
    (void)state;
    struct level level = empty_level();
    for (int32_t y = 16; y <= 24; y++) {
        for (int32_t x = 16; x <= 24; x++) {
            const bool gap = (x == 24 && y > 18 && y < 21) || (y == 24 && x > 18 && x < 21);
            if ((abs(x - 20) == 4 || abs(y - 20) == 4) && !gap) {
                put_rock(&level, x, y);
            }
        }
    }
    draw(&level.phases[0].seeds, 24, 19, "OO OO");
    draw(&level.phases[0].seeds, 19, 23, "OO OO");
    struct game game;
    game_start(&game, &level, 0);
    uint32_t random = 4;
    uint16_t pad = 0;
    for (int32_t frame = 0; frame < 100000; frame++) {
        pad = random_pad(&random, pad) & (uint16_t)~PAD_AIM;
        game.fly.health = FLY_HEALTH;
        game_step(&game, pad);
        assert_true(game.fly.body.at[AXIS_X] < cell_centre(24));
        assert_true(game.fly.body.at[AXIS_Y] < cell_centre(24));
        assert_false(body_in_wall(&game.fly.body, &level.bounds));
    }
    assert_true(game.hurts > 100);
}

static void sliding_along_a_wall_loses_no_speed_along_it(void **state) {
    (void)state;
    const struct level open = empty_level();
    struct level walled = open;
    for (int32_t x = 0; x < walled.width; x++) {
        put_rock(&walled, x, 21);
    }
    struct game free_flight;
    struct game sliding;
    game_start(&free_flight, &open, 0);
    game_start(&sliding, &walled, 0);
    hold(&free_flight, KEY_RIGHT | KEY_DOWN, 100);
    hold(&sliding, KEY_RIGHT | KEY_DOWN, 100);
    assert_int_equal(sliding.fly.body.at[AXIS_X], free_flight.fly.body.at[AXIS_X]);
    assert_int_equal(sliding.fly.body.at[AXIS_Y], 21 * CELL_SUBPX - BODY_HALF);
}

/* Flies at a lone rock from one of its four sides, off its middle by `offset`. */
static bool gets_past(int32_t side, glow_subpx offset) {
    static const uint16_t pads[] = {KEY_RIGHT, KEY_DOWN, KEY_LEFT, KEY_UP};
    const int32_t axis = side % 2;
    const int32_t way = side < 2 ? 1 : -1;
    struct level level = empty_level();
    put_rock(&level, 20, 20);
    struct game game;
    game_start(&game, &level, 0);
    game.fly.body.at[axis] -= way * 2 * CELL_SUBPX;
    game.fly.body.at[1 - axis] += offset;
    hold(&game, pads[side], 40);
    return way * (game.fly.body.at[axis] - cell_centre(20)) > CELL_SUBPX;
}

static void a_corner_is_slipped_round_but_a_face_stops_the_firefly(void **state) {
    (void)state;
    const glow_subpx clear = BODY_HALF + CELL_SUBPX / 2;
    for (int32_t side = 0; side < 4; side++) {
        for (glow_subpx offset = -clear; offset <= clear; offset += 32) {
            assert_int_equal(gets_past(side, offset), clear - abs(offset) <= BODY_SLIP);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_speed_puts_a_body_in_a_wall_or_moves_it_more_than_its_limit),
        cmocka_unit_test(body_in_wall_agrees_with_the_plain_definition),
        cmocka_unit_test(no_dash_passes_a_thin_wall_whose_cells_touch_only_at_corners),
        cmocka_unit_test(no_heart_buys_a_way_through_cells_that_fill_a_passage),
        cmocka_unit_test(sliding_along_a_wall_loses_no_speed_along_it),
        cmocka_unit_test(a_corner_is_slipped_round_but_a_face_stops_the_firefly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
