/* Puts the dots of glyphs in a piece, or only measures them. */
#ifndef SLIDES_PEN_H
#define SLIDES_PEN_H

#include "slides.h"

/* Where text is written, and what has been. All zero only measures. */
struct pen {
    struct piece *piece; /* optional */
    int32_t x, y;        /* where a line starts */
    uint8_t dimness;     /* taken off the tones */
    struct dot_style style;
    int32_t letter; /* how many with dots have been written */
    bool inked;     /* the letter in hand has some */
    glow_rect ink;  /* the box of all the dots */
};

/* Four bytes a pixel: blue, green and red, which are multiplied by the fourth, alpha. */
struct color_glyph {
    const uint8_t *pixels;
    int32_t width, height, pitch;
    int32_t left, top; /* of its corner, in its own pixels */
    double scale;      /* cells to a pixel */
};

/* In these, (x, y) is from the start of the line. A tone that is too faint makes no dot. */
void pen_put(struct pen *pen, int32_t x, int32_t y, uint8_t tone);
bool pen_put_colors(struct pen *pen, int32_t x, int32_t y, const struct color_glyph *glyph);

/* A hollow box on the baseline, for a glyph that a font of this size lacks. Returns its advance. */
int32_t pen_put_box(struct pen *pen, int32_t x, int32_t em);

void pen_end_letter(struct pen *pen);

#endif
