/* All that one attempt at a cave has come to. game.c and endless.c move it on. */
#ifndef FIREFLY_STATE_H
#define FIREFLY_STATE_H

#include "hand.h"

enum outcome { OUTCOME_PLAYING, OUTCOME_WON, OUTCOME_LOST };

/* What the endless cave is about to sow. */
struct wild_seed {
    const struct figure *figure; /* NULL: nothing */
    struct place at;
    uint8_t wait; /* generations */
};

/* It can be copied. */
struct game {
    struct fly fly;
    struct hand hand;
    struct room room;
    struct place sparks[LEVEL_SPARKS_MAX];
    uint16_t gathered; /* a bit for each spark */
    uint16_t score;    /* sparks in all */
    uint16_t frames;
    uint16_t hurts;
    uint16_t cells_changed; /* taken or placed, and not undone */
    uint16_t sensors_seen;  /* those that have been on in this phase */
    uint16_t fruitless;     /* frames of flight since the last spark, phase or new sensor */
    uint8_t outcome;
    struct wild_seed wild;
    uint32_t random;
};

static inline const struct level *game_level(const struct game *game) {
    return game->room.life.level;
}

#endif
