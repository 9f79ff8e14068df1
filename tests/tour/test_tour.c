#include <malloc.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include "play/controls.h"
#include "tour/playlist.h"

#include <cmocka.h>

enum {
    WIDTH = 48,
    HEIGHT = 32,
    STEP_US = 200000,
    MINUTE_STEPS = 60 * SECOND_US / STEP_US,
    EXHIBITS_MAX = 256
};

static struct failure failure;
static const struct wishes no_wishes;

/* A "path" here is the pattern's own text. */
static void start(struct playlist *playlist, uint32_t seed, const char *const *paths,
                  int32_t count) {
    *playlist = (struct playlist){&no_wishes, calloc((size_t)count + 1, sizeof(char *)), count,
                                  .read = source_from_text};
    for (int32_t i = 0; i < count; i++) {
        playlist->paths[i] = strdup(paths[i]);
    }
    assert_true(playlist_start_tour(
        playlist, &(struct player_desc){WIDTH, HEIGHT, .format = GLOW_RGBA}, seed, &failure));
}

/* Returns the seconds until it moves on, or 0 if it does not in two minutes. */
static double seconds_to_next(struct playlist *playlist) {
    const int32_t index = playlist->index;
    for (int step = 1; step <= 2 * MINUTE_STEPS; step++) {
        assert_true(playlist_update(playlist, STEP_US));
        if (playlist->index != index) {
            return step * (double)STEP_US / SECOND_US;
        }
    }
    return 0;
}

static void every_exhibit_has_its_words_and_a_name_of_its_own(void **state) {
    (void)state;
    assert_in_range(gallery_count(), 40, EXHIBITS_MAX);
    for (int32_t i = 0; i < gallery_count(); i++) {
        const struct exhibit *exhibit = gallery_at(i);
        char line[EXHIBIT_LINE_BYTES];
        struct source source;
        assert_in_range(strlen(exhibit_line(exhibit, 'N', line)), 1, 27);
        assert_in_range(strlen(exhibit_line(exhibit, 'C', line)), 1, 80);
        assert_true(gallery_find(exhibit->name) == exhibit && glow_scene_find(exhibit->name) < 0);
        assert_true(
            source_from_exhibit(&source, exhibit, &(struct wishes){640, .height = 480}, &failure));
        assert_true(universe_census(source.start, MOMENT_LATEST, NULL).population > 0 &&
                    *source.warning == '\0');
        source_close(&source);
    }
}

static void an_exhibit_is_read_as_people_save_it(void **state) {
    (void)state;
    const char *const texts[] = {
        "\xEF\xBB\xBF#N  A #O title\r\n#S speed=4 side=9 fill=50 mirrors=4\r\nx=0,y=0\r\n!",
        "#S fill=50 mirrors=4 side=9 speed=4\r#N\tA #O title\rx=0,y=0\r!"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        const struct exhibit exhibit = {"", "", texts[i]};
        char line[EXHIBIT_LINE_BYTES];
        struct source source;
        assert_string_equal(exhibit_line(&exhibit, 'N', line), "A #O title");
        assert_string_equal(exhibit_line(&exhibit, 'O', line), "");
        assert_true(source_from_exhibit(&source, &exhibit, &(struct wishes){210, 210, .cell = 10},
                                        &failure));
        int64_t cells = 0;
        for (int64_t y = -10; y <= 10; y++) {
            for (int64_t x = -10; x <= 10; x++) {
                const uint8_t alive = universe_get(source.start, MOMENT_LATEST, x, y);
                assert_int_equal(universe_get(source.start, MOMENT_LATEST, -y, x), alive);
                assert_int_equal(universe_get(source.start, MOMENT_LATEST, y, x), alive);
                assert_true(alive == 0 || (llabs(x) <= 4 && llabs(y) <= 4));
                cells += alive;
            }
        }
        assert_in_range(cells, 10, 70);
        source_close(&source);
    }
    struct source source;
    const struct exhibit wrong = {"", "wrong", "#S fill=50 mirrors=2\nx=0,y=0\n!"};
    assert_false(source_from_exhibit(&source, &wrong, &no_wishes, &failure));
    assert_non_null(strstr(failure.text, "wrong: its #S line"));
}

static void a_seed_gives_its_own_order(void **state) {
    (void)state;
    struct tour tours[3];
    int differences[2] = {0};
    for (uint32_t i = 0; i < 3; i++) {
        assert_true(tour_open(&tours[i], 20, i / 2));
    }
    for (int i = 0; i < 100; i++) {
        const int32_t stop = tour_turn(&tours[0], 1);
        differences[0] += tour_turn(&tours[1], 1) != stop;
        differences[1] += tour_turn(&tours[2], 1) != stop;
    }
    assert_true(differences[0] == 0 && differences[1] > 80);
    for (int i = 0; i < 3; i++) {
        tour_close(&tours[i]);
    }
}

