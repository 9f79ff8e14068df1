/* Life in a cave, and its time: each generation ends on a beat of the world's music. */
#ifndef FIREFLY_LIFE_H
#define FIREFLY_LIFE_H

#include "level.h"

enum pace {
    PACE_BEAT,
    PACE_HURRY, /* a generation each LIFE_HURRY_FRAMES, which divide every beat */
    PACE_WAIT   /* the generation under way ends within LIFE_HALT_FRAMES, and no other begins */
};

enum { LIFE_HURRY_FRAMES = 6, LIFE_HALT_FRAMES = 4 };

/* It holds no pointer into itself, so it can be copied. */
struct life {
    cells generations[2];
    cells barren; /* where no cell can live. Call life_foresee() after changing it */
    const struct level *level;
    uint32_t generation;
    glow_q16 t, t_step;
    uint8_t present;     /* which of `generations` */
    uint8_t beats;       /* a generation */
    uint8_t beat_frame;  /* frames since the last beat */
    uint8_t frames_left; /* of the generation under way; 0: none is */
    uint8_t calm;        /* generations for which all has been still or blinking, up to 255 */
    uint8_t burning;     /* the fates whose cells look lit at this moment, a bit each */
};

static inline const cells *life_now(const struct life *life) {
    return &life->generations[life->present];
}

static inline const cells *life_next(const struct life *life) {
    return &life->generations[1 - life->present];
}

/* Begins on a beat, with these cells. */
void life_start(struct life *life, const struct level *level, const cells *seeds);

/* Moves on one frame. Returns whether a generation was completed. */
bool life_tick(struct life *life, enum pace pace);

/* Falls in with music whose last frame was so far past a beat. */
void life_find_beat(struct life *life, int32_t beat_frame);

/* Completes a generation at once. */
void life_advance(struct life *life);

/* The present cells, to change between two generations. Then call life_foresee(). */
static inline cells *life_edit(struct life *life) {
    return &life->generations[life->present];
}

void life_foresee(struct life *life);

/* Whether the middle of this cell is at half light or more. Comets on their way do not count. */
bool life_burns(const struct life *life, int32_t x, int32_t y);

#endif
