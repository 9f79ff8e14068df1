#include "look.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "density.h"

enum {
    PARENT_COUNTS = 8,
    DOTS_MAX = 1 << 16, /* a fuller picture dissolves instead */
    DYING_LIGHT = 120,  /* of the first dying state */
    /* A torus is planned whole, for the flights over its seam, up to so many screens of cells. */
    TORUS_SCREENS_MAX = 4,
    TORUS_CELLS_LEAST = 1 << 16,
    DOTS_STAMP_CELL = 96 /* its stamps take as much room as the extents of millions of dots */
};

#define RETOUCH_SHARE 16.0 /* a population may change by one part in so many */

/* Keeps the bytes that the buffer has. */
static void *reserve(struct look *look, enum look_buffer which, size_t size) {
    struct buffer *buffer = &look->buffers[which];
    if (size >= buffer->size) {
        void *bytes = realloc(buffer->bytes, size + 1);
        if (bytes == NULL) {
            return NULL;
        }
        *buffer = (struct buffer){bytes, size + 1};
    }
    return buffer->bytes;
}

static uint8_t *reserve_screen(struct look *look, enum look_buffer which) {
    return reserve(look, which, (size_t)look->camera.width * (size_t)look->camera.height);
}

static void darken(struct look *look) {
    look->picture = (glow_picture){0};
    look->from = look->to = NULL;
}

void look_set_palette(struct look *look, int32_t palette, glow_format format) {
    look->palette = palette;
    look->kernel = glow_kernel_best();
    glow_palette_fill(glow_palette_at(palette), format, look->colors);
}

void look_close(struct look *look) {
    for (size_t i = 0; i < BUFFERS; i++) {
        free(look->buffers[i].bytes);
    }
}

/* ---- Dying states ---- */

static uint8_t light_of(const struct look *look, uint8_t state, uint8_t alive) {
    const int32_t states = universe_rule(look->universe)->states;
    if (state < 2) {
        return state != 0 ? alive : 0;
    }
    return (uint8_t)(DYING_LIGHT * (states - state + 1) / (states - 1));
}

static int64_t cell_under(int32_t subpx, glow_subpx origin, int32_t cell, int32_t cells) {
    const int64_t index = (int64_t)floor((double)(subpx - origin) / (cell * GLOW_SUBPX));
    return (index + cells) % cells; /* light can wrap round a torus */
}

/* The state of the cell that a dot is bound for. */
static uint8_t state_at(const struct look *look, const glow_morph *morph, const glow_dot *dot) {
    const glow_view *view = &look->picture.view;
    const int32_t step = 1 << morph->shift;
    return universe_get(
        look->universe, look->moment,
        look->area.x + cell_under(dot->to.x * step, view->x, view->cell, look->now.width),
        look->area.y + cell_under(dot->to.y * step, view->y, view->cell, look->now.height));
}

/* Room for a dot on each cell, and on the images that a torus has beyond its edges. */
static uint32_t dots_for(const glow_grid *grid) {
    return glow_grid_population(grid) +
           (grid->torus ? 4 * (uint32_t)(grid->width + grid->height + 4) : 0);
}

/* Makes a resting dot for each cell of the spare grid. */
static bool start_dots(struct look *look, glow_morph *morph, enum look_buffer which) {
    const uint32_t capacity = dots_for(&look->spare);
    glow_dot *dots = reserve(look, which, capacity * sizeof *dots);
    glow_morph_init(morph, dots, capacity, look->camera.width, look->camera.height);
    return dots != NULL && glow_morph_start(morph, &look->spare, &look->picture.view) == GLOW_OK;
}

static bool add_dying(struct look *look) {
    glow_grid_clear(&look->spare);
    universe_add_dying(look->universe, look->moment, look->area.x, look->area.y, &look->spare);
    universe_add_dying(look->universe, MOMENT_LATEST, look->area.x, look->area.y, &look->spare);
    glow_morph *morph = &look->dying;
    if (!start_dots(look, morph, BUFFER_DYING)) {
        return false;
    }
    for (glow_dot *dot = morph->dots; dot != morph->dots + morph->count; dot++) {
        const uint8_t state = state_at(look, morph, dot);
        dot->light_from = light_of(look, state, 0);
        dot->light_to = state + 1 < universe_rule(look->universe)->states
                            ? light_of(look, (uint8_t)(state + 1), 0)
                            : 0;
    }
    look->picture.morph = morph;
    return true;
}

