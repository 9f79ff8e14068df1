/* The save logic on the host, over an SRAM whose power can fail. */
#include "save/save_image.h"

#define FOR_EVER UINT32_MAX
#define NOWHERE UINT32_MAX

enum { RECORDS = PLACES / 2, PROBE_WRITES = 8 };

static uint8_t sram[SRAM_BYTES];
static uint32_t writes, writes_before_cut, seed;
static bool tears; /* the byte that the cut falls on gets a random value */

/* What the cartridge has in place of good SRAM. A bare bus reads as the last byte on it. */
static enum { GOOD, FLASH, BARE_BUS } chip;
static uint8_t bus;
static uint32_t worn_byte = NOWHERE; /* it reads with a bit flipped */

static uint32_t random_word(void) {
    seed = seed * 1664525U + 1013904223U;
    return seed >> 2;
}

uint8_t sram_read(uint32_t address) {
    assert_in_range(address, 0, SRAM_BYTES - 1);
    return chip == BARE_BUS ? bus : (uint8_t)(sram[address] ^ (address == worn_byte));
}

void sram_write(uint32_t address, uint8_t value) {
    assert_in_range(address, 0, SRAM_BYTES - 1);
    bus = value;
    if (chip != GOOD) {
        writes++;
        return;
    }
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
    now.flags = (uint32_t)(save_get_flag(SAVE_BRIGHT) + 2 * save_get_flag(SAVE_OPENING_SEEN));
    for (int32_t id = 0; id < SAVE_LEVEL_IDS; id++) {
        const save_result result = save_get_result(id);
        now.results[id] = (uint32_t)(result.best_frames | result.fewest_cells << 16 |
                                     result.won << 24 | result.unhurt << 25 | result.skipped << 26);
    }
    return now;
}

static contents power_on(void) {
    writes = 0;
    writes_before_cut = FOR_EVER;
    save_start();
    assert_in_range(writes, 0, save_is_newer() ? 0 : PROBE_WRITES);
    writes = 0;
    return held();
}

static void flush(void) {
    for (int frames = 0; save_busy(); frames++) {
        assert_in_range(frames, 0, 200);
        save_poll();
    }
}

/* Record 0 is the settings, 1 the progress, 2 to 9 the slots, 10 the flags, and the rest results.
 */
