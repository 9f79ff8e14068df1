/* The keys of one attempt, frame by frame, and their text: "keys: 1", then lines such as "12 RUa",
 * which holds Right, Up and A for twelve frames. The shoulder keys are r and l. */
#ifndef FIREFLY_RECORDING_H
#define FIREFLY_RECORDING_H

#include "../logic/game.h"

#include <stdio.h>

struct recording {
    int32_t frames;
    uint16_t pads[GAME_FRAMES_MAX];
};

/* A fault in the file ends the program, with a message that names it. */
void recording_read(struct recording *recording, const char *path);

void recording_write(const struct recording *recording, FILE *file);

/* Those in which the player neither flies nor aims. */
int32_t recording_idle_frames(const struct recording *recording);

#endif
