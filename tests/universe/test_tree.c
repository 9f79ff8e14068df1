/* Holds HashLife to the tiles, and both to their limits. */
#include "support.h"

#include <string.h>

#include "universe/inside.h"

#define SPACESHIP "bo2bo$o$o3bo$4o!"

static const char *const rules[] = {"B3/S23",  "B36/S125", "B2n3/S23-q", "B3678/S34678",
                                    "345/2/4", "/2/3",     "23/3/256",   "2-a3/2ce3/18"};

static void scribble(struct universe *one, struct universe *other, uint32_t *seed, int runs) {
    const int64_t left = (int64_t)random_below(seed, 80) - 50;
    const int64_t top = (int64_t)random_below(seed, 80) - 50;
    for (int i = 0; i < runs; i++) {
        const int64_t x = left + random_below(seed, 14);
        const int64_t y = top + random_below(seed, 14);
        const int64_t length = 1 + random_below(seed, 3);
        const uint8_t state =
            i % 3 != 2 ? 1 : (uint8_t)random_below(seed, (uint32_t)universe_rule(one)->states);
        assert_true(universe_set(one, x, y, length, state));
        assert_true(universe_set(other, x, y, length, state));
    }
}

/* A census of an area reads each cell, and has the same hash on both engines. */
static void assert_same(const struct universe *one, const struct universe *other,
                        enum moment moment) {
    const struct region all = universe_field(one);
    const struct census censuses[] = {
        universe_census(one, moment, &all), universe_census(other, moment, &all),
        universe_census(one, moment, NULL), universe_census(other, moment, NULL)};
    assert_int_equal(censuses[0].hash, censuses[1].hash);
    for (size_t i = 1; i < 4; i++) {
        assert_int_equal(censuses[0].population, censuses[i].population);
        assert_memory_equal(&censuses[0].box, &censuses[i].box, sizeof all);
    }
}

/* Short advances never leave the tiles. */
static void step_tiles(struct universe *universe, uint64_t generations) {
    for (; generations > 0; generations--) {
        assert_true(universe_advance(universe, 1));
    }
    assert_true(universe_is_tiled(universe));
}

/* Returns how often it ran out of effort. */
static int hop(struct universe *universe, int power, int64_t effort) {
    for (int stops = 0;; stops++) {
        struct hop part = {.power = power, .effort = effort};
        assert_true(tree_hop(&universe->tree, &part));
        if (part.done == 1) {
            universe->generation += UINT64_C(1) << power;
            return stops;
        }
        assert_true(part.done >= 0 && part.done < 1);
    }
}

static void hops_match_steps_through_edits_stops_and_collections(void **state) {
    (void)state;
    uint32_t seed = 1;
    int stops = 0;
    for (size_t round = 0; round < 32; round++) {
        struct universe *tiled = universe_of(rules[round % 8], "!");
        struct universe *tree = universe_copy(tiled);
        scribble(tiled, tree, &seed, 50);
        assert_true(universe_to_tree(tree));
        for (int i = 0; i < 10; i++) {
            const int power = (int)random_below(&seed, 6);
            stops += hop(tree, power, 1 + random_below(&seed, 3000));
            step_tiles(tiled, UINT64_C(1) << power);
            assert_same(tiled, tree, MOMENT_LATEST);
            if (power == 0) {
                assert_same(tiled, tree, MOMENT_BEFORE);
                universe_retreat(tiled);
                universe_retreat(tree);
            }
            struct universe *twin = universe_copy(tree);
            (void)store_collect(tree->tree.store, i % 2 == 0);
            assert_same(tiled, twin, MOMENT_LATEST);
            scribble(tiled, tree, &seed, (int)random_below(&seed, 4));
            universe_close(twin);
        }
        assert_true(universe_to_tiles(tree));
        step_tiles(tree, 3);
        step_tiles(tiled, 3);
        assert_same(tiled, tree, MOMENT_LATEST);
        universe_close(tiled);
        universe_close(tree);
    }
    assert_true(stops > 100);
}

static void garbage_is_collected_under_the_cap(void **state) {
    (void)state;
    struct universe *tiled = universe_of("Life", "bo$3bo$2o2b3o!");
    struct universe *trees[] = {universe_copy(tiled), universe_copy(tiled)};
    const size_t cap = 200000;
    step_tiles(tiled, 4096);
    for (size_t i = 0; i < 2; i++) {
        assert_true(universe_to_tree(trees[i]));
        trees[i]->tree.store->bytes_max = i == 0 ? cap : SIZE_MAX;
        (void)hop(trees[i], 12, INT64_MAX);
        assert_same(tiled, trees[i], MOMENT_LATEST);
    }
    assert_true(store_bytes(trees[0]->tree.store) <= cap);
    assert_true(store_bytes(trees[1]->tree.store) > 4 * cap);
    universe_close(tiled);
    universe_close(trees[0]);
    universe_close(trees[1]);
}

static void what_outgrows_the_cap_goes_back_to_the_tiles(void **state) {
    (void)state;
    struct universe *tiled = universe_of("B2/S", "2o$bo!");
    struct universe *tree = universe_copy(tiled);
    assert_true(universe_to_tree(tree));
    tree->tree.store->bytes_max = 50000;
    assert_true(universe_leap(tree, 300, UINT64_MAX));
    assert_true(universe_is_tiled(tree));
    step_tiles(tiled, 300);
    assert_same(tiled, tree, MOMENT_LATEST);
    universe_close(tiled);
    universe_close(tree);
}