static void change(int32_t record) {
    contents next = held();
    next.settings.speed = 1 + random_word() % GLOW_SPEED_MAX;
    for (int32_t y = 0; y < SAVE_SLOT_ROWS; y++) {
        next.slots[0].rows[y] = random_word();
    }
    if (record == 0) {
        save_set_settings(&next.settings);
    } else if (record == 1) {
        save_set_high_score(random_word());
    } else if (record < 10) {
        save_set_slot(record - 2, &next.slots[0]);
    } else if (record == 10) {
        const save_flag flag = random_word() >> 20 & 1 ? SAVE_BRIGHT : SAVE_OPENING_SEEN;
        save_set_flag(flag, !save_get_flag(flag));
    } else {
        const uint32_t bits = random_word();
        save_set_result(32 * (record - 11) + (int32_t)(random_word() >> 25),
                        (save_result){(uint16_t)bits, (uint8_t)(bits >> 16), bits >> 24 & 1,
                                      bits >> 25 & 1, bits >> 26 & 1});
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
        change(kind % RECORDS);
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
    save_set_flag(SAVE_OPENING_SEEN, true);
    save_set_result(1, (save_result){.skipped = true});
    save_set_result(62, (save_result){.best_frames = 0xFEDC, .fewest_cells = 0xBA, .won = true});
    save_set_result(63, (save_result){.unhurt = true});
    flush();
    image_put(expected, FLAGS_PLACE, 2, &(uint32_t){2}, 4);
    image_put(expected, RESULTS_PLACE, 2, (uint32_t[32]){[1] = 0x4000000}, 128);
    image_put(expected, RESULTS_PLACE + 2, 2, (uint32_t[32]){[30] = 0x1BAFEDC, 0x2000000}, 128);
    assert_memory_equal(sram, expected, SRAM_BYTES);
}

static void cut_every_byte_of_one_write(int32_t record) {
    static uint8_t before[SRAM_BYTES];
    memcpy(before, sram, sizeof sram);
    bool whole = false;
    for (uint32_t cut = 0; !whole; cut++) {
        memcpy(sram, before, sizeof sram);
        contents old = power_on();
        writes_before_cut = cut;
        change(record);
        contents new = held();
        flush();
        whole = writes <= cut;
        contents found = power_on();
        assert_true(same(found, new) || (!whole && same(found, old)));
    }
}

static void power_lost_at_any_byte_leaves_the_old_record_or_the_new(void **state) {
    (void)state;
    memset(sram, 0xFF, sizeof sram);
    for (int round = 0; round < 6; round++) {
        tears = round >= 3;
        for (int32_t record = 0; record < RECORDS; record++) {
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
    bool whole = false;
    for (uint32_t cut = 0; !whole; cut++) {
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
        whole = writes <= cut;
        assert_true(same(power_on(), whole ? set : clean));
        assert_int_equal(save_is_newer(), cut < PLACES);
    }
}

static void a_newer_version_of_the_results_is_left_alone_too(void **state) {
    (void)state;
    image_load_version_1(sram);
    image_put(sram, RESULTS_PLACE + 3, 3, "more", 4);
    assert_true(same(power_on(), clean));
    assert_true(save_is_newer());
    assert_false(save_slot_stored(0));
}

static void first_edition_results_are_no_new_levels_own(void **state) {
    (void)state;
    image_load_version_1(sram);
    power_on();
    for (int32_t place = 0; place < SAVE_FIRST_EDITION_LEVELS; place++) {
        const save_result old = save_get_first_edition(place);
        assert_int_equal(old.won, place < 3);
        assert_int_equal(old.best_frames, place < 3 ? 600 + 100 * place : 0);
        assert_int_equal(old.unhurt, place == 0 || place == 2);
        assert_false(save_get_result(place).won);
    }
    assert_int_equal(save_get_high_score(), 12345);
}

/* From power-on to the first writes of version 2. The first release reads only its own places, and
 * only sealed copies in them, so it too finds all that it had. */
static void power_lost_at_any_byte_of_the_move_to_version_2_loses_nothing(void **state) {
    (void)state;
    static uint8_t version_1[SRAM_BYTES];
    image_load_version_1(version_1);
    memcpy(sram, version_1, sizeof sram);
    const contents old = power_on();
    tears = true;
    bool whole = false;
    for (uint32_t cut = 0; !whole; cut++) {
        memcpy(sram, version_1, sizeof sram);
        writes = 0;
        writes_before_cut = cut;
        save_start();
        for (int32_t record = FLAGS_PLACE / 2; record < RECORDS; record++) {
            change(record);
        }
        const contents new = held();
        flush();
        whole = writes <= cut;
        const contents found = power_on();
        assert_memory_equal(&found, &old, offsetof(contents, flags));
        assert_true(!whole || same(found, new));
    }
    assert_memory_equal(sram, version_1, VERSION_1_PLACES * PLACE_BYTES);
}

static void without_sram_saving_fails_from_power_on_and_nothing_more_is_sent(void **state) {
    (void)state;
    for (int kind = 0; kind < 4; kind++) {
        memset(sram, kind < 2 ? 0xFF : 0, sizeof sram);
        chip = kind % 2 ? FLASH : BARE_BUS;
        power_on();
        assert_true(save_failed());
        change(2);
        const contents set = held();
        flush();
        assert_int_equal(writes, 0);
        assert_false(save_slot_stored(0));
        assert_false(same(set, clean));
    }
    chip = GOOD;
}

/* The second try must not go to the other place, which holds the only good copy. */
static void a_worn_byte_fails_the_write_and_spares_the_last_good_copy(void **state) {
    (void)state;
    for (uint32_t offset = 0; offset < 8 + sizeof(save_slot); offset++) {
        memset(sram, 0, sizeof sram);
        power_on();
        change(2);
        assert_false(save_slot_stored(0));
        flush();
        assert_true(save_slot_stored(0));
        const contents old = held();
        worn_byte = (SLOT_PLACE + 1) * PLACE_BYTES + offset;
        for (int attempt = 0; attempt < 2; attempt++) {
            change(2);
            flush();
            assert_true(save_failed());
            assert_false(save_slot_stored(0));
        }
        change(3);
        flush();
        assert_true(save_slot_stored(1));
        assert_true(save_failed());
        const contents last = held();
        worn_byte = NOWHERE;
        if (offset % 2) {
            save_set_slot(0, save_get_slot(0));
            flush();
            assert_false(save_failed());
        }
        const contents found = power_on();
        assert_memory_equal(found.slots, offset % 2 ? last.slots : old.slots, sizeof(save_slot));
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
        cmocka_unit_test(a_newer_version_of_the_results_is_left_alone_too),
        cmocka_unit_test(first_edition_results_are_no_new_levels_own),
        cmocka_unit_test(power_lost_at_any_byte_of_the_move_to_version_2_loses_nothing),
        cmocka_unit_test(without_sram_saving_fails_from_power_on_and_nothing_more_is_sent),
        cmocka_unit_test(a_worn_byte_fails_the_write_and_spares_the_last_good_copy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
