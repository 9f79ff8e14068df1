/* Whether the cave can still be won. No program can tell that of every pattern, so there are two
 * answers: a dead end, which is proved, and a doubt, which comes whenever play has long been
 * fruitless. A cave that cannot be won therefore always gets one or the other. */
#ifndef FIREFLY_OUTLOOK_H
#define FIREFLY_OUTLOOK_H

#include "game.h"

enum { OUTLOOK_DOUBT_FRAMES = 20 * 60 };

enum prospect { PROSPECT_OPEN, PROSPECT_DOUBT, PROSPECT_DEAD_END };

/* A proof under way. It waits for the room to come round, and then floods it twice, a sweep a
 * frame. */
struct outlook {
    cells first, ever, always; /* the cells of one generation, and of any and of all since */
    uint8_t counts[PHASE_SENSORS_MAX]; /* the sensors', then */
    uint8_t doors_open, age, patience; /* those two in generations */
    uint16_t cells_changed;
    uint32_t generation; /* the last that was seen */
    cells reached, walls;
    cells flown; /* what the first flood reached, which living cells stopped too */
    uint8_t stage;
    uint8_t idle_sweeps;
    bool upward;
};

/* Call it at the start, and after a rewind. */
void outlook_start(struct outlook *outlook);

/* Call it after each frame of flight. */
enum prospect outlook_step(struct outlook *outlook, const struct game *game);

#endif
