#include "radiant.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "blend.h"
#include "director.h"

enum {
    NEAR_CELL = 3, /* pixels. From there down to GLOW_CELL_MIN, sparks give way to density */
    FAR_HALO_CELL = 8,
    FAR_SPAN_MIN = 4 * FAR_HALO_CELL, /* a mist has one colour for each of those */
    FADE_T = GLOW_ONE / 6, /* the part of a morph in which each of its photographs fades */
    PART_WIDTH = 512,      /* of the pixels that the scratch has room for, beside the library's */
    PART_HEIGHT = 64
};

#define LIBRARY_SCRATCH_BYTES (RADIANT_SCRATCH_BYTES - 4 * PART_WIDTH * PART_HEIGHT)

void radiant_close(struct radiant *radiant) {
    struct buffer *buffers[] = {&radiant->near.stamps, &radiant->near.halo, &radiant->far.halo,
                                &radiant->leaving,     &radiant->arriving,  &radiant->exposing};
    for (size_t i = 0; i < sizeof buffers / sizeof(void *); i++) {
        free(buffers[i]->bytes);
    }
    lineage_close(&radiant->lineage);
    sparks_close(&radiant->sparks);
}

/* ---- What is on show ---- */

static bool see_closely(struct radiant *radiant, struct subject *subject,
                        const struct source *source, const struct timeline *timeline) {
    const struct camera *camera = &subject->camera;
    subject->near = lineage_see(&radiant->lineage, &subject->excerpt, source, timeline,
                                camera_region(camera, camera_screen(camera)))
                        ? &subject->excerpt
                        : NULL;
    return subject->near != NULL;
}

static int64_t subpixels(double pixels) {
    return llround(fmax(fmin(pixels * GLOW_SUBPX, 0x1p62), -0x1p62));
}

static bool see_from_afar(struct radiant *radiant, struct subject *subject,
                          const struct source *source, const struct timeline *timeline) {
    const struct camera *camera = &subject->camera;
    const glow_land land = director_land(source, timeline_generation(timeline), (struct region){0});
    radiant->far_land =
        (glow_land){subpixels(camera->zoom / -2 - camera_pixel_x(camera, -land.x)),
                    subpixels(camera->zoom / -2 - camera_pixel_y(camera, -land.y)),
                    subpixels(fmax((double)land.span * camera->zoom, FAR_SPAN_MIN))};
    const struct step step = {timeline->universe, timeline->moment};
    subject->far =
        density_see(&subject->density, step, camera, subject->blurs) ? &subject->density : NULL;
    return subject->far != NULL;
}

bool radiant_see_cells(struct radiant *radiant, struct subject *subject,
                       const struct source *source, const struct timeline *timeline) {
    const double zoom = subject->blurs ? 0 : subject->camera.zoom;
    radiant->passage = PASSAGE_NONE;
    radiant->rule = universe_rule(timeline->universe);
    if (zoom <= GLOW_CELL_MIN) {
        lineage_look_away(&radiant->lineage);
    }
    return (zoom <= GLOW_CELL_MIN || see_closely(radiant, subject, source, timeline)) &&
           (zoom >= NEAR_CELL || see_from_afar(radiant, subject, source, timeline));
}

bool radiant_pass(struct radiant *radiant, struct subject *subject, const struct source *source,
                  const struct timeline *timeline) {
    const bool seen = source == NULL || subject->camera.zoom <= GLOW_CELL_MIN ||
                      see_closely(radiant, subject, source, timeline);
    lineage_pass(&radiant->lineage);
    return seen;
}

bool radiant_see_dots(struct radiant *radiant, const struct flight *flight, int32_t span) {
    const bool fades = radiant->passage == PASSAGE_TO_SLIDE && flight->t < FADE_T &&
                       flight->t >= radiant->passage_t &&
                       flight->moment.width == radiant->photographed.width &&
                       flight->moment.height == radiant->photographed.height;
    radiant->passage = fades ? PASSAGE_TO_SLIDE : PASSAGE_NONE;
    radiant->passage_t = flight->t;
    radiant->sparks.wheel = &radiant->wheel;
    return sparks_of_flight(&radiant->sparks, flight, span);
}

/* ---- Morphs ---- */

static struct perch perch_of(const struct radiant *radiant, const struct subject *subject) {
    return (struct perch){&subject->excerpt, radiant->lineage.now.memory.bytes, &subject->camera};
}

