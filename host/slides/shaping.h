/* From characters to a font's glyphs: FriBidi puts them in order, and HarfBuzz joins and kerns. */
#ifndef SLIDES_SHAPING_H
#define SLIDES_SHAPING_H

#include "failure.h"
#include "harfbuzz_loader.h"
#include "lacking.h"
#include "line.h"

struct glyph {
    uint32_t id;    /* 0: the font has none */
    size_t cluster; /* the byte of the text at which its letter starts */
    bool is_space;
    int32_t advance, x, y; /* in the font's scale; y is up */
};

/* From left to right. */
struct glyphs {
    struct glyph *all; /* the caller frees it, even after a failure */
    size_t count;
};

bool shape_line(hb_font_t *font, struct line line, struct glyphs *glyphs, struct failure *failure);

/* Adds the characters that are not blank, and that the font can neither draw nor put together. */
void shape_find_lacking(hb_font_t *font, const char *text, struct lacking *lacking);

#endif
