#include "sound/blips.h"

#include <stddef.h>

#include "hw/memory.h"
#include "hw/psg.h"
#include "sound/notes.h"

/* One step of an effect. The last has no `frames`. */
typedef struct blip {
    uint8_t frames; /* until the next step */
    uint8_t note, sweep, noise_rate;
    uint16_t shape, noise_envelope; /* 0: that channel is left alone */
} blip;

#define SOFT(level, pace) (PSG_DUTY_HALF | PSG_ENVELOPE(level, pace))
#define THIN(level, pace) (PSG_DUTY_QUARTER | PSG_ENVELOPE(level, pace))
#define TONE(wait, pitch, form) .frames = (wait), .note = (pitch), .shape = (form)
#define NOISE(divisor, shift, level, pace)                                                         \
    .noise_rate = PSG_NOISE_RATE(divisor, shift), .noise_envelope = PSG_ENVELOPE(level, pace)

/* D, E, F#, A and B belong to the key of every piece. */
static const blip *const effects[EFFECT_SPARK] = {
    [EFFECT_MOVE] = (const blip[]){{TONE(0, NOTE_A5, SOFT(7, 1))}},
    [EFFECT_ACCEPT] =
        (const blip[]){{TONE(4, NOTE_A5, SOFT(9, 1))}, {TONE(0, NOTE_D6, SOFT(9, 2))}},
    [EFFECT_BACK] = (const blip[]){{TONE(4, NOTE_A5, SOFT(8, 1))}, {TONE(0, NOTE_D5, SOFT(8, 1))}},
    [EFFECT_REFUSE] =
        (const blip[]){{TONE(6, NOTE_D4, THIN(10, 1))}, {TONE(0, NOTE_D4, THIN(10, 1))}},
    [EFFECT_DRAW] = (const blip[]){{TONE(0, NOTE_FS5, SOFT(8, 1))}},
    [EFFECT_ERASE] = (const blip[]){{NOISE(3, 2, 6, 1)}},
    [EFFECT_TURN] = (const blip[]){{TONE(2, NOTE_D5, THIN(7, 1))}, {TONE(0, NOTE_E5, THIN(7, 1))}},
    [EFFECT_DASH] = (const blip[]){{TONE(3, NOTE_A4, SOFT(6, 1)), .sweep = PSG_SWEEP_UP(1, 7),
                                    NOISE(2, 2, 10, 1)},
                                   {NOISE(1, 1, 9, 1)}},
    [EFFECT_THORN] = (const blip[]){{TONE(3, NOTE_B5, THIN(15, 1)), .sweep = PSG_SWEEP_DOWN(1, 5),
                                     NOISE(1, 2, 14, 1)},
                                    {NOISE(5, 4, 12, 1)}},
    [EFFECT_TAKE] = (const blip[]){{TONE(2, NOTE_E5, SOFT(10, 1))},
                                   {TONE(2, NOTE_A5, SOFT(10, 1))},
                                   {TONE(0, NOTE_B5, SOFT(10, 1))}},
    [EFFECT_PLACE] = (const blip[]){{TONE(2, NOTE_A5, SOFT(11, 1)), NOISE(3, 3, 4, 1)},
                                    {TONE(0, NOTE_A4, SOFT(12, 1))}},
    [EFFECT_WAIT] = (const blip[]){{TONE(3, NOTE_B4, SOFT(6, 1))}, {TONE(0, NOTE_E4, SOFT(7, 2))}},
    [EFFECT_REWIND] = (const blip[]){{TONE(2, NOTE_D6, THIN(5, 1))},
                                     {TONE(2, NOTE_A5, THIN(6, 1))},
                                     {TONE(2, NOTE_B5, THIN(7, 1))},
                                     {TONE(2, NOTE_FS5, THIN(8, 1))},
                                     {TONE(2, NOTE_A5, THIN(9, 1))},
                                     {TONE(2, NOTE_E5, THIN(9, 1))},
                                     {TONE(0, NOTE_D5, THIN(9, 1))}},
    [EFFECT_SENSOR] =
        (const blip[]){{TONE(3, NOTE_B5, THIN(10, 1))}, {TONE(0, NOTE_E6, THIN(10, 2))}},
    [EFFECT_SHUT] = (const blip[]){{TONE(5, NOTE_A4, SOFT(9, 1)), .sweep = PSG_SWEEP_DOWN(1, 6)},
                                   {TONE(0, NOTE_D4, SOFT(10, 1)), .sweep = PSG_SWEEP_DOWN(1, 4),
                                    NOISE(7, 5, 12, 1)}},
    [EFFECT_WARN] = (const blip[]){{TONE(4, NOTE_B5, THIN(8, 1))},
                                   {TONE(4, NOTE_E5, THIN(8, 1))},
                                   {TONE(4, NOTE_B5, THIN(8, 1))},
                                   {TONE(0, NOTE_E5, THIN(8, 1))}},
};

IWRAM_DATA static const blip *next;
IWRAM_DATA static uint32_t wait;

void blips_play(sound_effect effect) {
    next = effects[effect];
    wait = 0;
}

void blips_advance(void) {
    if (!next || wait-- > 0) {
        return;
    }
    if (next->shape) {
        psg_play_sweep(note_pitches[next->note], next->shape,
                       next->sweep ? next->sweep : PSG_NO_SWEEP);
    }
    if (next->noise_envelope) {
        psg_play_noise(next->noise_rate, next->noise_envelope);
    }
    wait = next->frames - 1U;
    next = next->frames ? next + 1 : NULL;
}
