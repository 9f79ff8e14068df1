/* What the show plays, and when it restarts. */
#include "support.h"

enum { WIDTH = 320, HEIGHT = 240, FRAME_US = 20000 };

static glow_show *open_scene(const glow_scene *scene) {
    glow_show_desc desc = {.width = WIDTH, .height = HEIGHT, .first = scene};
    return open_show(desc, GLOW_SHOW_SPARE);
}

static const glow_scene *built_in(const char *name) {
    return glow_scene_at(glow_scene_find(name));
}

/* Stops at the first of the `wanted` events, and returns whether one came. */
static bool play_until(glow_show *show, uint32_t wanted, uint32_t seconds) {
    for (uint32_t us = 0; us < seconds * SECOND_US; us += FRAME_US) {
        if ((glow_show_update(show, FRAME_US, 0) & wanted) != 0) {
            return true;
        }
    }
    return false;
}

/* Returns how many steps played before the restart, which must lead back to the start. */
static uint32_t steps_before_restart(const glow_scene *scene, glow_restart reason) {
    glow_show *show = open_scene(scene);
    glow_grid start = new_copy(&show->cells);
    uint32_t frames = 1;
    for (; (glow_show_update(show, FRAME_US, 0) & GLOW_EVENT_RESTART) == 0; frames++) {
        assert_in_range(frames, 0, 10000);
    }
    assert_int_equal(show->restart, reason);
    assert_int_equal(show->generation, 0);
    assert_same_field(&show->cells, &start);
    free(start.words);
    close_show(show);
    return frames * FRAME_US / SECOND_US;
}

static void assert_never_restarts(const glow_scene *scene) {
    glow_show *show = open_scene(scene);
    assert_false(play_until(show, GLOW_EVENT_RESTART, 200));
    close_show(show);
}

static void the_scenes_are_those_of_the_files_at_the_largest_cell(void **state) {
    (void)state;
    for (int32_t i = 0; i < SCENE_FILES; i++) {
        assert_string_equal(glow_scene_at(i)->name, scene_names[i]);
        assert_int_equal(glow_scene_find(scene_names[i]), i);
        glow_show *show = open_scene(i == 0 ? NULL : glow_scene_at(i));
        glow_grid grid = new_scene_grid(scene_names[i]);
        assert_same_field(&show->cells, &grid);
        glow_view view = show->view;
        assert_true(view.cell * grid.width <= WIDTH && view.cell * grid.height <= HEIGHT);
        assert_true((view.cell + 1) * grid.width > WIDTH || (view.cell + 1) * grid.height > HEIGHT);
        assert_in_range(WIDTH - view.cell * grid.width - 2 * view.x / GLOW_SUBPX, 0, 1);
        assert_in_range(HEIGHT - view.cell * grid.height - 2 * view.y / GLOW_SUBPX, 0, 1);
        free(grid.words);
        close_show(show);
    }
    assert_int_equal(glow_scene_find("soup"), SCENE_FILES);
    assert_int_equal(glow_scene_find("glider"), -1);
    assert_null(glow_scene_at(-1));
    assert_null(glow_scene_at(glow_scene_count()));
}

static void the_soup_fills_the_screen_and_each_takes_the_next_seed(void **state) {
    (void)state;
    glow_show_desc desc = {.width = WIDTH, .height = HEIGHT, .first = built_in("soup"), .seed = 5};
    glow_show *show = open_show(desc, GLOW_SHOW_SPARE);
    desc.seed = 6;
    glow_show *other = open_show(desc, GLOW_SHOW_SPARE);
    assert_int_equal(show->cells.width * show->view.cell, WIDTH);
    assert_int_equal(show->cells.height * show->view.cell, HEIGHT);
    assert_int_not_equal(glow_grid_hash(&show->cells), glow_grid_hash(&other->cells));
    glow_show_press(show, GLOW_BUTTON_RESTART);
    assert_true(play_until(show, GLOW_EVENT_RESTART, 2));
    assert_int_equal(show->restart, GLOW_RESTART_ASKED);
    assert_same_field(&show->cells, &other->cells);
    close_show(show);
    close_show(other);
}

