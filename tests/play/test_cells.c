/* Patterns and scenes: how they are drawn, and what the controls do to them. */
#include "support.h"

#include <string.h>

#include "play/director.h"

static const glow_rect all = {0, 0, WIDTH, HEIGHT};

static void assert_as_the_show(struct source source, const glow_scene *first) {
    static uint64_t memory[GLOW_SHOW_BYTES(WIDTH, HEIGHT, 1 << 18) / sizeof(uint64_t)];
    static uint64_t scratch[GLOW_SCRATCH_BYTES(WIDTH, 16) / sizeof(uint64_t)];
    glow_show show;
    const glow_show_desc desc = {.width = WIDTH,
                                 .height = HEIGHT,
                                 .memory = memory,
                                 .memory_size = sizeof memory,
                                 .first = first,
                                 .glow_room = source.glow_room};
    assert_int_equal(glow_show_init(&show, &desc), GLOW_OK);
    struct player *player = player_of(source);
    for (int frame = 0; frame < 50; frame++) {
        struct screen expected;
        const glow_target target = {expected.light, .scratch = scratch,
                                    .scratch_size = sizeof scratch};
        glow_show_update(&show, 410000, 0);
        glow_frame_draw(glow_show_frame(&show), all, &target);
        assert_int_equal(distance(after(player, 410000), expected), 0);
    }
    player_close(player);
}

static void scenes_and_their_restarts_are_drawn_as_the_library_draws_them(void **state) {
    (void)state;
    for (int32_t i = 0; i < glow_scene_count(); i++) {
        assert_as_the_show(scene(i), glow_scene_at(i));
    }
    struct source torus = pattern("B3/S23:T8,6", GLIDER);
    torus.glow_room = false;
    assert_as_the_show(torus, &(glow_scene){.rle = "x=0,y=0,rule=B3/S23:T8,6\n" GLIDER});
}

static void a_view_is_a_piece_of_a_wider_one(void **state) {
    (void)state;
    struct source source = pattern("Life", GUN);
    source.cell = 9;
    struct player *player = player_of(source);
    const struct screen wide = after(player, 7500000);
    player_pan(player, 37, 0);
    const struct screen moved = after(player, 0);
    for (size_t y = 0; y < HEIGHT; y++) {
        assert_memory_equal(&moved.light[y * WIDTH + 37], &wide.light[y * WIDTH], WIDTH - 37);
    }
    player_close(player);
}

static void a_followed_spaceship_comes_back_to_the_same_picture(void **state) {
    (void)state;
    struct source source = pattern("Life", GLIDER);
    source.follow.period = (struct period){4, 1, 1};
    source.endless = true;
    struct player *player = player_of(source);
    const struct screen first = after(player, 0);
    struct screen last = first;
    for (int frame = 0; frame < 400; frame++) {
        const struct screen screen = after(player, SECOND_US / 100);
        assert_in_range(distance(screen, last), 1, 24);
        last = screen;
    }
    assert_int_equal(distance(last, first), 0);
    player_close(player);
}

static void dying_cells_are_dimmer_at_each_state(void **state) {
    (void)state;
    struct source source = pattern("/2/5", "A!");
    source.view = (struct region){0, 0, 1, 1};
    source.endless = true;
    struct player *player = player_of(source);
    int light = after(player, 0).light[PIXELS / 2 + WIDTH / 2];
    assert_int_equal(light, 255);
    for (int step = 1; step <= 4; step++) {
        const int next = after(player, SECOND_US).light[PIXELS / 2 + WIDTH / 2];
        assert_in_range(next, step < 4 ? 30 : 0, step < 4 ? light - 20 : 0);
        light = next;
    }
    player_close(player);
}

