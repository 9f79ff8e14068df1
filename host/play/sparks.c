#include "sparks.h"

#include <math.h>
#include <stdlib.h>

enum {
    TAIL_STRETCH = 4, /* a tail fades to nothing, so it is longer than a classic comet's */
    PLACE_SHIFT = 9,  /* from glow_subpx to the squares of two pixels that each hold a colour */
    PLACES_RIM = 2
};

#define RADIUS_SHARE (8.0 / 9) /* a spark's 2/3 of a cell, for a disc's 3/4 */

/* A picture's dots are larger and cooler, or its colours would be lost in their white cores. */
#define DYED_RADIUS 1.6
#define DYED_LIGHT 0.48

void sparks_close(struct sparks *sparks) {
    free(sparks->memory.bytes);
    free(sparks->first_colors.bytes);
}

static double between(double from, double to, double share) {
    return from + (to - from) * share;
}

static struct lattice lattice_between(struct lattice from, struct lattice to, glow_q16 t) {
    const double share = (double)dye_progress(t) / GLOW_ONE;
    return (struct lattice){between(from.cell, to.cell, share), between(from.x, to.x, share),
                            between(from.y, to.y, share), between(from.scale, to.scale, share)};
}

static struct lattice lattice_of(glow_view view, double scale, const glow_morph *dots) {
    return (struct lattice){view.cell * scale,
                            between(dots->width / 2.0, (double)view.x / GLOW_SUBPX, scale),
                            between(dots->height / 2.0, (double)view.y / GLOW_SUBPX, scale), scale};
}

/* All but its colour. A comet is dimmer by half of what its tail adds, so a crowd does not flare.
 */
static glow_spark spark_of(const glow_morph *dots, uint32_t index, glow_q16 t, double scale) {
    glow_disc discs[2];
    const int32_t count = glow_morph_discs(dots, index, t, discs);
    if (count == 0) {
        return (glow_spark){0};
    }
    const double radius = discs[0].radius * scale * RADIUS_SHARE;
    const glow_subpx tail_x = (discs[count - 1].x - discs[0].x) * TAIL_STRETCH;
    const glow_subpx tail_y = (discs[count - 1].y - discs[0].y) * TAIL_STRETCH;
    const double radii =
        fmin(sqrt((double)tail_x * tail_x + (double)tail_y * tail_y) / (radius + 1),
             GLOW_TAIL_RADII_MAX);
    const double light = (double)discs[0].light * count / GLOW_ONE / (1 + radii / 5);
    return (glow_spark){(glow_subpx)between(dots->width * GLOW_SUBPX / 2.0, discs[0].x, scale),
                        (glow_subpx)between(dots->height * GLOW_SUBPX / 2.0, discs[0].y, scale),
                        tail_x,
                        tail_y,
                        (uint16_t)fmin(radius, UINT16_MAX),
                        .light = (uint8_t)(light * UINT8_MAX + 0.5)};
}

static bool place(struct sparks *sparks, const glow_morph *dots, glow_q16 t) {
    sparks->all = buffer_reserve(&sparks->memory, dots->count * sizeof *sparks->all);
    sparks->count = sparks->all != NULL ? dots->count : 0;
    for (uint32_t i = 0; i < sparks->count; i++) {
        sparks->all[i] = spark_of(dots, i, t, sparks->lattice.scale);
    }
    return sparks->all != NULL;
}

/* ---- Slides ---- */

/* The centre of the cell that holds the middle of so many pixels. */
static double middle_cell(glow_subpx origin, int32_t cell, int32_t pixels) {
    const double first = (double)origin / GLOW_SUBPX;
    return first + (floor((pixels / 2.0 - first) / cell) + 0.5) * cell;
}

/* In glow_subpx. At each end it is the land that the slide's dots would have as cells. */
static glow_land land_of(const struct flight *flight, int32_t span) {
    const glow_view *ends = flight->views;
    const double share = (double)dye_progress(flight->t) / GLOW_ONE;
    double x[2];
    double y[2];
    double spans[2];
    for (size_t i = 0; i < 2; i++) {
        x[i] = middle_cell(ends[i].x, ends[i].cell, flight->moment.width);
        y[i] = middle_cell(ends[i].y, ends[i].cell, flight->moment.height);
        spans[i] = ceil((double)span / ends[i].cell) * ends[i].cell;
    }
    return (glow_land){llround(-between(x[0], x[1], share) * GLOW_SUBPX),
                       llround(-between(y[0], y[1], share) * GLOW_SUBPX),
                       llround(between(spans[0], spans[1], share) * GLOW_SUBPX)};
}