static void gliders_restart_in_place_of_their_13th_step(void **state) {
    (void)state;
    assert_int_equal(steps_before_restart(built_in("gliders"), GLOW_RESTART_PLAYED), 12);
}

static void a_pattern_that_dies_or_freezes_restarts(void **state) {
    (void)state;
    const glow_scene diagonal = {.name = "gone at 3", .rle = "o$bo$2bo$3bo$4bo!"};
    const glow_scene row = {.name = "a beehive at 2", .rle = "4o!"};
    assert_in_range(steps_before_restart(&diagonal, GLOW_RESTART_DIED), 2, 3);
    assert_in_range(steps_before_restart(&row, GLOW_RESTART_FROZE), 2, 3);
}

static void a_pattern_that_decays_into_a_cycle_restarts_after_a_few_rounds(void **state) {
    (void)state;
    /* From generation 9 it is four blinkers. */
    assert_in_range(steps_before_restart(built_in("t-tetromino"), GLOW_RESTART_CYCLED), 13, 25);
}

static void oscillators_and_endless_or_still_scenes_run_on(void **state) {
    (void)state;
    assert_never_restarts(built_in("beacon"));
    assert_never_restarts(built_in("toad"));
    assert_never_restarts(built_in("pulsar"));
    assert_never_restarts(&(glow_scene){.name = "period 40", .rle = "#r 23/3:T10\nbo$2bo$3o!"});
    assert_never_restarts(&(glow_scene){.name = "endless", .rle = "o!", .endless = true});
    const glow_scene picture = {.name = "still", .rle = "o3bo!", .still = true};
    glow_show *show = open_scene(&picture);
    assert_false(play_until(show, GLOW_EVENT_RESTART, 20));
    assert_cells(&show->cells, picture.rle);
    close_show(show);
}

static void playing_and_skipping_follow_the_rule_in_force(void **state) {
    (void)state;
    const glow_rule high_life = {0x48, 0x0C};
    const glow_rule seeds = {0x04, 0};
    for (int source = 0; source < 3; source++) {
        glow_scene scene = {.name = "replicator", .rle = "#r B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!"};
        glow_show_desc desc = {.width = WIDTH, .height = HEIGHT, .first = &scene};
        scene.rule = source > 0 ? life : scene.rule;
        desc.rule = source > 1 ? seeds : desc.rule;
        const glow_rule expected[] = {high_life, life, seeds};
        glow_show *show = open_show(desc, GLOW_SHOW_SPARE);
        glow_grid grid = new_copy(&show->cells);
        glow_show_update(show, 3 * SECOND_US + FRAME_US, 0);
        glow_show_skip(show, 9);
        step_times(&grid, expected[source], 12);
        assert_int_equal(show->generation, 12);
        assert_same_field(&show->cells, &grid);
        free(grid.words);
        close_show(show);
    }
}

static void next_and_previous_go_round_the_list(void **state) {
    (void)state;
    const glow_scene blinker = {.name = "blinker", .rle = "3o!"};
    glow_show *show = open_scene(NULL);
    glow_show_set_scenes(show, &blinker, 1);
    int32_t count = glow_scene_count() + 1;
    for (int32_t i = 1; i <= count; i++) {
        glow_show_press(show, GLOW_BUTTON_NEXT);
        assert_true(play_until(show, GLOW_EVENT_SCENE, 2));
        assert_int_equal(show->scene_index, i % count);
    }
    glow_show_press(show, GLOW_BUTTON_PREVIOUS);
    assert_true(play_until(show, GLOW_EVENT_SCENE, 2));
    assert_string_equal(show->scene.name, "blinker");
    glow_show_press(show, GLOW_BUTTON_NEXT);
    glow_show_press(show, GLOW_BUTTON_NEXT);
    (void)play_until(show, 0, 3);
    assert_int_equal(show->scene_index, 1);
    close_show(show);
}

static void a_held_button_acts_once(void **state) {
    (void)state;
    glow_show *show = open_scene(NULL);
    int changes = 0;
    for (int i = 0; i < 100; i++) {
        uint16_t down = GLOW_BUTTON_PALETTE | GLOW_BUTTON_PAUSE;
        changes += (glow_show_update(show, FRAME_US, down) & GLOW_EVENT_PALETTE) != 0;
    }
    assert_true(changes == 1 && show->palette == 1 && show->pace.paused);
    uint32_t before = show->generation;
    glow_show_press(show, GLOW_BUTTON_STEP);
    (void)play_until(show, 0, 5);
    assert_int_equal(show->generation, before + 1);
    close_show(show);
}

