#include "recording.h"

#include "source.h"

#include <stdlib.h>
#include <string.h>

/* In the order of their bits. */
static const char letters[] = "ab  RLUDrl";

void recording_read(struct recording *recording, const char *path) {
    struct source source;
    source_open(&source, path, "keys", "1");
    recording->frames = 0;
    while (source_next(&source)) {
        char *rest;
        const long frames = strtol(source.line, &rest, 10);
        if (frames < 1 || frames > GAME_FRAMES_MAX - recording->frames) {
            source_fail(&source, "expected a count of frames, up to %d in all", GAME_FRAMES_MAX);
        }
        uint16_t pad = 0;
        for (rest += strspn(rest, " \t"); *rest != '\0'; rest++) {
            const char *letter = *rest == ' ' ? NULL : strchr(letters, *rest);
            if (letter == NULL) {
                source_fail(&source,
                            "the keys are R, L, U, D, a, b, r and l, with nothing between them");
            }
            pad |= (uint16_t)(1U << (letter - letters));
        }
        for (long i = 0; i < frames; i++) {
            recording->pads[recording->frames++] = pad;
        }
    }
}

void recording_write(const struct recording *recording, FILE *file) {
    fputs("keys: 1\n", file);
    for (int32_t start = 0, end = 0; start < recording->frames; start = end) {
        const uint16_t pad = recording->pads[start];
        while (end < recording->frames && recording->pads[end] == pad) {
            end++;
        }
        fprintf(file, pad != 0 ? "%d " : "%d", end - start);
        for (uint32_t bit = 0; letters[bit] != '\0'; bit++) {
            if ((pad >> bit) & 1U) {
                fputc(letters[bit], file);
            }
        }
        fputc('\n', file);
    }
}

int32_t recording_idle_frames(const struct recording *recording) {
    int32_t idle = 0;
    for (int32_t frame = 0; frame < recording->frames; frame++) {
        idle += (recording->pads[frame] & ~PAD_HURRY) == 0;
    }
    return idle;
}
