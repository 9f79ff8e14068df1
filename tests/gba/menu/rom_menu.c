/* The menu's keys, on the real ROM. */
#include <math.h>

#include "menu/steering.h"

/* Of the white pixels, which only text has on the right of the screen. */
static uint32_t hash_of_text(console *gba) {
    uint32_t hash = 0;
    console_run(gba, 0, 10);
    for (int i = 0; i < CONSOLE_WIDTH * CONSOLE_HEIGHT; i++) {
        hash = 31 * hash + (console_pixel(gba, i % CONSOLE_WIDTH, i / CONSOLE_WIDTH) == 0x7FFF &&
                            i % CONSOLE_WIDTH > 140);
    }
    return hash;
}

static void each_way_out_leads_to_its_screen(void **state) {
    (void)state;
    static const struct {
        menu_item item;
        const char *keys, *screen;
    } ways[] = {{MENU_PLAY, "A", "opening_screen"},
                {MENU_GALLERY, "A", "gallery_screen"},
                {MENU_EDITOR, "A", "editor_screen"},
                {MENU_EDITOR, "B", "title_screen"},
                {MENU_MUSIC, "S", "title_screen"}};
    for (size_t i = 0; i < sizeof ways / sizeof ways[0]; i++) {
        console *gba = open_menu(NULL);
        point_at(gba, ways[i].item);
        type(gba, ways[i].keys);
        assert_true(console_on_screen(gba, ways[i].screen));
        close_unharmed(gba);
    }
}

static void the_volumes_move_apart_and_stop_at_their_ends(void **state) {
    (void)state;
    console *gba = open_menu(NULL);
    type(gba, "<<");
    point_at(gba, MENU_MUSIC);
    type(gba, "> <<<");
    assert_int_equal(saved(gba).settings.music_volume, 5);
    assert_int_equal(saved(gba).settings.effects_volume, 8);
    type(gba, "v");
    console_run(gba, KEY_LEFT, 90);
    type(gba, ">");
    assert_int_equal(saved(gba).settings.music_volume, 5);
    assert_int_equal(saved(gba).settings.effects_volume, 1);
    close_unharmed(gba);
}

/* The last columns of the help's lines are clear. */
static void assert_no_line_is_cut_off(console *gba) {
    for (int i = 0; i < 2 * 130; i++) {
        assert_int_not_equal(console_pixel(gba, 214 + i % 2, i / 2), 0x7FFF);
    }
}

static void help_has_five_pages_and_b_closes_it(void **state) {
    (void)state;
    console *gba = open_menu(NULL);
    uint32_t seen[6];
    for (int page = 0; page < 6; page++) {
        type(gba, (const char *[]){"^", "A", ">", "R", "A", ">"}[page]);
        seen[page] = hash_of_text(gba);
        assert_no_line_is_cut_off(gba);
        for (int before = 0; before < page; before++) {
            assert_int_not_equal(seen[page], seen[before]);
        }
    }
    type(gba, "> <L");
    assert_int_equal(hash_of_text(gba), seen[4]);
    type(gba, "B");
    assert_int_equal(hash_of_text(gba), seen[0]);
    close_unharmed(gba);
}

static void the_glow_behind_it_moves_on_every_frame(void **state) {
    (void)state;
    console *gba = open_menu(NULL);
    const meter_counts before = console_meter(gba);
    console_run(gba, KEY_DOWN, 500);
    assert_int_equal(console_meter(gba).glow_frames - before.glow_frames, 500);
    close_unharmed(gba);
}

/* Between the lightest and the darkest pixel of a box, on the unlit screen. */
static double contrast_in(console *gba, glow_rect box) {
    double least = 1, most = 0;
    console_run(gba, 0, 4);
    for (int i = 0; i < box.width * box.height; i++) {
        const double light =
            unlit_light(console_pixel(gba, box.x + i % box.width, box.y + i / box.width));
        least = fmin(least, light);
        most = fmax(most, light);
    }
    return unlit_contrast(most, least);
}

static void bright_makes_the_dimmest_words_and_lines_read_on_an_unlit_screen(void **state) {
    (void)state;
    const glow_rect unchosen_item = {140, 32, 64, 12}, pane_edge = {226, 60, 10, 2};
    const glow_rect editor_grid = {0, 0, 32, 32};
    for (int bright = 0; bright < 2; bright++) {
        console *gba = open_menu(NULL);
        point_at(gba, MENU_BRIGHT);
        type(gba, bright ? "A" : "> <");
        assert_int_equal(contrast_in(gba, unchosen_item) > 7, bright);
        assert_int_equal(contrast_in(gba, pane_edge) > 2.5, bright);
        point_at(gba, MENU_EDITOR);
        type(gba, "A");
        console_await_screen(gba, "editor_screen");
        assert_int_equal(contrast_in(gba, editor_grid) > 2.5, bright);
        close_unharmed(gba);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_way_out_leads_to_its_screen),
        cmocka_unit_test(the_volumes_move_apart_and_stop_at_their_ends),
        cmocka_unit_test(help_has_five_pages_and_b_closes_it),
        cmocka_unit_test(bright_makes_the_dimmest_words_and_lines_read_on_an_unlit_screen),
        cmocka_unit_test(the_glow_behind_it_moves_on_every_frame),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
