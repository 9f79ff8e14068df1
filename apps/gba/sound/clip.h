/* A rendered score. It is a WAV file that any player opens, with one chunk of our own, laid out so
 * that the cartridge can read it in place. All numbers are little-endian. */
#ifndef GBA_SOUND_CLIP_H
#define GBA_SOUND_CLIP_H

#include <stdint.h>

#include "hw/direct_sound.h"

/* Samples are unsigned bytes. One effect and half of another still fit in one. */
#define CLIP_SILENCE 128
#define CLIP_MUSIC_PEAK 120
#define CLIP_EFFECT_PEAK 84

typedef struct sound_clip {
    char riff_tag[4];
    uint32_t riff_bytes;
    char wave_tag[4];

    char format_tag[4];
    uint32_t format_bytes;
    uint16_t encoding, channels;
    uint32_t samples_a_second, bytes_a_second;
    uint16_t bytes_a_sample, bits_a_sample;

    char glow_tag[4];
    uint32_t glow_bytes;
    uint16_t frames;      /* its length, in video frames of DIRECT_SOUND_FRAME_SAMPLES */
    uint16_t tick_frames; /* the score's shortest note */
    uint16_t beat_frames, bar_frames;
    uint32_t key; /* bit n: births may play the note n semitones above C */

    char data_tag[4];
    uint32_t data_bytes;
} sound_clip;

/* The samples of one frame, four to a word. */
static inline const uint32_t *clip_samples(const sound_clip *clip, uint32_t frame) {
    return (const uint32_t *)(clip + 1) + frame * DIRECT_SOUND_FRAME_WORDS;
}

#endif
