/* The player in the radiant look: what it remembers of cells, and that nothing jumps. */
#include "support.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "play/film.h"
#include "play/words.h"

enum { BYTES = 4 * PIXELS, SOUP = 6 };

struct frame {
    uint8_t bytes[BYTES];
};

static const char acorn[] = "bo$3bo$2o2b3o!";
static const char glider[] = "bo$2bo$3o!";

static struct player *radiant_player(struct source source) {
    struct player *player =
        player_open(&(struct player_desc){WIDTH, HEIGHT, .format = GLOW_RGBA}, &source, &failure);
    assert_non_null(player);
    assert_true(player->look.style.radiant);
    return player;
}

static struct frame frame_after(struct player *player, uint32_t elapsed_us) {
    struct frame frame;
    assert_true(player_update(player, elapsed_us));
    memcpy(frame.bytes, player->canvas.pixels, BYTES);
    return frame;
}

/* The mean difference of a byte. */
static double apart(struct frame a, struct frame b) {
    double sum = 0;
    for (size_t i = 0; i < BYTES; i++) {
        sum += abs(a.bytes[i] - b.bytes[i]);
    }
    return sum / BYTES;
}

static void every_generation_counts_whether_it_is_drawn_or_not(void **state) {
    (void)state;
    struct player *slow = radiant_player(scene(SOUP));
    struct player *fast = radiant_player(scene(SOUP));
    for (int32_t i = 0; i < 4 * 20; i++) {
        frame_after(slow, SECOND_US / 4);
    }
    assert_true(apart(frame_after(slow, 300000), frame_after(fast, 20300000)) == 0);
    player_close(slow);
    player_close(fast);
}

static void colours_stay_with_their_cells_when_the_camera_comes_back(void **state) {
    (void)state;
    struct player *moved = radiant_player(pattern("Life", acorn));
    struct player *still = radiant_player(pattern("Life", acorn));
    frame_after(moved, 30 * SECOND_US);
    for (int32_t i = 0; i < 20; i++) {
        const double cell = camera_scale(&moved->camera);
        player_pan(moved, (i < 10 ? 16 : -16) * cell, 0);
        frame_after(moved, SECOND_US);
    }
    assert_true(apart(frame_after(moved, 400000), frame_after(still, 50400000)) == 0);
    player_close(moved);
    player_close(still);
}

static void a_step_back_and_a_change_of_look_find_the_same_colours(void **state) {
    (void)state;
    struct player *player = radiant_player(scene(SOUP));
    struct player *classic = radiant_player(scene(SOUP));
    const struct style other = style_other_look(&classic->look.style);
    player_set_style(classic, &other);
    const struct frame tenth = frame_after(player, 10 * SECOND_US);
    const struct frame plain = frame_after(classic, 10 * SECOND_US);
    player_set_style(classic, &player->look.style);
    assert_true(apart(frame_after(classic, 0), tenth) == 0);
    frame_after(player, SECOND_US);
    assert_true(player_step_back(player));
    assert_true(apart(frame_after(player, SECOND_US), tenth) == 0);
    player_set_style(player, &other);
    assert_true(apart(frame_after(player, 0), plain) == 0);
    player_close(player);
    player_close(classic);
}

static void a_step_back_from_a_late_generation_starts_where_it_was(void **state) {
    (void)state;
    struct source source = pattern("B3/S23:T60,50", acorn);
    source.endless = true;
    struct player *player = radiant_player(source);
    player_set_speed(player, GLOW_SPEED_MAX);
    const struct frame late = frame_after(player, 5 * SECOND_US);
    assert_true(player_step_back(player));
    assert_true(apart(frame_after(player, 0), late) < 0.02);
    player_close(player);
}

static void zooming_out_into_density_has_no_pop(void **state) {
    (void)state;
    struct player *player = radiant_player(pattern("Life", acorn));
    frame_after(player, 150 * SECOND_US + 400000);
    static const double cells[] = {4, 3, 2.5, 2, 1};
    for (size_t i = 0; i < sizeof cells / sizeof *cells; i++) {
        player_aim(player, 0, 0, HEIGHT / (cells[i] + 0.001));
        const struct frame nearer = frame_after(player, 0);
        player_aim(player, 0, 0, HEIGHT / (cells[i] - 0.001));
        const double crossing = apart(frame_after(player, 0), nearer);
        assert_true(crossing > 0 && crossing < 0.5);
    }
    player_close(player);
}

/* No frame differs from the last by much more than those round it do. */
static void assert_flows(struct player *player, int32_t frames) {
    enum { FRAME_US = 10000 };
    struct frame last = frame_after(player, 0);
    double steps[3] = {INFINITY, 0, 0};
    for (int32_t i = 0; i < frames; i++) {
        const struct frame frame = frame_after(player, FRAME_US);
        steps[2] = apart(last, frame);
        assert_true(steps[1] < 0.1 + 1.5 * fmax(steps[0], steps[2]));
        steps[0] = i == 0 ? INFINITY : steps[1];
        steps[1] = steps[2];
        last = frame;
    }
}

