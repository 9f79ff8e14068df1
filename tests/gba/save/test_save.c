/* The save logic on the host, over an SRAM whose power can fail. */
#include "save/save_image.h"

#define FOR_EVER UINT32_MAX

static uint8_t sram[SRAM_BYTES];
static uint32_t writes, writes_before_cut, seed;
static bool tears; /* the byte that the cut falls on gets a random value */

static uint32_t random_word(void) {
    seed = seed * 1664525U + 1013904223U;
    return seed >> 2;
}

uint8_t sram_read(uint32_t address) {
    assert_in_range(address, 0, SRAM_BYTES - 1);
    return sram[address];
}

void sram_write(uint32_t address, uint8_t value) {
    assert_in_range(address, 0, SRAM_BYTES - 1);
    if (writes < writes_before_cut) {
        sram[address] = value;
    } else if (writes == writes_before_cut && tears) {
        sram[address] = (uint8_t)(random_word() >> 20);
    }
    writes++;
}

static contents held(void) {
    contents now = {.settings = *save_get_settings(), .progress = *save_get_progress()};
    for (int32_t i = 0; i < SAVE_SLOTS; i++) {
        now.slots[i] = *save_get_slot(i);
    }
    return now;
}

static contents power_on(void) {
    writes = 0;
    writes_before_cut = FOR_EVER;
    save_start();
    assert_int_equal(writes, 0);
    return held();
}

static void flush(void) {
    for (int frames = 0; save_busy(); frames++) {
        assert_in_range(frames, 0, 200);
        save_poll();
    }
}

/* Record 0 is the settings, 1 the progress, and the rest are slots. */
static void change(int32_t record) {
    contents next = held();
    next.settings.speed = 1 + random_word() % GLOW_SPEED_MAX;
    next.progress.best_frames[random_word() % SAVE_LEVELS] = random_word();
    for (int32_t y = 0; y < SAVE_SLOT_ROWS; y++) {
        next.slots[0].rows[y] = random_word();
    }
    if (record == 0) {
        save_set_settings(&next.settings);
    } else if (record == 1) {
        save_set_progress(&next.progress);
    } else {
        save_set_slot(record - 2, &next.slots[0]);
    }
}

static void blank_or_random_sram_starts_clean_and_can_be_saved_to(void **state) {
    (void)state;
    for (int kind = 0; kind < 200; kind++) {
        for (size_t i = 0; i < sizeof sram; i++) {
            sram[i] = kind == 0 ? 0x00 : (uint8_t)(kind == 1 ? 0xFF : random_word() >> 20);
        }
        for (int place = 0; place < PLACES && kind > 100; place++) {
            sram[place * PLACE_BYTES] = 'G';
        }
        assert_true(same(power_on(), clean));
        assert_false(save_is_newer());
        change(kind % 10);
        contents saved = held();
        flush();
        assert_true(same(power_on(), saved));
    }
}

static void a_version_1_save_loads(void **state) {
    (void)state;
    contents expected = {
        .settings = {2, 2000, 5, 3},
        .progress = {.best_frames = {600, 700, 800}, .high_score = 12345, .unhurt = 5},
        .slots = {[0] = {{[3] = 0x20, 0x40, 0x70}}, [7] = {{[0] = 0x20000001, [19] = 0x20000001}}}};
    image_load_version_1(sram);
    assert_true(same(power_on(), expected));
}

static void a_record_is_written_as_documented(void **state) {
    (void)state;
    static uint8_t expected[SRAM_BYTES];
    memset(sram, 0, sizeof sram);
    power_on();
    change(2 + 3);
    flush();
    image_put(expected, SLOT_PLACE + 2 * 3, 1, save_get_slot(3), sizeof(save_slot));
    assert_memory_equal(sram, expected, SRAM_BYTES);
}

static void cut_every_byte_of_one_write(int32_t record) {
    static uint8_t before[SRAM_BYTES];
    memcpy(before, sram, sizeof sram);
    for (uint32_t cut = 0, total = 0; cut <= total; cut++) {
        memcpy(sram, before, sizeof sram);
        contents old = power_on();
        writes_before_cut = cut;
        change(record);
        contents new = held();
        flush();
        total = writes;
        contents found = power_on();
        assert_true(same(found, new) || (cut < total && same(found, old)));
    }
}

