/* Still pictures made of dots. */
#ifndef SLIDES_SLIDES_H
#define SLIDES_SLIDES_H

#include "failure.h"
#include "glowlife.h"

/* What the dots of a piece make. */
enum grain { GRAIN_STROKES, GRAIN_AREAS, GRAIN_PHOTOGRAPH };

/* A block of cells, row by row. Its dots fly only to the same piece of another slide. */
struct piece {
    int32_t width, height;
    uint8_t *tones;    /* how much light each dot gives; 0: there is none */
    uint16_t *letters; /* which letter each dot belongs to, from 0 */
    glow_rgb *colors;  /* of each dot in the radiant look; NULL: the theme's */
    int32_t letter_count;
    enum grain grain;
    int32_t cell; /* pixels */
    int32_t x, y; /* of its top left corner, in pixels from the middle of the screen */
};

/* Makes a dark piece in the middle of the screen, of at least one cell. */
bool piece_open(struct piece *piece, int32_t width, int32_t height, int32_t cell,
                struct failure *failure);

/* The same, with a dot of one tone for each live cell in a part of a grid. */
bool piece_from_grid(struct piece *piece, const glow_grid *grid, glow_rect part, int32_t cell,
                     uint8_t tone, struct failure *failure);

/* Outside the piece it does nothing. Of two tones for one cell, the brighter stays. */
void piece_put(struct piece *piece, int32_t x, int32_t y, uint8_t tone, int32_t letter);

/* The same for a dot's colour, in a piece that has `colors`. */
void piece_dye(struct piece *piece, int32_t x, int32_t y, glow_rgb color);

glow_view piece_view(const struct piece *piece, int32_t screen_width, int32_t screen_height);

#define SLIDE_PIECES 9

/* All zero is an empty slide. Pieces with the cell size of the first share its lattice. */
struct slide {
    struct piece pieces[SLIDE_PIECES];
};

/* Frees the pieces, and leaves the slide empty. */
void slide_clear(struct slide *slide);

/* How the look shows dots. */
struct dot_style {
    bool dark;     /* as ink on paper */
    bool in_color; /* with a piece's `colors` */
};

#define SLIDES_WARNING_BYTES 256

/* A row of slides: the first member of each kind of them. */
struct slides {
    /* Picks a scale that suits this screen, unless `cell` is given, and sets the sizes below. They
     * can exceed the screen's. */
    bool (*fit)(struct slides *slides, int32_t width, int32_t height, int32_t cell,
                struct failure *failure);
    /* Fills an empty slide, which needs clearing even after a failure. */
    bool (*make)(struct slides *slides, int64_t index, struct slide *slide,
                 struct failure *failure);
    void (*close)(struct slides *slides);
    int64_t count;          /* 0: there is no last one */
    int32_t width, height;  /* pixels that hold every slide */
    int32_t margin;         /* pixels of darkness that suit them */
    int32_t sharers;        /* besides the first owner */
    struct dot_style style; /* for glyphs in colour; the owner may set it before fit() */
    char warning[SLIDES_WARNING_BYTES]; /* why they may not be what was meant; or "" */
    /* A clock has a slide for each second from `start`. A `live` one is to show the real time. */
    bool is_clock, live;
    int64_t start;
};

/* The longer side of what holds every slide, in pixels. */
int32_t slides_span(const struct slides *slides);

/* The largest valid cell at which so many columns and rows fit so many pixels, if any does. */
int32_t cell_to_fit(double columns, double rows, double width, double height);

#endif
