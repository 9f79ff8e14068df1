/* What is on show, apart from the look that it is drawn in: cells from near or from afar, or dots;
 * and the dots of the morph from one such thing to another. */
#ifndef PLAY_SUBJECT_H
#define PLAY_SUBJECT_H

#include "density.h"
#include "excerpt.h"

/* All zero is dark. It points into itself: do not copy or move it. */
struct subject {
    struct camera camera;
    glow_q16 t;
    bool blurs;                 /* the cells race, and are seen as from afar at any size */
    const struct excerpt *near; /* each of these three may be NULL */
    const struct density *far;
    const glow_morph *dots;

    struct excerpt excerpt;
    struct density density;
    glow_morph flying;
    struct buffer flying_dots;
    bool can_fly; /* `flying` has the dots that a morph starts from, as they are at `left_t` */
    glow_q16 left_t;
};

void subject_darken(struct subject *subject);
void subject_close(struct subject *subject);

/* How much light, as a dot, a cell has in a dying state or in none. */
uint8_t subject_dying_light(const struct subject *subject, int32_t state);

/* Makes dots of what is on show, if it can be. */
void subject_take_off(struct subject *subject);

/* Sends those to the cells that are now on show, and shows them instead. False if it cannot. */
bool subject_aim(struct subject *subject);

/* See glow_morph_match(). */
bool subject_match(struct subject *subject, uint32_t effort);

#define SUBJECT_DOTS_MAX (1 << 16) /* a fuller picture dissolves instead */

#endif
