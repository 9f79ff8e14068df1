/* One attempt at one cave. The same level, seed and keys give the same game on every machine. */
#ifndef FIREFLY_GAME_H
#define FIREFLY_GAME_H

#include "state.h"

enum {
    SPARK_REACH = 8 * GLOW_SUBPX, /* half the firefly's box and half the spark's */
    EXIT_REACH = 8 * GLOW_SUBPX,
    GAME_FRAMES_MAX = 35835 /* the clock stops at 9:59.9 */
};

/* Call it on a beat. Only an endless level uses the seed. */
void game_start(struct game *game, const struct level *level, uint32_t seed);

/* Plays one frame with these keys down, and returns its EVENT_ bits. Once the game is won or
 * lost, only the room goes on. */
uint32_t game_step(struct game *game, uint16_t pad);

/* Call it before play goes on after a pause or a rewind, through which the music has played on.
 * `beat_frame` is the last frame's. The generation under way still ends on a beat. */
void game_resume(struct game *game, int32_t beat_frame);

static inline bool game_spark_shows(const struct game *game, int32_t index) {
    return ((game->gathered >> index) & 1) == 0;
}

/* It needs every spark, and a boss beaten. */
bool game_exit_open(const struct game *game);

#endif