/* ---- One generation ---- */

/* Returns whether the area is a whole torus. */
static bool choose_area(struct look *look) {
    const struct region field = universe_field(look->universe);
    const struct region seen = camera_region(&look->camera, camera_screen(&look->camera));
    look->area = region_meet(seen, field);
    const bool whole = universe_rule(look->universe)->bounds.torus && look->area.width != 0 &&
                       field.width <= GLOW_GRID_MAX && field.height <= GLOW_GRID_MAX &&
                       field.width * field.height <=
                           TORUS_SCREENS_MAX * seen.width * seen.height + TORUS_CELLS_LEAST;
    if (whole) {
        look->area = field;
    } else if (look->area.width == 0) {
        look->area = seen;
    }
    return whole;
}

/* Whether the screen's edges cut the glow on both sides. */
static bool fills(double first, double end, int32_t pixels, int32_t cell) {
    return 2 * ((first > 0 ? first : 0) + (end < pixels ? pixels - end : 0)) < cell;
}

static glow_view view_of(const struct look *look, bool torus) {
    const struct camera *camera = &look->camera;
    const int32_t cell = (int32_t)camera_scale(camera);
    const double x = camera_pixel_x(camera, look->area.x);
    const double y = camera_pixel_y(camera, look->area.y);
    return (glow_view){
        cell, (glow_subpx)floor(x * GLOW_SUBPX + 0.5), (glow_subpx)floor(y * GLOW_SUBPX + 0.5),
        torus && fills(x, x + (double)look->area.width * cell, camera->width, cell),
        torus && fills(y, y + (double)look->area.height * cell, camera->height, cell)};
}

static bool see_closely(struct look *look) {
    const bool torus = choose_area(look);
    const struct region area = look->area;
    const size_t words = GLOW_GRID_WORDS(area.width, area.height);
    const glow_view view = view_of(look, torus);
    uint32_t *grid_words = reserve(look, BUFFER_GRIDS, 3 * words * sizeof(uint32_t));
    uint32_t *plan_words = reserve(look, BUFFER_PLAN, GLOW_PLAN_ROWS * words * sizeof(uint32_t));
    if (grid_words == NULL || plan_words == NULL ||
        reserve(look, BUFFER_STAMPS, PARENT_COUNTS * GLOW_FRAME_BYTES(view.cell) + DOTS_MAX) ==
            NULL) {
        return false;
    }
    glow_grid *grids[] = {&look->now, &look->next, &look->spare};
    for (size_t i = 0; i < 3; i++) {
        glow_grid_init(grids[i], grid_words + i * words, (int32_t)area.width, (int32_t)area.height);
        grids[i]->torus = torus;
    }
    universe_read(look->universe, look->moment, area.x, area.y, &look->now);
    universe_read(look->universe, MOMENT_LATEST, area.x, area.y, &look->next);
    glow_plan_make(&look->plan, plan_words, &look->now, &look->next);
    look->picture = (glow_picture){&look->plan, view, NULL, 0};
    return universe_rule(look->universe)->states == 2 || add_dying(look);
}

static bool see_from_afar(struct look *look) {
    const struct camera *camera = &look->camera;
    uint32_t *sums =
        reserve(look, BUFFER_SUMS, DENSITY_SUMS(camera->width, camera->height) * sizeof *sums);
    uint8_t *now = reserve_screen(look, BUFFER_NOW);
    uint8_t *next = reserve_screen(look, BUFFER_NEXT);
    if (sums == NULL || now == NULL || next == NULL) {
        return false;
    }
    look->population = universe_tally(look->universe, look->moment).population;
    density_draw(now, sums, look->universe, look->moment, camera, look->population,
                 camera_screen(camera));
    look->from = look->to = now;
    if (look->moment != MOMENT_LATEST) {
        density_draw(next, sums, look->universe, MOMENT_LATEST, camera, look->population,
                     camera_screen(camera));
        look->to = next;
    }
    return true;
}

