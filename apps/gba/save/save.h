/* Settings, the editor's slots and the game's progress, kept in SRAM. docs/gba-saves.md has the
 * format.
 *
 * Getters read a copy in RAM. Setters change that copy at once, and save_poll() then writes it out
 * a few bytes a frame. Power lost at any byte leaves each record as it was or as it was set. */
#ifndef GBA_SAVE_H
#define GBA_SAVE_H

#include <stdbool.h>
#include <stdint.h>

#define SAVE_SLOTS 8
#define SAVE_SLOT_COLUMNS 30
#define SAVE_SLOT_ROWS 20
#define SAVE_LEVEL_IDS 64
#define SAVE_FIRST_EDITION_LEVELS 32

/* Records hold only 32-bit words, in the order in which they are stored. */
typedef struct save_settings {
    uint32_t palette; /* below glow_palette_count() */
    uint32_t speed;   /* as in glow_pace */
    uint32_t music_volume, effects_volume;
} save_settings;

/* The words of a glow_grid. A slot with no live cell is empty. */
typedef struct save_slot {
    uint32_t rows[SAVE_SLOT_ROWS];
} save_slot;

/* The first edition of Firefly had other levels. Its results are kept, by place. */
typedef struct save_progress {
    uint32_t best_frames[SAVE_FIRST_EDITION_LEVELS]; /* 0: not won yet */
    uint32_t high_score;
    uint32_t unhurt; /* bit n: level n has been won without harm */
} save_progress;

/* What the player has done in one level. All zeros until it is won or skipped. */
typedef struct save_result {
    uint16_t best_frames;
    uint8_t fewest_cells;
    bool won, unhurt, skipped;
} save_result;

/* Each is off at first. Their numbers are stored. */
typedef enum save_flag { SAVE_BRIGHT, SAVE_OPENING_SEEN } save_flag;

/* Reads SRAM, and tries whether it can be written. A record that is missing or damaged gets its
 * default: zeros, but for the settings. */
void save_start(void);

/* Call once a frame. With nothing to write it returns at once. */
void save_poll(void);

/* Whether something that was set has yet to reach SRAM. */
bool save_busy(void);

/* Whether the cartridge has no SRAM, or the last write of some record did not read back. What is
 * set then lasts only until power-off. Setting that record again tries again. */
bool save_failed(void);

/* Whether SRAM holds the slot as it was last set. */
bool save_slot_stored(int32_t index);

const save_settings *save_get_settings(void);
const save_slot *save_get_slot(int32_t index);
const save_progress *save_get_progress(void);
uint32_t save_get_high_score(void);
bool save_get_flag(save_flag flag);

/* `id` is a level's own, below SAVE_LEVEL_IDS. */
save_result save_get_result(int32_t id);

/* A first edition level's result, which counted no cells. `place` is 8 * world + position, both
 * from 0, and is below SAVE_FIRST_EDITION_LEVELS. */
save_result save_get_first_edition(int32_t place);

/* Setting a record to what it already holds writes nothing. */
void save_set_settings(const save_settings *settings);
void save_set_slot(int32_t index, const save_slot *slot);
void save_set_high_score(uint32_t score);
void save_set_flag(save_flag flag, bool on);
void save_set_result(int32_t id, save_result result);

/* Whether SRAM holds a save from a newer release. It is then neither read nor written, and what is
 * set lasts only until power-off. */
bool save_is_newer(void);

/* Whether the player must be told that what is set may not last, for either cause. */
bool save_needs_warning(void);

/* Gives up that newer save, and keeps what has been set since power-on in its place. */
void save_replace_newer(void);

#endif
