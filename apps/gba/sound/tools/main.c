/* synth SCORE WAV CLIP: renders a text score, for any player and for the cartridge. It runs on the
 * build machine, which must be little-endian like the console. */
#include <stdio.h>
#include <stdlib.h>

#include "pack.h"
#include "render.h"
#include "score.h"
#include "sound/clip.h"

enum { WAV_PCM = 1, FORMAT_BYTES = 16, CHUNK_HEADER_BYTES = 8 };

typedef struct wav_header {
    char riff_tag[4];
    uint32_t riff_bytes;
    char wave_tag[4];

    char format_tag[4];
    uint32_t format_bytes;
    uint16_t encoding, channels;
    uint32_t samples_a_second, bytes_a_second;
    uint16_t bytes_a_sample, bits_a_sample;

    char data_tag[4];
    uint32_t data_bytes;
} wav_header;

static bool write_file(const char *path, const void *header, size_t header_bytes, const void *data,
                       size_t data_bytes) {
    FILE *file = fopen(path, "wb");
    bool written = file && fwrite(header, header_bytes, 1, file) == 1 &&
                   fwrite(data, data_bytes, 1, file) == 1;
    if (!file || fclose(file) != 0 || !written) {
        perror(path);
        return false;
    }
    return true;
}

static bool write_wav(const char *path, const uint8_t *samples, uint32_t frames) {
    const uint32_t bytes = frames * DIRECT_SOUND_FRAME_SAMPLES;
    const wav_header header = {
        .riff_tag = {'R', 'I', 'F', 'F'},
        .riff_bytes = (uint32_t)sizeof header - CHUNK_HEADER_BYTES + bytes,
        .wave_tag = {'W', 'A', 'V', 'E'},
        .format_tag = {'f', 'm', 't', ' '},
        .format_bytes = FORMAT_BYTES,
        .encoding = WAV_PCM,
        .channels = 1,
        .samples_a_second = (uint32_t)DIRECT_SOUND_HZ,
        .bytes_a_second = (uint32_t)DIRECT_SOUND_HZ,
        .bytes_a_sample = 1,
        .bits_a_sample = 8,
        .data_tag = {'d', 'a', 't', 'a'},
        .data_bytes = bytes,
    };
    return write_file(path, &header, sizeof header, samples, bytes);
}

static bool write_clip(const char *path, const score *piece, const uint8_t *samples,
                       size_t frames) {
    sound_clip clip = {
        .frames = (uint16_t)frames,
        .tick_frames = (uint16_t)piece->tick_frames,
        .beat_frames = (uint16_t)(piece->tick_frames * piece->beat_ticks),
        .bar_frames = (uint16_t)(piece->tick_frames * piece->bar_ticks),
        .key = piece->key,
    };
    if (piece->once) {
        return write_file(path, &clip, sizeof clip, samples, frames * DIRECT_SOUND_FRAME_SAMPLES);
    }
    uint16_t *words = calloc(pack_most_words(frames), sizeof *words);
    if (!words) {
        perror("synth");
        return false;
    }
    clip.weights = pack_choose_weights(samples, frames);
    const size_t count = pack_samples(samples, frames, clip.weights, words);
    const bool written = write_file(path, &clip, sizeof clip, words, count * sizeof *words);
    free(words);
    return written;
}

int main(int argc, char **argv) {
    if (argc != 4) {
        fputs("usage: synth SCORE WAV CLIP\n", stderr);
        return 2;
    }
    static score piece;
    score_read(&piece, argv[1]);
    const uint32_t frames = (uint32_t)(piece.ticks * piece.tick_frames);
    uint8_t *samples = render_score(&piece);
    const bool written =
        write_wav(argv[2], samples, frames) && write_clip(argv[3], &piece, samples, frames);
    free(samples);
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
