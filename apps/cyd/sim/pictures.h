/* Pictures and films of the simulated glass. */
#ifndef SIM_PICTURES_H
#define SIM_PICTURES_H

#include <stdint.h>
#include <stdio.h>

#include "failure.h"

/* Saves the glass as it is now. */
bool pictures_save_png(const char *path, struct failure *failure);

/* A GIF needs its colours first, so frames wait in a temporary file. All zero is a valid start. */
struct recording {
    FILE *frames;
    uint64_t next_frame_ns;
};

/* Catches up with the machine's clock, at 25 frames a second. */
bool recording_add(struct recording *recording, struct failure *failure);
bool recording_save_gif(struct recording *recording, const char *path, struct failure *failure);

#endif
