#include "excerpt.h"

#include <math.h>
#include <string.h>

enum { MARGIN = 2 }; /* cells: enough for every flight that ends in the field or starts there */

/* A torus is read whole, for the flights over its seam, up to so many screens of cells. */
enum { TORUS_SCREENS_MAX = 4, TORUS_CELLS_LEAST = 1 << 16 };

static bool has_margin(const struct universe *universe) {
    const struct bounds *bounds = &universe_rule(universe)->bounds;
    return bounds->surface != SURFACE_PLANE && !bounds_are_plain_torus(bounds);
}

struct region excerpt_field(const struct universe *universe) {
    return region_grow(universe_field(universe), has_margin(universe) ? MARGIN : 0);
}

struct region excerpt_area(const struct universe *universe, struct region seen) {
    const struct region field = excerpt_field(universe);
    const struct region area = region_meet(seen, field);
    if (area.width == 0) {
        return seen;
    }
    const bool whole = bounds_are_plain_torus(&universe_rule(universe)->bounds) &&
                       field.width <= GLOW_GRID_MAX && field.height <= GLOW_GRID_MAX &&
                       field.width * field.height <=
                           TORUS_SCREENS_MAX * seen.width * seen.height + TORUS_CELLS_LEAST;
    return whole ? field : area;
}

bool excerpt_next_echo(const struct excerpt *excerpt, struct echo *echo) {
    const struct universe *universe = excerpt->step.universe;
    const struct region field = universe_field(universe);
    const struct region area = excerpt->area;
    while (has_margin(universe) && echo->count < area.width * area.height) {
        echo->column = (int32_t)(echo->count % area.width);
        echo->row = (int32_t)(echo->count++ / area.width);
        const struct region cell = {area.x + echo->column, area.y + echo->row, 1, 1};
        if (region_holds(field, cell)) {
            const struct region rest = {cell.x, cell.y, area.width - echo->column, 1};
            echo->count += region_meet(field, rest).width - 1;
        } else if (region_holds(excerpt_field(universe), cell)) {
            echo->x = cell.x;
            echo->y = cell.y;
            return bounds_fold(&universe_rule(universe)->bounds, &echo->x, &echo->y);
        }
    }
    return false;
}

bool excerpt_read(struct excerpt *excerpt, struct step step, struct region area) {
    const size_t size = GLOW_GRID_WORDS(area.width, area.height);
    uint32_t *words = buffer_reserve(&excerpt->words, (3 + GLOW_PLAN_ROWS) * size * sizeof *words);
    if (words == NULL) {
        return false;
    }
    excerpt->step = step;
    excerpt->area = area;
    glow_grid *grids[] = {&excerpt->now, &excerpt->next, &excerpt->spare};
    for (size_t i = 0; i < 3; i++, words += size) {
        glow_grid_init(grids[i], words, (int32_t)area.width, (int32_t)area.height);
        grids[i]->torus = bounds_are_plain_torus(&universe_rule(step.universe)->bounds) &&
                          region_holds(area, universe_field(step.universe));
    }
    universe_read(step.universe, step.moment, area.x, area.y, &excerpt->now);
    universe_read(step.universe, MOMENT_LATEST, area.x, area.y, &excerpt->next);
    for (struct echo echo = {0}; excerpt_next_echo(excerpt, &echo);) {
        glow_grid_set(&excerpt->now, echo.column, echo.row,
                      universe_get(step.universe, step.moment, echo.x, echo.y) == 1);
        glow_grid_set(&excerpt->next, echo.column, echo.row,
                      universe_get(step.universe, MOMENT_LATEST, echo.x, echo.y) == 1);
    }
    glow_plan_make(&excerpt->plan, words, &excerpt->now, &excerpt->next);
    return true;
}

/* ---- Views ---- */

/* Whether the screen's edges cut the glow on both sides. The sliver is for a fractional cell. */
static bool fills(double first, double size, int32_t pixels, double cell) {
    return 2 * (fmax(first, 0) + fmax(pixels - first - size, 0)) < cell - 1e-6;
}

/* Where the edge of a column or a row is, by whole steps from the one at the camera's centre. So a
 * cell's place does not depend on where the area starts. */
static int64_t edge_q16(double (*pixel_of)(const struct camera *, int64_t),
                        const struct camera *camera, int64_t middle, int64_t index) {
    return llround(pixel_of(camera, middle) * GLOW_ONE) +
           (index - middle) * llround(camera_scale(camera) * GLOW_ONE);
}

