/* A camera that eases after the firefly, looks a little ahead, and never shows a cave's rim. */
#ifndef FIREFLY_CAMERA_H
#define FIREFLY_CAMERA_H

#include "logic/fly.h"
#include "scenery.h"

struct camera {
    struct point view;
    glow_subpx at[AXES], lead[AXES];
    int32_t shake; /* frames left */
};

void camera_start(struct camera *camera, const struct fly *fly, const struct level *level);
void camera_follow(struct camera *camera, const struct fly *fly, const struct level *level);

#endif
