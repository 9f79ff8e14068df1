/* A region of a universe, as the library takes it: two generations as grids, and their plan. */
#ifndef PLAY_EXCERPT_H
#define PLAY_EXCERPT_H

#include "buffer.h"
#include "camera.h"

/* The step from a moment of a universe to its latest. */
struct step {
    const struct universe *universe;
    enum moment moment;
};

/* All zero is closed. */
struct excerpt {
    struct step step;
    struct region area;
    glow_grid now, next;
    glow_grid spare; /* of the same size */
    glow_plan plan;
    struct buffer words;
};

/* The universe's field. Where its edges are joined in a way that the library does not know, it has
 * a margin of echoes of the cells across them. Comets fly to and from those. */
struct region excerpt_field(const struct universe *universe);

/* Visits the area's echoes. Start with all zero. */
struct echo {
    int32_t column, row; /* in the area */
    int64_t x, y;        /* of the cell that it shows */
    int64_t count;
};
bool excerpt_next_echo(const struct excerpt *excerpt, struct echo *echo);

/* Darkens the margin, in an area that has been drawn. The excerpt may be NULL. */
void excerpt_trim(const struct excerpt *excerpt, const struct camera *camera, glow_rect area,
                  const glow_target *target);

/* The part of that field that is worth reading, for these cells to be seen. */
struct region excerpt_area(const struct universe *universe, struct region seen);

/* False is a lack of memory. */
bool excerpt_read(struct excerpt *excerpt, struct step step, struct region area);

/* Where a camera puts the area. */
glow_fine_view excerpt_view(const struct excerpt *excerpt, const struct camera *camera);

/* The same in whole pixels a cell, as the camera is if it is not fine. */
glow_view excerpt_whole_view(const struct excerpt *excerpt, const struct camera *camera);

/* The cell of the area that a dot is bound for, in such a view. */
glow_point excerpt_cell_of(const struct excerpt *excerpt, const glow_view *view,
                           const glow_morph *morph, const glow_dot *dot);

/* Its state. */
uint8_t excerpt_state(const struct excerpt *excerpt, glow_point cell);

/* Room for a dot on each cell of the spare grid, and on the images that a torus has of them. */
uint32_t excerpt_dots(const struct excerpt *excerpt);

/* Makes a resting dot for each. False is a lack of memory. */
bool excerpt_start_dots(const struct excerpt *excerpt, const struct camera *camera,
                        glow_morph *morph, struct buffer *dots);

#endif