/* Draws the screen as it is into a buffer, which may be one that it is fading from or to. */
static bool photograph(struct radiant *radiant, const struct subject *subject,
                       struct buffer *buffer) {
    const glow_rect screen = camera_screen(&subject->camera);
    const size_t stride = (size_t)screen.width * GLOW_PIXEL_BYTES(radiant->format);
    const size_t size = stride * (size_t)screen.height;
    uint8_t *pixels = buffer_reserve(&radiant->exposing, size + RADIANT_SCRATCH_BYTES + 4);
    if (pixels == NULL || !radiant_prepare(radiant, subject)) {
        return false;
    }
    radiant_draw(radiant, subject, screen,
                 (glow_target){pixels, stride, .scratch = pixels + size + -size % 4});
    radiant->photographed = screen;
    buffer_swap(buffer, &radiant->exposing);
    return true;
}

bool radiant_dye(struct radiant *radiant, const struct subject *subject, struct piece *piece) {
    const size_t cells = (size_t)piece->width * (size_t)piece->height;
    const glow_tint *tints = radiant->lineage.now.memory.bytes;
    piece->colors = malloc(cells * sizeof *piece->colors);
    if (piece->colors == NULL || !photograph(radiant, subject, &radiant->leaving)) {
        return false;
    }
    for (size_t i = 0; i < cells; i++) {
        piece->colors[i] = radiant->wheel.colors[tints[i].hue >> 8];
    }
    radiant->passage = PASSAGE_TO_SLIDE;
    radiant->passage_t = 0;
    return true;
}

bool radiant_leave(struct radiant *radiant, struct subject *subject) {
    const struct perch cells = perch_of(radiant, subject);
    if (!photograph(radiant, subject, &radiant->leaving)) {
        return false;
    }
    subject_take_off(subject);
    radiant->sparks.wheel = &radiant->wheel;
    return !subject->can_fly || sparks_take_off(&radiant->sparks, &subject->flying, subject->left_t,
                                                subject->dots == NULL ? &cells : NULL);
}

bool radiant_arrive(struct radiant *radiant, struct subject *subject) {
    const bool arrived = photograph(radiant, subject, &radiant->arriving);
    if (arrived && subject_aim(subject)) {
        radiant->passage = PASSAGE_FLIGHT;
    } else {
        subject_darken(subject);
        radiant->passage = arrived ? PASSAGE_DISSOLVE : PASSAGE_NONE;
    }
    return arrived;
}

/* ---- Drawing ---- */

void radiant_mark(const struct radiant *radiant, const struct subject *subject,
                  glow_changes *changes) {
    const struct camera *camera = &subject->camera;
    const bool local = subject->near != NULL && subject->far == NULL && !subject->near->now.torus;
    glow_changes_mark(changes,
                      local ? camera_rect(camera, radiant->lineage.lively) : camera_screen(camera));
}

static bool prepare_near(struct radiant *radiant, const struct subject *subject) {
    const struct camera *camera = &subject->camera;
    struct sparks *sparks = &radiant->sparks;
    struct kept_frame *own = &radiant->near;
    glow_radiant_desc desc = {&radiant->wheel, .t = subject->t, .kernel = radiant->kernel};
    const struct perch cells = perch_of(radiant, subject);
    bool made = radiant->passage != PASSAGE_FLIGHT ||
                sparks_of_morph(sparks, subject->dots, subject->t, &cells);
    if (subject->near != NULL) {
        desc.view = excerpt_view(subject->near, camera);
        desc.plan = &subject->near->plan;
        desc.now = radiant->lineage.now.memory.bytes;
        desc.next = radiant->lineage.next.memory.bytes;
        desc.embers = radiant->rule->history ? GLOW_EMBERS_LASTING : GLOW_EMBERS_FADING;
        desc.states = radiant->rule->states;
    } else if (subject->dots != NULL) {
        const struct lattice *lattice = &sparks->lattice;
        desc.view = (glow_fine_view){
            (uint32_t)(fmin(fmax(lattice->cell, GLOW_CELL_MIN), GLOW_CELL_MAX) * GLOW_ONE),
            llround(lattice->x * GLOW_ONE), llround(lattice->y * GLOW_ONE), false, false};
        desc.sparks = sparks->all;
        desc.spark_count = sparks->count;
    }
    const uint32_t cell = desc.view.cell_q16 / GLOW_ONE;
    desc.memory = buffer_reserve(&own->stamps, GLOW_RADIANT_BYTES(cell, desc.spark_count));
    desc.memory_size = own->stamps.size;
    made = glow_radiant_init(&own->frame, &desc) == GLOW_OK && made;
    return made &&
           (cell == 0 ||
            (buffer_reserve(&own->halo, GLOW_HALO_BYTES(camera->width, camera->height, cell)) &&
             glow_radiant_add_halo(&own->frame, camera->width, camera->height, own->halo.bytes,
                                   own->halo.size) == GLOW_OK));
}

