/* The packer against the cartridge's unpacker, on sounds that no score makes. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "sound/tools/pack.h"

/* Here it is ordinary code. */
#undef IWRAM_CODE
#define IWRAM_CODE
#include "sound/stream.c" /* NOLINT(bugprone-suspicious-include) */

enum { FRAMES = 7, FRAME = DIRECT_SOUND_FRAME_SAMPLES, SAMPLES = FRAMES * FRAME };

static uint32_t seed = 1;

static uint32_t random_below(uint32_t limit) {
    seed = seed * 1664525U + 1013904223U;
    return (seed >> 16) % limit;
}

/* Plays it round many loops, working ahead by fits and starts. Returns its packed size in bits. */
static size_t assert_round_trip(const uint8_t *samples) {
    static uint16_t words[2 * SAMPLES];
    memset(words, 0, sizeof words);
    const packing_taps weights = pack_choose_weights(samples, FRAMES);
    const size_t count = pack_samples(samples, FRAMES, weights, words);
    assert_in_range(count, 1, pack_most_words(FRAMES));
    /* No larger than it says, so that the sanitizer sees any read past the end. */
    sound_clip *clip = malloc(sizeof *clip + count * sizeof *words);
    *clip = (sound_clip){.frames = FRAMES, .weights = weights};
    memcpy(clip + 1, words, count * sizeof *words);
    stream_open(clip);
    for (size_t frame = 0; frame < 3 * (size_t)RING_FRAMES; frame++) {
        for (uint32_t i = frame == FRAMES ? 2 * RING_FRAMES : random_below(2); i > 0; i--) {
            stream_work_ahead();
        }
        assert_memory_equal(stream_take(), samples + frame % FRAMES * FRAME, FRAME);
    }
    free(clip);
    return count * PACKING_WORD_BITS;
}

static void silence_takes_a_bit_a_sample_and_a_tone_under_three(void **state) {
    (void)state;
    uint8_t samples[SAMPLES];
    memset(samples, CLIP_SILENCE, SAMPLES);
    assert_in_range(assert_round_trip(samples), SAMPLES, SAMPLES + 64);
    for (int i = 0; i < SAMPLES; i++) {
        samples[i] = (uint8_t)lround(CLIP_SILENCE + CLIP_MUSIC_PEAK * sin(i * 0.15));
    }
    assert_in_range(assert_round_trip(samples), SAMPLES, 3 * SAMPLES);
}

static void noise_of_any_level_comes_back_whole_with_clicks_in_it(void **state) {
    (void)state;
    uint8_t samples[SAMPLES];
    for (uint32_t range = 1; range <= 256; range *= 2) {
        for (int i = 0; i < SAMPLES; i++) {
            samples[i] = (uint8_t)(CLIP_SILENCE - range / 2 + random_below(range));
        }
        assert_round_trip(samples);
        for (int click = 0; click < FRAMES; click++) {
            samples[random_below(SAMPLES)] = click % 2 ? 0 : UINT8_MAX;
        }
        assert_round_trip(samples);
    }
}

static void a_square_wave_at_full_scale_comes_back_whole(void **state) {
    (void)state;
    uint8_t samples[SAMPLES];
    for (int half_period = 1; half_period < SAMPLES; half_period *= 3) {
        for (int i = 0; i < SAMPLES; i++) {
            samples[i] = i / half_period % 2 ? 0 : UINT8_MAX;
        }
        assert_round_trip(samples);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(silence_takes_a_bit_a_sample_and_a_tone_under_three),
        cmocka_unit_test(noise_of_any_level_comes_back_whole_with_clicks_in_it),
        cmocka_unit_test(a_square_wave_at_full_scale_comes_back_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
