#include "camera.h"

#include "hw/fixed.h"
#include "hw/video.h"

enum { STEP_MAX = 5 /* pixels a frame: what the glow can follow */, LEAD_FRAMES = 20 };

static const int32_t screen_size[AXES] = {SCREEN_WIDTH, SCREEN_HEIGHT};

static int32_t farthest(const struct level *level, int32_t axis) {
    return ((axis == AXIS_X ? level->width : level->height) - 1) * CELL - screen_size[axis];
}

static glow_subpx target(const struct camera *camera, const struct fly *fly,
                         const struct level *level, int32_t axis) {
    return clamp(fly->body.at[axis] + camera->lead[axis] - screen_size[axis] * GLOW_SUBPX / 2,
                 CELL * GLOW_SUBPX, farthest(level, axis) * GLOW_SUBPX);
}

void camera_start(struct camera *camera, const struct fly *fly, const struct level *level) {
    *camera = (struct camera){0};
    for (int32_t axis = 0; axis < AXES; axis++) {
        camera->at[axis] = target(camera, fly, level, axis);
    }
    camera->view = (struct point){camera->at[AXIS_X] / GLOW_SUBPX, camera->at[AXIS_Y] / GLOW_SUBPX};
}

void camera_follow(struct camera *camera, const struct fly *fly, const struct level *level) {
    int32_t *view[AXES] = {&camera->view.x, &camera->view.y};
    camera->shake -= camera->shake > 0;
    for (int32_t axis = 0; axis < AXES; axis++) {
        camera->lead[axis] += (fly->body.speed[axis] * LEAD_FRAMES - camera->lead[axis]) / 32;
        camera->at[axis] += (target(camera, fly, level, axis) - camera->at[axis]) / 8;
        const int32_t jolt = (camera->shake / 4) * (((camera->shake + axis) & 2) - 1);
        const int32_t wanted = (camera->at[axis] + GLOW_SUBPX / 2) / GLOW_SUBPX + jolt;
        *view[axis] = clamp(clamp(wanted, *view[axis] - STEP_MAX, *view[axis] + STEP_MAX), CELL,
                            farthest(level, axis));
    }
}
