/* Light for cells that are too small, or too quick, to draw one by one. */
#ifndef PLAY_DENSITY_H
#define PLAY_DENSITY_H

#include "excerpt.h"

/* All zero is closed. */
struct density {
    const uint8_t *now, *next; /* a screen of packed light for each generation; they can be one */

    /* Set this for the classic look to have the release's pixels, in all but a giant. Otherwise
     * a large pattern is drawn more coarsely, and costs only the screen. */
    bool thorough;
    glow_rect blurred; /* the screen, if it last saw a blur. Clear it to forget that */

    /* Private */
    struct step step;
    /* It sets how bright the sparsest cells are, so that a few far apart still show. */
    double population;
    struct buffer memory;
};

/* The universe keeps a tally. A `blur` has cells of any size, and fades from what it saw last.
 * False is a lack of memory. */
bool density_see(struct density *density, struct step step, const struct camera *camera, bool blur);

/* Takes in the cells under some pixels, which are all that has changed, and reads only those.
 * Returns the pixels that they light, or an empty rectangle if it must see anew instead. */
glow_rect density_retouch(struct density *density, const struct camera *camera, glow_rect area);

#endif
