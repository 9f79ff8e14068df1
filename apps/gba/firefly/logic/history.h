/* The moments that a rewind goes back to: the start, the moment before each move, each spark and
 * each phase. All goes back with it, the clock, the hearts and the count of cells too. */
#ifndef FIREFLY_HISTORY_H
#define FIREFLY_HISTORY_H

#include "outlook.h"

enum { HISTORY_SLOTS = 16 };

/* A ring. The slot after the latest holds the game as it was when Life began to wait. */
struct history {
    struct game moments[HISTORY_SLOTS];
    uint8_t latest, count;
    uint8_t just_left; /* frames for which a rewind passes over the latest */
    bool aimed;        /* and has not yet moved */
};

void history_start(struct history *history, const struct game *game);

/* Call it after each frame of play. */
void history_follow(struct history *history, const struct game *game, uint32_t events);

/* Puts the game back to the latest moment or, if it has only just left that, to the one before.
 * From a spoilt nest, a dead end or a doubt it goes on back, to before a move or to a phase. */
void history_rewind(struct history *history, struct game *game, enum prospect prospect);

#endif
