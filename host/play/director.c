#include "director.h"

#include <math.h>

#include "framing.h"

enum {
    GLANCE_CELLS = 200000, /* the most work to spend on telling a spaceship */
    SHEET_SIDE = 24        /* cells in view on an empty sheet */
};

/* Glow reaches a quarter of a cell past each edge. */
#define GLOW_ROOM 0.5

static bool is_bounded(const struct source *source) {
    return universe_rule(source->start)->bounds.width != 0;
}

bool director_frame(struct source *source, uint64_t generations, struct failure *failure) {
    const struct region field = universe_field(source->start);
    source->view = field;
    source->glow_room = true;
    if (is_bounded(source) && field.width <= GLOW_GRID_MAX && field.height <= GLOW_GRID_MAX) {
        return true;
    }
    const bool framed = framing_survey(&source->view, source->start, generations);
    source->view = framing_border(source->view);
    source->cell_max = FRAMING_CELL_MAX;
    return framed || universe_fail(failure);
}

bool director_frame_page(struct source *source, bool is_scene, struct failure *failure) {
    if (!director_frame(source, DIRECTOR_GENERATIONS, failure)) {
        return false;
    }
    source->cell_max = 0; /* a dense screen has pixels to spare */
    struct loop loop;
    if (is_bounded(source)) {
        const bool clears = is_scene && !source->soup.renews;
        source->view = region_grow(source->view, clears ? 1 + source->view.height / 10 : 0);
    } else if (universe_census(source->start, MOMENT_LATEST, NULL).population == 0) {
        source->view = region_grow((struct region){0}, SHEET_SIDE / 2);
    } else if (loop_find(&loop, source->start,
                         (struct patience){DIRECTOR_GENERATIONS, GLANCE_CELLS}) &&
               (loop.period.dx != 0 || loop.period.dy != 0)) {
        source->last_step = DIRECTOR_GENERATIONS;
    }
    return true;
}

void director_cover(struct source *source, int32_t width, int32_t height) {
    const glow_bounds field = universe_rule(source->start)->bounds;
    const double cell = ceil(fmax((double)width / field.width, (double)height / field.height));
    source->cell = (int32_t)fmax(fmin(cell, GLOW_CELL_MAX), GLOW_CELL_MIN);
    source->soup.covers = true;
}

struct camera director_camera(const struct source *source, int32_t width, int32_t height) {
    const struct period way = source->follow.period;
    struct camera camera = {
        .width = width, .height = height, .gliding = way.dx != 0 || way.dy != 0};
    if (source->start != NULL) {
        camera_fit(&camera, source->view, source->glow_room ? GLOW_ROOM : 0,
                   source->cell_max != 0 ? source->cell_max : GLOW_CELL_MAX);
    }
    camera.zoom = source->cell != 0 ? source->cell : camera.zoom;
    return camera;
}

struct camera director_follow(const struct source *source, struct camera camera,
                              uint64_t generation, glow_q16 t) {
    if (camera.gliding) {
        const struct period way = source->follow.period;
        const double rounds =
            ((double)(generation - source->follow.start) + (double)t / GLOW_ONE) / way.generations;
        camera.x += rounds * (double)way.dx;
        camera.y += rounds * (double)way.dy;
    }
    return camera;
}

struct camera director_fit(const struct source *source, const struct universe *universe,
                           enum moment moment, int32_t width, int32_t height) {
    struct camera camera = director_camera(source, width, height);
    const struct region box = universe_census(universe, moment, NULL).box;
    if (is_bounded(source) && !source->soup.renews) {
        camera_fit(&camera, universe_field(universe), GLOW_ROOM, GLOW_CELL_MAX);
    } else if (!is_bounded(source) && box.width != 0 && !camera.gliding) {
        camera_fit(&camera, framing_border(box), 0, FRAMING_CELL_MAX);
    }
    return camera;
}
