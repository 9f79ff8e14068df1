#include "life.h"

#include <string.h>

enum { BURNS_FLOWN = 1 << 0, BURNS_FADING = 1 << 1, BURNS_BORN = 1 << 2 };

/* With their tails this far along, even three diagonal comets light their cell over half. */
#define ARRIVED (GLOW_ONE * 3 / 5)
#define LIT (GLOW_ONE * 9 / 16)

static void find_burning(struct life *life) {
    const glow_curves curves = glow_curves_at(life->t);
    life->burning = (uint8_t)((curves.residue >= LIT ? BURNS_FLOWN : 0) |
                              (curves.fade >= LIT ? BURNS_FADING : 0) |
                              (curves.tail >= ARRIVED ? BURNS_BORN : 0));
}

static bool step(struct life *life) {
    return cells_step(&life->generations[1 - life->present], life_now(life), &life->barren,
                      life->level->width, life->level->height);
}

void life_foresee(struct life *life) {
    step(life);
    life->calm = 0;
}

void life_start(struct life *life, const struct level *level, const cells *seeds) {
    memset(life, 0, sizeof *life);
    life->level = level;
    life->beats = level->beats;
    life->barren = level->rock;
    *life_edit(life) = *seeds;
    life_foresee(life);
    find_burning(life);
}

void life_advance(struct life *life) {
    life->present ^= 1U;
    life->generation++;
    life->frames_left = 0;
    life->t = 0;
    /* The step writes over the generation before last. */
    life->calm = (uint8_t)(step(life) ? 0 : life->calm + (life->calm < UINT8_MAX));
}

/* The frames, with this one, of a generation that begins now: about `period`, to end on a pulse. */
static int32_t frames_to_pulse(const struct life *life, int32_t pulse, int32_t period) {
    const int32_t frames = period - (life->beat_frame + pulse - 1) % pulse;
    return 2 * frames < period ? frames + pulse : frames;
}

static void end_within(struct life *life, int32_t frames) {
    if (life->frames_left == 0 || frames < life->frames_left) {
        life->frames_left = (uint8_t)frames;
        life->t_step = (GLOW_ONE - life->t) / (uint32_t)frames;
    }
}

bool life_tick(struct life *life, enum pace pace) {
    const int32_t beat = world_beat(life->level->world);
    life->beat_frame = (uint8_t)(life->beat_frame + 1 < beat ? life->beat_frame + 1 : 0);
    if (pace == PACE_WAIT && life->frames_left == 0) {
        return false;
    }
    if (pace == PACE_WAIT) {
        end_within(life, LIFE_HALT_FRAMES);
    } else if (pace == PACE_HURRY) {
        end_within(life, frames_to_pulse(life, LIFE_HURRY_FRAMES, LIFE_HURRY_FRAMES));
    } else if (life->frames_left == 0) {
        end_within(life, frames_to_pulse(life, beat, life->beats * beat));
    }
    life->t += life->t_step;
    const bool complete = --life->frames_left == 0;
    if (complete) {
        life_advance(life);
    }
    find_burning(life);
    return complete;
}

void life_find_beat(struct life *life, int32_t beat_frame) {
    const int32_t beat = world_beat(life->level->world);
    const int32_t left = life->frames_left;
    life->beat_frame = (uint8_t)beat_frame;
    if (left > 0) {
        /* The first beat that leaves it no less time than it had. */
        life->frames_left = 0;
        end_within(life, left + (beat - (beat_frame + left) % beat) % beat);
    }
}

static bool beside_birth(const struct life *life, int32_t x, int32_t y) {
    for (int32_t row = y - 1; row <= y + 1; row++) {
        for (int32_t column = x - 1; column <= x + 1; column++) {
            if (cells_has(life_next(life), column, row) &&
                !cells_has(life_now(life), column, row)) {
                return true;
            }
        }
    }
    return false;
}

bool life_burns(const struct life *life, int32_t x, int32_t y) {
    const bool will_live = cells_has(life_next(life), x, y);
    if (!cells_has(life_now(life), x, y)) {
        return will_live && (life->burning & BURNS_BORN) != 0;
    }
    if (will_live || (life->burning & BURNS_FLOWN) != 0) {
        return true;
    }
    return (life->burning & BURNS_FADING) != 0 && !beside_birth(life, x, y);
}
