#include "story.h"

#include "tools/level_file.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static glob_t paths;
static struct level levels[WORLDS * WORLD_LEVELS_MAX + 1];

int32_t story_length(void) {
    if (paths.gl_pathc == 0) {
        if (glob(LEVELS "/[0-9]*.txt", 0, NULL, &paths) != 0 ||
            paths.gl_pathc >= sizeof levels / sizeof levels[0]) {
            abort();
        }
        for (size_t i = 0; i < paths.gl_pathc; i++) {
            level_file_read(&levels[i], paths.gl_pathv[i]);
        }
        level_file_read(&levels[paths.gl_pathc], LEVELS "/endless.txt");
    }
    return (int32_t)paths.gl_pathc;
}

const struct level *story_level(int32_t index) {
    return index <= story_length() ? &levels[index] : NULL;
}

const struct recording *story_recording(int32_t index) {
    static struct recording recording;
    char path[FILENAME_MAX];
    if (index >= story_length()) {
        abort();
    }
    const char *name = strrchr(paths.gl_pathv[index], '/');
    snprintf(path, sizeof path, RECORDINGS "%.*s.keys", (int)(strlen(name) - strlen(".txt")), name);
    recording_read(&recording, path);
    return &recording;
}

int32_t random_below(uint32_t *state, int32_t limit) {
    *state = *state * 1103515245U + 12345U;
    return (int32_t)((*state >> 8) * (uint64_t)limit >> 24);
}

uint16_t random_pad(uint32_t *state, uint16_t pad) {
    enum { DIRECTIONS = KEY_RIGHT | KEY_LEFT | KEY_UP | KEY_DOWN };
    if (random_below(state, 12) == 0) {
        pad = (uint16_t)((pad & ~DIRECTIONS) | (random_below(state, 256) & DIRECTIONS));
    }
    const int32_t odds = (pad & PAD_AIM) != 0 ? 8 : 50;
    pad = (uint16_t)((pad & ~KEY_A) | (random_below(state, odds) == 0 ? KEY_A : 0));
    pad ^= random_below(state, 60) == 0 ? KEY_R : 0;
    return random_below(state, 45) == 0 ? pad ^ PAD_AIM : pad;
}
