/* Drawing and undoing, and what they and time cost in a large universe. */
#include "support.h"

#include <string.h>

static int copies, steps, censuses;

/* NOLINTBEGIN(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp): the linker's names */
__typeof__(universe_copy) __real_universe_copy, __wrap_universe_copy;
__typeof__(universe_advance) __real_universe_advance, __wrap_universe_advance;
__typeof__(universe_census) __real_universe_census, __wrap_universe_census;

struct universe *__wrap_universe_copy(const struct universe *universe) {
    copies++;
    return __real_universe_copy(universe);
}

bool __wrap_universe_advance(struct universe *universe, uint64_t generations) {
    steps += (int)generations;
    return __real_universe_advance(universe, generations);
}

struct census __wrap_universe_census(const struct universe *universe, enum moment moment,
                                     const struct region *area) {
    censuses++;
    return __real_universe_census(universe, moment, area);
}
/* NOLINTEND(bugprone-reserved-identifier, cert-dcl37-c, cert-dcl51-cpp) */

static struct player *at_cell_10(struct source source) {
    source.cell = 10;
    struct player *player = player_of(source);
    copies = steps = censuses = 0;
    return player;
}

static void a_stroke_costs_one_copy_and_one_step_however_long_it_is(void **state) {
    (void)state;
    for (uint32_t start_us = 0; start_us < SECOND_US; start_us += SECOND_US / 2) {
        struct player *player = at_cell_10(pattern("B3/S23:P200,200", GUN));
        struct screen last = after(player, start_us);
        for (int32_t x = 5; x < WIDTH; x += 10) {
            assert_true(player_point(player, PEN_DRAW, x, 5));
            const struct screen screen = after(player, SECOND_US);
            assert_true(last.light[5 * WIDTH + x] < 200 && screen.light[5 * WIDTH + x] > 200);
            last = screen;
        }
        assert_int_equal(copies + steps + censuses, 0);
        assert_true(player_point(player, PEN_UP, 0, 0));
        assert_int_equal(distance(after(player, 0), last), 0);
        assert_true(copies == 1 && steps == 1 && censuses == 0);
        player_close(player);
    }
}

static void from_afar_a_stroke_redraws_only_its_own_pixels_and_gets_them_right(void **state) {
    (void)state;
    struct source soup;
    assert_true(source_from_scene(&soup, glow_scene_find("soup"),
                                  &(struct wishes){600, 500, .cell = 1}, &failure));
    soup.cell = 0;
    struct player *player = player_of(soup);
    uint32_t seed = 1;
    assert_true(player_point(player, PEN_ERASE, 80, 60));
    const struct screen first = after(player, 0);
    for (int32_t move = 0, x = 80, y = 60; move < 40; move++) {
        x += (int32_t)random_below(&seed, 13) - 6;
        y += (int32_t)random_below(&seed, 13) - 6;
        assert_true(player_point(player, PEN_ERASE, x, y));
        const struct screen retouched = after(player, 0);
        assert_in_range(player->canvas.changed.width * player->canvas.changed.height, 1, 24 * 24);
        assert_true(move != 20 || distance(retouched, first) != 0);
        player_pan(player, 0, 0);
        assert_int_equal(distance(after(player, 0), retouched), 0);
    }
    player_close(player);
}

static void a_stroke_across_the_end_of_a_generation_is_all_on_show(void **state) {
    (void)state;
    struct player *player = at_cell_10(pattern("Life", R_PENTOMINO));
    after(player, SECOND_US / 2);
    assert_true(player_point(player, PEN_DRAW, 5, 5));
    after(player, 1000);
    assert_true(player_point(player, PEN_DRAW, 155, 5));
    assert_in_range(after(player, SECOND_US).light[5 * WIDTH + 155], 200, 255);
    player_close(player);
}

static void a_drawn_spaceship_comes_back(void **state) {
    (void)state;
    struct player *player = at_cell_10(pattern("Life", "$2bo$3o!"));
    const struct camera camera = player_status(player).camera;
    const int32_t x = (int32_t)camera_pixel_x(&camera, 1) + 5;
    stroke(player, PEN_DRAW, x, x, (int32_t)camera_pixel_y(&camera, 0) + 5);
    const struct screen glider = after(player, 0);
    after(player, 119 * SECOND_US);
    assert_int_equal(player_status(player).population, 5);
    assert_int_equal(distance(after(player, SECOND_US), glider), 0);
    player_close(player);
}

static void a_stroke_with_more_tiles_than_fit_is_kept_in_the_tree(void **state) {
    (void)state;
    struct player *player = player_of(pattern("23/3/256", GLIDER));
    player_zoom(player, 1e-7, 0, 0);
    assert_true(player_point(player, PEN_DRAW, 0, 0) && player_point(player, PEN_DRAW, WIDTH, 0) &&
                player_point(player, PEN_DRAW, 0, HEIGHT) && player_point(player, PEN_UP, 0, 0));
    assert_true(universe_is_giant(player_status(player).drawing));
    assert_int_equal(player_status(player).population, 5 + 2 * 65536 + 1);
    assert_true(player_undo(player, -1));
    assert_int_equal(player_status(player).population, 5);
    player_close(player);
}