static void power_lost_at_any_byte_leaves_the_old_record_or_the_new(void **state) {
    (void)state;
    memset(sram, 0xFF, sizeof sram);
    for (int round = 0; round < 6; round++) {
        tears = round >= 3;
        for (int32_t record = 0; record < 2 + SAVE_SLOTS; record++) {
            cut_every_byte_of_one_write(record);
        }
    }
}

/* Long enough for the serial numbers to wrap. */
static void cut_after_cut_never_loses_the_last_whole_save(void **state) {
    (void)state;
    memset(sram, 0, sizeof sram);
    tears = true;
    contents last = power_on();
    for (int i = 0; i < 4000; i++) {
        uint32_t cut = writes_before_cut = (random_word() >> 8) % 200;
        change(i % 3);
        contents new = held();
        flush();
        bool whole = writes <= cut;
        contents found = power_on();
        assert_true(same(found, new) || (!whole && same(found, last)));
        last = found;
    }
}

static void a_record_that_is_set_in_mid_write_ends_with_its_last_value(void **state) {
    (void)state;
    memset(sram, 0, sizeof sram);
    power_on();
    for (int frame = 0; frame < 500; frame++) {
        change((int32_t)(random_word() >> 8) % 4);
        uint32_t before = writes;
        save_poll();
        assert_in_range(writes - before, 1, 9);
    }
    contents last = held();
    flush();
    assert_true(same(power_on(), last));
}

static void setting_the_same_value_writes_nothing(void **state) {
    (void)state;
    image_load_version_1(sram);
    contents same_again = power_on();
    save_set_settings(&same_again.settings);
    assert_false(save_busy());
}

static void any_flipped_bit_falls_back_to_the_copy_before(void **state) {
    (void)state;
    image_load_version_1(sram);
    for (int bit = 0; bit < 8 * (8 + (int)sizeof(save_settings)); bit++) {
        sram[PLACE_BYTES + bit / 8] ^= (uint8_t)(1 << bit % 8);
        assert_int_equal(power_on().settings.speed, 500);
        assert_false(save_is_newer());
        sram[PLACE_BYTES + bit / 8] ^= (uint8_t)(1 << bit % 8);
    }
}

static void values_out_of_range_are_brought_back(void **state) {
    (void)state;
    memset(sram, 0, sizeof sram);
    image_put(sram, SETTINGS_PLACE, 1, &(save_settings){99, 0, 99, 99}, sizeof(save_settings));
    image_put(sram, SLOT_PLACE, 1, &(save_slot){{0xC0000000}}, sizeof(save_slot));
    assert_true(same(power_on(), clean));
}

static void a_newer_save_is_left_alone_until_it_is_given_up(void **state) {
    (void)state;
    tears = false;
    for (uint32_t cut = 0, total = 0; cut <= total; cut++) {
        image_load_version_1(sram);
        image_put(sram, PROGRESS_PLACE + 1, 2, "a longer record.", 16);
        assert_true(same(power_on(), clean));
        assert_true(save_is_newer());
        change(4);
        save_poll();
        assert_int_equal(writes, 0);

        contents set = held();
        writes_before_cut = cut;
        save_replace_newer();
        flush();
        total = writes;
        assert_true(same(power_on(), cut < total ? clean : set));
        assert_int_equal(save_is_newer(), cut < PLACES);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(blank_or_random_sram_starts_clean_and_can_be_saved_to),
        cmocka_unit_test(a_version_1_save_loads),
        cmocka_unit_test(a_record_is_written_as_documented),
        cmocka_unit_test(power_lost_at_any_byte_leaves_the_old_record_or_the_new),
        cmocka_unit_test(cut_after_cut_never_loses_the_last_whole_save),
        cmocka_unit_test(a_record_that_is_set_in_mid_write_ends_with_its_last_value),
        cmocka_unit_test(setting_the_same_value_writes_nothing),
        cmocka_unit_test(any_flipped_bit_falls_back_to_the_copy_before),
        cmocka_unit_test(values_out_of_range_are_brought_back),
        cmocka_unit_test(a_newer_save_is_left_alone_until_it_is_given_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
