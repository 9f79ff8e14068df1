#include "classic.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "blend.h"

enum { PARENT_COUNTS = 8, DOTS_STAMP_CELL = 96 };

void classic_close(struct classic *classic) {
    free(classic->stamps.bytes);
    free(classic->dying_dots.bytes);
    free(classic->leaving.bytes);
    free(classic->arriving.bytes);
    free(classic->unmagnified.bytes);
}

static void show(struct classic *classic, glow_picture picture, const uint8_t *from,
                 const uint8_t *to) {
    classic->picture = picture;
    classic->from = from;
    classic->to = to;
    classic->scales[0] = classic->scales[1] = 1;
}

/* Dying states are dots at rest. */
static bool add_dying(struct classic *classic, struct subject *subject) {
    struct excerpt *excerpt = &subject->excerpt;
    const struct step step = excerpt->step;
    glow_morph *morph = &classic->dying;
    glow_grid_clear(&excerpt->spare);
    universe_add_dying(step.universe, step.moment, excerpt->area.x, excerpt->area.y,
                       &excerpt->spare);
    universe_add_dying(step.universe, MOMENT_LATEST, excerpt->area.x, excerpt->area.y,
                       &excerpt->spare);
    if (!excerpt_start_dots(excerpt, &subject->camera, morph, &classic->dying_dots)) {
        return false;
    }
    for (glow_dot *dot = morph->dots; dot != morph->dots + morph->count; dot++) {
        const uint8_t state =
            excerpt_state(excerpt, excerpt_cell_of(excerpt, &classic->picture.view, morph, dot));
        dot->light_from = subject_dying_light(subject, state);
        dot->light_to = subject_dying_light(subject, state + 1);
    }
    classic->picture.morph = morph;
    return true;
}

bool classic_see_cells(struct classic *classic, struct subject *subject, struct step step) {
    const struct camera *camera = &subject->camera;
    show(classic, (glow_picture){0}, NULL, NULL);
    if (camera->zoom < GLOW_CELL_MIN || subject->blurs) {
        if (!density_see(&subject->density, step, camera, subject->blurs)) {
            return false;
        }
        subject->far = &subject->density;
        show(classic, (glow_picture){0}, subject->far->now, subject->far->next);
        return true;
    }
    const struct region seen = camera_region(camera, camera_screen(camera));
    if (!excerpt_read(&subject->excerpt, step, excerpt_area(step.universe, seen)) ||
        !buffer_reserve(&classic->stamps,
                        PARENT_COUNTS * GLOW_FRAME_BYTES(camera->zoom) + SUBJECT_DOTS_MAX)) {
        return false;
    }
    subject->near = &subject->excerpt;
    classic->scales[0] = classic->scales[1] = camera_scale(camera) / floor(camera->zoom);
    classic->picture.plan = &subject->near->plan;
    classic->picture.view = excerpt_whole_view(subject->near, camera);
    return universe_rule(step.universe)->states == 2 || add_dying(classic, subject);
}

bool classic_see_dots(struct classic *classic, const struct subject *subject) {
    show(classic, (glow_picture){.morph = subject->dots}, NULL, NULL);
    /* A byte a dot holds their extents, without which each strip would visit every dot. */
    return buffer_reserve(&classic->stamps,
                          GLOW_FRAME_BYTES(DOTS_STAMP_CELL) + subject->dots->count) != NULL;
}

/* ---- Morphs ---- */

/* Room for a screen of light, and the scratch to draw it with. It has no pixels if there is none.
 */
static glow_target screen_in(struct buffer *buffer, glow_rect screen) {
    const size_t size = (size_t)screen.width * (size_t)screen.height;
    const size_t scratch_size = GLOW_SCRATCH_BYTES(screen.width, TILE_SIDE);
    uint8_t *light = buffer_reserve(buffer, size + scratch_size);
    return (glow_target){light, .scratch = light != NULL ? light + size : NULL,
                         .scratch_size = scratch_size};
}

/* Draws the screen as it is into a buffer, which may be one that a blend is reading. */
static bool photograph(struct classic *classic, const struct subject *subject,
                       struct buffer *buffer) {
    const glow_rect screen = camera_screen(&subject->camera);
    const glow_target target = screen_in(buffer, screen);
    const bool made =
        target.pixels != NULL && classic_prepare(classic, subject, classic->picture.t);
    if (made) {
        classic_draw(classic, subject, screen, target);
    }
    return made;
}

