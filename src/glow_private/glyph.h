/* Makes the glyph of a character from a font's pictures. */
#ifndef GLOW_GLYPH_H
#define GLOW_GLYPH_H

#include "font.h"

/* Whether a code point is in Unicode's block of combining accents. */
static inline bool glow_is_accent(uint32_t code) {
    return code >= 0x300 && code <= 0x36f;
}

/* A character that the font lacks gives a hollow box. */
void glow_glyph_load(glow_letter *letter, const glow_font *font, uint32_t code);

/* Adds a combining accent to the glyph of `code`, if the font has it. Returns the one character
 * that the font has for the two, or else 0. */
uint32_t glow_glyph_accent(glow_letter *letter, const glow_font *font, uint32_t code,
                           uint32_t accent);

#endif
