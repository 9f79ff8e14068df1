/* Each record has two places in SRAM. A write goes to the one that does not hold its latest copy,
 * so that copy outlives any loss of power. */
#include "save/save.h"

#include <stddef.h>
#include <string.h>

#include "glowlife.h"
#include "hw/sram.h"
#include "save/record.h"
#include "sound/sound.h"

enum { RESULTS_A_RECORD = 32 };

/* Version 2 adds records and changes none, so there is nothing to convert, and the first release
 * can still use its own ten. */
enum {
    SETTINGS,
    PROGRESS,
    FIRST_SLOT,
    VERSION_1_RECORDS = FIRST_SLOT + SAVE_SLOTS,
    FLAGS = VERSION_1_RECORDS,
    FIRST_RESULTS,
    RECORDS = FIRST_RESULTS + SAVE_LEVEL_IDS / RESULTS_A_RECORD,
    PLACES = 2 * RECORDS
};

_Static_assert(PLACES *RECORD_SPACE <= SRAM_SAFE_BYTES, "no write can be a command to Flash");

/* The fields of a result's word. Its time is the low half. */
enum { CELLS_SHIFT = 16, WON = 1 << 24, UNHURT = 1 << 25, SKIPPED = 1 << 26 };

#define WORDS_A_FRAME 2

static const save_settings default_settings = {.speed = GLOW_SPEED_DEFAULT,
                                               .music_volume = SOUND_VOLUME_MAX,
                                               .effects_volume = SOUND_VOLUME_MAX};

typedef struct save_contents {
    save_settings settings;
    save_progress progress;
    save_slot slots[SAVE_SLOTS];
    uint32_t flags;
    uint32_t results[SAVE_LEVEL_IDS];
} save_contents;

static struct {
    save_contents held; /* The tests read this from the ROM's memory: keep it first. */

    uint8_t serials[RECORDS]; /* of each latest copy */
    uint8_t spares[RECORDS];  /* which of its two places each record writes next */
    uint32_t unwritten;       /* a bit for each record */
    uint32_t failed;          /* the same */
    uint32_t newer;           /* a bit for each place that a newer release wrote */
    bool read_only;           /* the cartridge has Flash, or nothing */
    bool writing;
    int32_t record; /* the one being written */
    record_writer writer;
} save;

typedef struct record_shape {
    void *words;
    size_t bytes;
    uint8_t version;
} record_shape;

static record_shape shape_of(int32_t record) {
    save_contents *held = &save.held;
    if (record == SETTINGS) {
        return (record_shape){&held->settings, sizeof held->settings, 1};
    }
    if (record == PROGRESS) {
        return (record_shape){&held->progress, sizeof held->progress, 1};
    }
    if (record < VERSION_1_RECORDS) {
        return (record_shape){&held->slots[record - FIRST_SLOT], sizeof(save_slot), 1};
    }
    if (record == FLAGS) {
        return (record_shape){&held->flags, sizeof held->flags, 2};
    }
    return (record_shape){&held->results[(record - FIRST_RESULTS) * RESULTS_A_RECORD],
                          RESULTS_A_RECORD * sizeof(uint32_t), 2};
}

static uint32_t place_address(int32_t place) {
    return (uint32_t)place * RECORD_SPACE;
}

static void load(int32_t record) {
    record_copy *copy = &save.writer.copy;
    const record_shape shape = shape_of(record);
    bool found = false;
    for (int32_t side = 0; side < 2; side++) {
        int32_t place = 2 * record + side;
        if (!record_read(copy, place_address(place))) {
            continue;
        }
        if (copy->version > shape.version) {
            save.newer |= 1U << place;
        } else if (copy->version == shape.version && copy->words == shape.bytes / 4 &&
                   (!found || copy->serial == (uint8_t)(save.serials[record] + 1))) {
            memcpy(shape.words, copy->payload, shape.bytes);
            save.serials[record] = copy->serial;
            save.spares[record] = (uint8_t)(1 - side);
            found = true;
        }
    }
}

/* A good checksum does not vouch for the values: a later release may have more palettes. */
static void keep_in_range(void) {
    save_settings *settings = &save.held.settings;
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
            save.held.slots[slot].rows[y] &= (1U << SAVE_SLOT_COLUMNS) - 1;
        }
    }
}

static void hold_defaults(void) {
    memset(&save.held, 0, sizeof save.held);
    save.held.settings = default_settings;
}

void save_start(void) {
    memset(&save, 0, sizeof save);
    hold_defaults();
    for (int32_t record = 0; record < RECORDS; record++) {
        load(record);
    }
    if (save_is_newer()) {
        /* Records that the newer release left alone may make no sense without the others. */
        hold_defaults();
    } else {
        save.read_only = !record_probe(place_address(2 * SETTINGS));
    }
    keep_in_range();
}