static void an_even_agar_has_even_density_at_any_scale(void **state) {
    (void)state;
    struct universe *universe = universe_of("B3/S23:T4000,4000", "!");
    for (int64_t y = -2000; y < 2000; y += 2) {
        assert_true(universe_set(universe, -2000, y, 4000, 1));
    }
    struct source source = {.start = universe, .view = {-100, -100, 200, 200}};
    struct player *player = player_of(source);
    for (int notch = 0; notch < 5; notch++) {
        const struct screen screen = after(player, 0);
        struct screen even;
        memset(even.light, screen.light[0], PIXELS);
        assert_in_range(screen.light[0], 200, 255);
        assert_in_range(distance(screen, even), 0, 12);
        player_zoom(player, 0.53, (double)WIDTH / 2, (double)HEIGHT / 2);
    }
    player_close(player);
}

static void two_gliders_a_billion_cells_apart_both_show(void **state) {
    (void)state;
    struct player *player =
        player_of(pattern("Life", "bo$2bo$3o$1000000001bo$1000000002bo$1000000000b3o!"));
    const struct screen screen = after(player, SECOND_US / 2);
    int bright[2] = {0};
    for (size_t i = 0; i < PIXELS; i++) {
        bright[i % WIDTH > WIDTH / 2] += screen.light[i] > 128;
    }
    assert_in_range(bright[0], 1, 9);
    assert_in_range(bright[1], 1, 9);
    player_close(player);
}

static void every_change_of_source_flows_and_ends_on_its_picture(void **state) {
    (void)state;
    struct source sources[] = {pattern("Life", GUN),
                               pattern("345/2/4", ".2A.CB$3AB2.A$.A.2A$CB2.3A!"),
                               two_words(false),
                               pattern("Life", "2o$2o900$900b2o$900b2o!"),
                               clock_face(),
                               two_words(true),
                               scene(4),
                               two_words(false),
                               scene(6),
                               clock_face(),
                               pattern("345/2/4", "3AB!"),
                               two_words(false),
                               scene(2)};
    struct player *player = player_of(scene(0));
    player_set_paused(player, true);
    struct screen last = after(player, 0);
    for (size_t i = 0; i < sizeof sources / sizeof *sources; i++) {
        struct source copy;
        assert_true(source_copy(&copy, &sources[i], &failure));
        assert_true(player_play(player, &copy));
        assert_in_range(distance(after(player, 0), last), 0, 4);
        for (int frame = 0; frame < 420; frame++) {
            const struct screen screen = after(player, SECOND_US / 400);
            assert_in_range(distance(screen, last), 0, 100);
            last = screen;
        }
        struct player *fresh = player_of(sources[i]);
        assert_int_equal(distance(last, after(fresh, 0)), 0);
        assert_true(player_status(player).resting);
        player_close(fresh);
    }
    player_close(player);
}

static void steps_back_retrace_the_run_and_stop_at_its_start(void **state) {
    (void)state;
    enum { STEPS = 300 };
    static struct screen seen[STEPS];
    struct player *player = player_of(pattern("Life", R_PENTOMINO));
    for (size_t i = 0; i < STEPS; i++) {
        seen[i] = after(player, i == 0 ? 0 : SECOND_US);
    }
    for (size_t i = STEPS - 1; i-- > 0;) {
        assert_true(player_step_back(player));
        assert_int_equal(distance(after(player, SECOND_US), seen[i]), 0);
        assert_int_equal(player_status(player).generation, i);
    }
    assert_false(player_status(player).can_step_back);
    assert_true(player_step_back(player));
    assert_int_equal(distance(after(player, SECOND_US), seen[0]), 0);
    player_close(player);
}

static void steps_asked_for_while_a_restart_waits_follow_it(void **state) {
    (void)state;
    struct player *player = player_of(pattern("Life", R_PENTOMINO));
    after(player, 5 * SECOND_US + SECOND_US / 2);
    assert_true(player_restart(player));
    for (int i = 0; i < 3; i++) {
        player_step(player);
    }
    for (int i = 0; i < 10; i++) {
        after(player, SECOND_US);
    }
    assert_int_equal(player_status(player).generation, 3);
    player_close(player);
}

