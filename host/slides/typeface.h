/* Writes a line of text in dots, in the library's font or in one that FreeType reads. */
#ifndef SLIDES_TYPEFACE_H
#define SLIDES_TYPEFACE_H

#include "slides.h"

#define TYPEFACE_LINE_BYTES 1000

/* Where text is written, and what has been. All zero only measures. */
struct pen {
    struct piece *piece; /* optional */
    int32_t x, y;        /* where a line starts */
    uint8_t dimness;     /* taken off the tones of the library's font */
    int32_t letter;      /* how many with dots have been written */
    glow_rect ink;       /* the box of their dots */
};

/* In every function, NULL is the library's font. */
struct typeface;

/* NULL after a failure. */
struct typeface *typeface_open(const char *path, struct failure *failure);
void typeface_close(struct typeface *typeface);

/* Only a font of outlines can be given a size, in cells to the em. */
bool typeface_scales(const struct typeface *typeface);
bool typeface_resize(struct typeface *typeface, int32_t em, struct failure *failure);

/* Cells from one line to the next. */
int32_t typeface_pitch(const struct typeface *typeface);

/* `line` is valid UTF-8 of at most TYPEFACE_LINE_BYTES. A missing glyph is a hollow box. */
bool typeface_write(struct typeface *typeface, const char *line, struct pen *pen,
                    struct failure *failure);

#endif
