/* The sprites in a cave, and the sounds and motes that answer the game's events. */
#ifndef FIREFLY_ACTORS_H
#define FIREFLY_ACTORS_H

#include "hw/video.h"
#include "logic/game.h"
#include "scenery.h"

/* `events` are those of the frame just played. */
void actors_react(const struct game *game, uint32_t events);

/* The firefly and the cells in its hand. `clock` counts frames, for animation. */
void actors_draw_player(const struct game *game, struct point camera, uint32_t clock);

/* The sparks, and the seed that the endless cave is about to sow. */
void actors_draw_sparks(const struct game *game, struct point camera, uint32_t clock);

void actors_draw_exit(const struct game *game, struct point camera, uint32_t clock);

/* List it last, since a translucent sprite hides the sprites behind it. */
void actors_draw_halo(const struct game *game, struct point camera);

/* A firefly in flight, at a point of the screen. */
void actors_draw_fly(struct point at, bool leftward, uint32_t clock);

static inline struct point fly_on_screen(const struct fly *fly, struct point camera) {
    return (struct point){(fly->body.at[AXIS_X] >> 8) - camera.x,
                          (fly->body.at[AXIS_Y] >> 8) - camera.y};
}

static inline struct point place_on_screen(struct place place, struct point camera) {
    return (struct point){place.x * CELL + CELL / 2 - camera.x,
                          place.y * CELL + CELL / 2 - camera.y};
}

static inline bool is_in_view(struct point on_screen) {
    return (uint32_t)on_screen.x < SCREEN_WIDTH && (uint32_t)on_screen.y < SCREEN_HEIGHT;
}

/* The halo of a firefly or a lantern, behind the glow. */
enum { HALO_SMALL = 1, HALO_LARGE };
void actors_draw_light(uint32_t size, struct point at);

#endif
