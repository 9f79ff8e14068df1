/* Mirrors, stamps and a change of rule; a greeting's hold; and a death that is stepped through. */
#include "support.h"

#include "play/words.h"

enum { CELL = 4, REACH = 12 };

/* Cell 0, 0 has its corner in the middle of the screen. */
static struct player *player_on(const char *rule, const char *rle) {
    struct player *player = player_of(pattern(rule, rle));
    player_set_paused(player, true);
    player_aim(player, 0, 0, (double)HEIGHT / CELL);
    return player;
}

static int32_t pixel_x(int32_t column) {
    return WIDTH / 2 + CELL * column + 1;
}

static int32_t pixel_y(int32_t row) {
    return HEIGHT / 2 + CELL * row + 1;
}

static uint8_t cell_at(const struct player *player, int64_t x, int64_t y) {
    return universe_get(player_status(player).drawing, MOMENT_LATEST, x, y);
}

static void mirrors_give_any_strokes_their_symmetry_and_no_more(void **state) {
    (void)state;
    uint64_t luck = 0;
    for (int32_t mirrors = 1; mirrors <= 4; mirrors *= 2) {
        struct player *player = player_on("B3/S23", "!");
        player_pan(player, -3 * CELL, 2 * CELL);
        player_set_mirrors(player, mirrors); /* through cell 3, -2 */
        for (int i = 0; i < 12; i++) {
            const int32_t x = pixel_x((int32_t)(hash_mix(++luck) % REACH));
            const int32_t y = pixel_y((int32_t)(hash_mix(++luck) % REACH));
            assert_true(player_point(player, i < 10 ? PEN_DRAW : PEN_ERASE, x, y));
        }
        assert_true(player_point(player, PEN_UP, 0, 0));
        int unlike[3] = {0};
        for (int64_t y = -REACH; y <= REACH; y++) {
            for (int64_t x = -REACH; x <= REACH; x++) {
                const uint8_t cell = cell_at(player, 3 + x, y - 2);
                unlike[0] += cell != cell_at(player, 3 - x, y - 2);
                unlike[1] += cell != cell_at(player, 3 + x, -y - 2);
                unlike[2] += cell != cell_at(player, 3 + y, x - 2);
            }
        }
        assert_int_equal(unlike[0], 0);
        assert_int_equal(unlike[1] == 0, mirrors >= 2);
        assert_int_equal(unlike[2] == 0, mirrors == 4);
        player_close(player);
    }
}

static void a_stamp_adds_its_cells_as_one_stroke(void **state) {
    (void)state;
    uint32_t words[GLOW_GRID_WORDS(3, 1)];
    glow_grid stamp;
    glow_grid_init(&stamp, words, 3, 1);
    glow_grid_set(&stamp, 0, 0, true);
    glow_grid_set(&stamp, 2, 0, true);
    struct player *player = player_on("B3/S23", "!");
    stroke(player, PEN_DRAW, pixel_x(5), pixel_x(5), pixel_y(-4));
    assert_true(player_stamp(player, &stamp, pixel_x(5), pixel_y(-4)));
    assert_int_equal(player_status(player).population, 3);
    assert_true(cell_at(player, 4, -4) && cell_at(player, 5, -4) && cell_at(player, 6, -4));
    assert_true(player_undo(player, -1));
    assert_int_equal(player_status(player).population, 1);
    player_close(player);
}

static void another_rule_keeps_the_live_cells_on_show_and_the_bounds(void **state) {
    (void)state;
    struct rule seeds;
    assert_true(rule_parse(&seeds, "B2/S", &failure));
    struct player *player = player_on("/2/3:T20,20", "2A!");
    player_step(player);
    (void)after(player, 2 * SECOND_US);
    assert_int_equal(player_status(player).population, 4 + 2); /* two are dying */
    assert_true(player_set_rule(player, &seeds));
    assert_string_equal(player_status(player).rule->text, "B2/S:T20,20");
    assert_int_equal(player_status(player).population, 4);
    assert_true(player_undo(player, -1));
    (void)after(player, 0);
    assert_string_equal(player_status(player).rule->text, "/2/3:T20,20");
    assert_int_equal(player_status(player).generation, 1);
    player_close(player);
}

static void a_greeting_holds_at_any_speed_and_each_time_that_it_has_gathered(void **state) {
    (void)state;
    const uint64_t speeds[] = {0, 60000, 1000000000};
    for (size_t i = 0; i < sizeof speeds / sizeof *speeds; i++) {
        struct source source;
        assert_true(source_from_words(&source, "Hello", WORDS_GREETING, &failure));
        struct player *player = player_of(source);
        player_set_speed(player, speeds[i]);
        const struct screen words = after(player, 0);
        int holds = 0;
        int held = 0;
        for (int tenth = 0; tenth < 200; tenth++) {
            held = distance(after(player, SECOND_US / 10), words) == 0 ? held + 1 : 0;
            holds += held == 20;
            assert_true(held < 30);
        }
        assert_true(holds >= 2);
        player_close(player);
    }
}

static void a_step_shows_the_last_cells_die_and_the_next_one_restarts(void **state) {
    (void)state;
    struct player *player = player_on("B3/S23", "2o!");
    const uint64_t generations[] = {1, 0};
    for (size_t i = 0; i < 2; i++) {
        player_step(player);
        (void)after(player, 3 * SECOND_US);
        assert_int_equal(player_status(player).generation, generations[i]);
        assert_int_equal(player_status(player).population, 2 * i);
        assert_int_equal(player->restarted, i == 0 ? GLOW_RESTART_NONE : GLOW_RESTART_DIED);
    }
    player_close(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(mirrors_give_any_strokes_their_symmetry_and_no_more),
        cmocka_unit_test(a_stamp_adds_its_cells_as_one_stroke),
        cmocka_unit_test(another_rule_keeps_the_live_cells_on_show_and_the_bounds),
        cmocka_unit_test(a_greeting_holds_at_any_speed_and_each_time_that_it_has_gathered),
        cmocka_unit_test(a_step_shows_the_last_cells_die_and_the_next_one_restarts),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
