/* The PSG's pitches in equal temperament. */
#ifndef GBA_SOUND_NOTES_H
#define GBA_SOUND_NOTES_H

#include <stdint.h>

/* Semitones above middle C. Past NOTES, the PSG's steps are too coarse to be in tune. */
enum {
    NOTE_D4 = 2,
    NOTE_E4 = 4,
    NOTE_A4 = 9,
    NOTE_B4 = 11,
    NOTE_D5 = 14,
    NOTE_E5 = 16,
    NOTE_FS5 = 18,
    NOTE_A5 = 21,
    NOTE_B5 = 23,
    NOTE_D6 = 26,
    NOTE_E6 = 28,
    NOTES = 36
};

extern const uint16_t note_pitches[NOTES];

#endif
