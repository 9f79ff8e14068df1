#include "motes.h"

#include "hw/fixed.h"
#include "hw/sprites.h"

enum { MOTES = 16, PICTURES = 4, FRAMES_A_PICTURE = 8, BURST = 8 };

IWRAM_DATA static struct mote {
    const struct sheet *sheet; /* NULL: dead */
    struct body body;
    uint32_t age;
} motes[MOTES];
static uint32_t oldest;

void motes_clear(void) {
    for (int32_t i = 0; i < MOTES; i++) {
        motes[i].sheet = NULL;
    }
}

void motes_add(const struct sheet *sheet, const struct body *from) {
    motes[oldest++ % MOTES] = (struct mote){sheet, *from, 0};
}

void motes_burst(const struct sheet *sheet, const glow_subpx at[AXES], glow_subpx speed) {
    for (uint32_t angle = 16; angle < 256; angle += 256 / BURST) {
        const struct body body = {
            {at[AXIS_X], at[AXIS_Y]},
            {fixed_mul(fixed_sin(angle), speed), fixed_mul(fixed_sin(angle + 64), speed)}};
        motes_add(sheet, &body);
    }
}

void motes_burst_at(const struct sheet *sheet, struct place place, glow_subpx speed) {
    const glow_subpx at[AXES] = {cell_centre(place.x), cell_centre(place.y)};
    motes_burst(sheet, at, speed);
}

IWRAM_CODE void motes_draw(struct point camera) {
    for (struct mote *mote = motes; mote < motes + MOTES; mote++) {
        if (mote->sheet == NULL) {
            continue;
        }
        for (int32_t axis = 0; axis < AXES; axis++) {
            mote->body.at[axis] += mote->body.speed[axis];
            mote->body.speed[axis] -= mote->body.speed[axis] / 12;
        }
        scenery_sprite(mote->sheet, mote->age / FRAMES_A_PICTURE,
                       (mote->body.at[AXIS_X] >> FIXED_BITS) - camera.x,
                       (mote->body.at[AXIS_Y] >> FIXED_BITS) - camera.y,
                       SPRITE_PRIORITY(SCENERY_FRONT));
        if (++mote->age == PICTURES * FRAMES_A_PICTURE) {
            mote->sheet = NULL;
        }
    }
}
