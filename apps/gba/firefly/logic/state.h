/* All that one attempt at a cave has come to. game.c and endless.c move it on. */
#ifndef FIREFLY_STATE_H
#define FIREFLY_STATE_H

#include "fly.h"

enum outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST };

/* It can be copied. */
struct game {
    struct fly fly;
    struct life life;
    struct spark sparks[LEVEL_SPARKS_MAX];
    uint16_t gathered; /* a bit for each spark */
    uint16_t score;    /* sparks in all */
    uint16_t frames;
    uint16_t hurts;
    uint8_t outcome;
    uint32_t random;
};

#endif
