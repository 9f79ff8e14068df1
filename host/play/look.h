/* Turns what is on show into pixels, in their final colour: cells as a camera sees them, the dots
 * of slides, or the morph from one thing to another. Nothing else knows of light or palettes. */
#ifndef PLAY_LOOK_H
#define PLAY_LOOK_H

#include "camera.h"
#include "slides/slides.h"

enum look_buffer {
    BUFFER_GRIDS,
    BUFFER_PLAN,
    BUFFER_STAMPS,
    BUFFER_DYING,
    BUFFER_FLYING,
    BUFFER_SUMS,
    BUFFER_NOW,
    BUFFER_NEXT,
    BUFFER_LEAVING,
    BUFFERS
};

#define LOOK_COLORS 256

/* It points into itself: do not copy or move it. */
struct look {
    int32_t palette;
    uint32_t colors[LOOK_COLORS]; /* all that it draws in, darkness first */

    /* Private */
    glow_picture picture;     /* its `t` holds for a blend too */
    const uint8_t *from, *to; /* if not NULL, the picture is a blend of these screens of light */
    const glow_morph *left;   /* the dots that a morph starts from, at `left_t`; or NULL */
    glow_q16 left_t;
    const struct universe *universe;
    enum moment moment;
    uint64_t population; /* that density was drawn for */
    struct camera camera;
    struct region area; /* of the grids */
    glow_grid now, next, spare;
    glow_plan plan;
    glow_morph dying, flying;
    glow_frame frame;
    glow_kernel kernel;
    struct buffer {
        void *bytes;
        size_t size;
    } buffers[BUFFERS];
};

/* Call it first, on all zeros. `format` is the one to draw in. */
void look_set_palette(struct look *look, int32_t palette, glow_format format);
void look_close(struct look *look);

/* Takes in the step from a moment of a universe, which keeps a tally, to its latest. It is read
 * until the next of these two calls. False, here and below, is a lack of memory, and it is dark. */
bool look_at_cells(struct look *look, const struct universe *universe, enum moment moment,
                   const struct camera *camera);
bool look_at_dots(struct look *look, const glow_morph *dots, const struct camera *camera);

/* Takes in, and marks, the cells under some pixels, which are all that has changed. It reads only
 * those. False if it must look at the cells anew instead. */
bool look_retouch(struct look *look, glow_rect area, glow_changes *changes);

/* Fills an empty slide with the cells on show. False if a slide cannot look like them. */
bool look_make_slide(const struct look *look, struct slide *slide, struct failure *failure);

/* A morph takes four steps: leave what is on show, look at what is to come, arrive, and then match
 * until that returns true (see glow_morph_match()). What cannot fly as dots dissolves. */
bool look_leave(struct look *look);
bool look_arrive(struct look *look);
bool look_match(struct look *look, uint32_t effort);

/* Marks every pixel that can differ between the moment last prepared and another. */
void look_mark(const struct look *look, glow_changes *changes, glow_q16 t);

/* Makes a moment ready to draw. Any areas can then be drawn, on any threads. */
void look_prepare(struct look *look, glow_q16 t);
void look_draw(const struct look *look, glow_rect area, glow_target target);

#endif