static void a_drawing_evolves_and_is_what_a_restart_brings_back(void **state) {
    (void)state;
    struct source source = pattern("Life", "!");
    source.cell = 10;
    struct player *player = player_of(source);
    stroke(player, PEN_DRAW, 45, 85, 65);
    const struct screen drawn = after(player, 0);
    assert_int_equal(player_status(player).population, 5);
    after(player, SECOND_US);
    assert_int_equal(player_status(player).population, 9);
    assert_true(player_restart(player));
    assert_int_equal(distance(after(player, SECOND_US), drawn), 0);
    player_close(player);
}

static void act_at_random(struct player *player, uint32_t *seed) {
    static const char *const rules[] = {"Life", "23/3/5", "B3/S23:T40,30"};
    const int32_t x = (int32_t)random_below(seed, WIDTH);
    const int32_t y = (int32_t)random_below(seed, HEIGHT);
    const uint32_t deed = random_below(seed, 60);
    if (deed < 2) {
        struct source source =
            deed == 0 ? scene(x % glow_scene_count()) : pattern(rules[x % 3], R_PENTOMINO);
        assert_true(player_play(player, &source));
    } else if (deed == 2) {
        player_zoom(player, y % 2 == 0 ? 0.2 : 3, x, y);
    } else if (deed == 3) {
        player_pan(player, x - 80, y - 60);
    } else if (deed == 4) {
        assert_true(player_point(player, x % 4 != 0 ? PEN_DRAW : PEN_ERASE, x, y));
    } else if (deed == 5) {
        assert_true(player_step_back(player));
    } else if (deed == 6) {
        player_fit(player);
    } else if (deed == 7) {
        assert_true(player_undo(player, x % 3 == 0 ? 1 : -1));
    } else if (deed == 8) {
        assert_true(player_restart(player));
    } else if (deed == 9) {
        struct source words = two_words(x % 2 == 0);
        assert_true(x % 3 != 0 || player_play(player, &words));
        source_close(&words);
    } else if (deed < 30) {
        assert_true(player_point(player, PEN_UP, x, y));
    } else if (deed < 37) {
        player_set_paused(player, false);
        player_set_speed(player, 500 + 30 * (uint32_t)x);
    }
}

/* One player draws only what it has marked, and its twin is made to draw everything. */
static void no_pixel_changes_outside_the_marked_regions(void **state) {
    (void)state;
    struct player *players[] = {player_of(scene(0)), player_of(scene(0))};
    uint32_t seeds[] = {1, 1};
    int partial = 0;
    for (int frame = 0; frame < 2000; frame++) {
        struct screen screens[2];
        for (int i = 0; i < 2; i++) {
            act_at_random(players[i], &seeds[i]);
            glow_changes_mark(&players[i]->canvas.changes, i == 0 ? (glow_rect){0} : all);
            screens[i] = after(players[i], random_below(&seeds[i], 600000));
        }
        assert_int_equal(distance(screens[0], screens[1]), 0);
        const glow_rect changed = players[0]->canvas.changed;
        partial += changed.width != 0 && changed.width * changed.height < PIXELS;
    }
    assert_in_range(partial, 100, 2000);
    player_close(players[0]);
    player_close(players[1]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(scenes_and_their_restarts_are_drawn_as_the_library_draws_them),
        cmocka_unit_test(a_view_is_a_piece_of_a_wider_one),
        cmocka_unit_test(a_followed_spaceship_comes_back_to_the_same_picture),
        cmocka_unit_test(dying_cells_are_dimmer_at_each_state),
        cmocka_unit_test(an_even_agar_has_even_density_at_any_scale),
        cmocka_unit_test(two_gliders_a_billion_cells_apart_both_show),
        cmocka_unit_test(every_change_of_source_flows_and_ends_on_its_picture),
        cmocka_unit_test(steps_back_retrace_the_run_and_stop_at_its_start),
        cmocka_unit_test(steps_asked_for_while_a_restart_waits_follow_it),
        cmocka_unit_test(a_drawing_evolves_and_is_what_a_restart_brings_back),
        cmocka_unit_test(no_pixel_changes_outside_the_marked_regions),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
