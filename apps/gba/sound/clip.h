/* A rendered score, as the ROM holds it. An effect's samples follow this header as they are, and a
 * piece of music's are packed: see packing.h. All numbers are little-endian. */
#ifndef GBA_SOUND_CLIP_H
#define GBA_SOUND_CLIP_H

#include <stdint.h>

#include "hw/direct_sound.h"
#include "sound/packing.h"

/* Samples are unsigned bytes. One effect and half of another still fit in one. */
#define CLIP_SILENCE 128
#define CLIP_MUSIC_PEAK 120
#define CLIP_EFFECT_PEAK 84

typedef struct sound_clip {
    uint16_t frames;      /* its length, in video frames of DIRECT_SOUND_FRAME_SAMPLES */
    uint16_t tick_frames; /* the score's shortest note */
    uint16_t beat_frames, bar_frames;
    uint32_t key;         /* bit n: births may play the note n semitones above C */
    packing_taps weights; /* of music */
} sound_clip;

/* The samples of one frame of an effect, four to a word. */
static inline const uint32_t *clip_samples(const sound_clip *clip, uint32_t frame) {
    return (const uint32_t *)(clip + 1) + frame * DIRECT_SOUND_FRAME_WORDS;
}

static inline const uint16_t *clip_codes(const sound_clip *clip) {
    return (const uint16_t *)(clip + 1);
}

#endif
