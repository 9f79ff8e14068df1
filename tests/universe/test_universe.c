/* Holds the tiles, their sleep and the circuits to a plain automaton, one cell at a time. */
#include "support.h"

#include <string.h>

#include "universe/inside.h"
#include "universe/rle_writer.h"

enum { SIDE = 100 };

struct plain {
    struct rule rule;
    int width, height;
    uint8_t cells[SIDE][SIDE];
};

/* golly.sh holds the folding of edges to Golly's. */
static unsigned is_alive(const struct plain *plain, int column, int row) {
    int64_t x = column - plain->width / 2;
    int64_t y = row - plain->height / 2;
    return bounds_fold(&plain->rule.bounds, &x, &y) &&
           plain->cells[y + plain->height / 2][x + plain->width / 2] == 1;
}

static void plain_step(struct plain *plain) {
    const struct plain before = *plain;
    for (int y = 0; y < plain->height; y++) {
        for (int x = 0; x < plain->width; x++) {
            unsigned around = 0;
            for (int i = 0; i < 9; i++) {
                around = around << 1 | is_alive(&before, x + i % 3 - 1, y + i / 3 - 1);
            }
            const int state = before.cells[y][x];
            const bool lives = state < 2 && plain->rule.next[around] != 0;
            const int older = state == 0 ? 0 : (state + 1) % plain->rule.states;
            plain->cells[y][x] = (uint8_t)(lives ? 1 : older);
        }
    }
}

static void assert_same(const struct plain *plain, const struct universe *universe,
                        enum moment moment) {
    uint8_t cells[SIDE][SIDE] = {{0}};
    uint64_t population = 0;
    for (struct walk walk = universe_walk(universe, moment, NULL); walk_next(&walk);) {
        for (int i = 0; i < TILE_SIDE * TILE_SIDE; i++) {
            if ((walk.cells[i / TILE_SIDE] >> i % TILE_SIDE & 1) != 0) {
                const int64_t x = walk.x + i % TILE_SIDE + plain->width / 2;
                const int64_t y = walk.y + i / TILE_SIDE + plain->height / 2;
                assert_true(x >= 0 && x < plain->width && y >= 0 && y < plain->height);
                cells[y][x] = walk_state(&walk, i % TILE_SIDE, i / TILE_SIDE);
                population++;
            }
        }
    }
    if (memcmp(cells, plain->cells, sizeof cells) != 0) {
        fail_msg("%s differs at generation %d", plain->rule.text,
                 (int)universe_generation(universe));
    }
    assert_int_equal(universe_census(universe, moment, NULL).population, population);
    assert_int_equal(universe_tally(universe, moment).population, population);
    struct universe *fresh = universe_copy(universe);
    universe_start_tally(fresh);
    assert_int_equal(universe_tally(universe, moment).hash, universe_tally(fresh, moment).hash);
    universe_close(fresh);
}

/* Sets a few runs of cells, close together. */
static void scribble(struct plain *plain, struct universe *universe, uint32_t *seed, int runs) {
    const uint32_t left = random_below(seed, SIDE);
    const uint32_t top = random_below(seed, SIDE);
    for (int i = 0; i < runs; i++) {
        const int x = (int)(left + random_below(seed, 12)) % plain->width;
        const int y = (int)(top + random_below(seed, 12)) % plain->height;
        const int length = 1 + (int)random_below(seed, 3);
        const uint8_t state =
            i % 3 != 2 ? 1 : (uint8_t)random_below(seed, (uint32_t)plain->rule.states);
        assert_true(
            universe_set(universe, x - plain->width / 2, y - plain->height / 2, length, state));
        memset(&plain->cells[y][x], state,
               (size_t)(x + length < plain->width ? length : plain->width - x));
    }
}

static void run_with_edits(struct plain *plain, uint32_t *seed) {
    struct universe *universe = universe_open(&plain->rule);
    universe_start_tally(universe);
    scribble(plain, universe, seed, 40);
    for (int step = 0; step < 60; step++) {
        const struct plain before = *plain;
        assert_true(universe_advance(universe, 1));
        plain_step(plain);
        assert_same(plain, universe, MOMENT_LATEST);
        assert_same(&before, universe, MOMENT_BEFORE);
        const uint32_t deed = random_below(seed, 16);
        if (deed < 2) {
            universe_retreat(universe);
            *plain = before;
        }
        if (deed == 1 || deed == 2) {
            scribble(plain, universe, seed, 1 + (int)random_below(seed, 8));
        }
        if (deed == 1 || deed == 3) {
            struct universe *copy = universe_copy(universe);
            universe_close(universe);
            universe = copy;
            universe_start_tally(universe);
        }
    }
    universe_close(universe);
}

