#include "camera.h"

#include "hw/fixed.h"
#include "hw/video.h"

enum { LEAD_FRAMES = 20, CLEAR = 3 * CELL /* pixels from the edge, for the HUD and the words */ };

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

/* The nearest lead that keeps these cells clear of the screen's edges, or as many as fit. */
static glow_subpx lead_to_show(glow_subpx ahead, const struct fly *fly, int32_t axis, int32_t first,
                               int32_t last) {
    const glow_subpx half = (screen_size[axis] / 2 - CLEAR) * GLOW_SUBPX;
    const glow_subpx for_last = cell_centre(last) - half - fly->body.at[axis];
    const glow_subpx for_first = cell_centre(first) + half - fly->body.at[axis];
    return for_last <= for_first ? clamp(ahead, for_last, for_first)
                                 : clamp(ahead, for_first, for_last);
}

static glow_subpx lean(glow_subpx lead, const struct game *game, glow_rect focus, int32_t axis) {
    const struct hand *hand = &game->hand;
    const bool across = axis == AXIS_X;
    const int32_t first = across ? focus.x : focus.y;
    const int32_t centre = across ? hand->centre.x : hand->centre.y;
    const int32_t cursor = across ? hand->cursor.x : hand->cursor.y;
    if (focus.width > 0) {
        lead = lead_to_show(lead, &game->fly, axis, first,
                            first + (across ? focus.width : focus.height) - 1);
    }
    if (!hand->aiming) {
        return lead;
    }
    lead = lead_to_show(lead, &game->fly, axis, centre, centre);
    return lead_to_show(lead, &game->fly, axis, cursor - 1, cursor + 1);
}

void camera_move(struct camera *camera, struct point view) {
    *camera = (struct camera){.view = view, .at = {view.x * GLOW_SUBPX, view.y * GLOW_SUBPX}};
}

void camera_follow(struct camera *camera, const struct game *game, glow_rect focus) {
    const struct fly *fly = &game->fly;
    const struct level *level = game_level(game);
    int32_t *view[AXES] = {&camera->view.x, &camera->view.y};
    camera->shake -= camera->shake > 0;
    for (int32_t axis = 0; axis < AXES; axis++) {
        glow_subpx *lead = &camera->lead[axis];
        *lead += game->hand.aiming || game->room.spoilt
                     ? (lean(*lead, game, focus, axis) - *lead) / 8
                     : (fly->body.speed[axis] * LEAD_FRAMES - *lead) / 32;
        camera->at[axis] += (target(camera, fly, level, axis) - camera->at[axis]) / 8;
        const int32_t jolt = (camera->shake / 4) * (((camera->shake + axis) & 2) - 1);
        const int32_t wanted = (camera->at[axis] + GLOW_SUBPX / 2) / GLOW_SUBPX + jolt;
        *view[axis] =
            clamp(clamp(wanted, *view[axis] - CAMERA_STEP_MAX, *view[axis] + CAMERA_STEP_MAX), CELL,
                  farthest(level, axis));
    }
}
