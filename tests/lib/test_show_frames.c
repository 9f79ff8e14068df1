/* What the show draws: it reports all that changes, and it never jumps. */
#include "support.h"

enum { WIDTH = 126, HEIGHT = 94, AMPLE = 1 << 16 };

/* Frames this close differ by at most JUMP levels; a cut between pictures differs by 255. */
enum { CLOSE_US = 2000, JUMP = 64 };

/* A show, and the last frame that was seen of it. */
typedef struct display {
    glow_show *show;
    glow_changes changes;
    uint32_t *words;
    uint8_t *light;
    uint32_t events;
    size_t redrawn;
} display;

static void set_screen(display *seen, int32_t width, int32_t height) {
    free(seen->words);
    free(seen->light);
    seen->words = allocate(4 * GLOW_CHANGES_WORDS(width, height));
    seen->light = allocate((size_t)width * (size_t)height);
    glow_changes_init(&seen->changes, seen->words, width, height);
}

/* Checks the reported regions, and returns the largest change of a pixel. */
static int watch_frame(display *seen, uint32_t elapsed_us) {
    glow_rect screen = {0, 0, seen->changes.width, seen->changes.height};
    seen->events = glow_show_update(seen->show, elapsed_us, 0);
    uint8_t *light = draw_frame(glow_show_frame(seen->show), screen);
    seen->redrawn = assert_changes_cover(&seen->changes, 0, seen->light, light);
    int change = largest_difference(seen->light, light, pixels_in(screen));
    free(seen->light);
    seen->light = light;
    return change;
}

static display *open_display(glow_show_desc desc, size_t spare) {
    display *seen = calloc(1, sizeof *seen);
    desc.width = desc.width != 0 ? desc.width : WIDTH;
    desc.height = desc.height != 0 ? desc.height : HEIGHT;
    desc.changes = &seen->changes;
    set_screen(seen, desc.width, desc.height);
    seen->show = open_show(desc, spare);
    (void)watch_frame(seen, 0);
    return seen;
}

static void close_display(display *seen) {
    close_show(seen->show);
    free(seen->words);
    free(seen->light);
    free(seen);
}

/* Returns the events of that time. */
static uint32_t watch_closely(display *seen, uint32_t ms) {
    uint32_t events = 0;
    for (uint32_t us = 0; us < ms * 1000; us += CLOSE_US) {
        int change = watch_frame(seen, CLOSE_US);
        if (change > JUMP) {
            fail_msg("%s, generation %u, t %u, events %u: a pixel jumped by %d after %u us",
                     seen->show->scene.name, seen->show->generation, seen->show->picture.t,
                     seen->events, change, us);
        }
        events |= seen->events;
    }
    return events;
}

static void meddle(display *seen, uint32_t *seed) {
    glow_show *show = seen->show;
    int32_t a = random_between(seed, -2, 16);
    int32_t b = random_between(seed, -2, 16);
    switch (random_between(seed, 0, 30)) {
    case 0:
    case 1:
    case 2:
        glow_show_press(show, (uint16_t)(1U << random_between(seed, 0, 7)));
        break;
    case 3:
        assert_int_equal(glow_show_select(show, (a + 2) % glow_scene_count()), GLOW_OK);
        break;
    case 4:
        glow_show_paint(show, a, b, b + 3, a, random_flag(seed));
        break;
    case 5:
        glow_show_skip(show, (uint32_t)(a + 2));
        break;
    case 6:
        set_screen(seen, WIDTH + 3 * a, HEIGHT - b);
        assert_int_equal(glow_show_resize(show, seen->changes.width, seen->changes.height),
                         GLOW_OK);
        break;
    case 7:
        show->pace.paused = false;
        break;
    default:
        break;
    }
}

static void no_pixel_changes_outside_the_regions_whatever_is_done(void **state) {
    (void)state;
    static const size_t spares[] = {0, 700, GLOW_SHOW_SPARE, AMPLE};
    for (uint32_t round = 0; round < 16; round++) {
        uint32_t seed = round;
        glow_show_desc desc = {.first = glow_scene_at((int32_t)round % glow_scene_count())};
        desc.coarse = random_flag(&seed);
        desc.glow_room = random_flag(&seed);
        desc.match_effort = random_flag(&seed) ? 500 : 0;
        desc.rule = round % 5 == 4 ? random_rule(&seed) : desc.rule;
        display *seen = open_display(desc, spares[round % COUNT(spares)]);
        for (int frame = 0; frame < 300; frame++) {
            meddle(seen, &seed);
            int32_t longest_us = frame % 16 == 0 ? 4000000 : 200000;
            (void)watch_frame(seen, (uint32_t)random_between(&seed, 0, longest_us));
        }
        close_display(seen);
    }
}

static void a_rest_redraws_nothing_and_a_new_palette_everything(void **state) {
    (void)state;
    display *seen = open_display((glow_show_desc){0}, GLOW_SHOW_SPARE);
    glow_show_press(seen->show, GLOW_BUTTON_PAUSE);
    (void)watch_frame(seen, SECOND_US);
    (void)watch_frame(seen, SECOND_US);
    assert_int_equal(seen->redrawn, 0);
    assert_int_equal(glow_show_set_palette(seen->show, 2), GLOW_OK);
    (void)watch_frame(seen, 0);
    assert_int_equal(seen->redrawn, WIDTH * HEIGHT);
    assert_int_equal(seen->events, GLOW_EVENT_PALETTE);
    close_display(seen);
}

