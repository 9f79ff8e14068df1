/* Each record has two places in SRAM. A write goes to the one that does not hold its latest copy,
 * so that copy outlives any loss of power. */
#include "save/save.h"

#include <stddef.h>
#include <string.h>

#include "glowlife.h"
#include "save/record.h"
#include "sound/sound.h"

enum { SETTINGS, PROGRESS, FIRST_SLOT, RECORDS = FIRST_SLOT + SAVE_SLOTS, PLACES = 2 * RECORDS };

#define WORDS_A_FRAME 2

static const save_settings default_settings = {.speed = GLOW_SPEED_DEFAULT,
                                               .music_volume = SOUND_VOLUME_MAX,
                                               .effects_volume = SOUND_VOLUME_MAX};

static struct {
    /* The tests read these three from the ROM's memory: keep them first. */
    save_settings settings;
    save_progress progress;
    save_slot slots[SAVE_SLOTS];

    uint8_t serials[RECORDS]; /* of each latest copy */
    uint8_t spares[RECORDS];  /* which of its two places each record writes next */
    uint32_t unwritten;       /* a bit for each record */
    uint32_t newer;           /* a bit for each place that a newer release wrote */
    bool writing;
    record_writer writer;
} save;

static void *record_words(int32_t record) {
    void *const singles[] = {[SETTINGS] = &save.settings, [PROGRESS] = &save.progress};
    return record < FIRST_SLOT ? singles[record] : &save.slots[record - FIRST_SLOT];
}

static size_t record_bytes(int32_t record) {
    const size_t singles[] = {[SETTINGS] = sizeof save.settings, [PROGRESS] = sizeof save.progress};
    return record < FIRST_SLOT ? singles[record] : sizeof(save_slot);
}

static uint32_t place_address(int32_t place) {
    return (uint32_t)place * RECORD_SPACE;
}

static void load(int32_t record) {
    record_copy *copy = &save.writer.copy;
    bool found = false;
    for (int32_t side = 0; side < 2; side++) {
        int32_t place = 2 * record + side;
        if (!record_read(copy, place_address(place))) {
            continue;
        }
        if (copy->version > RECORD_VERSION) {
            save.newer |= 1U << place;
        } else if (copy->version == RECORD_VERSION && copy->words == record_bytes(record) / 4 &&
                   (!found || copy->serial == (uint8_t)(save.serials[record] + 1))) {
            memcpy(record_words(record), copy->payload, record_bytes(record));
            save.serials[record] = copy->serial;
            save.spares[record] = (uint8_t)(1 - side);
            found = true;
        }
    }
}

/* A good checksum does not vouch for the values: a later release may have more palettes. */
static void keep_in_range(void) {
    save_settings *settings = &save.settings;
    if (settings->palette >= (uint32_t)glow_palette_count()) {
        settings->palette = default_settings.palette;
    }
    if (settings->speed == 0 || settings->speed > GLOW_SPEED_MAX) {
        settings->speed = default_settings.speed;
    }
    if (settings->music_volume > SOUND_VOLUME_MAX) {
        settings->music_volume = SOUND_VOLUME_MAX;
    }
    if (settings->effects_volume > SOUND_VOLUME_MAX) {
        settings->effects_volume = SOUND_VOLUME_MAX;
    }
    for (int32_t slot = 0; slot < SAVE_SLOTS; slot++) {
        for (int32_t y = 0; y < SAVE_SLOT_ROWS; y++) {
            save.slots[slot].rows[y] &= (1U << SAVE_SLOT_COLUMNS) - 1;
        }
    }
}

void save_start(void) {
    memset(&save, 0, sizeof save);
    save.settings = default_settings;
    for (int32_t record = 0; record < RECORDS; record++) {
        load(record);
    }
    if (save_is_newer()) {
        /* Records that the newer release left alone may make no sense without the others. */
        save.settings = default_settings;
        memset(&save.progress, 0, sizeof save.progress);
        memset(save.slots, 0, sizeof save.slots);
    }
    keep_in_range();
}

/* The writer takes its own copy, so the record may be set again while it is being written. */
static void begin_next_write(void) {
    int32_t record = RECORDS - 1;
    while (!(save.unwritten & 1U << record)) {
        record--;
    }
    save.unwritten &= ~(1U << record);
    record_copy *copy = &save.writer.copy;
    copy->version = RECORD_VERSION;
    copy->serial = ++save.serials[record];
    copy->words = (uint8_t)(record_bytes(record) / 4);
    memcpy(copy->payload, record_words(record), record_bytes(record));
    record_write_begin(&save.writer, place_address(2 * record + save.spares[record]));
    save.spares[record] ^= 1;
    save.writing = true;
}

void save_poll(void) {
    if (!save_busy()) {
        return;
    }
    if (!save.writing) {
        begin_next_write();
        return;
    }
    for (int32_t i = 0; i < WORDS_A_FRAME && save.writing; i++) {
        save.writing = !record_write_step(&save.writer);
    }
}

bool save_busy(void) {
    return !save.newer && (save.writing || save.unwritten);
}

const save_settings *save_get_settings(void) {
    return &save.settings;
}

const save_slot *save_get_slot(int32_t index) {
    return &save.slots[index];
}

const save_progress *save_get_progress(void) {
    return &save.progress;
}

static void set(int32_t record, const void *value) {
    if (memcmp(record_words(record), value, record_bytes(record)) != 0) {
        memcpy(record_words(record), value, record_bytes(record));
        save.unwritten |= 1U << record;
    }
}

void save_set_settings(const save_settings *settings) {
    set(SETTINGS, settings);
}

void save_set_slot(int32_t index, const save_slot *slot) {
    set(FIRST_SLOT + index, slot);
}

void save_set_progress(const save_progress *progress) {
    set(PROGRESS, progress);
}

bool save_is_newer(void) {
    return save.newer != 0;
}

static void unseal_places(uint32_t places) {
    for (int32_t place = 0; place < PLACES; place++) {
        if (places & 1U << place) {
            record_unseal(place_address(place));
        }
    }
}

void save_replace_newer(void) {
    if (save_is_newer()) {
        /* The newer copies go last, so that a loss of power cannot bring stale ones back. */
        unseal_places(~save.newer);
        unseal_places(save.newer);
        save.newer = 0;
    }
}
