/* Settles what the wishes leave open: the view, the picture's size, the length and the speed. */
#ifndef PLAY_FILM_H
#define PLAY_FILM_H

#include "source.h"

/* What suits a kind of file. */
struct film_form {
    int32_t width, height; /* that a picture usually fits in */
    uint32_t fps;          /* frames per 1000 seconds */
    /* The most that is chosen for cells: pixels a cell, and the length of a run that does not
     * repeat, which is 0 for a still. A round that would last longer than `seconds` is sped up,
     * unless that is 0. */
    int32_t cell;
    uint32_t generations, seconds;
    bool is_video; /* players expect its usual shape */
};

struct film {
    int32_t width, height;
    uint64_t speed; /* for the player */
    uint64_t frames;
};

/* Frames a source, and plans a film of it. Unless generations are wished, that is one round: a
 * period if it is short, or else a run whose last step morphs back to the start. */
bool film_plan(struct film *film, struct source *source, const struct wishes *wishes,
               const struct film_form *form, struct failure *failure);

/* Only frames it, for a screen of the wished size on which it may play for ever. */
bool film_frame(struct source *source, const struct wishes *wishes, struct failure *failure);

#endif
