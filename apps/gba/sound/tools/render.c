#include "render.h"

#include <assert.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "sound/clip.h"

#define ECHO_FEEDBACK 0.38F
#define ECHO_LEVEL 0.5F
#define ROOM_FEEDBACK 0.84F
#define ROOM_LEVEL 0.09F
#define DULLING 0.55F /* how much of the treble each trip round a delay keeps */
#define DIFFUSION 0.6F
#define RING_SAMPLES (12 * 18157) /* by then the echo and the room are far below one level */
#define FADE_SAMPLES 1500         /* at the end of an effect */

enum { COMBS = 6, DIFFUSERS = 2 };

typedef struct delay {
    float *samples, dulled;
    size_t length, at;
} delay;

static void *allocate(size_t count, size_t size) {
    assert(count > 0);
    void *memory = calloc(count, size);
    if (!memory) {
        perror("synth");
        exit(EXIT_FAILURE);
    }
    return memory;
}

static delay new_delay(size_t length) {
    return (delay){.samples = allocate(length, sizeof(float)), .length = length};
}

static void push(delay *line, float sample) {
    line->samples[line->at] = sample;
    line->at = line->at + 1 == line->length ? 0 : line->at + 1;
}

static float comb(delay *line, float in, float feedback) {
    line->dulled += DULLING * (line->samples[line->at] - line->dulled);
    push(line, in + feedback * line->dulled);
    return line->dulled;
}

static float diffuse(delay *line, float in) {
    float out = line->samples[line->at] - DIFFUSION * in;
    push(line, in + DIFFUSION * out);
    return out;
}

/* Adds the echo and a Schroeder room of `wet` to `mix`. */
static void add_space(float *mix, const float *wet, size_t length, size_t echo_samples) {
    static const size_t primes[COMBS + DIFFUSERS] = {701, 809, 907, 1013, 1129, 1249, 227, 89};
    delay echo = new_delay(echo_samples), room[COMBS + DIFFUSERS];
    for (int i = 0; i < COMBS + DIFFUSERS; i++) {
        room[i] = new_delay(primes[i]);
    }
    for (size_t at = 0; at < length; at++) {
        float echoed = ECHO_LEVEL * comb(&echo, wet[at], ECHO_FEEDBACK), sum = 0;
        for (int i = 0; i < COMBS; i++) {
            sum += comb(&room[i], wet[at] + echoed, ROOM_FEEDBACK);
        }
        for (int i = COMBS; i < COMBS + DIFFUSERS; i++) {
            sum = diffuse(&room[i], sum);
        }
        mix[at] += echoed + ROOM_LEVEL * sum;
    }
    free(echo.samples);
    for (int i = 0; i < COMBS + DIFFUSERS; i++) {
        free(room[i].samples);
    }
}

/* The first of each two or three ticks is a little stronger, as a player's would be. */
static double accent(const score *piece, int tick) {
    int group = piece->bar_ticks % 3 == 0 ? 3 : 2;
    return piece->once || tick % group == 0 ? 1 : 0.82;
}

static void add_notes(const score *piece, size_t tick_samples, float *mix, float *wet) {
    for (int n = 0; n < piece->note_count; n++) {
        const score_note *note = &piece->notes[n];
        size_t held = (size_t)note->length * tick_samples;
        size_t length = instrument_length(note->sound, held, DIRECT_SOUND_HZ);
        size_t start = (size_t)note->start * tick_samples;
        float *samples = allocate(length, sizeof(float));
        instrument_play(note->sound, note->pitch, held, (unsigned)n, DIRECT_SOUND_HZ, samples);
        float level = (float)(note->level * accent(piece, note->start));
        for (size_t i = 0; i < length; i++) {
            mix[start + i] += level * samples[i];
            wet[start + i] += level * (float)note->wet * samples[i];
        }
        free(samples);
    }
}

static uint8_t *quantise(const float *mix, size_t length, int peak) {
    float loudest = 1e-9F;
    for (size_t i = 0; i < length; i++) {
        loudest = fmaxf(loudest, fabsf(mix[i]));
    }
    uint8_t *samples = allocate(length, 1);
    for (size_t i = 0; i < length; i++) {
        samples[i] = (uint8_t)(CLIP_SILENCE + lroundf(mix[i] * (float)peak / loudest));
    }
    return samples;
}

uint8_t *render_score(const score *piece) {
    size_t tick_samples = (size_t)piece->tick_frames * DIRECT_SOUND_FRAME_SAMPLES;
    size_t length = (size_t)piece->ticks * tick_samples, rung = length + RING_SAMPLES;
    float *mix = allocate(rung, sizeof(float)), *wet = allocate(rung, sizeof(float));
    add_notes(piece, tick_samples, mix, wet);
    add_space(mix, wet, piece->once ? length : rung, (size_t)piece->echo_ticks * tick_samples);
    if (piece->once) {
        for (size_t i = 0; i < FADE_SAMPLES && i < length; i++) {
            mix[length - 1 - i] *= (float)i / FADE_SAMPLES;
        }
    } else {
        for (size_t i = rung - 1; i >= length; i--) {
            mix[i - length] += mix[i];
        }
    }
    uint8_t *samples = quantise(mix, length, piece->once ? CLIP_EFFECT_PEAK : CLIP_MUSIC_PEAK);
    free(mix);
    free(wet);
    return samples;
}
