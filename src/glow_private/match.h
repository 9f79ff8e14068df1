/* The hand-over from glow_morph_aim() to glow_morph_match(). */
#ifndef GLOW_MATCH_H
#define GLOW_MATCH_H

#include "../glowlife.h"

#define GLOW_DOT_FULL 255 /* a dot's light at GLOW_ONE */

/* glow_morph.task. In all but the first, a dot's radius_to and light_to are workspace. */
enum {
    GLOW_MATCH_DONE,
    GLOW_MATCH_SORT,
    GLOW_MATCH_DEAL,
    GLOW_MATCH_PIN,
    GLOW_MATCH_TRADE,
    GLOW_MATCH_FINISH
};

/* The first `sources` dots hold where they start. The first `targets` hold a `to`, in reading
 * order, for discs of morph->radius. Both counts are at least 1. */
void glow_match_begin(glow_morph *morph, uint32_t sources, uint32_t targets);

static inline int32_t glow_magnitude(int32_t value) {
    return value < 0 ? -value : value;
}

/* Points are copied by field: a compiler that cannot prove their alignment would call memcpy(). */
static inline void glow_copy_point(glow_point *to, const glow_point *from) {
    to->x = from->x;
    to->y = from->y;
}

/* Copies all that a dot shows at t = 0. */
static inline void glow_copy_start(glow_dot *to, const glow_dot *from) {
    glow_copy_point(&to->head, &from->head);
    glow_copy_point(&to->tail, &from->tail);
    to->radius_from = from->radius_from;
    to->light_from = from->light_from;
}

#endif
