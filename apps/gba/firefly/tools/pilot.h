/* Plays a level by its keys, at a careful person's rate, and records them. */
#ifndef FIREFLY_PILOT_H
#define FIREFLY_PILOT_H

#include "recording.h"
#include "route.h"

struct pilot {
    struct game game;
    struct recording recording;
};

/* Each of these returns whether it could be done. */
bool pilot_fly(struct pilot *pilot, const struct goal *goal);

/* Lets so many generations pass, in a hurry if it is safe to keep still. See struct goal. */
bool pilot_wait(struct pilot *pilot, int32_t generations, int32_t cycle);

/* Gathers the sparks that are left, the nearest first, and flies to the exit. */
bool pilot_finish(struct pilot *pilot);

/* Holds Life, if it is not held yet, and puts the cursor on a cell with this tool. */
bool pilot_aim(struct pilot *pilot, struct place at, int32_t tool);

void pilot_touch(struct pilot *pilot);

#endif
