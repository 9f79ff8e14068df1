/* librsvg 2.52 or later, loaded only for an SVG file, and the parts of cairo and GLib that go with
 * it. They are declared here because their own headers need some fifty packages more to build. */
#ifndef PICTURES_RSVG_LOADER_H
#define PICTURES_RSVG_LOADER_H

#include <stddef.h>

#include "failure.h"

struct rsvg_handle;
struct cairo;
struct cairo_surface;

struct rsvg_rectangle {
    double x, y, width, height;
};

struct glib_error {
    uint32_t domain;
    int code;
    char *message;
};

/* Each pixel is a word of 32 bits, with alpha at the top and the colours multiplied by it. */
enum { CAIRO_FORMAT_ARGB32 = 0 };

/* clang-format off */
#define RSVG_FUNCTIONS(X) \
    X(struct rsvg_handle *, rsvg_handle_new_from_data, const uint8_t *, size_t, \
      struct glib_error **) \
    X(void, rsvg_handle_set_dpi, struct rsvg_handle *, double) \
    X(int, rsvg_handle_get_intrinsic_size_in_pixels, struct rsvg_handle *, double *, double *) \
    X(void, rsvg_handle_get_intrinsic_dimensions, struct rsvg_handle *, int *, void *, int *, \
      void *, int *, struct rsvg_rectangle *) \
    X(int, rsvg_handle_get_geometry_for_element, struct rsvg_handle *, const char *, \
      struct rsvg_rectangle *, struct rsvg_rectangle *, struct glib_error **) \
    X(int, rsvg_handle_render_document, struct rsvg_handle *, struct cairo *, \
      const struct rsvg_rectangle *, struct glib_error **) \
    X(int, rsvg_handle_render_element, struct rsvg_handle *, struct cairo *, const char *, \
      const struct rsvg_rectangle *, struct glib_error **) \
    X(struct cairo_surface *, cairo_image_surface_create_for_data, uint8_t *, int, int, int, int) \
    X(void, cairo_surface_destroy, struct cairo_surface *) \
    X(struct cairo *, cairo_create, struct cairo_surface *) \
    X(void, cairo_destroy, struct cairo *) \
    X(void, g_object_unref, void *) \
    X(void, g_error_free, struct glib_error *)
/* clang-format on */

#define RSVG_POINTER(result, name, ...) result (*(name))(__VA_ARGS__);

/* Call rsvg.name() in place of name(). */
extern struct rsvg_functions { RSVG_FUNCTIONS(RSVG_POINTER) } rsvg;

bool rsvg_load(struct failure *failure);

#endif
