/* The title, and the four keys that lead back to it, on the real ROM. */
#include "menu/steering.h"

#define REG_DISPCNT 0x04000000U

enum { RESET_KEYS = KEY_A | KEY_B | KEY_SELECT | KEY_START, INTRO_FRAMES = 160 };

/* One who has seen the opening. */
static const uint8_t *returning_player(void) {
    static uint8_t image[SRAM_BYTES];
    image_put(image, FLAGS_PLACE, 2, &(uint32_t){1 << SAVE_OPENING_SEEN}, sizeof(uint32_t));
    return image;
}

static void assert_name_is_lit(console *gba) {
    enum { CELL = 5, TOP = 14, ROWS = 48 };
    uint32_t words[GLOW_GRID_WORDS(64, GLOW_FONT_HEIGHT)];
    glow_grid name;
    int32_t width, height;
    glow_text_measure("Glowlife", &width, &height);
    glow_grid_init(&name, words, width, height);
    glow_text_draw("Glowlife", &name, 0, 0);
    const glow_view view = glow_view_fit(&name, CONSOLE_WIDTH, ROWS, CELL);
    for (int32_t i = 0; i < width * height; i++) {
        const int x = view.x / GLOW_SUBPX + i % width * CELL + CELL / 2;
        const int y = TOP + view.y / GLOW_SUBPX + i / width * CELL + CELL / 2;
        const int green = console_pixel(gba, x, y) >> 5 & 31;
        assert_int_equal(green > 24, glow_grid_get(&name, i % width, i / width));
    }
}

static void it_is_in_mode_3_and_drifts_into_the_gallery_when_left_alone(void **state) {
    (void)state;
    console *gba = open_title(NULL);
    console_run(gba, 0, INTRO_FRAMES);
    assert_int_equal(console_read32(gba, REG_DISPCNT) & 7, 3);
    assert_name_is_lit(gba);
    console_set_video(gba, false);
    console_run(gba, 0, 15 * 60);
    assert_true(console_on_screen(gba, "title_screen"));
    assert_within_budget(gba);
    console_await_screen(gba, "gallery_screen");
    close_unharmed(gba);
}

static void one_press_leads_to_the_game_the_gallery_the_editor_or_the_menu(void **state) {
    (void)state;
    static const char *const ways[][2] = {{"A", "play_screen"},    {"S", "play_screen"},
                                          {"L", "gallery_screen"}, {"R", "editor_screen"},
                                          {"s", "menu_screen"},    {"<>^v", "title_screen"}};
    for (size_t i = 0; i < sizeof ways / sizeof ways[0]; i++) {
        console *gba = open_title(returning_player());
        console_set_video(gba, false);
        type(gba, ways[i][0]);
        console_run(gba, 0, 12);
        assert_true(console_on_screen(gba, ways[i][1]));
        close_unharmed(gba);
    }
}

/* The keys go down and come up one by one, as fingers do, and A bounces on its way up. */
static void reset(console *gba, const uint16_t order[4]) {
    uint16_t held = 0;
    for (int i = 0; i < 4; i++) {
        console_run(gba, held |= order[i], 1);
    }
    console_run(gba, held, 60);
    assert_true(console_on_screen(gba, "title_screen"));
    console_run(gba, KEY_B, 2);
    console_run(gba, KEY_A | KEY_B, 2);
    console_set_video(gba, true);
    console_run(gba, 0, 20);
    assert_true(console_on_screen(gba, "title_screen"));
    assert_name_is_lit(gba);
    console_set_video(gba, false);
}

static void four_keys_lead_back_from_every_screen_and_do_nothing_there(void **state) {
    (void)state;
    static const uint16_t orders[][4] = {
        {RESET_KEYS}, {KEY_A, KEY_B, KEY_SELECT, KEY_START}, {KEY_START, KEY_SELECT, KEY_B, KEY_A}};
    /* Each letter is a key, and a wait for whatever it starts. */
    static const char *const ways[][2] = {{"", "title_screen"},     {"s", "menu_screen"},
                                          {"s^A", "menu_screen"},   {"svA", "album_screen"},
                                          {"L", "gallery_screen"},  {"RRR", "editor_screen"},
                                          {"RAs", "editor_screen"}, {"A", "play_screen"},
                                          {"AA", "cave_screen"},    {"AAS", "cave_screen"}};
    console *gba = open_title(returning_player());
    console_set_video(gba, false);
    for (size_t i = 0; i < 3 * sizeof ways / sizeof ways[0]; i++) {
        for (const char *key = ways[i / 3][0]; *key; key++) {
            type(gba, (const char[]){*key, '\0'});
            console_run(gba, 0, 70);
        }
        assert_true(console_on_screen(gba, ways[i / 3][1]));
        reset(gba, orders[i % 3]);
    }
    close_unharmed(gba);

    gba = open_title(NULL);
    type(gba, "A");
    console_await_screen(gba, "opening_screen");
    reset(gba, orders[0]);
    close_unharmed(gba);
}

static void a_save_that_is_under_way_is_finished_before_the_title_shows(void **state) {
    (void)state;
    static uint8_t image[SRAM_BYTES];
    console *gba = open_editor(NULL);
    type(gba, "A RR A");
    assert_int_not_equal(console_sram(gba)[SLOT_PLACE * PLACE_BYTES], 'G');
    console_run(gba, RESET_KEYS, 3);
    assert_true(console_on_screen(gba, "title_screen"));
    memcpy(image, console_sram(gba), sizeof image);
    close_unharmed(gba);
    gba = open_title(image);
    assert_int_equal(saved(gba).slots[0].rows[9], 1 << 15);
    close_unharmed(gba);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_in_mode_3_and_drifts_into_the_gallery_when_left_alone),
        cmocka_unit_test(one_press_leads_to_the_game_the_gallery_the_editor_or_the_menu),
        cmocka_unit_test(four_keys_lead_back_from_every_screen_and_do_nothing_there),
        cmocka_unit_test(a_save_that_is_under_way_is_finished_before_the_title_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
