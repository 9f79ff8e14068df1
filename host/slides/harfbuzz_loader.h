/* HarfBuzz, loaded only when a font is opened: with GLib, it costs any command a megabyte. */
#ifndef SLIDES_HARFBUZZ_LOADER_H
#define SLIDES_HARFBUZZ_LOADER_H

#include <hb-ft.h>
#include <hb.h>

#include "failure.h"

/* clang-format off */
#define HARFBUZZ_FUNCTIONS(X) \
    X(buffer_add_codepoints) X(buffer_add_utf8) X(buffer_allocation_successful) \
    X(buffer_clear_contents) X(buffer_create) X(buffer_destroy) X(buffer_get_direction) \
    X(buffer_get_glyph_infos) X(buffer_get_glyph_positions) X(buffer_guess_segment_properties) \
    X(buffer_reverse) X(buffer_set_cluster_level) X(buffer_set_direction) X(buffer_set_flags) \
    X(buffer_set_script) X(font_destroy) X(font_set_scale) X(ft_font_create) X(shape) \
    X(unicode_funcs_get_default) X(unicode_general_category) X(unicode_script)
/* clang-format on */

#define HARFBUZZ_POINTER(name) __typeof__(hb_##name) *(name);

/* Call hb.name() in place of hb_name(). */
extern struct harfbuzz_functions { HARFBUZZ_FUNCTIONS(HARFBUZZ_POINTER) } hb;

bool harfbuzz_load(struct failure *failure);

#endif