bool look_at_cells(struct look *look, const struct universe *universe, enum moment moment,
                   const struct camera *camera) {
    look->universe = universe;
    look->moment = moment;
    look->camera = *camera;
    darken(look);
    return camera->zoom < GLOW_CELL_MIN ? see_from_afar(look) : see_closely(look);
}

bool look_retouch(struct look *look, glow_rect area, glow_changes *changes) {
    const uint64_t population = universe_tally(look->universe, look->moment).population;
    /* The population sets the brightness of it all. */
    if (look->from == NULL || look->from != look->to ||
        fabs((double)population - (double)look->population) > (double)population / RETOUCH_SHARE) {
        return false;
    }
    area = glow_rect_meet(camera_screen(&look->camera),
                          (glow_rect){area.x - DENSITY_BORDER, area.y - DENSITY_BORDER,
                                      area.width + 2 * DENSITY_BORDER,
                                      area.height + 2 * DENSITY_BORDER});
    density_draw(look->buffers[BUFFER_NOW].bytes, look->buffers[BUFFER_SUMS].bytes, look->universe,
                 look->moment, &look->camera, look->population, area);
    glow_changes_mark(changes, area);
    return true;
}

bool look_at_dots(struct look *look, const glow_morph *dots, const struct camera *camera) {
    look->camera = *camera;
    darken(look);
    look->picture.morph = dots;
    return reserve(look, BUFFER_STAMPS, GLOW_FRAME_BYTES(DOTS_STAMP_CELL)) != NULL;
}

/* ---- Morphs ---- */

bool look_make_slide(const struct look *look, struct slide *slide, struct failure *failure) {
    const glow_view view = look->picture.view;
    struct piece *piece = &slide->pieces[0];
    if (look->picture.plan == NULL || look->picture.morph != NULL ||
        !piece_from_grid(piece, &look->now, (glow_rect){0, 0, look->now.width, look->now.height},
                         view.cell, UINT8_MAX, failure)) {
        return false;
    }
    piece->x = view.x / GLOW_SUBPX - look->camera.width / 2;
    piece->y = view.y / GLOW_SUBPX - look->camera.height / 2;
    return true;
}

/* Draws the screen as it is into a buffer, which may be one that a blend is reading. */
static uint8_t *photograph(struct look *look, enum look_buffer which) {
    const glow_rect screen = camera_screen(&look->camera);
    const size_t scratch_size = GLOW_SCRATCH_BYTES(screen.width, TILE_SIDE);
    const glow_target target = {.pixels = reserve_screen(look, which),
                                .scratch = reserve(look, BUFFER_SUMS, scratch_size),
                                .scratch_size = scratch_size};
    if (target.pixels == NULL || target.scratch == NULL) {
        return NULL;
    }
    look_prepare(look, look->picture.t);
    look_draw(look, screen, target);
    return target.pixels;
}

/* Puts the cells at rest in the spare grid. False if they cannot be dots. */
static bool gather_cells(struct look *look) {
    if (look->picture.plan == NULL) {
        return false;
    }
    glow_grid_copy(&look->spare, &look->now);
    universe_add_dying(look->universe, look->moment, look->area.x, look->area.y, &look->spare);
    return dots_for(&look->spare) <= DOTS_MAX;
}

/* Gives each dot that will stay the light of its cell. */
static void dim_dots(struct look *look, bool resting) {
    const glow_morph *morph = &look->flying;
    for (uint32_t i = 0; universe_rule(look->universe)->states > 2 && i < morph->count; i++) {
        glow_dot *dot = &morph->dots[i];
        if (dot->light_to != 0) {
            const uint8_t state = state_at(look, morph, dot);
            dot->light_to = light_of(look, state, UINT8_MAX);
            dot->light_from = resting ? dot->light_to : dot->light_from;
        }
    }
}

