/* Whether the cave can still be won. No program can tell that of every pattern, so there are two
 * answers: a dead end, which is proved, and a doubt, which comes whenever play has long been
 * fruitless. A cave that cannot be won therefore always gets one or the other. */
#ifndef FIREFLY_OUTLOOK_H
#define FIREFLY_OUTLOOK_H

#include "game.h"

enum { OUTLOOK_DOUBT_FRAMES = 20 * 60 };

enum prospect { PROSPECT_OPEN, PROSPECT_DOUBT, PROSPECT_DEAD_END };

/* A proof under way. It floods the cave twice, a sweep a frame. */
struct outlook {
    cells reached, walls;
    uint8_t stage;
    uint8_t idle_sweeps;
    bool upward;
};

/* Call it at the start, and after a rewind. */
void outlook_start(struct outlook *outlook);

/* Call it after each frame of flight. */
enum prospect outlook_step(struct outlook *outlook, const struct game *game);

#endif