static size_t bytes_in_use(void) {
    const struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

static void hours_bring_no_repeat_no_dull_minute_and_no_growth(void **state) {
    (void)state;
    struct playlist playlist;
    int32_t visits[EXHIBITS_MAX] = {0};
    int32_t stops = 0;
    size_t least[2] = {SIZE_MAX, SIZE_MAX}; /* in the second hour, and in the last */
    uint32_t before[WIDTH * HEIGHT] = {0};
    int still_steps = 0;
    int steps_here = 0;
    int captioned_steps = 0;
    int32_t style = -1;
    start(&playlist, 1, NULL, 0);
    for (int step = 0; step < TOUR_MINUTES * MINUTE_STEPS; step++) {
        const int32_t index = playlist.index;
        const int hour = step / (60 * MINUTE_STEPS);
        assert_true(playlist_update(&playlist, STEP_US));
        const bool changed = memcmp(before, playlist.player->canvas.pixels, sizeof before) != 0;
        memcpy(before, playlist.player->canvas.pixels, sizeof before);
        still_steps = changed ? 0 : still_steps + 1;
        captioned_steps += *playlist_caption(&playlist) != '\0';
        assert_true(still_steps < MINUTE_STEPS / 6 && ++steps_here < MINUTE_STEPS);
        if (playlist.index != index) {
            assert_int_equal(visits[index]++, stops++ / gallery_count());
            assert_true(captioned_steps > 0 && playlist.player->look.style.index != style);
            style = playlist.player->look.style.index;
            steps_here = captioned_steps = 0;
        }
        if ((hour == 1 || hour == 7) && bytes_in_use() < least[hour / 7]) {
            least[hour / 7] = bytes_in_use();
        }
    }
    print_message("%d stops; at least %zu bytes in use in the second hour, and %zu in the last\n",
                  stops, least[0], least[1]);
    assert_true(stops >= TOUR_MINUTES * 2 && least[1] - least[1] / 20 <= least[0]);
    playlist_close(&playlist);
}

/* Two cells die at once, and leave the glider. The R-pentomino has much more to show. */
static void it_moves_on_from_a_glider_that_circles_a_torus(void **state) {
    (void)state;
    const char *const paths[] = {"x=0,y=0,rule=B3/S23:T101,97\nbo$2bo$3o5$20b2o!", "b2o$2o$bo!"};
    struct playlist playlist;
    start(&playlist, 0, paths, 2);
    for (int i = 0; i < 2; i++) {
        const bool is_dull = playlist.index == playlist.exhibits + playlist.scenes;
        assert_in_range(seconds_to_next(&playlist), is_dull ? 5 : 25, is_dull ? 9 : 35);
    }
    playlist_close(&playlist);
}

static void it_waits_for_a_user_and_keeps_a_chosen_theme(void **state) {
    (void)state;
    const char *const paths[] = {"3o!", "2o$2o!", "bo$2bo$3o!"};
    struct playlist playlist;
    start(&playlist, 0, paths, 3);
    player_set_paused(playlist.player, true);
    assert_true(seconds_to_next(&playlist) == 0);
    player_set_paused(playlist.player, false);
    player_pan(playlist.player, 1, 1);
    assert_true(seconds_to_next(&playlist) == 0);
    player_fit(playlist.player);
    const struct style chosen = style_next(&playlist.player->look.style);
    player_set_style(playlist.player, &chosen);
    for (int i = 0; i < 3; i++) {
        assert_true(seconds_to_next(&playlist) > 0);
        assert_int_equal(playlist.player->look.style.index, chosen.index);
    }
    playlist_close(&playlist);
}

static void a_bad_file_is_reported_once_and_passed_over(void **state) {
    (void)state;
    const char *const paths[] = {"3o!", "x=1,y=1,rule=WireWorld\nA!", "2o$2o!"};
    struct playlist playlist;
    int complaints = 0;
    start(&playlist, 0, paths, 3);
    for (int step = 0; step < 3 * MINUTE_STEPS; step++) {
        complaints += !playlist_update(&playlist, STEP_US);
        assert_null(strstr(playlist_name(&playlist), "WireWorld"));
    }
    assert_true(complaints == 1 && strstr(failure.text, "WireWorld") != NULL);
    playlist_close(&playlist);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_exhibit_has_its_words_and_a_name_of_its_own),
        cmocka_unit_test(an_exhibit_is_read_as_people_save_it),
        cmocka_unit_test(a_seed_gives_its_own_order),
        cmocka_unit_test(hours_bring_no_repeat_no_dull_minute_and_no_growth),
        cmocka_unit_test(it_moves_on_from_a_glider_that_circles_a_torus),
        cmocka_unit_test(it_waits_for_a_user_and_keeps_a_chosen_theme),
        cmocka_unit_test(a_bad_file_is_reported_once_and_passed_over),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
