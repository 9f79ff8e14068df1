/* synth SCORE WAV: renders a text score as a clip for the cartridge. It runs on the build machine,
 * which must be little-endian like the console. */
#include <stdio.h>
#include <stdlib.h>

#include "render.h"
#include "score.h"
#include "sound/clip.h"

enum { WAV_PCM = 1, FORMAT_BYTES = 16, GLOW_BYTES = 12, CHUNK_HEADER_BYTES = 8 };

static sound_clip describe(const score *piece) {
    uint32_t frames = (uint32_t)(piece->ticks * piece->tick_frames);
    uint32_t bytes = frames * DIRECT_SOUND_FRAME_SAMPLES;
    return (sound_clip){
        .riff_tag = {'R', 'I', 'F', 'F'},
        .riff_bytes = (uint32_t)sizeof(sound_clip) - CHUNK_HEADER_BYTES + bytes,
        .wave_tag = {'W', 'A', 'V', 'E'},
        .format_tag = {'f', 'm', 't', ' '},
        .format_bytes = FORMAT_BYTES,
        .encoding = WAV_PCM,
        .channels = 1,
        .samples_a_second = (uint32_t)DIRECT_SOUND_HZ,
        .bytes_a_second = (uint32_t)DIRECT_SOUND_HZ,
        .bytes_a_sample = 1,
        .bits_a_sample = 8,
        .glow_tag = {'g', 'l', 'o', 'w'},
        .glow_bytes = GLOW_BYTES,
        .frames = (uint16_t)frames,
        .tick_frames = (uint16_t)piece->tick_frames,
        .beat_frames = (uint16_t)(piece->tick_frames * piece->beat_ticks),
        .bar_frames = (uint16_t)(piece->tick_frames * piece->bar_ticks),
        .key = piece->key,
        .data_tag = {'d', 'a', 't', 'a'},
        .data_bytes = bytes,
    };
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: synth SCORE WAV\n", stderr);
        return 2;
    }
    static score piece;
    score_read(&piece, argv[1]);
    sound_clip clip = describe(&piece);
    uint8_t *samples = render_score(&piece);
    FILE *file = fopen(argv[2], "wb");
    bool written = file && fwrite(&clip, sizeof clip, 1, file) == 1 &&
                   fwrite(samples, clip.data_bytes, 1, file) == 1;
    free(samples);
    if (!file || fclose(file) != 0 || !written) {
        perror(argv[2]);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
