/* The morph from one slide to another. The library matches and moves the dots; this adds their
 * tones, and a starting time for each letter. */
#ifndef SLIDES_FLIGHT_H
#define SLIDES_FLIGHT_H

#include "dye.h"
#include "slides.h"

/* All zero is a flight with no dots. */
struct flight {
    glow_morph morph;
    struct turn *turns; /* one for each dot */
    glow_rect moving;   /* holds every pixel that changes on the way */
    glow_view views[2]; /* of the first piece at each end */

    /* The dots as they are at `t`, to be drawn at 0, and a dye for each. */
    glow_q16 t;
    glow_morph moment;
    struct dye *dyes;
};

struct flight_desc {
    const struct slide *from, *to;
    int32_t width, height; /* of the screen */
    bool by_letter;        /* the new letters form one after another */
};

/* Replaces the flight. It needs clearing even after a failure. */
bool flight_plan(struct flight *flight, const struct flight_desc *desc, struct failure *failure);
void flight_clear(struct flight *flight);

/* Moves the moment to this time. */
void flight_at(struct flight *flight, glow_q16 t);

#endif
