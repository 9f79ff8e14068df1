/* Which cells lie where on a screen. */
#ifndef PLAY_CAMERA_H
#define PLAY_CAMERA_H

#include "universe/universe.h"

struct camera {
    int32_t width, height;  /* pixels */
    double x, y;            /* the place at the screen's centre; the base cell spans 0 to 1 */
    int64_t base_x, base_y; /* 0, until a double would be too coarse */
    double zoom;            /* pixels a cell, as asked for: see camera_scale() */
    bool gliding;           /* cells lie at fractions of a pixel; otherwise at whole ones */
    bool
        fine; /* for the radiant look: they have any size and place, and their light goes further */
};

/* Pixels a cell, as drawn: from GLOW_CELL_MIN up a whole number, unless it is fine. */
double camera_scale(const struct camera *camera);

/* Centres a region, with `spare` cells more across and down, at no more than `cell_max`. */
void camera_fit(struct camera *camera, struct region region, double spare, int32_t cell_max);

/* Moves the picture by so many pixels. */
void camera_pan(struct camera *camera, double right, double down);

/* Magnifies about a pixel. */
void camera_zoom(struct camera *camera, double factor, double x, double y);

/* Centres a place, with `span` cells across the screen's shorter side. */
void camera_aim(struct camera *camera, double x, double y, double span);

/* Where the left edge of a column, or the top edge of a row, lies on the screen. */
double camera_pixel_x(const struct camera *camera, int64_t column);
double camera_pixel_y(const struct camera *camera, int64_t row);

/* The cell under a pixel. */
void camera_cell_at(const struct camera *camera, int32_t pixel_x, int32_t pixel_y, int64_t *x,
                    int64_t *y);

glow_rect camera_screen(const struct camera *camera);

/* The cells whose light, or whose parents' light, can reach an area of the screen. */
struct region camera_region(const struct camera *camera, glow_rect area);

/* The pixels that the light of some cells can reach. */
glow_rect camera_rect(const struct camera *camera, struct region cells);

#endif
