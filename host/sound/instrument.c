#include "instrument.h"

#include <math.h>
#include <stdint.h>
#include <string.h>

#define PARTIALS 6
#define SINE_BITS 12
#define TURN 6.283185307179586
#define PHASE_TURN 4294967296.0
#define VIBRATO_HZ 5.0
#define VIBRATO_ONSET 0.5 /* seconds */
#define HIGHEST_HZ                                                                                 \
    7000.0 /* partials above this would alias, or whistle through the console's DAC */

/* Times are in seconds. A decay is the time to fall to 1/e; 0 holds the level. */
typedef struct partial {
    double ratio, level, decay;
} partial;

struct instrument {
    const char *name;
    double attack, release;
    double vibrato;          /* as a fraction of the pitch */
    double bend, bend_decay; /* the pitch starts this fraction too high */
    partial partials[PARTIALS];
    partial noise; /* its ratio sets the centre of a band-pass filter */
};

/* Pairs of ratios near 1 beat slowly, which keeps a held note alive. */
/* clang-format off */
static const instrument instruments[] = {
    {.name = "bell", .attack = 0.004, .release = 1.1,
     .partials = {{1, 0.8, 1.1}, {1.003, 0.2, 1.4}, {2, 0.2, 0.5}, {3, 0.05, 0.3}, {4.02, 0.1, 0.12}}},
    {.name = "glass", .attack = 0.003, .release = 0.7,
     .partials = {{1, 1, 0.45}, {3.01, 0.16, 0.16}, {5.43, 0.08, 0.05}}},
    {.name = "harp", .attack = 0.005, .release = 0.8,
     .partials = {{1, 1, 0.6}, {2, 0.4, 0.35}, {3, 0.18, 0.2}, {4, 0.08, 0.12}, {5, 0.04, 0.08}}},
    {.name = "marimba", .attack = 0.003, .release = 0.35,
     .partials = {{1, 1, 0.24}, {2, 0.1, 0.15}, {4, 0.28, 0.05}}},
    {.name = "flute", .attack = 0.06, .release = 0.22, .vibrato = 0.004,
     .partials = {{1, 1, 5}, {2, 0.2, 3}, {3, 0.08, 2}, {4, 0.02, 1}},
     .noise = {2, 0.04, 0.1}},
    {.name = "reed", .attack = 0.02, .release = 0.14, .vibrato = 0.005,
     .partials = {{1, 0.9, 3}, {2, 0.3, 1}, {3, 0.34, 1.2}, {4, 0.1, 0.5}, {5, 0.12, 0.5}}},
    {.name = "pad", .attack = 0.6, .release = 0.9,
     .partials = {{1, 0.7, 0}, {1.004, 0.25, 0}, {1.997, 0.2, 0}, {2.004, 0.14, 0}, {3.003, 0.09, 0}}},
    /* The console's speaker has no bass: the ear finds the note from the overtones. */
    {.name = "bass", .attack = 0.012, .release = 0.12,
     .partials = {{1, 1, 1.8}, {2, 0.55, 1.1}, {3, 0.28, 0.6}, {4, 0.14, 0.35}, {5, 0.07, 0.2}}},
    {.name = "drum", .attack = 0.002, .release = 0.2, .bend = 1.8, .bend_decay = 0.02,
     .partials = {{1, 1, 0.07}}},
    {.name = "brush", .attack = 0.004, .release = 0.2,
     .noise = {1, 1, 0.06}},
    {.name = "shaker", .attack = 0.008, .release = 0.08,
     .noise = {1, 1, 0.02}},
    {.name = "whoosh", .attack = 0.02, .release = 0.25, .bend = -0.75, .bend_decay = 0.1,
     .partials = {{1, 0.6, 0.2}, {2, 0.15, 0.1}},
     .noise = {2, 0.6, 0.14}},
    {.name = "fire", .attack = 0.003, .release = 0.25, .bend = 2.5, .bend_decay = 0.07,
     .partials = {{1, 0.5, 0.12}, {1.41, 0.4, 0.1}},
     .noise = {5, 1.6, 0.15}},
};
/* clang-format on */

const instrument *instrument_find(const char *name) {
    for (size_t i = 0; i < sizeof instruments / sizeof instruments[0]; i++) {
        if (strcmp(instruments[i].name, name) == 0) {
            return &instruments[i];
        }
    }
    return NULL;
}

size_t instrument_length(const instrument *sound, size_t held, double rate_hz) {
    return held + (size_t)(sound->release * rate_hz);
}

static double sine(uint32_t phase) {
    static double table[1 << SINE_BITS];
    if (table[1] == 0) {
        for (int i = 0; i < 1 << SINE_BITS; i++) {
            table[i] = sin(TURN * i / (1 << SINE_BITS));
        }
    }
    return table[phase >> (32 - SINE_BITS)];
}

/* What a level is multiplied by at each sample. */
static double fall(double decay, double rate_hz) {
    return decay > 0 ? exp(-1 / (decay * rate_hz)) : 1;
}

static double ease(double x) {
    return x >= 1 ? 1 : x * x * (3 - 2 * x);
}

typedef struct band_pass {
    double low, band;
} band_pass;

/* A state-variable filter. `centre` is in turns a sample. */
static double filter(band_pass *state, double in, double centre) {
    double rate = fmin(TURN * centre, 1.1);
    state->low += rate * state->band;
    state->band += rate * (in - state->low - 0.8 * state->band);
    return state->band;
}

void instrument_play(const instrument *sound, int pitch, size_t held, unsigned seed, double rate_hz,
                     float *out) {
    double hz = 440 * pow(2, (pitch - 69) / 12.0);
    double levels[PARTIALS], falls[PARTIALS];
    uint32_t phases[PARTIALS] = {0};
    int count = 0;
    for (const partial *p = sound->partials;
         count < PARTIALS && p->level > 0 && p->ratio * hz < HIGHEST_HZ; p++, count++) {
        levels[count] = p->level;
        falls[count] = fall(p->decay, rate_hz);
    }
    double noise = sound->noise.level, noise_fall = fall(sound->noise.decay, rate_hz);
    double bend = sound->bend, bend_fall = fall(sound->bend_decay, rate_hz);
    band_pass band = {0};
    uint32_t random = seed;
    size_t length = instrument_length(sound, held, rate_hz);
    for (size_t i = 0; i < length; i++) {
        double time = (double)i / rate_hz;
        double wobble = sound->vibrato * ease(time / VIBRATO_ONSET) *
                        sine((uint32_t)(uint64_t)(time * VIBRATO_HZ * PHASE_TURN));
        double turns = hz / rate_hz * (1 + bend + wobble);
        double sum = 0;
        for (int p = 0; p < count; p++) {
            sum += levels[p] * sine(phases[p]);
            phases[p] += (uint32_t)(uint64_t)(turns * sound->partials[p].ratio * PHASE_TURN);
            levels[p] *= falls[p];
        }
        if (noise > 0) {
            random = random * 1664525U + 1013904223U;
            sum += noise * filter(&band, 2 * (random / PHASE_TURN) - 1, turns * sound->noise.ratio);
            noise *= noise_fall;
        }
        bend *= bend_fall;
        double left = (double)(length - i) / (double)(length - held);
        out[i] = (float)(sum * ease(time / sound->attack) * ease(left));
    }
}
