/* Small caves for tests of the logic. */
#ifndef FIREFLY_SUPPORT_H
#define FIREFLY_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "story.h"

static inline glow_grid level_grid(const struct level *level, uint32_t *words) {
    return (glow_grid){words, level->width, level->height, (int32_t)GLOW_ROW_WORDS(level->width),
                       false};
}

static inline void set_ground(struct level *level, int32_t x, int32_t y, enum ground ground) {
    glow_grid rock = level_grid(level, level->rock);
    level->ground[y][x] = (uint8_t)ground;
    glow_grid_set(&rock, x, y, ground == GROUND_ROCK);
}

/* All air, with the start at (20, 20), and a spark and the exit out of the way. */
static inline struct level empty_level(void) {
    return (struct level){.period = 20,
                          .width = 50,
                          .height = 40,
                          .spark_count = 1,
                          .start = {20, 20},
                          .exit = {45, 3},
                          .sparks = {{{3, 3}, 0}}};
}

/* Returns all the events of those frames. */
static inline uint32_t hold(struct game *game, uint16_t pad, int32_t frames) {
    uint32_t events = 0;
    while (frames-- > 0) {
        events |= game_step(game, pad);
    }
    return events;
}

#endif