bool classic_leave(struct classic *classic, struct subject *subject) {
    const bool left = photograph(classic, subject, &classic->leaving);
    classic->left_scale = classic->scale;
    subject_take_off(subject);
    return left;
}

bool classic_arrive(struct classic *classic, struct subject *subject) {
    const double scale = classic->scales[0];
    if (subject_aim(subject)) {
        show(classic, (glow_picture){.morph = subject->dots}, NULL, NULL);
        classic->scales[0] = classic->left_scale;
        classic->scales[1] = scale;
        return true;
    }
    const bool arrived = photograph(classic, subject, &classic->arriving);
    subject_darken(subject);
    show(classic, (glow_picture){0}, arrived ? classic->leaving.bytes : NULL,
         classic->arriving.bytes);
    return arrived;
}

/* ---- Drawing ---- */

void classic_mark(const struct classic *classic, glow_changes *changes, glow_q16 t) {
    const glow_picture *picture = &classic->picture;
    if (picture->plan != NULL && picture->morph == NULL && t >= picture->t) {
        glow_changes_mark_motion(changes, picture, t);
    } else {
        glow_changes_mark(changes, (glow_rect){0, 0, changes->width, changes->height});
    }
}

bool classic_prepare(struct classic *classic, const struct subject *subject, glow_q16 t) {
    const glow_rect screen = camera_screen(&subject->camera);
    classic->picture.t = t;
    classic->scale = classic->scales[0] + (classic->scales[1] - classic->scales[0]) * t / GLOW_ONE;
    glow_frame_init(&classic->frame,
                    &(glow_frame_desc){classic->picture, classic->stamps.bytes,
                                       classic->stamps.size, classic->kernel, false});
    if (classic->scale <= 1) {
        return true;
    }
    const glow_target target = screen_in(&classic->unmagnified, screen);
    classic->scale = target.pixels != NULL ? classic->scale : 1;
    return target.pixels != NULL && glow_frame_draw(&classic->frame, screen, &target) == GLOW_OK;
}

/* The place, in 1/256 of a pixel, that a magnified pixel shows. It has a pixel after it. */
static size_t place_of(int32_t pixel, int32_t pixels, double scale) {
    const double middle = (pixels - 1) / 2.0;
    return (size_t)fmin((middle + (pixel - middle) / scale) * 256, (pixels - 1) * 256 - 1);
}

static void magnify_row(const struct classic *classic, const struct camera *camera, glow_rect row,
                        uint8_t *light) {
    const size_t down = place_of(row.y, camera->height, classic->scale);
    const uint8_t *above =
        (uint8_t *)classic->unmagnified.bytes + down / 256 * (size_t)camera->width;
    const uint8_t *below = above + camera->width;
    for (int32_t x = 0; x < row.width; x++) {
        const size_t across = place_of(row.x + x, camera->width, classic->scale);
        const size_t at = across / 256;
        const size_t left = above[at] * (256 - down % 256) + below[at] * (down % 256);
        const size_t right = above[at + 1] * (256 - down % 256) + below[at + 1] * (down % 256);
        light[x] = (uint8_t)((left * (256 - across % 256) + right * (across % 256) + 32768) >> 16);
    }
}

void classic_draw(const struct classic *classic, const struct subject *subject, glow_rect area,
                  glow_target target) {
    const bool is_plain = classic->from == NULL && classic->scale <= 1;
    const size_t width = (size_t)area.width;
    const size_t stride = target.stride != 0 ? target.stride : width;
    target.colors = classic->colors;
    if (is_plain) {
        (void)glow_frame_draw(&classic->frame, area, &target); /* the scratch holds many rows */
    }
    for (int32_t y = 0; y < area.height && !is_plain; y++) {
        const size_t start = (size_t)(area.y + y) * (size_t)subject->camera.width + (size_t)area.x;
        if (classic->from != NULL) {
            memcpy(target.scratch, classic->from + start, width);
            blend_bytes(target.scratch, classic->to + start, width, classic->picture.t);
        } else {
            magnify_row(classic, &subject->camera, (glow_rect){area.x, area.y + y, area.width, 1},
                        target.scratch);
        }
        glow_color_row((uint8_t *)target.pixels + (size_t)y * stride, target.scratch, area.width,
                       target.format, target.colors);
    }
    excerpt_trim(subject->near, &subject->camera, area, &target);
}
