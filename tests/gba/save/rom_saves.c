/* Saves on the real ROM. test_save.c tries the logic harder, on the host. */
#include <mgba/flags.h> /* first, or the core's table of functions is shifted */

#include <mgba/core/core.h>
#include <mgba/internal/gba/gba.h>

#include "menu/steering.h"

enum { USED_BYTES = PLACES * PLACE_BYTES, WRITE_FRAMES = 24 };

static uint8_t image[SRAM_BYTES];

static contents after_power_on(const uint8_t *sram) {
    console *gba = console_open(sram);
    console_set_video(gba, false);
    for (int i = 0; console_meter(gba).frames == 0; i++) {
        assert_in_range(i, 0, 120);
        console_run(gba, 0, 1);
    }
    const contents found = saved(gba);
    close_unharmed(gba);
    return found;
}

static void blank_or_random_sram_starts_clean(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (int kind = 0; kind < 6; kind++) {
        for (size_t i = 0; i < sizeof image; i++) {
            seed = seed * 1664525U + 1013904223U;
            image[i] = (uint8_t)(kind < 2 ? 0xFFU * (uint32_t)kind : seed >> 24);
        }
        assert_true(same(after_power_on(image), clean));
    }
}

static void the_gallery_leaves_a_version_1_save_as_it_found_it(void **state) {
    (void)state;
    image_load_version_1(image);
    console *gba = open_title(image);
    type(gba, "L");
    console_await_screen(gba, "gallery_screen");
    type(gba, "S");
    console_await_screen(gba, "menu_screen");
    assert_memory_equal(console_sram(gba), image, sizeof image);
    const contents found = saved(gba);
    assert_memory_equal(&found.settings, (&(save_settings){2, 2000, 5, 3}), sizeof found.settings);
    assert_int_equal(found.progress.high_score, 12345);
    assert_int_equal(found.slots[0].rows[5], 0x70);
    close_unharmed(gba);
}

static void settings_and_all_eight_slots_outlast_the_power(void **state) {
    (void)state;
    console *gba = open_menu(NULL);
    point_at(gba, MENU_MUSIC);
    type(gba, "<< v <<< v A");
    point_at(gba, MENU_EDITOR);
    type(gba, "A");
    console_await_screen(gba, "editor_screen");
    contents expected = {.settings = {0, GLOW_SPEED_DEFAULT, 6, 5}, .flags = 1 << SAVE_BRIGHT};
    for (int slot = 0; slot < SAVE_SLOTS; slot++) {
        type(gba, "A> RR A");
        console_run(gba, 0, WRITE_FRAMES);
        type(gba, slot == 3 ? ">v B" : "> B");
        expected.slots[slot].rows[9] = ((2U << slot) - 1) << 15;
    }
    memcpy(image, console_sram(gba), sizeof image);
    close_unharmed(gba);
    assert_true(same(after_power_on(image), expected));
}

/* Presses a key, and switches off after each instruction that changes SRAM. */
static void cut_at_every_byte(console *gba, uint16_t key, int bytes_at_least) {
    static uint8_t cuts[128][USED_BYTES];
    const contents old = saved(gba);
    const uint32_t meter_address = console_symbol(gba, "meter");
    const uint32_t end = console_meter(gba).frames + WRITE_FRAMES;
    int count = 0;
    memcpy(cuts[0], console_sram(gba), USED_BYTES);
    console_run(gba, key, 0);
    while (console_read32(gba, meter_address) < end) {
        console_step(gba);
        if (memcmp(cuts[count], console_sram(gba), USED_BYTES) != 0) {
            assert_in_range(++count, 1, 127);
            memcpy(cuts[count], console_sram(gba), USED_BYTES);
        }
    }
    const contents new = saved(gba);
    close_unharmed(gba);
    assert_false(same(old, new));
    assert_in_range(count, bytes_at_least, 127);
    for (int cut = 0; cut <= count; cut++) {
        memcpy(image, cuts[cut], USED_BYTES);
        assert_true(same(after_power_on(image), cut < count ? old : new));
    }
}

static void power_lost_at_any_byte_of_a_slot_leaves_the_old_or_the_new(void **state) {
    (void)state;
    image_load_version_1(image);
    console *gba = open_editor(image);
    type(gba, "R vv A A B RR A");
    cut_at_every_byte(gba, KEY_A, 88);
}

