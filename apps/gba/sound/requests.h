/* All that the program and the sound's interrupt share. */
#ifndef GBA_SOUND_REQUESTS_H
#define GBA_SOUND_REQUESTS_H

#include "sound/chimes.h"

#define SOUND_QUEUE 8

/* Only the program moves `asked`, and only the interrupt `served`, so neither needs a lock. */
typedef struct sound_requests {
    uint32_t music, music_volume, effects_volume;
    chime_phrase phrase;
    uint32_t asked, served;
    struct {
        uint8_t effect, bar;
    } effects[SOUND_QUEUE];
    /* The interrupt's answer: the last piece it saw asked for, and how far that is past a beat. */
    uint32_t timed_music, beat_frame;
} sound_requests;

static inline uint32_t requests_beat_frame(const volatile sound_requests *requests) {
    return requests->timed_music == requests->music ? requests->beat_frame : 0;
}

#endif
