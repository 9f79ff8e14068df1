/* The built-in fonts, and how their glyphs are written down. */
#ifndef GLOW_FONT_H
#define GLOW_FONT_H

#include "need.h"

/* Names every row of one to seven cells, such as BITS_XXX_. Its value has the leftmost cell in bit
 * 0, and one more bit set past the last cell, so a glyph is as wide as it is written.
 * In each step, n is the name so far, v its value and e that end bit. */
#define NAME_1(n, v, e) n = (v),
#define NAME_2(n, v, e)                                                                            \
    n = (v), NAME_1(n##_, (v) + (e), 2 * (e)) NAME_1(n##X, (v) + 2 * (e), 2 * (e))
#define NAME_3(n, v, e)                                                                            \
    n = (v), NAME_2(n##_, (v) + (e), 2 * (e)) NAME_2(n##X, (v) + 2 * (e), 2 * (e))
#define NAME_4(n, v, e)                                                                            \
    n = (v), NAME_3(n##_, (v) + (e), 2 * (e)) NAME_3(n##X, (v) + 2 * (e), 2 * (e))
#define NAME_5(n, v, e)                                                                            \
    n = (v), NAME_4(n##_, (v) + (e), 2 * (e)) NAME_4(n##X, (v) + 2 * (e), 2 * (e))
#define NAME_6(n, v, e)                                                                            \
    n = (v), NAME_5(n##_, (v) + (e), 2 * (e)) NAME_5(n##X, (v) + 2 * (e), 2 * (e))
#define NAME_7(n, v, e)                                                                            \
    n = (v), NAME_6(n##_, (v) + (e), 2 * (e)) NAME_6(n##X, (v) + 2 * (e), 2 * (e))
#define NAME_8(n, v, e)                                                                            \
    n = (v), NAME_7(n##_, (v) + (e), 2 * (e)) NAME_7(n##X, (v) + 2 * (e), 2 * (e))
enum { NAME_8(BITS, 1, 1) };

#define ROW(a, b, c, d, e, f, g, h)                                                                \
    { BITS##a, BITS##b, BITS##c, BITS##d, BITS##e, BITS##f, BITS##g, BITS##h }

enum { GLOW_BAND_GLYPHS = 8, GLOW_INVISIBLE = 0xfeff };

/* Pictures side by side. */
typedef uint8_t glow_band[GLOW_FONT_HEIGHT][GLOW_BAND_GLYPHS];

/* Characters that have no glyph, and are read as a space, a line feed or GLOW_INVISIBLE. */
typedef struct glow_blank {
    uint32_t first, last, meaning;
} glow_blank;

/* Each list ends with 0. */
typedef struct glow_font {
    const glow_band *bands;
    const uint_least16_t *drawn; /* the character of each picture */
    /* Pairs: a character, then the drawn one whose glyph it takes. After an accent paired with a
     * space, the glyphs get that accent, unless the first has a picture of its own. */
    const uint_least16_t *borrowed;
    const glow_blank *blanks;     /* the first that fits counts; a base's do not */
    const struct glow_font *base; /* whose glyphs it has too; or NULL */
} glow_font;

/* The pixels of the first are promised, boxes and all. */
extern const glow_font glow_text_font, glow_paragraph_font, glow_paragraph_rest;

/* The pictures of ASCII from the space to the tilde, and then of the box. */
extern const glow_band glow_glyph_ascii[];

#endif
