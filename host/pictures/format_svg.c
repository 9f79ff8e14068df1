#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "formats.h"
#include "rsvg_loader.h"

enum { MIB_MAX = 32, CSS_DPI = 96 };

/* Any XML is tried, since comments can put the <svg> far into the file. */
static bool recognises(const uint8_t head[DECODER_HEAD_SIZE]) {
    static const char before[] = "\xEF\xBB\xBF\xFE\xFF \t\r\n"; /* and NUL, which UTF-16 has */
    size_t at = 0;
    while (at < DECODER_HEAD_SIZE - 1 && memchr(before, head[at], sizeof before) != NULL) {
        at++;
    }
    return head[at] == '<';
}

/* The size that it states, or else that of its viewBox. Zero if it has neither. */
static struct rsvg_rectangle page_of(struct rsvg_handle *svg) {
    struct rsvg_rectangle page = {0};
    rsvg.rsvg_handle_set_dpi(svg, CSS_DPI);
    if (!rsvg.rsvg_handle_get_intrinsic_size_in_pixels(svg, &page.width, &page.height)) {
        rsvg.rsvg_handle_get_intrinsic_dimensions(svg, NULL, NULL, NULL, NULL, NULL, &page);
    }
    return page;
}

static uint32_t pixels_along(double length, struct rsvg_rectangle page) {
    return (uint32_t)fmax(1, round(PIXELS_USEFUL_SIDE * length / fmax(page.width, page.height)));
}

static void from_cairo(const struct pixels *pixels) {
    for (int32_t i = 0; i < pixels->width * pixels->height; i++) {
        uint32_t word;
        memcpy(&word, &pixels->at[i], sizeof word);
        const uint32_t alpha = word >> 24;
        if (alpha != 0) {
            pixels->at[i] =
                (struct pixel){(uint8_t)((word >> 16 & UINT8_MAX) * UINT8_MAX / alpha),
                               (uint8_t)((word >> 8 & UINT8_MAX) * UINT8_MAX / alpha),
                               (uint8_t)((word & UINT8_MAX) * UINT8_MAX / alpha), (uint8_t)alpha};
        }
    }
}

/* It is drawn at the useful size, whatever its own. With no page, it is cropped to its ink. */
static void draw(struct decoder *decoder, struct rsvg_handle *svg, struct glib_error **error) {
    struct rsvg_rectangle page = page_of(svg);
    const bool has_page = page.width > 0 && page.height > 0;
    if (!has_page && !rsvg.rsvg_handle_get_geometry_for_element(svg, NULL, &page, NULL, error)) {
        return;
    }
    const uint32_t width = pixels_along(page.width, page);
    const uint32_t height = pixels_along(page.height, page);
    if (!decoder_accept_size(decoder, width, height) ||
        !decoder_make_pixels(decoder, width, height)) {
        return;
    }
    const struct pixels *pixels = &decoder->pixels;
    struct cairo_surface *surface = rsvg.cairo_image_surface_create_for_data(
        (uint8_t *)pixels->at, CAIRO_FORMAT_ARGB32, pixels->width, pixels->height,
        pixels->width * (int)sizeof *pixels->at);
    struct cairo *cairo = rsvg.cairo_create(surface);
    const struct rsvg_rectangle whole = {0, 0, width, height};
    if (has_page) {
        rsvg.rsvg_handle_render_document(svg, cairo, &whole, error);
    } else {
        rsvg.rsvg_handle_render_element(svg, cairo, NULL, &whole, error);
    }
    rsvg.cairo_destroy(cairo);
    rsvg.cairo_surface_destroy(surface);
    from_cairo(pixels);
}

/* A document that has no address of its own may follow no link but data:, says librsvg. */
static void read_document(struct decoder *decoder, const uint8_t *bytes, size_t size) {
    struct failure lack;
    if (!rsvg_load(&lack)) {
        decoder_fail(decoder, lack.text);
        return;
    }
    struct glib_error *error = NULL;
    struct rsvg_handle *svg = rsvg.rsvg_handle_new_from_data(bytes, size, &error);
    if (svg != NULL) {
        draw(decoder, svg, &error);
        rsvg.g_object_unref(svg);
    }
    if (error != NULL) {
        error->message[strcspn(error->message, "\n")] = '\0';
        decoder_fail(decoder, error->message);
        rsvg.g_error_free(error);
    }
}

static void decode(struct decoder *decoder) {
    size_t size = 0;
    uint8_t *bytes = decoder_read_all(decoder, &size);
    if (bytes != NULL) {
        read_document(decoder, bytes, size);
    }
    free(bytes);
}

const struct picture_format format_svg = {"an SVG", MIB_MAX, recognises, decode};
