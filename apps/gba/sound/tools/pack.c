#include "pack.h"

#include <math.h>

#include "sound/clip.h"

enum {
    FRAME = DIRECT_SOUND_FRAME_SAMPLES,
    READ_AHEAD_WORDS = 2 /* the console reads past the last code */
};

typedef struct bit_writer {
    uint16_t *words;
    size_t bits;
} bit_writer;

/* By the Levinson-Durbin recursion. */
packing_taps pack_choose_weights(const uint8_t *samples, size_t frames) {
    double likeness[PACKING_TAPS + 1] = {1}; /* the 1 keeps silence from dividing by 0 */
    for (size_t lag = 0; lag <= PACKING_TAPS; lag++) {
        int64_t sum = 0;
        for (size_t i = lag; i < frames * FRAME; i++) {
            sum += (int64_t)(samples[i] - CLIP_SILENCE) * (samples[i - lag] - CLIP_SILENCE);
        }
        likeness[lag] += (double)sum;
    }
    double weights[PACKING_TAPS] = {0}, error = likeness[0];
    for (int order = 0; order < PACKING_TAPS; order++) {
        double before[PACKING_TAPS], unexplained = likeness[order + 1];
        for (int i = 0; i < order; i++) {
            before[i] = weights[i];
            unexplained -= weights[i] * likeness[order - i];
        }
        weights[order] = unexplained / error;
        error -= weights[order] * unexplained;
        for (int i = 0; i < order; i++) {
            weights[i] -= weights[order] * before[order - 1 - i];
        }
    }
    uint32_t fixed[PACKING_TAPS];
    for (int i = 0; i < PACKING_TAPS; i++) {
        fixed[i] = (uint32_t)lround(weights[i] * PACKING_ONE);
    }
    return (packing_taps){(fixed[0] << 16) + fixed[2], (fixed[1] << 16) + fixed[3]};
}

size_t pack_most_words(size_t frames) {
    return frames * (1 + FRAME) + READ_AHEAD_WORDS;
}

static void write_bits(bit_writer *out, uint32_t value, uint32_t count) {
    const uint32_t placed = value << (32 - count - out->bits % PACKING_WORD_BITS);
    out->words[out->bits / PACKING_WORD_BITS] |= (uint16_t)(placed >> PACKING_WORD_BITS);
    out->words[out->bits / PACKING_WORD_BITS + 1] |= (uint16_t)placed;
    out->bits += count;
}

static uint32_t code_bits(uint32_t number, uint32_t low_bits) {
    return (number >> low_bits) + 1 + low_bits;
}

/* No number reaches 512, so with 7 low bits every code fits a word. */
static uint32_t choose_low_bits(const uint32_t *numbers) {
    uint32_t best = 0, least = UINT32_MAX;
    for (uint32_t low_bits = 0; low_bits < 1U << PACKING_HEADER_BITS; low_bits++) {
        uint32_t total = 0, too_long = 0;
        for (int i = 0; i < FRAME; i++) {
            total += code_bits(numbers[i], low_bits);
            too_long |= code_bits(numbers[i], low_bits) > PACKING_WORD_BITS;
        }
        if (!too_long && total < least) {
            best = low_bits;
            least = total;
        }
    }
    return best;
}

size_t pack_samples(const uint8_t *samples, size_t frames, packing_taps weights, uint16_t *words) {
    bit_writer out = {0};
    out.words = words;
    packing_taps sums = {0};
    for (size_t frame = 0; frame < frames; frame++) {
        uint32_t numbers[FRAME];
        for (int i = 0; i < FRAME; i++) {
            const int32_t sample = *samples++ - CLIP_SILENCE, error = sample - packing_guess(sums);
            numbers[i] = (uint32_t)(error < 0 ? -2 * error - 1 : 2 * error);
            sums = packing_advance(sums, weights, sample);
        }
        const uint32_t low_bits = choose_low_bits(numbers), one = 1U << low_bits;
        write_bits(&out, low_bits, PACKING_HEADER_BITS);
        for (int i = 0; i < FRAME; i++) {
            write_bits(&out, one | (numbers[i] & (one - 1)), code_bits(numbers[i], low_bits));
        }
    }
    return out.bits / PACKING_WORD_BITS + READ_AHEAD_WORDS;
}