static void restarts_never_jump(void **state) {
    (void)state;
    static const glow_scene scenes[] = {{.name = "dies", .rle = "o$bo$2bo!"},
                                        {.name = "freezes", .rle = "4o!"},
                                        {.name = "played", .rle = "b2o$2o$bo!", .last_step = 3}};
    for (size_t i = 0; i < COUNT(scenes); i++) {
        display *seen = open_display((glow_show_desc){.first = &scenes[i]}, GLOW_SHOW_SPARE);
        (void)watch_frame(seen, 900000);
        assert_true(watch_closely(seen, 3200) & GLOW_EVENT_RESTART);
        close_display(seen);
    }
}

/* Goes round the scenes, asking for the next one at each of these waits in turn: in a morph, just
 * after one, and in mid-generation. */
static void tour(glow_show_desc desc, size_t spare) {
    static const uint32_t waits_ms[] = {1500, 400, 1100, 700, 1400, 30, 2200};
    display *seen = open_display(desc, spare);
    for (int32_t i = 0; i < glow_scene_count(); i++) {
        glow_show_press(seen->show, GLOW_BUTTON_NEXT);
        (void)watch_closely(seen, waits_ms[(size_t)i % COUNT(waits_ms)]);
    }
    assert_string_equal(seen->show->scene.name, desc.first->name);
    close_display(seen);
}

static void scene_changes_never_jump(void **state) {
    (void)state;
    tour((glow_show_desc){.first = glow_scene_at(0)}, AMPLE);
    tour((glow_show_desc){.first = glow_scene_at(6), .coarse = true, .match_effort = 200},
         GLOW_SHOW_SPARE);
}

static void more_dots_than_fit_dissolve_without_a_jump(void **state) {
    (void)state;
    glow_show_desc desc = {.first = glow_scene_at(glow_scene_find("soup")), .cell = 4};
    desc.columns = desc.rows = 32;
    display *seen = open_display(desc, 0);
    assert_true(glow_grid_population(&seen->show->cells) * sizeof(glow_dot) >
                GLOW_SHOW_BYTES(32, 32, 0));
    (void)watch_closely(seen, 300);
    glow_show_press(seen->show, GLOW_BUTTON_RESTART);
    assert_true(watch_closely(seen, 700) & GLOW_EVENT_RESTART);
    glow_show_press(seen->show, GLOW_BUTTON_NEXT);
    assert_true(watch_closely(seen, 2500) & GLOW_EVENT_SCENE);
    glow_show_press(seen->show, GLOW_BUTTON_NEXT);
    (void)watch_closely(seen, 600);
    assert_non_null(seen->show->picture.morph);
    assert_int_equal(glow_show_select(seen->show, glow_scene_find("soup")), GLOW_OK);
    assert_true(watch_closely(seen, 2500) & GLOW_EVENT_SCENE);
    close_display(seen);
}

static void a_picture_flies_only_if_it_has_at_most_max_dots(void **state) {
    (void)state;
    enum { GLIDERS_DOTS = 20 };
    for (uint32_t most = GLIDERS_DOTS - 1; most <= GLIDERS_DOTS; most++) {
        display *seen = open_display((glow_show_desc){.max_dots = most}, AMPLE);
        glow_show_press(seen->show, GLOW_BUTTON_NEXT);
        (void)watch_closely(seen, 100);
        assert_int_equal(seen->show->picture.morph != NULL, most == GLIDERS_DOTS);
        close_display(seen);
    }
}

static void the_frame_rate_changes_no_pixel(void **state) {
    (void)state;
    display *slow = open_display((glow_show_desc){0}, GLOW_SHOW_SPARE);
    display *fast = open_display((glow_show_desc){0}, GLOW_SHOW_SPARE);
    for (int frame = 0; frame < 100; frame++) {
        for (int i = 0; i < 29; i++) {
            glow_show_update(fast->show, 10000, 0);
        }
        (void)watch_frame(fast, 10000);
        (void)watch_frame(slow, 300000);
        assert_int_equal(largest_difference(slow->light, fast->light, WIDTH * HEIGHT), 0);
    }
    close_display(slow);
    close_display(fast);
}

static void the_documented_spare_lets_every_scene_morph_on_a_small_screen(void **state) {
    (void)state;
    display *seen = open_display((glow_show_desc){.width = 320, .height = 240}, GLOW_SHOW_SPARE);
    for (int32_t i = 0; i <= SCENE_FILES; i++) {
        glow_show_press(seen->show, GLOW_BUTTON_NEXT);
        (void)watch_frame(seen, 600000);
        assert_non_null(seen->show->picture.morph);
        assert_null(seen->show->picture.plan);
        (void)watch_frame(seen, 2 * SECOND_US);
    }
    close_display(seen);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_pixel_changes_outside_the_regions_whatever_is_done),
        cmocka_unit_test(a_rest_redraws_nothing_and_a_new_palette_everything),
        cmocka_unit_test(restarts_never_jump),
        cmocka_unit_test(scene_changes_never_jump),
        cmocka_unit_test(a_picture_flies_only_if_it_has_at_most_max_dots),
        cmocka_unit_test(more_dots_than_fit_dissolve_without_a_jump),
        cmocka_unit_test(the_frame_rate_changes_no_pixel),
        cmocka_unit_test(the_documented_spare_lets_every_scene_morph_on_a_small_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
