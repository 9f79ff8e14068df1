#include "soundtrack.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "instrument.h"

enum { SPEAKERS = 2, BLOCK = 1024, FADE = SOUNDTRACK_HZ / 5 /* samples */ };

#define PEAK 0.6F

/* Of the way from one speaker to the other. A note in one ear alone is tiring. */
#define WIDTH 0.9F

static const int pitches[GLOW_TUNE_DEGREES] = {69, 71, 74, 76, 78, 81, 83, 86}; /* A4 to D6 */

struct mixer {
    const struct note *first, *end; /* of those that have yet to die away */
    const float *bells;             /* one for each degree */
    uint64_t bell_length, length;
    float block[BLOCK][SPEAKERS];
};

static uint64_t sample_at(uint64_t us) {
    return us * SOUNDTRACK_HZ / SECOND_US;
}

/* Returns the size of the block that starts at a sample. */
static size_t mix(struct mixer *mixer, uint64_t at, float gain) {
    const uint64_t end = at + BLOCK < mixer->length ? at + BLOCK : mixer->length;
    memset(mixer->block, 0, sizeof mixer->block);
    while (mixer->first != mixer->end &&
           sample_at(mixer->first->start_us) + mixer->bell_length <= at) {
        mixer->first++;
    }
    for (const struct note *note = mixer->first;
         note != mixer->end && sample_at(note->start_us) < end; note++) {
        const uint64_t start = sample_at(note->start_us);
        const float *bell = mixer->bells + (size_t)note->degree * mixer->bell_length;
        const float angle = (0.5F + (note->place - 0.5F) * WIDTH) * (float)M_PI_2;
        const float left = gain * cosf(angle);
        const float right = gain * sinf(angle);
        for (uint64_t i = start > at ? start : at; i < end && i < start + mixer->bell_length; i++) {
            const uint64_t rest = mixer->length - i;
            const float level = bell[i - start] * (rest < FADE ? (float)rest / FADE : 1);
            mixer->block[i - at][0] += level * left;
            mixer->block[i - at][1] += level * right;
        }
    }
    return (size_t)(end - at);
}

static float find_peak(struct mixer mixer) {
    float peak = 1; /* a lone note's, about: none is made louder than that */
    for (uint64_t at = 0; at < mixer.length; at += BLOCK) {
        for (size_t i = mix(&mixer, at, 1); i-- > 0;) {
            peak = fmaxf(peak, fmaxf(fabsf(mixer.block[i][0]), fabsf(mixer.block[i][1])));
        }
    }
    return peak;
}

bool soundtrack_write(FILE *file, const struct tune *tune, uint64_t length_us) {
    const instrument *bell = instrument_find("bell");
    const size_t length = instrument_length(bell, 0, SOUNDTRACK_HZ);
    float *bells = malloc(GLOW_TUNE_DEGREES * length * sizeof *bells);
    if (bells == NULL) {
        return false;
    }
    for (size_t i = 0; i < GLOW_TUNE_DEGREES; i++) {
        instrument_play(bell, pitches[i], 0, 0, SOUNDTRACK_HZ, bells + i * length);
    }
    const struct note *notes = tune->notes.bytes;
    struct mixer mixer = {notes, notes != NULL ? notes + tune->count : NULL, bells, length,
                          .length = sample_at(length_us)};
    const float gain = PEAK / find_peak(mixer);
    bool written = true;
    for (uint64_t at = 0; written && at < mixer.length; at += BLOCK) {
        written = fwrite(mixer.block, mix(&mixer, at, gain) * sizeof *mixer.block, 1, file) == 1;
    }
    free(bells);
    return written && fflush(file) == 0;
}