static void a_refused_request_leaves_the_show_as_it_was(void **state) {
    (void)state;
    glow_show *show = open_scene(built_in("pulsar"));
    assert_int_equal(glow_show_play(show, &(glow_scene){.rle = "3o?"}), GLOW_ERR_CHARACTER);
    assert_int_equal(glow_show_play(show, &(glow_scene){.rle = "#r 23/3:P99\no!"}),
                     GLOW_ERR_MEMORY);
    assert_int_not_equal(glow_show_play(show, &(glow_scene){.rle = "9000o!"}), GLOW_OK);
    assert_int_equal(glow_show_select(show, glow_scene_count()), GLOW_ERR_ARGUMENT);
    assert_int_equal(glow_show_set_palette(show, glow_palette_count()), GLOW_ERR_ARGUMENT);
    assert_int_equal(glow_show_resize(show, 0, HEIGHT), GLOW_ERR_ARGUMENT);
    assert_false(play_until(show, GLOW_EVENT_SCENE | GLOW_EVENT_RESTART | GLOW_EVENT_PALETTE, 3));
    glow_grid pulsar = new_scene_grid("pulsar");
    assert_int_equal(show->generation, 3);
    assert_same_field(&show->cells, &pulsar);
    free(pulsar.words);
    close_show(show);
}

static void a_bad_descriptor_is_refused(void **state) {
    (void)state;
    glow_show_desc good = {.width = 64, .height = 64, .memory_size = GLOW_SHOW_BYTES(32, 32, 0)};
    good.memory = allocate(good.memory_size);
    glow_show show;
    for (int fault = 0; fault < 6; fault++) {
        glow_show_desc bad = good;
        int32_t *fields[] = {&bad.width, &bad.height,  &bad.cell,
                             &bad.cell,  &bad.palette, &bad.rows};
        const int32_t values[] = {0, GLOW_SCREEN_MAX + 1, GLOW_CELL_MIN - 1, GLOW_CELL_MAX + 1, -1,
                                  -1};
        *fields[fault] = values[fault];
        assert_int_equal(glow_show_init(&show, &bad), GLOW_ERR_ARGUMENT);
    }
    good.speed = GLOW_SPEED_MAX + 1;
    assert_int_equal(glow_show_init(&show, &good), GLOW_ERR_ARGUMENT);
    good.speed = GLOW_SPEED_MAX;
    assert_int_equal(glow_show_init(&show, &good), GLOW_OK);
    good.memory_size /= 2;
    assert_int_equal(glow_show_init(&show, &good), GLOW_ERR_MEMORY);
    free(good.memory);
}

static void a_painted_oscillator_runs_on(void **state) {
    (void)state;
    glow_show *show = open_scene(built_in("t-tetromino"));
    int32_t x = 0;
    int32_t y = 0;
    assert_false(glow_show_cell_at(show, 0, HEIGHT / 2, &x, &y));
    assert_true(glow_show_cell_at(show, WIDTH / 2, HEIGHT / 2, &x, &y));
    assert_true(x == 4 && y == 4);
    glow_show_paint(show, 4, -50, 4, 3, false);
    glow_show_update(show, 0, 0);
    assert_cells(&show->cells, "3o!");
    assert_false(play_until(show, GLOW_EVENT_RESTART, 60));
    close_show(show);
}

/* Draws a row of four, which freezes into a beehive, in place of all that there is. */
static void draw_a_row(glow_show *show) {
    for (int32_t y = 0; y < show->cells.height; y++) {
        glow_show_paint(show, 0, y, show->cells.width, y, false);
    }
    glow_show_paint(show, 2, 3, 5, 3, true);
}

static void assert_restarts_as(glow_show *show, const char *rle) {
    /* Frames are drawn, as their stamps share the memory. */
    for (uint32_t us = 0; (glow_show_update(show, FRAME_US, 0) & GLOW_EVENT_RESTART) == 0;
         us += FRAME_US) {
        assert_in_range(us, 0, 10 * SECOND_US);
        assert_non_null(glow_show_frame(show));
    }
    assert_int_equal(show->generation, 0);
    assert_cells(&show->cells, rle);
}

