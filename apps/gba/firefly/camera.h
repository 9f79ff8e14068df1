/* A camera that eases after the firefly, looks a little ahead, and never shows a cave's rim. */
#ifndef FIREFLY_CAMERA_H
#define FIREFLY_CAMERA_H

#include "logic/game.h"
#include "scenery.h"

enum { CAMERA_STEP_MAX = 5 /* pixels a frame: what the glow can follow */ };

struct camera {
    struct point view;
    glow_subpx at[AXES], lead[AXES];
    int32_t shake; /* frames left */
};

void camera_start(struct camera *camera, const struct fly *fly, const struct level *level);

/* While the hand aims, it leans to show as much of `focus`, in cells, as it can without losing the
 * firefly or the cursor. Once a nest is spoilt, it shows `focus` alone. */
void camera_follow(struct camera *camera, const struct game *game, glow_rect focus);

/* Goes straight to this view, which may be at most CAMERA_STEP_MAX pixels away each way. */
void camera_move(struct camera *camera, struct point view);

#endif
