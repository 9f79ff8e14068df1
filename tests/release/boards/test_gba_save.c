/* A save that the release's cartridge code wrote, with all twenty places in use. The later copy is
 * the first in some records and the second in others, two serials have wrapped round, and the last
 * write to the last slot was cut short. No earlier copy has the values below. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "glowlife.h"
#include "hw/sram.h"
#include "save/save.h"

enum { STORED_BYTES = 5120, LEVELS = 32, SLOTS = 8, SLOT_ROWS = 20 };

static uint8_t sram[SRAM_BYTES];

uint8_t sram_read(uint32_t address) {
    return sram[address];
}

void sram_write(uint32_t address, uint8_t value) {
    sram[address] = value;
}

static int start_from_the_release(void **state) {
    (void)state;
    FILE *file = fopen("gba-version-1.sav", "rb");
    assert_non_null(file);
    memset(sram, 0xFF, sizeof sram);
    assert_int_equal(fread(sram, 1, sizeof sram, file), STORED_BYTES);
    fclose(file);
    save_start();
    return 0;
}

static void the_settings_open_whole(void **state) {
    (void)state;
    const save_settings *settings = save_get_settings();
    assert_string_equal(glow_palette_at((int32_t)settings->palette)->name, "firefly");
    assert_int_equal(settings->speed, 125000);
    assert_int_equal(settings->music_volume, 5);
    assert_int_equal(settings->effects_volume, 3);
}

static void the_progress_opens_whole(void **state) {
    (void)state;
    const save_progress *progress = save_get_progress();
    for (uint32_t level = 0; level < LEVELS; level++) {
        assert_int_equal(progress->best_frames[level], 1000 + 1001 * level);
    }
    assert_int_equal(progress->high_score, 54321);
    assert_int_equal(progress->unhurt, 0x80250A13U);
}

static void every_slot_opens_whole(void **state) {
    (void)state;
    for (uint32_t row = 0; row < SLOTS * SLOT_ROWS; row++) {
        const uint32_t scrambled = (row + 1) * 0x9E3779B1U;
        assert_int_equal(save_get_slot((int32_t)row / SLOT_ROWS)->rows[row % SLOT_ROWS],
                         scrambled >> 2);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_settings_open_whole),
        cmocka_unit_test(the_progress_opens_whole),
        cmocka_unit_test(every_slot_opens_whole),
    };
    return cmocka_run_group_tests(tests, start_from_the_release, NULL);
}
