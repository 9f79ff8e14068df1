/* The editor's keys, on the real ROM. The cursor starts on cell (15, 9). */
#include "menu/steering.h"

#include "hw/memory.h"

enum { CELL = 8, STRIP_ROWS = 2, OAM_ENTRIES = 128 };

static save_slot drawn(console *gba) {
    save_slot cells;
    console_read(gba, console_symbol(gba, "editor_cells"), &cells, sizeof cells);
    return cells;
}

/* The cells that a player sees lit, but for those that the hints may cover. */
static void assert_lit(console *gba, save_slot cells) {
    console_run(gba, 0, 8);
    for (int y = STRIP_ROWS; y < SAVE_SLOT_ROWS - STRIP_ROWS; y++) {
        uint32_t row = 0;
        for (int x = 0; x < SAVE_SLOT_COLUMNS; x++) {
            const int green =
                console_pixel(gba, CELL * x + CELL / 2, CELL * y + CELL / 2) >> 5 & 31;
            row |= (uint32_t)(green > 24) << x;
        }
        assert_int_equal(row, cells.rows[y]);
    }
}

static void assert_drawing(console *gba, save_slot cells) {
    const save_slot found = drawn(gba);
    assert_memory_equal(&found, &cells, sizeof cells);
    assert_lit(gba, cells);
}

static void a_draws_b_erases_and_l_undoes(void **state) {
    (void)state;
    console *gba = open_editor(NULL);
    type(gba, "A >A vA <<A ^^A");
    const save_slot five = {{[8] = 1 << 14, [9] = 3 << 15, [10] = 5 << 14}};
    assert_drawing(gba, five);
    type(gba, "B");
    assert_drawing(gba, (save_slot){{[9] = 3 << 15, [10] = 5 << 14}});
    type(gba, "L");
    assert_drawing(gba, five);
    type(gba, "LLLL");
    assert_drawing(gba, (save_slot){{[9] = 1 << 15}});
    type(gba, "LL");
    assert_drawing(gba, (save_slot){0});
    close_unharmed(gba);
}

static void a_held_key_repeats_up_to_the_edge_and_its_stroke_is_one_undo(void **state) {
    (void)state;
    console *gba = open_editor(NULL);
    console_run(gba, KEY_UP | KEY_LEFT, 100);
    type(gba, "A");
    console_run(gba, KEY_DOWN, 100);
    console_run(gba, KEY_A, 1);
    console_run(gba, KEY_A | KEY_RIGHT, 160);
    assert_drawing(gba, (save_slot){{[0] = 1, [19] = (1 << 30) - 1}});
    type(gba, "L");
    assert_drawing(gba, (save_slot){{[0] = 1}});
    close_unharmed(gba);
}

static void r_turns_a_stamp_and_b_puts_it_away(void **state) {
    (void)state;
    console *gba = open_editor(NULL);
    type(gba, "RA A vvvv R A B >>> A");
    assert_drawing(gba,
                   (save_slot){{[8] = 2 << 14, 4 << 14, 7 << 14, 0, 1 << 14, 21 << 14, 3 << 14}});
    close_unharmed(gba);
}

static void a_stamp_stays_whole_at_the_edge(void **state) {
    (void)state;
    console *gba = open_editor(NULL);
    type(gba, "R v> A");
    console_run(gba, KEY_DOWN | KEY_RIGHT, 100);
    type(gba, "A R A");
    assert_drawing(gba, (save_slot){{[17] = 2 << 27, 2 << 27, 7 << 27}});
    close_unharmed(gba);
}

static void note_sprite_forms(console *gba, uint32_t *forms) {
    for (uint32_t i = 0; i < OAM_ENTRIES; i++) {
        const uint32_t place = console_read32(gba, OAM_BASE + 8 * i);
        if ((place >> 8 & 3) == 0) {
            *forms |= 1U << ((place >> 14 & 3) * 4 + (place >> 30));
        }
    }
}

/* A ring lights both sides of its cell, which the cursor's brackets never do. */
static save_slot ringed(console *gba) {
    save_slot cells = {0};
    for (int y = STRIP_ROWS; y < SAVE_SLOT_ROWS - STRIP_ROWS; y++) {
        for (int x = 0; x < SAVE_SLOT_COLUMNS; x++) {
            const int green = console_pixel(gba, CELL * x, CELL * y + 4) >> 5 & 31;
            const int other = console_pixel(gba, CELL * x + 7, CELL * y + 3) >> 5 & 31;
            cells.rows[y] |= (uint32_t)(green > 20 && other > 20) << x;
        }
    }
    return cells;
}

static void every_stamp_falls_where_its_ghost_shows_and_all_twelve_sizes_serve(void **state) {
    (void)state;
    uint32_t forms = 0;
    console *gba = open_menu(NULL);
    point_at(gba, MENU_MUSIC);
    note_sprite_forms(gba, &forms);
    point_at(gba, MENU_EDITOR);
    type(gba, "A");
    console_await_screen(gba, "editor_screen");
    type(gba, "RA");
    for (int stamp = 0; stamp < 15; stamp++) {
        for (int turn = 0; turn < 4; turn++) {
            note_sprite_forms(gba, &forms);
            const save_slot ghost = ringed(gba);
            type(gba, "A");
            const save_slot cells = drawn(gba);
            assert_memory_not_equal(&cells, &clean.slots[0], sizeof cells);
            assert_memory_equal(&ghost, &cells, sizeof cells);
            type(gba, "LR");
        }
        type(gba, stamp % 4 == 3 ? "B R >v A" : "B R > A");
    }
    assert_int_equal(forms, 0xFFF);
    close_unharmed(gba);
}

