/* The forecast's short cuts, against two rooms that are simply played on. */
#include "support.h"

#include "logic/forecast.h"

static struct level level;
static struct game game;
static struct forecast forecast;

static uint8_t small(uint32_t *random, int32_t least, int32_t most) {
    return (uint8_t)(least + random_below(random, most - least + 1));
}

/* A few quiet patterns about the firefly, with sensors of every kind but the nest among them. */
static void aim_in_a_random_cave(uint32_t *random) {
    static const char *const patterns[] = {"OOO", "O O O", "OO OO", ".OO. O..O .OO.", ".OOO OOO."};
    level = level_of_size(LEVEL_WIDTH_MIN, 30);
    level.hand = 2;
    struct phase *phase = &level.phases[0];
    phase->carry = 1;
    for (int32_t i = 0; i < 3; i++) {
        draw(&phase->seeds, 10 + 6 * i, small(random, 15, 16), patterns[random_below(random, 5)]);
    }
    for (uint8_t door = 0; door < 3; door++) {
        struct sensor *sensor = &phase->sensors[phase->sensor_count++];
        sensor->at.x = small(random, 14, 24);
        sensor->at.y = small(random, 14, 17);
        sensor->width = sensor->height = small(random, 1, 3);
        sensor->kind = small(random, SENSOR_BUD, SENSOR_HEART);
        sensor->wait = small(random, 1, 3);
        sensor->door = door;
        put(&level.doors[door], 14 + 4 * door, 12);
    }
    game_start(&game, &level, 0);
    hold(&game, KEY_R, random_below(random, 8) * LIFE_HURRY_FRAMES);
    hold(&game, KEY_B, LIFE_HALT_FRAMES + 1);
    game.hand.cursor.x = small(random, 16, 24);
    game.hand.cursor.y = small(random, 16, 18);
    forecast_follow(&forecast, &game, EVENT_AIM);
}

static void a_future_at_rest_is_skipped_exactly_and_light_work_moves_no_door(void **state) {
    (void)state;
    uint32_t random = 1;
    int32_t light_parts = 0;
    int32_t door_moves = 0;
    int32_t rests = 0;
    for (int32_t trial = 0; trial < 150; trial++) {
        aim_in_a_random_cave(&random);
        struct room without = game.room;
        uint32_t sensors = without.sensors_on;
        while (!forecast.done) {
            const bool light = forecast_work_is_light(&forecast);
            const int32_t with_doors = forecast.with.doors_open;
            const int32_t without_doors = forecast.without.doors_open;
            const int32_t generations = forecast.generations;
            forecast_work(&forecast);
            const bool moved = forecast.with.doors_open != with_doors ||
                               forecast.without.doors_open != without_doors;
            assert_false(light && moved);
            light_parts += light && forecast.generations == generations;
            door_moves += moved;
            if (forecast.generations != generations) {
                room_advance(&without);
                sensors |= without.sensors_on;
                assert_memory_equal(life_now(&forecast.without.life), life_now(&without.life),
                                    sizeof(cells));
                assert_int_equal(forecast.gains_without.sensors, sensors);
                rests += forecast.without.life.generation != without.life.generation;
            }
        }
    }
    assert_true(light_parts > 500 && door_moves > 50 && rests > 500);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_future_at_rest_is_skipped_exactly_and_light_work_moves_no_door)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