static void a_restart_goes_back_to_the_drawing_until_a_scene_is_played(void **state) {
    (void)state;
    const glow_scene field = {.rle = "#r 23/3:P32,32\n3o!"};
    /* Drawn at rest, in mid-generation and in a passage; with dots that fly, and that dissolve. */
    for (uint32_t i = 0; i < 12; i++) {
        const glow_show_desc desc = {WIDTH,      HEIGHT,          .columns = 32,
                                     .rows = 32, .first = &field, .max_dots = i % 2};
        glow_show *show =
            open_show(desc, i % 4 < 2 ? 4 * GLOW_GRID_WORDS(32, 32) : GLOW_SHOW_SPARE);
        glow_show_update(show, i / 4 * 100000, i / 4 == 2 ? GLOW_BUTTON_RESTART : 0);
        draw_a_row(show);
        glow_show_press(show, GLOW_BUTTON_RESTART);
        assert_restarts_as(show, "4o!");
        assert_int_equal(show->restart, GLOW_RESTART_ASKED);
        for (int round = 0; round < 2; round++) {
            assert_restarts_as(show, "4o!");
            assert_int_equal(show->restart, GLOW_RESTART_FROZE);
            assert_true(glow_grid_get(&show->cells, 2, 3));
        }
        assert_int_equal(glow_show_play(show, &field), GLOW_OK);
        assert_true(play_until(show, GLOW_EVENT_SCENE, 2));
        glow_show_press(show, GLOW_BUTTON_RESTART);
        assert_restarts_as(show, field.rle);
        close_show(show);
    }
}

static void with_no_room_for_the_drawing_a_restart_goes_back_to_the_scene(void **state) {
    (void)state;
    const glow_scene field = {.rle = "#r 23/3:P32,32\n3o!"};
    glow_show *show =
        open_show((glow_show_desc){WIDTH, HEIGHT, .columns = 32, .rows = 32, .first = &field}, 0);
    draw_a_row(show);
    assert_restarts_as(show, field.rle);
    close_show(show);
}

static void a_soup_has_cells_of_8_pixels_or_45_rows(void **state) {
    (void)state;
    assert_int_equal(glow_soup_cell(WIDTH, HEIGHT), 8);
    assert_int_equal(glow_soup_cell(1920, 1080), 24);
    assert_int_equal(glow_soup_cell(1080, 1920), 24);
    glow_show *show =
        open_show((glow_show_desc){1920, 1080, .first = built_in("soup"), .seed = 4}, 0);
    glow_grid soup = new_grid(80, 45, false);
    glow_grid_soup(&soup, 4, GLOW_SOUP_PERCENT);
    assert_same_field(&show->cells, &soup);
    free(soup.words);
    close_show(show);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_scenes_are_those_of_the_files_at_the_largest_cell),
        cmocka_unit_test(the_soup_fills_the_screen_and_each_takes_the_next_seed),
        cmocka_unit_test(gliders_restart_in_place_of_their_13th_step),
        cmocka_unit_test(a_pattern_that_dies_or_freezes_restarts),
        cmocka_unit_test(a_pattern_that_decays_into_a_cycle_restarts_after_a_few_rounds),
        cmocka_unit_test(oscillators_and_endless_or_still_scenes_run_on),
        cmocka_unit_test(playing_and_skipping_follow_the_rule_in_force),
        cmocka_unit_test(next_and_previous_go_round_the_list),
        cmocka_unit_test(a_held_button_acts_once),
        cmocka_unit_test(a_refused_request_leaves_the_show_as_it_was),
        cmocka_unit_test(a_bad_descriptor_is_refused),
        cmocka_unit_test(a_painted_oscillator_runs_on),
        cmocka_unit_test(a_restart_goes_back_to_the_drawing_until_a_scene_is_played),
        cmocka_unit_test(with_no_room_for_the_drawing_a_restart_goes_back_to_the_scene),
        cmocka_unit_test(a_soup_has_cells_of_8_pixels_or_45_rows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