static void bounded_fields_match_a_plain_automaton_through_edits_and_copies(void **state) {
    (void)state;
    static const char *const rules[] = {"B3/S23",  "B36/S125", "B2n3/S23-q", "B1/S8",
                                        "345/2/4", "/2/3",     "23/3/256",   "2-a3/2ce3/18"};
    static const int sides[] = {1, 2, 31, 32, 33, 64, 65, SIDE};
    static const struct bounds grids[] = {
        {.surface = SURFACE_TORUS},
        {.surface = SURFACE_PLANE},
        {.surface = SURFACE_TORUS, .shift_x = 7},
        {.surface = SURFACE_TORUS, .shift_y = -40},
        {.surface = SURFACE_KLEIN, .twist_x = true},
        {.surface = SURFACE_KLEIN, .twist_y = true, .shift_y = 1},
        {.surface = SURFACE_CROSS, .twist_x = true, .twist_y = true},
        {.surface = SURFACE_SPHERE}};
    uint32_t seed = 1;
    for (size_t round = 0; round < 128; round++) {
        const int width = sides[random_below(&seed, 8)];
        struct bounds bounds = grids[round / 8 % 8];
        bounds.width = width;
        bounds.height = bounds.surface == SURFACE_SPHERE ? width : sides[random_below(&seed, 8)];
        bounds.shift_x %= bounds.width;
        bounds.shift_y %= bounds.height;
        struct plain plain = {.width = bounds.width, .height = bounds.height};
        assert_true(rule_parse(&plain.rule, rules[round % 8], &(struct failure){0}));
        rule_set_bounds(&plain.rule, bounds);
        run_with_edits(&plain, &seed);
    }
}

static void the_r_pentomino_settles_as_is_known(void **state) {
    (void)state;
    struct universe *universe = universe_of("Life", R_PENTOMINO);
    assert_true(universe_advance(universe, 1103));
    const struct census census = universe_census(universe, MOMENT_LATEST, NULL);
    assert_int_equal(census.population, 116);
    assert_int_equal(census.box.width, 501);
    assert_int_equal(census.box.height, 525);
    universe_close(universe);
}

static void still_lifes_and_blinkers_sleep(void **state) {
    (void)state;
    struct universe *universe = universe_of("Life", "2o28b3o$2o31$31b2o$31b2o!");
    assert_true(universe_advance(universe, 3));
    assert_int_equal(universe->tiles.awake_count, 0);
    assert_true(universe_advance(universe, UINT64_C(1) << 60));
    assert_in_range(universe_work(universe), 1, 100);
    assert_int_equal(universe_get(universe, MOMENT_LATEST, 31, -1), 1);
    assert_int_equal(universe_get(universe, MOMENT_BEFORE, 31, -1), 0);

    /* Neither a step nor the tally reads them: a change behind their backs goes unseen. */
    universe_start_tally(universe);
    memset(tile_table_find(&universe->tiles.table, 0, 0)->rows, 0, 2 * sizeof(uint32_t[TILE_SIDE]));
    assert_true(universe_advance(universe, 2));
    assert_int_equal(universe_tally(universe, MOMENT_LATEST).population, 11);
    assert_true(universe_census(universe, MOMENT_LATEST, NULL).population < 11);
    universe_close(universe);
}

static void a_glider_leaves_no_tiles_behind(void **state) {
    (void)state;
    struct universe *universe = universe_of("Life", GLIDER);
    for (int i = 0; i < 40; i++) {
        assert_true(universe_advance(universe, 1000));
    }
    assert_int_equal(universe_census(universe, MOMENT_LATEST, NULL).box.x, 10000);
    assert_in_range(universe->tiles.count, 1, 100);
    universe_close(universe);
}

static void append(void *text, const char *bytes, size_t size) {
    strncat(text, bytes, size);
}

static void assert_writes(const char *rule, const char *rle, uint64_t steps) {
    struct universe *universe = universe_of(rule, rle);
    char text[256] = "";
    assert_true(universe_advance(universe, steps));
    assert_true(rle_write(universe, MOMENT_LATEST, append, text));
    assert_string_equal(text, rle);
    universe_close(universe);
}

static void two_gliders_a_billion_cells_apart_fly_on(void **state) {
    (void)state;
    assert_writes("Life", "bo$2bo$3o1000000000$1000000001bo$1000000002bo$1000000000b3o!", 400);
}

static void rle_is_written_as_it_was_read(void **state) {
    (void)state;
    assert_writes("Life", "!", 0);
    assert_writes("Life", "100o$99bo40$o!", 0);
    assert_writes("23/3/256", "2A.X3pA$2.yO2B!", 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bounded_fields_match_a_plain_automaton_through_edits_and_copies),
        cmocka_unit_test(the_r_pentomino_settles_as_is_known),
        cmocka_unit_test(still_lifes_and_blinkers_sleep),
        cmocka_unit_test(a_glider_leaves_no_tiles_behind),
        cmocka_unit_test(two_gliders_a_billion_cells_apart_fly_on),
        cmocka_unit_test(rle_is_written_as_it_was_read),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