glow_fine_view excerpt_view(const struct excerpt *excerpt, const struct camera *camera) {
    const struct region area = excerpt->area;
    const bool torus = excerpt->now.torus;
    const double cell = camera_scale(camera);
    return (glow_fine_view){
        (uint32_t)llround(cell * GLOW_ONE),
        edge_q16(camera_pixel_x, camera, camera->base_x + (int64_t)floor(camera->x), area.x),
        edge_q16(camera_pixel_y, camera, camera->base_y + (int64_t)floor(camera->y), area.y),
        torus &&
            fills(camera_pixel_x(camera, area.x), (double)area.width * cell, camera->width, cell),
        torus && fills(camera_pixel_y(camera, area.y), (double)area.height * cell, camera->height,
                       cell)};
}

glow_view excerpt_whole_view(const struct excerpt *excerpt, const struct camera *camera) {
    struct camera whole = *camera;
    whole.gliding = whole.gliding || whole.fine;
    whole.fine = false;
    const glow_fine_view view = excerpt_view(excerpt, &whole);
    return (glow_view){
        (int32_t)camera_scale(&whole),
        (glow_subpx)floor(camera_pixel_x(&whole, excerpt->area.x) * GLOW_SUBPX + 0.5),
        (glow_subpx)floor(camera_pixel_y(&whole, excerpt->area.y) * GLOW_SUBPX + 0.5), view.wrap_x,
        view.wrap_y};
}

static int32_t pixel_within(double pixel, int32_t first, int32_t length) {
    return (int32_t)fmin(fmax(round(pixel) - first, 0), length);
}

void excerpt_trim(const struct excerpt *excerpt, const struct camera *camera, glow_rect area,
                  const glow_target *target) {
    if (excerpt == NULL || !has_margin(excerpt->step.universe)) {
        return;
    }
    const struct region field = universe_field(excerpt->step.universe);
    const int32_t left = pixel_within(camera_pixel_x(camera, field.x), area.x, area.width);
    const int32_t right =
        pixel_within(camera_pixel_x(camera, field.x + field.width), area.x, area.width);
    const int32_t top = pixel_within(camera_pixel_y(camera, field.y), area.y, area.height);
    const int32_t bottom =
        pixel_within(camera_pixel_y(camera, field.y + field.height), area.y, area.height);
    const size_t bytes = GLOW_PIXEL_BYTES(target->format);
    const size_t stride = target->stride != 0 ? target->stride : (size_t)area.width * bytes;
    memset(target->scratch, 0, (size_t)area.width);
    for (int32_t y = 0; y < area.height; y++) {
        uint8_t *row = (uint8_t *)target->pixels + (size_t)y * stride;
        glow_color_row(row, target->scratch, y >= top && y < bottom ? left : right, target->format,
                       target->colors);
        glow_color_row(row + (size_t)right * bytes, target->scratch, area.width - right,
                       target->format, target->colors);
    }
}

/* ---- Dots ---- */

static int16_t cell_under(int32_t subpx, glow_subpx origin, int32_t cell, int32_t cells) {
    const int32_t index = (int32_t)floor((double)(subpx - origin) / (cell * GLOW_SUBPX));
    return (int16_t)((index % cells + cells) % cells); /* light can wrap round a torus */
}

glow_point excerpt_cell_of(const struct excerpt *excerpt, const glow_view *view,
                           const glow_morph *morph, const glow_dot *dot) {
    const int32_t step = 1 << morph->shift;
    return (glow_point){cell_under(dot->to.x * step, view->x, view->cell, excerpt->now.width),
                        cell_under(dot->to.y * step, view->y, view->cell, excerpt->now.height)};
}

uint8_t excerpt_state(const struct excerpt *excerpt, glow_point cell) {
    return universe_get(excerpt->step.universe, excerpt->step.moment, excerpt->area.x + cell.x,
                        excerpt->area.y + cell.y);
}

uint32_t excerpt_dots(const struct excerpt *excerpt) {
    const glow_grid *grid = &excerpt->spare;
    return glow_grid_population(grid) +
           (grid->torus ? 4 * (uint32_t)(grid->width + grid->height + 4) : 0);
}

bool excerpt_start_dots(const struct excerpt *excerpt, const struct camera *camera,
                        glow_morph *morph, struct buffer *dots) {
    const uint32_t capacity = excerpt_dots(excerpt);
    const glow_view view = excerpt_whole_view(excerpt, camera);
    glow_morph_init(morph, buffer_reserve(dots, capacity * sizeof(glow_dot)), capacity,
                    camera->width, camera->height);
    return morph->dots != NULL && glow_morph_start(morph, &excerpt->spare, &view) == GLOW_OK;
}