bool sparks_of_flight(struct sparks *sparks, const struct flight *flight, int32_t span) {
    const glow_morph *dots = &flight->moment;
    const glow_land land = land_of(flight, span);
    sparks->lattice = lattice_between(lattice_of(flight->views[0], 1, dots),
                                      lattice_of(flight->views[1], 1, dots), flight->t);
    const bool placed = place(sparks, dots, 0);
    for (uint32_t i = 0; i < sparks->count; i++) {
        glow_spark *spark = &sparks->all[i];
        const struct dye dye = flight->dyes[i];
        const double dyed = (double)dye.share / UINT8_MAX;
        spark->color = dye.color;
        if (dye.share != UINT8_MAX) {
            const glow_hue hue = glow_land_hue(&land, spark->x, spark->y);
            spark->color = dye_mix(sparks->wheel->colors[hue >> 8], dye.color, dye.share * 257U);
        }
        spark->radius = (uint16_t)fmin(spark->radius * between(1, DYED_RADIUS, dyed), UINT16_MAX);
        spark->light = (uint8_t)(spark->light * between(1, DYED_LIGHT, dyed));
    }
    return placed;
}

/* ---- Morphs to cells ---- */

static int32_t places_along(int32_t pixels) {
    return (pixels * GLOW_SUBPX >> PLACE_SHIFT) + 2 * PLACES_RIM;
}

/* Dots beyond the screen share the places at its rim. */
static int32_t place_along(int32_t subpx, int32_t pixels) {
    return (int32_t)fmax(0, fmin((subpx >> PLACE_SHIFT) + PLACES_RIM, places_along(pixels) - 1));
}

static glow_rgb *first_color(const struct sparks *sparks, const glow_morph *dots, glow_subpx x,
                             glow_subpx y) {
    return (glow_rgb *)sparks->first_colors.bytes +
           (ptrdiff_t)place_along(y, dots->height) * places_along(dots->width) +
           place_along(x, dots->width);
}

static glow_rgb cell_color(const struct sparks *sparks, const struct perch *cells,
                           const glow_view *view, const glow_morph *dots, uint32_t index) {
    const glow_point cell = excerpt_cell_of(cells->excerpt, view, dots, &dots->dots[index]);
    return sparks->wheel
        ->colors[cells->tints[cell.y * cells->excerpt->now.width + cell.x].hue >> 8];
}

static struct lattice perch_lattice(const struct perch *cells, glow_view view,
                                    const glow_morph *dots) {
    return lattice_of(view, camera_scale(cells->camera) / view.cell, dots);
}

bool sparks_take_off(struct sparks *sparks, const glow_morph *dots, glow_q16 t,
                     const struct perch *cells) {
    const size_t places = (size_t)places_along(dots->width) * (size_t)places_along(dots->height);
    if (buffer_reserve(&sparks->first_colors, places * sizeof(glow_rgb)) == NULL) {
        return false;
    }
    const glow_view view =
        cells ? excerpt_whole_view(cells->excerpt, cells->camera) : (glow_view){0};
    sparks->first_lattice = cells ? perch_lattice(cells, view, dots) : sparks->lattice;
    for (uint32_t i = 0; i < dots->count; i++) {
        glow_disc discs[2];
        if (glow_morph_discs(dots, i, t, discs) > 0) {
            *first_color(sparks, dots, discs[0].x, discs[0].y) =
                cells ? cell_color(sparks, cells, &view, dots, i) : sparks->all[i].color;
        }
    }
    return true;
}

bool sparks_of_morph(struct sparks *sparks, const glow_morph *dots, glow_q16 t,
                     const struct perch *cells) {
    const glow_view view = excerpt_whole_view(cells->excerpt, cells->camera);
    const int32_t step = 1 << dots->shift;
    sparks->lattice = lattice_between(sparks->first_lattice, perch_lattice(cells, view, dots), t);
    const bool placed = place(sparks, dots, t);
    for (uint32_t i = 0; i < sparks->count; i++) {
        const glow_dot *dot = &dots->dots[i];
        /* A dot that is dark at one end has the colour of the other all the way. */
        const glow_q16 share = dot->light_from == 0 ? GLOW_ONE
                               : dot->light_to == 0 ? 0
                                                    : dye_progress(t);
        const glow_rgb last = cell_color(sparks, cells, &view, dots, i);
        sparks->all[i].color =
            share == GLOW_ONE
                ? last
                : dye_mix(*first_color(sparks, dots, dot->head.x * step, dot->head.y * step), last,
                          share);
    }
    return placed;
}
