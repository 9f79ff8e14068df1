#include "director.h"

#include <math.h>

#include "framing.h"

enum {
    GLANCE_CELLS = 200000,  /* the most work to spend on telling a spaceship */
    VISIT_GENERATIONS = 4,  /* that are framed, after a jump */
    VISIT_TILES_MAX = 4096, /* more are shown whole, strays and all */
    VISIT_MARGIN = 6,       /* cells */
    SHEET_SIDE = 24         /* cells in view on an empty sheet */
};

/* Glow reaches a quarter of a cell past each edge. */
#define GLOW_ROOM 0.5

static bool is_shown_whole(const struct universe *universe) {
    const struct region field = universe_field(universe);
    return field.width <= GLOW_GRID_MAX && field.height <= GLOW_GRID_MAX;
}

/* A tube or a strip is shown from edge to edge. */
static struct region bordered(struct region view, const struct universe *universe) {
    const struct region field = universe_field(universe);
    if (!universe_is_bounded(universe)) {
        view = region_join(view, field.width <= GLOW_GRID_MAX
                                     ? (struct region){field.x, view.y, field.width, 1}
                                 : field.height <= GLOW_GRID_MAX
                                     ? (struct region){view.x, field.y, 1, field.height}
                                     : view);
    }
    return framing_border(view);
}

bool director_frame(struct source *source, uint64_t generations, bool thorough,
                    struct failure *failure) {
    source->view = universe_field(source->start);
    source->glow_room = true;
    if (is_shown_whole(source->start)) {
        return true;
    }
    const bool framed = framing_survey(&source->view, source->start, generations, thorough);
    source->view = bordered(source->view, source->start);
    source->cell_max = FRAMING_CELL_MAX;
    return framed || universe_fail(failure);
}

void director_visit(struct source *source, const struct universe *universe) {
    struct region view = universe_census(universe, MOMENT_LATEST, NULL).box;
    source->visited = (struct region){0};
    if (!is_shown_whole(universe) && !director_follows(source) &&
        (universe_tiles(universe) > VISIT_TILES_MAX ||
         framing_survey(&view, universe, VISIT_GENERATIONS, false)) &&
        !region_holds(source->view, view)) {
        source->visited = region_grow(bordered(view, universe), VISIT_MARGIN);
    }
}

void director_recall(struct source *source) {
    struct loop loop;
    if (!universe_is_bounded(source->start) &&
        universe_census(source->start, MOMENT_LATEST, NULL).population <= GLANCE_CELLS &&
        loop_find(&loop, source->start, (struct patience){DIRECTOR_GENERATIONS, GLANCE_CELLS}) &&
        (loop.period.dx != 0 || loop.period.dy != 0)) {
        source->last_step = universe_generation(source->start) + DIRECTOR_GENERATIONS;
    }
}

bool director_frame_page(struct source *source, bool is_scene, struct failure *failure) {
    if (!director_frame(source, DIRECTOR_GENERATIONS, false, failure)) {
        return false;
    }
    source->cell_max = 0; /* a dense screen has pixels to spare */
    if (is_scene && !source->soup.renews) {
        source->view = region_grow(source->view, 1 + source->view.height / 10);
    } else if (!universe_is_bounded(source->start) &&
               universe_census(source->start, MOMENT_LATEST, NULL).population == 0) {
        source->view = region_grow((struct region){0}, SHEET_SIDE / 2);
    }
    director_recall(source);
    return true;
}

bool director_follows(const struct source *source) {
    return source->follow.period.dx != 0 || source->follow.period.dy != 0;
}

static struct region view_of(const struct source *source) {
    return source->visited.width != 0 ? source->visited : source->view;
}

struct camera director_camera(const struct source *source, int32_t width, int32_t height) {
    struct camera camera = {.width = width, .height = height, .gliding = director_follows(source)};
    if (source->start != NULL) {
        camera_fit(&camera, view_of(source), source->glow_room ? GLOW_ROOM : 0,
                   source->cell_max != 0 ? source->cell_max : GLOW_CELL_MAX);
    }
    camera.zoom = source->cell != 0 && source->visited.width == 0 ? source->cell : camera.zoom;
    if (source->soup.covers && (width != source->soup.width || height != source->soup.height)) {
        const struct region field = source->view;
        const double cell = fmax(width / (double)field.width, height / (double)field.height);
        camera.zoom = fmax(fmin(ceil(cell), GLOW_CELL_MAX), GLOW_CELL_MIN);
    }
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

static int64_t way_by(const struct loop *loop, int64_t per_round, uint64_t generation) {
    return per_round == 0 ? 0
                          : (int64_t)floor((double)(int64_t)(generation - loop->start) *
                                           (double)per_round / loop->period.generations);
}

struct region director_carry(const struct source *source, struct region region, uint64_t from,
                             uint64_t to) {
    const struct loop *loop = &source->follow;
    region.x += way_by(loop, loop->period.dx, to) - way_by(loop, loop->period.dx, from);
    region.y += way_by(loop, loop->period.dy, to) - way_by(loop, loop->period.dy, from);
    return region;
}

glow_land director_land(const struct source *source, uint64_t generation, struct region region) {
    const struct region view =
        director_carry(source, view_of(source), source->follow.start, generation);
    return (glow_land){region.x - view.x - view.width / 2, region.y - view.y - view.height / 2,
                       view.width > view.height ? view.width : view.height};
}

struct camera director_fit(const struct source *source, const struct universe *universe,
                           enum moment moment, int32_t width, int32_t height) {
    struct camera camera = director_camera(source, width, height);
    const struct region box = universe_census(universe, moment, NULL).box;
    if (universe_is_bounded(source->start) && !source->soup.renews) {
        camera_fit(&camera, universe_field(universe), GLOW_ROOM, GLOW_CELL_MAX);
    } else if (!universe_is_bounded(source->start) && box.width != 0 && !camera.gliding) {
        camera_fit(&camera, framing_border(box), 0, FRAMING_CELL_MAX);
    }
    return camera;
}
