/* Small caves for tests of the logic. */
#ifndef FIREFLY_SUPPORT_H
#define FIREFLY_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "story.h"

static inline void put(cells *set, int32_t x, int32_t y) {
    glow_grid grid = cells_grid(set);
    glow_grid_set(&grid, x, y, true);
}

static inline void put_rock(struct level *level, int32_t x, int32_t y) {
    put(&level->rock, x, y);
    put(&level->bounds, x, y);
}

/* Rows of O and . with a blank between them, from this top left cell. */
static inline void draw(cells *set, int32_t left, int32_t y, const char *picture) {
    for (int32_t x = left; *picture != '\0'; picture++) {
        if (*picture == 'O') {
            put(set, x, y);
        }
        y += *picture == ' ';
        x = *picture == ' ' ? left : x + 1;
    }
}

static inline int32_t population(const cells *set) {
    const glow_grid grid = cells_grid(set);
    return (int32_t)glow_grid_population(&grid);
}

/* Air inside a rim of grates, with the start at (20, 20), and a spark and the exit out of the way.
 */
static inline struct level level_of_size(uint8_t width, uint8_t height) {
    struct level level = {.world = WORLD_MOSS,
                          .beats = 1,
                          .width = width,
                          .height = height,
                          .hand = 1,
                          .phase_count = 1,
                          .spark_count = 1,
                          .start = {20, 20},
                          .exit = {45, 3},
                          .sparks = {{3, 3}}};
    for (int32_t i = 0; i < CELLS_WIDTH * CELLS_HEIGHT; i++) {
        const int32_t x = i % CELLS_WIDTH;
        const int32_t y = i / CELLS_WIDTH;
        if (x >= width || y >= height) {
            put_rock(&level, x, y);
        } else if (x < 2 || y < 2 || x >= width - 2 || y >= height - 2) {
            put(&level.bounds, x, y);
        }
    }
    return level;
}

static inline struct level empty_level(void) {
    return level_of_size(50, 40);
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