static bool prepare_far(struct radiant *radiant, const struct subject *subject) {
    const struct camera *camera = &subject->camera;
    struct kept_frame *own = &radiant->far;
    const glow_radiant_desc desc = {&radiant->wheel, .t = subject->t,
                                    .view.cell_q16 = FAR_HALO_CELL * GLOW_ONE,
                                    .kernel = radiant->kernel};
    const glow_mist mist = {subject->far->now, subject->far->next, radiant->far_land};
    return glow_radiant_init(&own->frame, &desc) == GLOW_OK &&
           buffer_reserve(&own->halo,
                          GLOW_HALO_BYTES(camera->width, camera->height, FAR_HALO_CELL)) &&
           glow_radiant_add_mist(&own->frame, &mist, camera->width, camera->height, own->halo.bytes,
                                 own->halo.size) == GLOW_OK;
}

bool radiant_prepare(struct radiant *radiant, const struct subject *subject) {
    if (radiant->passage != PASSAGE_TO_SLIDE) {
        radiant->passage_t = subject->t;
    }
    const bool near = prepare_near(radiant, subject);
    return (subject->far == NULL || prepare_far(radiant, subject)) && near;
}

static void blend_rows(const glow_target *target, glow_rect area, const uint8_t *other,
                       size_t other_stride, glow_q16 share) {
    for (size_t y = 0; y < (size_t)area.height; y++) {
        blend_bytes((uint8_t *)target->pixels + y * target->stride, other + y * other_stride,
                    (size_t)area.width * GLOW_PIXEL_BYTES(target->format), share);
    }
}

static void blend_photograph(const struct subject *subject, glow_rect area,
                             const glow_target *target, const struct buffer *photograph,
                             glow_q16 share) {
    const size_t bytes = GLOW_PIXEL_BYTES(target->format);
    const size_t stride = (size_t)subject->camera.width * bytes;
    blend_rows(target, area,
               (const uint8_t *)photograph->bytes + (size_t)area.y * stride +
                   (size_t)area.x * bytes,
               stride, share);
}

/* Draws the far frame a part at a time, beside the library's scratch, and blends it in. */
static void blend_far(const struct radiant *radiant, glow_rect area, const glow_target *target,
                      glow_q16 share) {
    const size_t bytes = GLOW_PIXEL_BYTES(target->format);
    glow_target part = *target;
    glow_target far = *target;
    far.pixels = (uint8_t *)target->scratch + LIBRARY_SCRATCH_BYTES;
    far.stride = PART_WIDTH * bytes;
    for (int32_t y = 0; y < area.height; y += PART_HEIGHT) {
        for (int32_t x = 0; x < area.width; x += PART_WIDTH) {
            const glow_rect box =
                glow_rect_meet(area, (glow_rect){area.x + x, area.y + y, PART_WIDTH, PART_HEIGHT});
            part.pixels =
                (uint8_t *)target->pixels + (size_t)y * target->stride + (size_t)x * bytes;
            (void)glow_radiant_draw(&radiant->far.frame, box, &far);
            blend_rows(&part, box, far.pixels, far.stride, share);
        }
    }
}

void radiant_draw(const struct radiant *radiant, const struct subject *subject, glow_rect area,
                  glow_target target) {
    const glow_q16 t = radiant->passage_t;
    const bool far_only = subject->far != NULL && subject->near == NULL;
    target.format = radiant->format;
    target.scratch_size = LIBRARY_SCRATCH_BYTES;
    (void)glow_radiant_draw(far_only ? &radiant->far.frame : &radiant->near.frame, area, &target);
    target.colors = radiant->colors;
    excerpt_trim(subject->near, &subject->camera, area, &target);
    if (subject->far != NULL && subject->near != NULL) {
        blend_far(radiant, area, &target,
                  (glow_q16)((NEAR_CELL - subject->camera.zoom) / (NEAR_CELL - GLOW_CELL_MIN) *
                             GLOW_ONE));
    }
    if (radiant->passage == PASSAGE_DISSOLVE) {
        blend_photograph(subject, area, &target, &radiant->leaving, GLOW_ONE);
        blend_photograph(subject, area, &target, &radiant->arriving, t);
    } else if (radiant->passage != PASSAGE_NONE && t < FADE_T) {
        blend_photograph(subject, area, &target, &radiant->leaving,
                         GLOW_ONE - t * GLOW_ONE / FADE_T);
    } else if (radiant->passage == PASSAGE_FLIGHT && GLOW_ONE - t < FADE_T) {
        blend_photograph(subject, area, &target, &radiant->arriving,
                         GLOW_ONE - (GLOW_ONE - t) * GLOW_ONE / FADE_T);
    }
}