/* After a failure the same place is tried again: the other holds the last good copy. */
static void follow_write(record_state state) {
    save.writing = state == RECORD_WRITING;
    if (state == RECORD_FAILED) {
        save.failed |= 1U << save.record;
    } else if (state == RECORD_WRITTEN) {
        save.failed &= ~(1U << save.record);
        save.serials[save.record]++;
        save.spares[save.record] ^= 1;
    }
}

/* The writer takes its own copy, so the record may be set again while it is being written. */
static void begin_next_write(void) {
    int32_t record = RECORDS - 1;
    while (!(save.unwritten & 1U << record)) {
        record--;
    }
    save.unwritten &= ~(1U << record);
    save.record = record;
    const record_shape shape = shape_of(record);
    record_copy *copy = &save.writer.copy;
    copy->version = shape.version;
    copy->serial = (uint8_t)(save.serials[record] + 1);
    copy->words = (uint8_t)(shape.bytes / 4);
    memcpy(copy->payload, shape.words, shape.bytes);
    follow_write(record_write_begin(&save.writer, place_address(2 * record + save.spares[record])));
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
        follow_write(record_write_step(&save.writer));
    }
}

static bool writable(void) {
    return !save.newer && !save.read_only;
}

bool save_busy(void) {
    return (save.writing || save.unwritten) && writable();
}

bool save_failed(void) {
    return save.read_only || save.failed;
}

bool save_slot_stored(int32_t index) {
    const int32_t record = FIRST_SLOT + index;
    return writable() && !((save.unwritten | save.failed) & 1U << record) &&
           !(save.writing && save.record == record);
}

const save_settings *save_get_settings(void) {
    return &save.held.settings;
}

const save_slot *save_get_slot(int32_t index) {
    return &save.held.slots[index];
}

const save_progress *save_get_progress(void) {
    return &save.held.progress;
}

uint32_t save_get_high_score(void) {
    return save.held.progress.high_score;
}

bool save_get_flag(save_flag flag) {
    return (save.held.flags >> flag & 1U) != 0;
}

save_result save_get_result(int32_t id) {
    const uint32_t word = save.held.results[id];
    return (save_result){.best_frames = (uint16_t)word,
                         .fewest_cells = (uint8_t)(word >> CELLS_SHIFT),
                         .won = (word & WON) != 0,
                         .unhurt = (word & UNHURT) != 0,
                         .skipped = (word & SKIPPED) != 0};
}

save_result save_get_first_edition(int32_t place) {
    const uint32_t frames = save.held.progress.best_frames[place];
    return (save_result){.best_frames = (uint16_t)(frames < UINT16_MAX ? frames : UINT16_MAX),
                         .won = frames != 0,
                         .unhurt = (save.held.progress.unhurt >> place & 1U) != 0};
}

/* `part` lies in the record. */
static void set(int32_t record, void *part, const void *value, size_t bytes) {
    if (save.failed & 1U << record || memcmp(part, value, bytes) != 0) {
        memmove(part, value, bytes);
        save.unwritten |= 1U << record;
    }
}

void save_set_settings(const save_settings *settings) {
    set(SETTINGS, &save.held.settings, settings, sizeof *settings);
}

void save_set_slot(int32_t index, const save_slot *slot) {
    set(FIRST_SLOT + index, &save.held.slots[index], slot, sizeof *slot);
}

void save_set_high_score(uint32_t score) {
    set(PROGRESS, &save.held.progress.high_score, &score, sizeof score);
}

void save_set_flag(save_flag flag, bool on) {
    const uint32_t flags = (save.held.flags & ~(1U << flag)) | (uint32_t)on << flag;
    set(FLAGS, &save.held.flags, &flags, sizeof flags);
}

void save_set_result(int32_t id, save_result result) {
    const uint32_t word = result.best_frames | (uint32_t)result.fewest_cells << CELLS_SHIFT |
                          (result.won ? WON : 0U) | (result.unhurt ? UNHURT : 0U) |
                          (result.skipped ? SKIPPED : 0U);
    set(FIRST_RESULTS + id / RESULTS_A_RECORD, &save.held.results[id], &word, sizeof word);
}

bool save_is_newer(void) {
    return save.newer != 0;
}

bool save_needs_warning(void) {
    return save_is_newer() || save_failed();
}

static bool unseal_places(uint32_t places) {
    for (int32_t place = 0; place < PLACES; place++) {
        if (places & 1U << place && !record_unseal(place_address(place))) {
            return false;
        }
    }
    return true;
}

void save_replace_newer(void) {
    if (save_is_newer()) {
        /* The newer copies go last, so that a loss of power cannot bring stale ones back. */
        save.read_only = !unseal_places(~save.newer) || !unseal_places(save.newer);
        save.newer = 0;
    }
}
