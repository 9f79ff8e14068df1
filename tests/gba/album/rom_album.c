/* The album, and the stamps that it gives, on the real ROM. */
#include "menu/steering.h"

#include "album/patterns.h"

enum { CELL = 8, WON = 1 << 24, SKIPPED = 1 << 26, PAGE_ROWS = 16 };

/* A save in which the level with this id has this result; or every level, if it is 0. */
static const uint8_t *save_with(int32_t id, uint32_t result) {
    static uint8_t image[SRAM_BYTES];
    uint32_t results[SAVE_LEVEL_IDS];
    for (int32_t i = 0; i < SAVE_LEVEL_IDS; i++) {
        results[i] = id == 0 || i == id ? result : 0;
    }
    image_put_results(image, results);
    return image;
}

static console *open_album(const uint8_t *sram) {
    console *gba = open_menu(sram);
    point_at(gba, MENU_ALBUM);
    type(gba, "A");
    console_await_screen(gba, "album_screen");
    return gba;
}

static int32_t album_word(console *gba, uint32_t index) {
    return (int32_t)console_read32(gba, console_symbol(gba, "album") + 4 * index);
}

static int32_t entries_of(int32_t id) {
    int32_t count = 0;
    for (int32_t i = 0; i < PATTERNS; i++) {
        count += id == 0 ? known_patterns[i].level != NOT_IN_ALBUM : known_patterns[i].level == id;
    }
    return count;
}

static void a_win_fills_in_its_own_entries_and_a_skip_none(void **state) {
    (void)state;
    const int32_t id = known_patterns[FREE_PATTERNS].level;
    for (int won = 0; won < 2; won++) {
        console *gba = open_album(save_with(id, won ? WON : SKIPPED));
        assert_int_equal(album_word(gba, 1), won ? entries_of(id) : 0);
        close_unharmed(gba);
    }
}

static void a_blank_has_no_page_and_b_leads_back_the_way_that_it_came(void **state) {
    (void)state;
    console *gba = open_album(NULL);
    type(gba, "A B");
    assert_true(console_on_screen(gba, "menu_screen"));
    console_await_screen(gba, "menu_screen");
    type(gba, "B");
    assert_true(console_on_screen(gba, "title_screen"));
    close_unharmed(gba);
}

/* Whether the page's lit cells are this pattern's, wherever they stand. */
static bool shows(console *gba, int32_t index) {
    const glow_pattern pattern = pattern_cells(index);
    uint32_t words[2][PAGE_ROWS];
    glow_grid lit, expected;
    glow_grid_init(&lit, words[0], SAVE_SLOT_COLUMNS, PAGE_ROWS);
    glow_grid_init(&expected, words[1], SAVE_SLOT_COLUMNS, PAGE_ROWS);
    for (int y = 0; y < PAGE_ROWS; y++) {
        for (int x = 0; x < SAVE_SLOT_COLUMNS; x++) {
            const bool keys = y < 2 && (x < 8 || x > 22);
            const int green = console_pixel(gba, CELL * x + 4, CELL * y + 4) >> 5 & 31;
            glow_grid_set(&lit, x, y, green > 24 && !keys);
        }
    }
    glow_pattern_draw(&pattern, &expected, glow_grid_box(&lit).x, glow_grid_box(&lit).y);
    return memcmp(words[0], words[1], sizeof words[0]) == 0;
}

static void each_page_shows_its_pattern_and_lives_with_time_to_spare(void **state) {
    (void)state;
    console *gba = open_album(save_with(0, WON));
    console_take_worst_cycles(gba);
    type(gba, "<^ >v A");
    const int32_t first = album_word(gba, 0);
    uint32_t shown = 0;
    for (int32_t page = 0; page < entries_of(0); page++) {
        console_set_video(gba, true);
        console_run(gba, 0, 2);
        for (int32_t i = 0; i < PATTERNS; i++) {
            shown |= (uint32_t)shows(gba, i) << i;
        }
        console_set_video(gba, false);
        console_run(gba, 0, page < entries_of(0) - 8 ? 80 : 400);
        type(gba, "R");
    }
    assert_int_equal(album_word(gba, 0), first);
    for (int32_t i = 0; i < PATTERNS; i++) {
        const known_pattern *pattern = &known_patterns[i];
        assert_int_equal(shown >> i & 1,
                         pattern->level != NOT_IN_ALBUM && pattern->kind != KIND_GUN);
    }
    close_within_budget(gba);
}

static uint32_t population_drawn(console *gba) {
    save_slot cells;
    console_read(gba, console_symbol(gba, "editor_cells"), &cells, sizeof cells);
    return glow_grid_population(
        &(glow_grid){cells.rows, SAVE_SLOT_COLUMNS, SAVE_SLOT_ROWS, 1, false});
}

static uint32_t population_of(int32_t index) {
    uint32_t words[GLOW_GRID_WORDS(64, 16)];
    const glow_pattern pattern = pattern_cells(index);
    glow_grid grid;
    glow_grid_init(&grid, words, 64, 16);
    glow_pattern_draw(&pattern, &grid, 0, 0);
    return glow_grid_population(&grid);
}

static void met_patterns_are_stamps_that_stay_whole_as_they_turn(void **state) {
    (void)state;
    console *gba = open_editor(save_with(0, WON));
    console_set_video(gba, false);
    console_take_worst_cycles(gba);
    type(gba, "R vvvv");
    for (int32_t i = FREE_PATTERNS, place = 0; i < PATTERNS; i++) {
        if (known_patterns[i].kind == KIND_GUN) {
            continue;
        }
        type(gba, "A");
        for (int turn = 0; turn < 2; turn++) {
            type(gba, "A");
            assert_int_equal(population_drawn(gba), population_of(i));
            type(gba, "L R");
        }
        type(gba, ++place % 4 == 0 ? "B R >v" : "B R >");
    }
    close_within_budget(gba);
}

static void a_pattern_that_was_not_met_is_no_stamp(void **state) {
    (void)state;
    console *gba = open_editor(NULL);
    type(gba, "R vvvv A A");
    assert_int_equal(population_drawn(gba), population_of(0));
    close_unharmed(gba);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_fills_in_its_own_entries_and_a_skip_none),
        cmocka_unit_test(a_blank_has_no_page_and_b_leads_back_the_way_that_it_came),
        cmocka_unit_test(each_page_shows_its_pattern_and_lives_with_time_to_spare),
        cmocka_unit_test(met_patterns_are_stamps_that_stay_whole_as_they_turn),
        cmocka_unit_test(a_pattern_that_was_not_met_is_no_stamp),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
