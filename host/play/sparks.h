/* Dots as the radiant look's sparks: those of slides, and those of a morph to cells. */
#ifndef PLAY_SPARKS_H
#define PLAY_SPARKS_H

#include "slides/flight.h"
#include "subject.h"

/* The cells that a morph's dots rest on, at one of its ends. */
struct perch {
    const struct excerpt *excerpt;
    const glow_tint *tints;
    const struct camera *camera;
};

/* All zero is closed. False, below, is a lack of memory. */
struct sparks {
    const glow_wheel *wheel; /* set it first */
    glow_spark *all;         /* one for each dot */
    uint32_t count;
    /* A morph's dots lie at whole pixels a cell, and are drawn magnified about the screen's middle.
     * These are as of the last sparks that were made, and as of the morph's start. */
    struct lattice {
        double cell, x, y; /* pixels, for the halo */
        double scale;
    } lattice, first_lattice;

    /* Private */
    struct buffer memory;
    struct buffer first_colors; /* of the dot that starts at each place on the screen */
};

void sparks_close(struct sparks *sparks);

/* `span` is the size of the slides, in pixels. */
bool sparks_of_flight(struct sparks *sparks, const struct flight *flight, int32_t span);

/* Notes the colours that a morph's dots start in: those of the cells, or with no `cells` those of
 * the last sparks, which were made of these dots at `t`. */
bool sparks_take_off(struct sparks *sparks, const glow_morph *dots, glow_q16 t,
                     const struct perch *cells);

bool sparks_of_morph(struct sparks *sparks, const glow_morph *dots, glow_q16 t,
                     const struct perch *cells);

#endif