static void select_runs_the_drawing_and_brings_it_back(void **state) {
    (void)state;
    const save_slot glider = {{[8] = 2 << 14, 4 << 14, 7 << 14}};
    console *gba = open_editor(NULL);
    type(gba, "RA A B sA");
    console_run(gba, 0, 30);
    type(gba, "RRR");
    console_run(gba, 0, 120);
    assert_lit(gba, (save_slot){{[9] = 2 << 15, 4 << 15, 7 << 15}});
    type(gba, "A ^^^^^^^^");
    console_run(gba, 0, 100);
    assert_lit(gba, (save_slot){0});
    type(gba, "vvvvvvvvvvvvvvvvvvvv s");
    assert_drawing(gba, glider);
    type(gba, "s");
    assert_lit(gba, glider);
    type(gba, "B S");
    console_await_screen(gba, "menu_screen");
    type(gba, "B");
    console_await_screen(gba, "editor_screen");
    assert_drawing(gba, glider);
    close_unharmed(gba);
}

static void loading_and_clearing_can_be_undone_and_replacing_a_slot_asks_first(void **state) {
    (void)state;
    static uint8_t image[SRAM_BYTES];
    const save_slot one_cell = {{[9] = 1 << 15}}, glider = {{[3] = 0x20, 0x40, 0x70}};
    image_load_version_1(image);
    image_put(image, SETTINGS_PLACE + 1, 1, &clean.settings, sizeof clean.settings);
    memset(image, 0, PLACE_BYTES);
    console *gba = open_editor(image);
    type(gba, "A RL > A < A");
    assert_drawing(gba, glider);
    type(gba, "R <^ A");
    assert_drawing(gba, (save_slot){0});
    type(gba, "LL RR A B B");
    assert_drawing(gba, one_cell);
    assert_memory_equal(console_sram(gba), image, sizeof image);
    type(gba, "RR A A");
    assert_memory_equal(saved(gba).slots[0].rows, &one_cell, sizeof one_cell);
    close_unharmed(gba);
}

/* The slots hold soups, from sparse to full. */
static console *open_editor_with_soups(void) {
    static const uint32_t percents[SAVE_SLOTS] = {35, 100, 10, 20, 28, 42, 50, 70};
    static uint8_t image[SRAM_BYTES];
    for (int slot = 0; slot < SAVE_SLOTS; slot++) {
        save_slot soup;
        glow_grid grid;
        glow_grid_init(&grid, soup.rows, SAVE_SLOT_COLUMNS, SAVE_SLOT_ROWS);
        glow_grid_soup(&grid, 1, percents[slot]);
        image_put(image, SLOT_PLACE + 2 * slot, 1, &soup, sizeof soup);
    }
    console *gba = open_editor(image);
    console_set_video(gba, false);
    return gba;
}

static uint32_t glow_frames_in(console *gba, int frames) {
    const uint32_t before = console_meter(gba).glow_frames;
    console_run(gba, 0, frames);
    return console_meter(gba).glow_frames - before;
}

static void no_frame_is_dropped_with_a_full_field_at_any_speed(void **state) {
    (void)state;
    console *gba = open_editor_with_soups();
    type(gba, "RL A s");
    print_message("whole glow frames in a soup's first 300: %u\n", glow_frames_in(gba, 300));
    for (int notch = 0; notch < 10; notch++) {
        type(gba, "^ B s");
        console_run(gba, 0, 20);
    }
    type(gba, "B RL > A RR v A A");
    console_run(gba, 0, 30);
    close_within_budget(gba);
}

static void an_acorn_glows_afresh_on_every_frame(void **state) {
    (void)state;
    console *gba = open_editor_with_soups();
    type(gba, "R ^> A A s");
    assert_int_equal(glow_frames_in(gba, 1500), 1500);
    close_unharmed(gba);
}

static void random_keys_drop_no_frame_and_keep_the_drawing_on_the_field(void **state) {
    (void)state;
    console *gba = open_editor_with_soups();
    type(gba, "RL A");
    uint32_t seed = 1;
    for (int i = 0; i < 1500; i++) {
        seed = seed * 1664525U + 1013904223U;
        const uint32_t keys = seed >> 22 & seed >> 12 & (i % 2 ? KEY_ALL : seed >> 4);
        console_run(gba, (uint16_t)(keys & ~(uint32_t)KEY_START), 1 + i % 3);
    }
    const save_slot cells = drawn(gba);
    for (int y = 0; y < SAVE_SLOT_ROWS; y++) {
        assert_int_equal(cells.rows[y] >> SAVE_SLOT_COLUMNS, 0);
    }
    close_unharmed(gba);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_draws_b_erases_and_l_undoes),
        cmocka_unit_test(a_held_key_repeats_up_to_the_edge_and_its_stroke_is_one_undo),
        cmocka_unit_test(r_turns_a_stamp_and_b_puts_it_away),
        cmocka_unit_test(a_stamp_stays_whole_at_the_edge),
        cmocka_unit_test(every_stamp_falls_where_its_ghost_shows_and_all_twelve_sizes_serve),
        cmocka_unit_test(select_runs_the_drawing_and_brings_it_back),
        cmocka_unit_test(loading_and_clearing_can_be_undone_and_replacing_a_slot_asks_first),
        cmocka_unit_test(no_frame_is_dropped_with_a_full_field_at_any_speed),
        cmocka_unit_test(an_acorn_glows_afresh_on_every_frame),
        cmocka_unit_test(random_keys_drop_no_frame_and_keep_the_drawing_on_the_field),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