static void a_giant_that_outgrows_the_cap_stops_and_says_so(void **state) {
    (void)state;
    struct universe *universe = universe_of("Life", GUN);
    assert_true(universe_advance(universe, UINT64_C(1) << 40));
    assert_true(universe_is_giant(universe));
    const struct census before = universe_census(universe, MOMENT_LATEST, NULL);
    assert_true(store_collect(universe->tree.store, true));
    universe->tree.store->bytes_max = store_bytes(universe->tree.store);
    assert_false(universe_advance(universe, 1));
    struct failure failure;
    assert_false(universe_fail(&failure));
    assert_non_null(strstr(failure.text, "256 MiB"));
    assert_int_equal(universe_generation(universe), UINT64_C(1) << 40);
    assert_int_equal(universe_census(universe, MOMENT_LATEST, NULL).hash, before.hash);
    universe_close(universe);
}

static void each_pattern_gets_the_engine_that_suits_it(void **state) {
    (void)state;
    struct universe *gun = universe_of("Life", GUN);
    assert_true(universe_advance(gun, 1000000000));
    assert_in_range(universe_work(gun), 1, 200000);
    universe_close(gun);

    /* Chaos costs hardly more than it does in short advances, which never try HashLife. */
    struct universe *chaos = universe_of("B34/S34", "!");
    struct universe *tiled = universe_copy(chaos);
    uint32_t seed = 2;
    for (int i = 0; i < 40; i++) {
        scribble(chaos, tiled, &seed, 50);
    }
    assert_true(universe_advance(chaos, 2500));
    step_tiles(tiled, 2500);
    assert_same(tiled, chaos, MOMENT_LATEST);
    assert_in_range(universe_work(chaos), universe_work(tiled) + 1, universe_work(tiled) * 11 / 10);
    universe_close(chaos);
    universe_close(tiled);
}

static void a_leap_keeps_to_its_effort_and_shows_progress(void **state) {
    (void)state;
    struct universe *whole = universe_of("Life", R_PENTOMINO);
    struct universe *parted = universe_copy(whole);
    const uint64_t goal = 123456789012;
    assert_true(universe_advance(whole, goal));
    int parts = 0;
    for (; universe_generation(parted) < goal; parts++) {
        const uint64_t before = universe_work(parted);
        assert_true(universe_leap(parted, goal, 1000));
        assert_in_range(universe_work(parted) - before, 1, 5000);
        assert_true(universe_progress(parted) >= (double)universe_generation(parted));
    }
    assert_true(parts > 10);
    assert_same(whole, parted, MOMENT_LATEST);
    universe_close(whole);
    universe_close(parted);
}

static void a_bounded_run_skips_whole_rounds(void **state) {
    (void)state;
    static const char *const grids[] = {"B3/S23:T20,12", "B3/S23:K20,12*", "B3/S23:S17"};
    for (size_t i = 0; i < 3; i++) {
        struct universe *far = universe_of(grids[i], GLIDER);
        struct universe *near = universe_copy(far);
        const uint64_t round = 4 * 120 * 17 * 3; /* a multiple of each of their periods */
        assert_true(universe_advance(far, round * 100000000000 + 1001));
        step_tiles(near, round + 1001);
        assert_same(near, far, MOMENT_LATEST);
        universe_close(far);
        universe_close(near);
    }
}

static void spaceships_reach_the_last_generation_and_light_is_stopped(void **state) {
    (void)state;
    struct universe *ship = universe_of("Life", SPACESHIP);
    assert_true(universe_advance(ship, UNIVERSE_GENERATION_MAX));
    const struct region box = {-(INT64_C(1) << 61), 0, 5, 4};
    const struct census census = universe_census(ship, MOMENT_LATEST, NULL);
    assert_memory_equal(&census.box, &box, sizeof box);
    assert_true(universe_advance(ship, 1));
    assert_true(universe_set(ship, box.x - 100, 0, 3, 1));
    assert_int_equal(universe_get(ship, MOMENT_LATEST, box.x - 98, 0), 1);
    universe_close(ship);

    struct universe *light = universe_of("B2/S", "b2o$o2bo!");
    assert_false(universe_advance(light, UNIVERSE_GENERATION_MAX));
    struct failure failure;
    assert_false(universe_fail(&failure));
    assert_non_null(strstr(failure.text, "too wide"));
    assert_int_equal(universe_census(light, MOMENT_LATEST, NULL).box.y,
                     -(int64_t)universe_generation(light));
    universe_close(light);
}

static void counts_go_past_64_bits(void **state) {
    (void)state;
    char text[COUNT_TEXT_BYTES];
    const struct count sum = count_add((struct count){UINT64_MAX, 0}, (struct count){2, 0});
    assert_string_equal(count_spell(sum, text), "18446744073709551617");
    assert_string_equal(count_spell((struct count){UINT64_MAX, UINT64_MAX}, text),
                        "340282366920938463463374607431768211455");
    assert_string_equal(count_spell((struct count){0}, text), "0");
    assert_int_equal(count_capped(sum), UINT64_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hops_match_steps_through_edits_stops_and_collections),
        cmocka_unit_test(garbage_is_collected_under_the_cap),
        cmocka_unit_test(what_outgrows_the_cap_goes_back_to_the_tiles),
        cmocka_unit_test(a_giant_that_outgrows_the_cap_stops_and_says_so),
        cmocka_unit_test(each_pattern_gets_the_engine_that_suits_it),
        cmocka_unit_test(a_leap_keeps_to_its_effort_and_shows_progress),
        cmocka_unit_test(a_bounded_run_skips_whole_rounds),
        cmocka_unit_test(spaceships_reach_the_last_generation_and_light_is_stopped),
        cmocka_unit_test(counts_go_past_64_bits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
