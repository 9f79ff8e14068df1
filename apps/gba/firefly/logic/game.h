/* One attempt at one cave. The same level, seed and keys give the same game on every machine. */
#ifndef FIREFLY_GAME_H
#define FIREFLY_GAME_H

#include "state.h"

enum {
    SPARK_REACH = 8 * GLOW_SUBPX, /* half the firefly's box and half the spark's */
    EXIT_REACH = 8 * GLOW_SUBPX,
    GAME_FRAMES_MAX = 35835 /* the clock stops at 9:59.9 */
};

/* Only an endless level uses the seed. */
void game_start(struct game *game, const struct level *level, uint32_t seed);

/* Plays one frame with these keys down, and returns its EVENT_ bits. Once the game is won or
 * lost, only Life goes on. */
uint32_t game_step(struct game *game, uint16_t pad);

bool game_spark_shows(const struct game *game, int32_t index);

/* The present generation, or if no spark shows yet, the one in which the next appears. */
uint32_t game_spark_horizon(const struct game *game);

bool game_exit_open(const struct game *game);

#endif