static void a_soup_covers_a_new_screen_through_restarts_and_undo(void **state) {
    (void)state;
    for (int undoes = 0; undoes < 2; undoes++) {
        struct player *player = player_of(scene(glow_scene_find("soup")));
        after(player, SECOND_US / 2);
        if (undoes) {
            stroke(player, PEN_DRAW, 0, WIDTH, 4);
            after(player, SECOND_US / 2);
        }
        assert_true((undoes || player_restart(player)) && player_resize(player, 640, 300));
        assert_true(player_undo(player, -1) && player_update(player, SECOND_US));
        player_fit(player);
        const struct player_status status = player_status(player);
        assert_int_equal(status.rule->bounds.width * (int32_t)status.camera.zoom, 640);
        player_close(player);
    }
}

static void slides_play_at_their_own_speed_under_a_held_pen(void **state) {
    (void)state;
    struct player *player = player_of(scene(0));
    struct player *fresh = player_of(two_words(false));
    struct source words = two_words(false);
    player_set_speed(player, 60000);
    assert_true(player_point(player, PEN_DRAW, 0, 0) && player_play(player, &words));
    assert_int_equal(distance(after(player, 2500000), after(fresh, 1500000)), 0);
    player_close(player);
    player_close(fresh);
}

static void playing_takes_no_census(void **state) {
    (void)state;
    struct player *player = at_cell_10(pattern("Life", GUN));
    after(player, 300 * SECOND_US);
    assert_int_equal(player_status(player).population, 36 + 10 * 5);
    assert_true(steps == 300 && copies + censuses == 0);
    player_close(player);
}

static void a_restart_keeps_a_drawing_on_a_soup_or_a_scene(void **state) {
    (void)state;
    for (int32_t i = 0; i < glow_scene_count(); i++) {
        struct player *player = player_of(scene(i));
        const struct screen before = after(player, 2 * SECOND_US);
        stroke(player, PEN_DRAW, 0, WIDTH, HEIGHT / 2);
        const struct screen drawn = after(player, 0);
        assert_int_not_equal(distance(drawn, before), 0);
        after(player, SECOND_US);
        assert_true(player_restart(player));
        assert_int_equal(distance(after(player, SECOND_US), drawn), 0);
        player_close(player);
    }
}

static void undo_and_redo_return_to_the_moments_around_each_stroke(void **state) {
    (void)state;
    enum { STROKES = 4 };
    struct screen seen[STROKES + 1];
    uint64_t generations[STROKES + 1];
    struct player *player = at_cell_10(pattern("Life", R_PENTOMINO));
    for (int i = 0; i <= STROKES; i++) {
        seen[i] = after(player, (uint32_t)(i + 1) * SECOND_US);
        generations[i] = player_status(player).generation;
        if (i < STROKES) {
            stroke(player, i == 2 ? PEN_ERASE : PEN_DRAW, 20, 120, 45 + 10 * i);
        }
    }
    for (int turn = 0; turn <= 2 * STROKES + 1; turn++) {
        const bool back = turn <= STROKES;
        const struct player_status status = player_status(player);
        assert_int_equal(back ? status.can_undo : status.can_redo, turn % (STROKES + 1) != STROKES);
        assert_true(player_undo(player, back ? -1 : 1));
        int wanted = back ? STROKES - 1 - turn : turn - STROKES;
        wanted = wanted < 0 ? 0 : wanted;
        wanted = wanted > STROKES ? STROKES : wanted;
        assert_int_equal(distance(after(player, 0), seen[wanted]), 0);
        assert_int_equal(player_status(player).generation, generations[wanted]);
    }
    assert_true(player_undo(player, -1));
    stroke(player, PEN_DRAW, 0, 0, 0);
    assert_false(player_status(player).can_redo);
    player_close(player);
}

static void the_oldest_strokes_are_forgotten(void **state) {
    (void)state;
    struct source source = pattern("Life", "!");
    source.cell = 2;
    struct player *player = player_of(source);
    for (int i = 0; i < HISTORY_MAX + 7; i++) {
        stroke(player, PEN_DRAW, i % 50 * 2, i % 50 * 2, i / 50 * 2);
    }
    while (player_status(player).can_undo) {
        assert_true(player_undo(player, -1));
    }
    assert_int_equal(player_status(player).population, 7);
    player_close(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stroke_costs_one_copy_and_one_step_however_long_it_is),
        cmocka_unit_test(from_afar_a_stroke_redraws_only_its_own_pixels_and_gets_them_right),
        cmocka_unit_test(a_stroke_across_the_end_of_a_generation_is_all_on_show),
        cmocka_unit_test(a_drawn_spaceship_comes_back),
        cmocka_unit_test(a_stroke_with_more_tiles_than_fit_is_kept_in_the_tree),
        cmocka_unit_test(a_soup_covers_a_new_screen_through_restarts_and_undo),
        cmocka_unit_test(slides_play_at_their_own_speed_under_a_held_pen),
        cmocka_unit_test(playing_takes_no_census),
        cmocka_unit_test(a_restart_keeps_a_drawing_on_a_soup_or_a_scene),
        cmocka_unit_test(undo_and_redo_return_to_the_moments_around_each_stroke),
        cmocka_unit_test(the_oldest_strokes_are_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
