/* Settles what the wishes leave open: the view, the picture's size, the length and the speed. */
#ifndef PLAY_FILM_H
#define PLAY_FILM_H

#include "shot.h"

struct film {
    int32_t width, height;
    uint64_t speed; /* for the player */
    uint64_t frames;
    uint32_t fps;      /* frames per 1000 seconds */
    bool turned;       /* to suit an upright picture */
    char warning[160]; /* why it may not be what was meant; or "" */
};

/* Frames a source, and plans a film of it. Cells get a story, unless the wishes leave it nothing to
 * choose. */
bool film_plan(struct film *film, struct source *source, const struct wishes *wishes,
               const struct film_form *form, struct failure *failure);

/* Makes the picture of a film, as it was planned, smaller: to a share of each side. */
void film_shrink(struct film *film, struct source *source, double share);

/* When a frame is due. Rounding up puts one that is at the start of a generation inside it. */
uint64_t film_time_us(const struct film *film, uint64_t frame);

/* Only frames it, for a screen of the wished size on which it may play for ever. If it has a
 * brief, that is for the short while until the player has planned its story. */
bool film_frame(struct source *source, const struct wishes *wishes, struct failure *failure);

#endif
