/* Makes SRAM images from the format as docs/gba-saves.md gives it, with zlib's checksum. */
#ifndef TESTS_GBA_SAVE_IMAGE_H
#define TESTS_GBA_SAVE_IMAGE_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>
#include <zlib.h>

#include "glowlife.h"
#include "hw/sram.h"
#include "save/save.h"

enum {
    SETTINGS_PLACE = 0,
    PROGRESS_PLACE = 2,
    SLOT_PLACE = 4,
    FLAGS_PLACE = 20,
    RESULTS_PLACE = 22
};
enum { PLACE_BYTES = 256, VERSION_1_PLACES = 20, PLACES = 26 };

typedef struct contents {
    save_settings settings;
    save_progress progress;
    save_slot slots[SAVE_SLOTS];
    uint32_t flags;
    uint32_t results[SAVE_LEVEL_IDS];
} contents;

static const contents clean = {.settings = {0, GLOW_SPEED_DEFAULT, 8, 8}};

static inline bool same(contents a, contents b) {
    return memcmp(&a, &b, sizeof a) == 0;
}

static inline void image_put(uint8_t *image, int place, uint8_t version, const void *payload,
                             size_t bytes) {
    uint8_t *copy = image + place * PLACE_BYTES;
    memcpy(copy, (uint8_t[]){'G', version, 1, (uint8_t)(bytes / 4)}, 4);
    memcpy(copy + 4, payload, bytes);
    uint32_t crc = (uint32_t)crc32(0, copy + 1, (uInt)(3 + bytes));
    memcpy(copy + 4 + bytes, &crc, sizeof crc);
}

static inline void image_put_results(uint8_t *image, const uint32_t results[SAVE_LEVEL_IDS]) {
    enum { HALF = SAVE_LEVEL_IDS / 2 };
    image_put(image, RESULTS_PLACE, 2, results, HALF * sizeof *results);
    image_put(image, RESULTS_PLACE + 2, 2, results + HALF, HALF * sizeof *results);
}

/* Palette 2, speed 2000, volumes 5 and 3, three levels won, a glider in the first slot and a block
 * across the corners in the last. This file must load for ever: never change it. */
static inline void image_load_version_1(uint8_t *image) {
    memset(image, 0xFF, SRAM_BYTES);
    FILE *file = fopen("../data/gba/version-1.sav", "rb");
    assert_non_null(file);
    assert_int_equal(fread(image, 1, SRAM_BYTES, file), VERSION_1_PLACES * PLACE_BYTES);
    fclose(file);
}

#endif
