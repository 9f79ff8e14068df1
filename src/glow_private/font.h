/* The glyphs of the built-in font. */
#ifndef GLOW_FONT_H
#define GLOW_FONT_H

#include "need.h"

typedef struct glow_glyph {
    int32_t width;
    uint8_t rows[GLOW_FONT_HEIGHT]; /* the leftmost cell is bit 0 */
} glow_glyph;

/* Whether a code point is in Unicode's block of combining accents. */
static inline bool glow_is_accent(uint32_t code) {
    return code >= 0x300 && code <= 0x36f;
}

/* A character that the font lacks gives a hollow box. */
void glow_glyph_load(glow_glyph *glyph, uint32_t code);

/* Adds a combining accent, if the font has it. */
void glow_glyph_accent(glow_glyph *glyph, uint32_t code);

#endif
