/* Reads a text score into a list of notes. docs/gba-sound.md describes the notation. */
#ifndef SYNTH_SCORE_H
#define SYNTH_SCORE_H

#include <stdbool.h>
#include <stdint.h>

#include "sound/instrument.h"

#define SCORE_NOTES_MAX 8192

typedef struct score_note {
    const instrument *sound;
    double level, wet; /* wet: how much of it goes to the echo and the reverberation */
    int pitch;         /* MIDI */
    int start, length; /* ticks */
} score_note;

typedef struct score {
    int tick_frames, beat_ticks, bar_ticks, echo_ticks;
    bool once; /* an effect, which ends in silence; otherwise it loops */
    uint16_t key;
    int ticks, note_count;
    score_note notes[SCORE_NOTES_MAX];
} score;

/* On an error, prints the place and the cause, and exits. */
void score_read(score *piece, const char *path);

#endif
