#include "director.h"

#include <math.h>

#include "framing.h"

enum {
    GLANCE_CELLS = 200000,  /* the most work to spend on telling a spaceship */
    VISIT_GENERATIONS = 4,  /* that are framed, after a jump */
    VISIT_TILES_MAX = 4096, /* more are shown whole, strays and all */
    VISIT_MARGIN = 6,       /* cells */
    NEAR_ROUNDS = 1 << 20,  /* that a double can follow a spaceship for */
    SHEET_SIDE = 24         /* cells in view on an empty sheet */
};

/* Glow reaches a quarter of a cell past each edge. */
#define GLOW_ROOM 0.5

bool director_shows_whole(const struct universe *universe) {
    const struct region field = universe_field(universe);
    return field.width <= GLOW_GRID_MAX && field.height <= GLOW_GRID_MAX;
}

struct region director_border(struct region view, const struct universe *universe) {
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

void director_brief(struct source *source) {
    source->brief.seconds = DIRECTOR_SECONDS;
    source->brief.round_seconds = DIRECTOR_ROUND_SECONDS;
    source->brief.returns = true;
}

bool director_frame(struct source *source, uint64_t generations, bool thorough,
                    struct failure *failure) {
    source->view = universe_field(source->start);
    source->glow_room = true;
    if (director_shows_whole(source->start)) {
        return true;
    }
    const bool framed = framing_survey(&source->view, source->start, generations,
                                       thorough ? UINT64_MAX : framing_effort(generations));
    source->view = director_border(source->view, source->start);
    source->cell_max = FRAMING_CELL_MAX;
    return framed || universe_fail(failure);
}

void director_visit(struct source *source, const struct universe *universe) {
    struct region view = universe_census(universe, MOMENT_LATEST, NULL).box;
    const struct story *story = &source->story;
    const bool is_told = story->length_us != 0 && !source->brief.has_view &&
                         (story->plot == PLOT_LOOP ||
                          universe_generation(universe) - story->first <= story_generations(story));
    source->visited = (struct region){0};
    if (!director_shows_whole(universe) && !director_follows(source) && !is_told &&
        (universe_tiles(universe) > VISIT_TILES_MAX ||
         framing_survey(&view, universe, VISIT_GENERATIONS, framing_effort(VISIT_GENERATIONS))) &&
        !region_holds(source->view, view)) {
        source->visited = region_grow(director_border(view, universe), VISIT_MARGIN);
    }
}

void director_recall(struct source *source) {
    struct loop loop;
    if (!universe_is_bounded(source->start) &&
        universe_census(source->start, MOMENT_LATEST, NULL).population <= GLANCE_CELLS &&
        loop_find(&loop, source->start, (struct patience){DIRECTOR_GENERATIONS, GLANCE_CELLS}) &&
        period_moves(loop.period)) {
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
    return period_moves(source->follow.period);
}

bool director_glides(const struct source *source) {
    return source->story.glides && source->visited.width == 0;
}

static struct region view_of(const struct source *source) {
    return source->visited.width != 0 ? source->visited : source->view;
}

struct camera director_camera(const struct source *source, int32_t width, int32_t height) {
    struct camera camera = {.width = width, .height = height};
    if (source->start != NULL) {
        camera_fit(&camera, view_of(source), source->glow_room ? GLOW_ROOM : 0, GLOW_CELL_MAX);
    }
    const double share = 1 - source->shrunk;
    camera.zoom = source->cell_max != 0 ? fmin(camera.zoom, source->cell_max * share) : camera.zoom;
    camera.zoom /= 1 + source->distance;
    camera.zoom =
        source->cell != 0 && source->visited.width == 0 ? source->cell * share : camera.zoom;
    if (source->soup.covers && (width != source->soup.width || height != source->soup.height)) {
        const struct region field = source->view;
        const double cell = fmax(width / (double)field.width, height / (double)field.height);
        camera.zoom = fmax(fmin(ceil(cell), GLOW_CELL_MAX), GLOW_CELL_MIN);
    }
    return camera;
}

struct camera director_follow(const struct source *source, struct camera camera,
                              uint64_t generation, glow_q16 t) {
    if (director_follows(source)) {
        const struct period way = source->follow.period;
        const uint64_t since = generation - source->follow.start;
        const uint64_t far_rounds = since / way.generations / NEAR_ROUNDS * NEAR_ROUNDS;
        const double rounds =
            ((double)(since - far_rounds * way.generations) + (double)t / GLOW_ONE) /
            way.generations;
        camera.base_x += (int64_t)far_rounds * way.dx;
        camera.base_y += (int64_t)far_rounds * way.dy;
        camera.x += rounds * (double)way.dx;
        camera.y += rounds * (double)way.dy;
        camera.gliding = true;
    }
    return camera;
}

/* The greater of two, or up to a twentieth more, with no corner where they cross. */
static double soft_max(double a, double b) {
    return (a + b + sqrt((a - b) * (a - b) + a * b / 100)) / 2;
}

struct camera director_glide(const struct source *source, struct camera camera, uint64_t generation,
                             glow_q16 t) {
    const struct story *story = &source->story;
    const struct crop crop =
        story_crop_at(story, (double)(generation - story->first) + (double)t / GLOW_ONE);
    const double *edges = crop.edges;
    camera.base_x = story->base_x;
    camera.base_y = story->base_y;
    camera.x = (edges[EDGE_LEFT] + edges[EDGE_RIGHT]) / 2;
    camera.y = (edges[EDGE_TOP] + edges[EDGE_BOTTOM]) / 2;
    const double cells_a_pixel = soft_max((edges[EDGE_RIGHT] - edges[EDGE_LEFT]) / camera.width,
                                          (edges[EDGE_BOTTOM] - edges[EDGE_TOP]) / camera.height);
    camera.zoom = source->cell != 0 ? source->cell * (1 - source->shrunk)
                                    : fmin(1 / cells_a_pixel, GLOW_CELL_MAX);
    camera.gliding = camera.fine = true;
    return camera;
}

struct region director_view(const struct source *source, uint64_t generation) {
    const struct story *story = &source->story;
    return director_glides(source)
               ? story_region(story,
                              story_crop_at(story, (double)(int64_t)(generation - story->first)))
               : loop_carry(&source->follow, view_of(source), source->follow.start, generation);
}

glow_land director_land(const struct source *source, uint64_t generation, struct region region) {
    const struct region view = director_view(source, generation);
    return (glow_land){region.x - view.x - view.width / 2, region.y - view.y - view.height / 2,
                       view.width > view.height ? view.width : view.height};
}

struct camera director_fit(const struct source *source, const struct universe *universe,
                           enum moment moment, int32_t width, int32_t height) {
    struct camera camera = director_camera(source, width, height);
    const struct region box = universe_census(universe, moment, NULL).box;
    if (universe_is_bounded(source->start) && !source->soup.renews) {
        camera_fit(&camera, universe_field(universe), GLOW_ROOM, GLOW_CELL_MAX);
    } else if (!universe_is_bounded(source->start) && box.width != 0 && !director_follows(source)) {
        camera_fit(&camera, framing_border(box), 0, FRAMING_CELL_MAX);
    }
    return camera;
}