static void morphs_start_and_end_without_a_jump(void **state) {
    (void)state;
    struct player *player = radiant_player(scene(SOUP));
    struct source sources[] = {pattern("Life", acorn), scene(4), two_words(true),
                               pattern("345/2/4", "2AB$.C2A!")};
    const int32_t frames[] = {60, 150, 1000, 150};
    struct frame before = frame_after(player, 7 * SECOND_US);
    for (size_t i = 0; i < sizeof frames / sizeof *frames; i++) {
        assert_true(player_play(player, &sources[i]));
        assert_true(apart(frame_after(player, 0), before) == 0);
        assert_flows(player, frames[i]);
        before = frame_after(player, 0);
    }
    player_close(player);
}

static void a_loop_settles_before_its_first_frame(void **state) {
    (void)state;
    static const char *const loops[] = {glider, "2bo4bo$2ob4ob2o$2bo4bo!"};
    for (size_t i = 0; i < 2; i++) {
        struct source source = pattern("Life", loops[i]);
        assert_true(film_frame(
            &source, &(struct wishes){WIDTH, HEIGHT, .loop = true, .radiant = true}, &failure));
        const uint32_t period = source.follow.period.generations;
        struct player *player = radiant_player(source);
        const struct frame first = frame_after(player, 0);
        assert_true(apart(frame_after(player, period * SECOND_US - 1), first) < 0.03);
        assert_true(apart(frame_after(player, 1), first) == 0);
        player_close(player);
    }
}

static void obey_at_random(struct player *player, unsigned short seed[3]) {
    const int32_t x = (int32_t)(nrand48(seed) % WIDTH);
    struct source sources[] = {scene(x % 7), pattern("345/2/9", acorn),
                               pattern("LifeHistory", glider), two_words(true)};
    const struct style style = style_at(x % style_count());
    switch (nrand48(seed) % 14) {
    case 0:
        assert_true(player_play(player, &sources[x % 4]));
        break;
    case 1:
        player_zoom(player, 0.3 + x / 100.0, x, 40);
        break;
    case 2:
        player_pan(player, 3 * x - 240, 7);
        break;
    case 3:
        stroke(player, x % 2 ? PEN_DRAW : PEN_ERASE, x, x + 30, 60);
        break;
    case 4:
        assert_true(x % 2 ? player_undo(player, -1) : player_step_back(player));
        break;
    case 5:
        player_set_style(player, &style);
        break;
    case 6:
        assert_true(player_resize(player, WIDTH - x % 9, HEIGHT - x % 5));
        break;
    default:
        player_set_paused(player, false);
    }
    for (size_t i = 0; i < sizeof sources / sizeof *sources; i++) {
        source_close(&sources[i]);
    }
}

static void drawing_only_what_changes_leaves_the_whole_picture_right(void **state) {
    (void)state;
    unsigned short seed[3] = {1};
    struct player *player = radiant_player(pattern("Life", acorn));
    struct canvas *canvas = &player->canvas;
    int32_t partial = 0;
    for (int32_t i = 0; i < 600; i++) {
        obey_at_random(player, seed);
        assert_true(player_update(player, (uint32_t)(nrand48(seed) % 900000)));
        const size_t size = 4 * (size_t)canvas->width * (size_t)canvas->height;
        struct frame drawn;
        memcpy(drawn.bytes, canvas->pixels, size);
        partial += canvas->changed.width != 0 && canvas->changed.width < canvas->width;
        glow_changes_mark(&canvas->changes, (glow_rect){0, 0, WIDTH, HEIGHT});
        canvas_draw(canvas, &player->look);
        assert_memory_equal(drawn.bytes, canvas->pixels, size);
    }
    assert_true(partial > 20);
    player_close(player);
}

static void cells_that_have_cooled_cost_nothing(void **state) {
    (void)state;
    struct source block = pattern("Life", "2o$2o!");
    block.endless = true;
    struct player *player = radiant_player(block);
    frame_after(player, 20 * SECOND_US);
    frame_after(player, SECOND_US / 2);
    assert_int_equal(player->canvas.changed.width, 0);
    player_close(player);
}

static void still_words_stay_bright_and_cost_nothing(void **state) {
    (void)state;
    struct source words;
    assert_true(source_from_words(&words, "Hi", WORDS_STILL, &failure));
    struct player *player = radiant_player(words);
    const struct frame first = frame_after(player, 0);
    assert_true(apart(frame_after(player, 20300000), first) == 0);
    frame_after(player, SECOND_US / 2);
    assert_int_equal(player->canvas.changed.width, 0);
    player_close(player);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_generation_counts_whether_it_is_drawn_or_not),
        cmocka_unit_test(colours_stay_with_their_cells_when_the_camera_comes_back),
        cmocka_unit_test(a_step_back_and_a_change_of_look_find_the_same_colours),
        cmocka_unit_test(a_step_back_from_a_late_generation_starts_where_it_was),
        cmocka_unit_test(zooming_out_into_density_has_no_pop),
        cmocka_unit_test(morphs_start_and_end_without_a_jump),
        cmocka_unit_test(a_loop_settles_before_its_first_frame),
        cmocka_unit_test(drawing_only_what_changes_leaves_the_whole_picture_right),
        cmocka_unit_test(cells_that_have_cooled_cost_nothing),
        cmocka_unit_test(still_words_stay_bright_and_cost_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
