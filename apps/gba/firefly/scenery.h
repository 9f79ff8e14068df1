/* The backgrounds of every screen of the game. From the front: walls, the glow, and two distant
 * layers that scroll at a half and a quarter of the camera's speed. */
#ifndef FIREFLY_SCENERY_H
#define FIREFLY_SCENERY_H

#include "art.h"
#include "logic/life.h"

enum { SCENERY_SHUTTER_FRAMES = 12 };

/* Sprites of these priorities are in front of everything, or only of the distant layers. */
enum { SCENERY_FRONT = 0, SCENERY_BEHIND = 3 };

/* The cave's pixel at the screen's top left. */
struct point {
    int32_t x, y;
};

/* Loads the cave's world and the sprites, and draws the first picture with the shutter shut. */
void scenery_enter(const struct cave *cave, const struct life *life, struct point camera);

/* The glow goes from one to the other. Each cell that is born must have three parents. */
void scenery_set_change(const cells *from, const cells *to);

/* Call it when a generation has begun. */
static inline void scenery_set_cells(const struct life *life) {
    scenery_set_change(life_now(life), life_next(life));
}

/* The pixels of one of the tiles that art.h names. */
uint32_t *scenery_tile(int32_t number);

/* Shows this map entry in place of a cell's ground, or with 0 the ground again. */
void scenery_cover(int32_t x, int32_t y, uint32_t entry);

/* Darkens all but the sprites: from 0, which is not at all, to 16. */
void scenery_dim(uint32_t amount);

/* Shows only a box about a point of the screen: from 0, shut, to SCENERY_SHUTTER_FRAMES, open. */
void scenery_shutter(int32_t opening, struct point centre);

/* Call it last in a frame: the glow gets the time that is left. `drift` slides the distance. */
void scenery_draw_moment(glow_q16 t, struct point camera, int32_t drift);

static inline void scenery_draw(const struct life *life, struct point camera, int32_t drift) {
    scenery_draw_moment(life->t, camera, drift);
}

/* Lists one frame of a sheet, centred on a point of the screen. `look` is as in sprites_add(). */
void scenery_sprite(const struct sheet *sheet, uint32_t frame, int32_t x, int32_t y, uint32_t look);

#endif