/* Makes room for more flying dots. */
static bool reserve_dots(struct look *look, uint32_t count) {
    glow_morph *morph = &look->flying;
    morph->capacity = count > morph->count ? count : morph->count;
    morph->dots = reserve(look, BUFFER_FLYING, morph->capacity * sizeof *morph->dots);
    return morph->dots != NULL;
}

bool look_leave(struct look *look) {
    if (photograph(look, BUFFER_LEAVING) == NULL) {
        return false;
    }
    const glow_morph *dots = look->picture.plan == NULL ? look->picture.morph : NULL;
    look->left = &look->flying;
    look->left_t = look->picture.t;
    if (dots != NULL && dots != &look->flying) {
        look->flying = *dots;
        if (dots->count == 0 || dots->count > DOTS_MAX || !reserve_dots(look, 0)) {
            look->left = NULL;
        } else {
            memcpy(look->flying.dots, dots->dots, dots->count * sizeof *dots->dots);
        }
    } else if (gather_cells(look) && start_dots(look, &look->flying, BUFFER_FLYING)) {
        dim_dots(look, true);
        look->left_t = 0;
    } else {
        look->left = dots;
    }
    return true;
}

bool look_arrive(struct look *look) {
    glow_morph *morph = &look->flying;
    if (look->left != NULL && gather_cells(look) && reserve_dots(look, dots_for(&look->spare)) &&
        glow_morph_aim(morph, look->left_t, &look->spare, &look->picture.view) == GLOW_OK) {
        look->picture.plan = NULL;
        look->picture.morph = morph;
        return true;
    }
    const uint8_t *arriving = photograph(look, BUFFER_NOW);
    darken(look);
    if (arriving != NULL) {
        look->from = look->buffers[BUFFER_LEAVING].bytes;
        look->to = arriving;
    }
    return arriving != NULL;
}

bool look_match(struct look *look, uint32_t effort) {
    if (look->picture.morph != &look->flying) {
        return true;
    }
    const bool matched = glow_morph_match(&look->flying, effort);
    if (matched) {
        dim_dots(look, false);
    }
    return matched;
}

/* ---- Drawing ---- */

void look_mark(const struct look *look, glow_changes *changes, glow_q16 t) {
    if (look->picture.plan != NULL && look->picture.morph == NULL && t >= look->picture.t) {
        glow_changes_mark_motion(changes, &look->picture, t);
    } else {
        glow_changes_mark(changes, (glow_rect){0, 0, changes->width, changes->height});
    }
}

void look_prepare(struct look *look, glow_q16 t) {
    const struct buffer *stamps = &look->buffers[BUFFER_STAMPS];
    look->picture.t = t;
    glow_frame_init(&look->frame, &(glow_frame_desc){look->picture, stamps->bytes, stamps->size,
                                                     look->kernel, false});
}

static void draw_blend(const struct look *look, glow_rect area, const glow_target *target) {
    const size_t width = (size_t)area.width;
    const size_t stride =
        target->stride != 0 ? target->stride : width * GLOW_PIXEL_BYTES(target->format);
    const uint16_t share = (uint16_t)(look->picture.t >> 8); /* of 256 */
    uint8_t light[GLOW_SCREEN_MAX];
    for (size_t y = 0; y < (size_t)area.height; y++) {
        const size_t start = ((size_t)area.y + y) * (size_t)look->camera.width + (size_t)area.x;
        const uint8_t *from = look->from + start;
        const uint8_t *to = look->to + start;
        for (size_t x = 0; x < width; x++) {
            light[x] = (uint8_t)((uint16_t)(from[x] * (256 - share) + to[x] * share + 128) >> 8);
        }
        glow_color_row((uint8_t *)target->pixels + y * stride, light, area.width, target->format,
                       target->colors);
    }
}

void look_draw(const struct look *look, glow_rect area, glow_target target) {
    target.colors = look->colors;
    if (look->from != NULL) {
        draw_blend(look, area, &target);
    } else {
        (void)glow_frame_draw(&look->frame, area, &target); /* the scratch holds many rows */
    }
}
