#include "sound/stream.h"

#include "hw/memory.h"
#include "sound/packing.h"

#define RING_FRAMES 64

typedef struct bit_reader {
    const uint16_t *next;
    uint32_t bits; /* the last that was read, and below it those to come */
    int32_t room;  /* how far up the next word goes, or less than 0 if it does not fit */
} bit_reader;

typedef struct unpacker {
    bit_reader in;
    packing_taps sums, weights;
} unpacker;

static struct {
    const sound_clip *piece;
    uint32_t unpacked, taken; /* frames since it was opened */
    uint32_t left;            /* frames to unpack before the loop's end */
    unpacker at;
} stream;

static uint32_t ring[RING_FRAMES][DIRECT_SOUND_FRAME_WORDS];

ALWAYS_INLINE void refill(bit_reader *in) {
    if (in->room >= 0) {
        in->bits |= (uint32_t)*in->next++ << in->room;
        in->room -= PACKING_WORD_BITS;
    }
}

/* The last bit that was read, with the next `count` after it. */
ALWAYS_INLINE uint32_t read_more(bit_reader *in, uint32_t count) {
    const uint32_t value = in->bits >> (31 - count);
    in->bits <<= count;
    in->room += (int32_t)count;
    return value;
}

ALWAYS_INLINE uint32_t read_code(bit_reader *in, uint32_t low_bits) {
    const int32_t start = in->room;
    do {
        read_more(in, 1);
    } while ((int32_t)in->bits >= 0);
    /* The one that ends the zeros is counted among them, and again above the low bits. */
    const uint32_t high = (uint32_t)(in->room - start - 2) << low_bits;
    return high + read_more(in, low_bits);
}

IWRAM_CODE static void unpack_samples(unpacker *at, uint8_t *out, uint32_t low_bits) {
    const uint8_t *const end = out + DIRECT_SOUND_FRAME_SAMPLES;
    const packing_taps weights = at->weights;
    bit_reader in = at->in;
    packing_taps sums = at->sums;
    do {
        refill(&in);
        const uint32_t number = read_code(&in, low_bits);
        const int32_t sample = packing_guess(sums) + (int32_t)(number >> 1 ^ -(number & 1));
        sums = packing_advance(sums, weights, sample);
        *out++ = (uint8_t)(sample + CLIP_SILENCE);
    } while (out != end);
    at->in = in;
    at->sums = sums;
}

static void unpack_frame(void) {
    if (stream.left == 0) {
        stream.left = stream.piece->frames;
        stream.at =
            (unpacker){.in = {.next = clip_codes(stream.piece), .room = PACKING_WORD_BITS - 1},
                       .weights = stream.piece->weights};
    }
    stream.left--;
    refill(&stream.at.in);
    const uint32_t low_bits =
        read_more(&stream.at.in, PACKING_HEADER_BITS) % (1U << PACKING_HEADER_BITS);
    unpack_samples(&stream.at, (uint8_t *)ring[stream.unpacked++ % RING_FRAMES], low_bits);
}

void stream_open(const sound_clip *piece) {
    stream.piece = piece;
    stream.unpacked = stream.taken = stream.left = 0;
}

void stream_work_ahead(void) {
    if (stream.piece && stream.unpacked - stream.taken < RING_FRAMES) {
        unpack_frame();
    }
}

const uint32_t *stream_take(void) {
    if (stream.taken == stream.unpacked) {
        unpack_frame();
    }
    return ring[stream.taken++ % RING_FRAMES];
}
