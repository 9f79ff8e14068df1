/* The ghost on screen: the forecast, worked out in spare time and shown as signs on the cells. */
#ifndef FIREFLY_FORESIGHT_H
#define FIREFLY_FORESIGHT_H

#include "logic/forecast.h"
#include "scenery.h"

/* What is on show. It lags the cursor by a few frames rather than flicker. */
struct foresight {
    enum verdict verdict;
    bool thinking;    /* the verdict is slow in coming */
    uint16_t sensors; /* that the move would turn on */
    glow_rect extent; /* of the trail, in cells; empty if there is none */
};

extern struct foresight foresight;

/* Call it after scenery_enter(), and then foresight_reset(). */
void foresight_enter(const struct level *level);

/* Shows what a game that is not aiming has to show: the outline of a boss's next phase, if any. */
void foresight_reset(const struct game *game);

/* Call it after each frame of play. */
void foresight_react(const struct game *game, uint32_t events);

/* Call it last in every frame. It takes what time is left. */
void foresight_work(const struct game *game, uint32_t clock);

#endif
