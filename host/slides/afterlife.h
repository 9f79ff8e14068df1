/* A slide that goes on as Life. */
#ifndef SLIDES_AFTERLIFE_H
#define SLIDES_AFTERLIFE_H

#include "slides.h"

/* Cells beyond each edge of the screen. What is on the screen is exact for twice as many
 * generations. */
#define AFTERLIFE_MARGIN 128

/* All zero holds nothing. */
struct afterlife {
    glow_grid cells;
    glow_plan plan; /* from `cells` to the next generation */
    uint32_t generation;
    bool spent; /* it has died, frozen or gone round a short cycle a few times */

    /* Private */
    struct piece place; /* has no tones */
    glow_grid next;
    glow_watch watch;
    uint32_t *words;
};

/* Leaves only the dots that can be cells of one field, all at full light. */
void afterlife_prepare(struct slide *slide);

/* Starts again, from a prepared slide. */
bool afterlife_start(struct afterlife *life, const struct slide *slide, int32_t width,
                     int32_t height, struct failure *failure);
void afterlife_clear(struct afterlife *life);

void afterlife_step(struct afterlife *life);
glow_picture afterlife_at(const struct afterlife *life, glow_q16 t, int32_t width, int32_t height);

/* Fills an empty slide with the cells. */
bool afterlife_slide(const struct afterlife *life, struct slide *slide, struct failure *failure);

#endif
