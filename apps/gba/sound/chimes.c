#include "sound/chimes.h"

#include "hw/memory.h"
#include "hw/psg.h"
#include "sound/notes.h"

#define LOWEST NOTE_A4 /* of the notes of the key that a phrase can use */
#define LEVEL_FRAMES 4 /* how long the wave stays at each of its levels */
#define LEVELS 4
#define ECHO_SHAPE (PSG_DUTY_HALF | PSG_ENVELOPE(2, 7))

/* A note's byte holds its degree, and above that its psg_side, which is never 0. */
enum { NOTE_SIDE_SHIFT = 4, NOTE_BITS = 8 };

IWRAM_DATA static struct {
    chime_phrase phrase;
    uint32_t age, echo_age; /* of the last note, in frames */
    uint16_t scale[GLOW_TUNE_DEGREES], pitch;
    psg_side side;
} chimes;

/* Births in one half of a word of cells are heard on that side. */
static uint32_t side_of(uint32_t births) {
    return ((births & 0x7FFFU) ? PSG_LEFT : 0U) | ((births >> 15) ? PSG_RIGHT : 0U);
}

chime_phrase chimes_compose(const glow_grid *now, const glow_grid *next) {
    glow_note notes[GLOW_TUNE_NOTES];
    chime_phrase phrase = 0;
    for (int32_t i = glow_tune_compose(now, next, notes); i-- > 0;) {
        phrase = phrase << NOTE_BITS | side_of(notes[i].births) << NOTE_SIDE_SHIFT |
                 (uint32_t)notes[i].degree;
    }
    return phrase;
}

void chimes_start(void) {
    static const uint8_t sine[8] = {0x9C, 0xEF, 0xFE, 0xC9, 0x63, 0x10, 0x01, 0x36};
    psg_load_wave(sine);
    chimes.age = LEVELS * LEVEL_FRAMES + 1;
}

void chimes_queue(chime_phrase phrase) {
    chimes.phrase = phrase;
}

void chimes_follow(uint32_t key, uint32_t tick_frames) {
    chimes.echo_age = tick_frames / 2;
    uint32_t notes = (key | key << 12) >> LOWEST | key << (24 - LOWEST);
    uint32_t degree = 0;
    for (uint32_t note = LOWEST; note < NOTES && degree < GLOW_TUNE_DEGREES; note++, notes >>= 1) {
        if (notes & 1) {
            chimes.scale[degree++] = note_pitches[note];
        }
    }
    while (degree < GLOW_TUNE_DEGREES) {
        chimes.scale[degree++] = 0;
    }
}

void chimes_tick(void) {
    uint32_t note = chimes.phrase & 0xFF;
    chimes.phrase >>= NOTE_BITS;
    uint16_t pitch = note ? chimes.scale[note % GLOW_TUNE_DEGREES] : 0;
    if (pitch) {
        chimes.pitch = pitch;
        chimes.side = (psg_side)(note >> NOTE_SIDE_SHIFT);
        chimes.age = 0;
        psg_set_side(PSG_WAVE, chimes.side);
        psg_play_wave(pitch);
    }
}

void chimes_fade(void) {
    static const uint8_t quarters[LEVELS + 1] = {2, 2, 1, 1, 0}; /* softer than the melody */
    if (chimes.age > LEVELS * LEVEL_FRAMES) {
        return;
    }
    if (chimes.age % LEVEL_FRAMES == 0) {
        psg_set_wave_level(quarters[chimes.age / LEVEL_FRAMES]);
    }
    if (chimes.age == chimes.echo_age) {
        psg_set_side(PSG_SQUARE, chimes.side == PSG_BOTH ? PSG_BOTH : chimes.side ^ PSG_BOTH);
        psg_play_square(chimes.pitch, ECHO_SHAPE);
    }
    chimes.age++;
}