/* The fixture has both copies of the settings, so this one overwrites a sealed copy. */
static void power_lost_at_any_byte_of_the_settings_leaves_the_old_or_the_new(void **state) {
    (void)state;
    image_load_version_1(image);
    console *gba = open_menu(image);
    point_at(gba, MENU_MUSIC);
    type(gba, "<<<<");
    console_run(gba, 0, WRITE_FRAMES);
    cut_at_every_byte(gba, KEY_LEFT, 6);
}

static void power_lost_at_any_byte_of_the_first_record_of_version_2_loses_nothing(void **state) {
    (void)state;
    image_load_version_1(image);
    console *gba = open_menu(image);
    point_at(gba, MENU_BRIGHT);
    cut_at_every_byte(gba, KEY_A, 12);
}

static void a_newer_save_is_kept_until_the_player_erases_it(void **state) {
    (void)state;
    image_load_version_1(image);
    image_put(image, SLOT_PLACE + 1, 2, "from a later release", 20);
    console *gba = open_editor(image);
    type(gba, "A RR A A B S");
    console_await_screen(gba, "menu_screen");
    point_at(gba, MENU_MUSIC);
    type(gba, "<");
    point_at(gba, MENU_NOT_SAVING);
    type(gba, "A A B s");
    console_run(gba, KEY_A, 2);
    console_run(gba, KEY_A | KEY_SELECT, 2); /* on the way to a reset */
    console_run(gba, 0, WRITE_FRAMES);
    assert_memory_equal(console_sram(gba), image, sizeof image);

    type(gba, "A s");
    console_run(gba, 0, WRITE_FRAMES);
    memcpy(image, console_sram(gba), sizeof image);
    close_unharmed(gba);
    assert_true(same(after_power_on(image), (contents){.settings = {0, GLOW_SPEED_DEFAULT, 7, 8}}));
}

static void assert_hint(console *gba, const char *expected) {
    char shown[64] = "";
    console_read(gba, console_read32(gba, console_symbol(gba, "hints")), shown, sizeof shown - 1);
    assert_string_equal(shown, expected);
}

/* Of the title's amber, at the top of the sky. */
static bool title_warns(console *gba) {
    console_run(gba, 0, 20);
    return count_pixels(gba, 0, 12, 31 | 24 << 5 | 10 << 10) > 50;
}

static void only_a_cartridge_with_sram_says_saved(void **state) {
    (void)state;
    static const enum SavedataType chips[] = {SAVEDATA_SRAM, SAVEDATA_FORCE_NONE, SAVEDATA_FLASH512,
                                              SAVEDATA_FLASH1M, SAVEDATA_EEPROM};
    for (size_t i = 0; i < sizeof chips / sizeof chips[0]; i++) {
        const bool works = chips[i] == SAVEDATA_SRAM;
        console *gba = console_open(NULL);
        struct GBASavedata *chip = &((struct GBA *)console_core(gba)->board)->memory.savedata;
        chip->vf = chip->realVf = NULL; /* its file is too small for Flash */
        GBASavedataForceType(chip, chips[i]);
        console_await_screen(gba, "title_screen");
        assert_int_equal(title_warns(gba), !works);
        type(gba, "R");
        console_await_screen(gba, "editor_screen");
        type(gba, "A RR");
        for (int attempt = 0; attempt < 2; attempt++) {
            type(gba, "A");
            console_run(gba, 0, WRITE_FRAMES);
            assert_hint(gba, works ? "Saved" : "Saving failed: kept only until power-off");
        }
        type(gba, "S");
        console_await_screen(gba, "menu_screen");
        point_at(gba, MENU_PLAY);
        type(gba, "^");
        assert_hint(gba, works ? "{A}The rules of Life, and the keys"
                               : "This cartridge's save memory does not work");
        assert_int_equal(chip->type, chips[i]);
        assert_int_equal(chip->flashState, FLASH_STATE_RAW);
        assert_int_equal(console_meter(gba).dropped, 0);
        console_close(gba);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blank_or_random_sram_starts_clean),
        cmocka_unit_test(the_gallery_leaves_a_version_1_save_as_it_found_it),
        cmocka_unit_test(settings_and_all_eight_slots_outlast_the_power),
        cmocka_unit_test(power_lost_at_any_byte_of_a_slot_leaves_the_old_or_the_new),
        cmocka_unit_test(power_lost_at_any_byte_of_the_settings_leaves_the_old_or_the_new),
        cmocka_unit_test(power_lost_at_any_byte_of_the_first_record_of_version_2_loses_nothing),
        cmocka_unit_test(only_a_cartridge_with_sram_says_saved),
        cmocka_unit_test(a_newer_save_is_kept_until_the_player_erases_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
