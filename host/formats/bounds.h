/* The grid that a rule's text can name after a ':', and how its edges are joined. */
#ifndef FORMATS_BOUNDS_H
#define FORMATS_BOUNDS_H

#include <stddef.h>

#include "failure.h"
#include "region.h"

#define BOUNDS_SIDE_MAX 2000000000

enum surface { SURFACE_PLANE, SURFACE_TORUS, SURFACE_KLEIN, SURFACE_CROSS, SURFACE_SPHERE };

/* All zero is the plane with no bounds. The top left cell is (-(width / 2), -(height / 2)). */
struct bounds {
    int32_t width, height; /* 0: infinite. Only a plane or a torus can have such a side */
    enum surface surface;
    /* What becomes of x over the top and bottom edges, and of y over the left and right ones. */
    bool twist_x, twist_y;
    int32_t shift_x, shift_y;
};

static inline bool bounds_exist(const struct bounds *bounds) {
    return bounds->width != 0 || bounds->height != 0;
}

static inline bool bounds_are_finite(const struct bounds *bounds) {
    return bounds->width != 0 && bounds->height != 0;
}

/* Whether each cell on an edge meets the one straight across from it. */
static inline bool bounds_wrap_straight(const struct bounds *bounds) {
    return bounds->surface == SURFACE_TORUS && bounds->shift_x == 0 && bounds->shift_y == 0;
}

/* The one torus that the library can draw. */
static inline bool bounds_are_plain_torus(const struct bounds *bounds) {
    return bounds_wrap_straight(bounds) && bounds_are_finite(bounds);
}

/* Reads what follows a ':' in a rule's text. With no ':' there are none. */
bool bounds_parse(struct bounds *bounds, const char *rule, struct failure *failure);

/* As Golly spells them, with the ':'; "" if there are none. */
void bounds_spell(const struct bounds *bounds, char *text, size_t size);

/* The cells inside them. An infinite side goes `reach` cells either way from 0. */
struct region bounds_field(const struct bounds *bounds, int64_t reach);

/* Moves a place that is a few cells outside to the cell that is seen there, across the edge. False
 * if it is off a plane. */
bool bounds_fold(const struct bounds *bounds, int64_t *x, int64_t *y);

#endif
