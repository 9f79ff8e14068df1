#include "reel.h"

#include <stdlib.h>
#include <sys/param.h>

/* Holds Life's stamps up to a large cell, or the extents of millions of dots. */
#define FRAME_BYTES GLOW_FRAME_BYTES(96)

enum { DUST_PERCENT = 12, SEED_FLIGHT_US = 500000 };

/* ---- The order and the length of things ---- */

static int64_t after(const struct reel *reel, int64_t index) {
    const int64_t count = reel->desc.slides->count;
    if (index < 0) {
        return 0;
    }
    if (index + 1 != count) {
        return index + 1;
    }
    if (reel->desc.then_life) {
        return REEL_SEED;
    }
    return count == 1 ? REEL_DUST : 0;
}

static uint64_t hold_us(const struct reel *reel, int64_t from) {
    return from < 0 ? 0 : reel->desc.hold_us;
}

static uint64_t flight_us(const struct reel *reel, int64_t to) {
    return to == REEL_SEED ? SEED_FLIGHT_US : reel->desc.flight_us;
}

uint64_t reel_length_us(const struct reel *reel) {
    const struct reel_desc *desc = &reel->desc;
    const uint64_t slides_us = (uint64_t)desc->slides->count * (desc->hold_us + desc->flight_us);
    if (desc->then_life) {
        return slides_us + SEED_FLIGHT_US + desc->generations * desc->generation_us;
    }
    return slides_us + (desc->slides->count == 1 ? desc->flight_us : 0);
}

/* ---- Slides ---- */

/* Scatters faint dots over the screen, on the slide's own lattice. */
static bool scatter(const struct reel *reel, struct slide *slide, struct failure *failure) {
    const int32_t cell = slide->pieces[0].cell;
    slide_clear(slide);
    struct piece *piece = &slide->pieces[0];
    if (!piece_open(piece, reel->desc.width / cell - 1, reel->desc.height / cell - 1, cell,
                    failure)) {
        return false;
    }
    unsigned short state[3] = {0};
    for (int32_t at = 0; at < piece->width * piece->height; at++) {
        if (nrand48(state) % 100 < DUST_PERCENT) {
            const double chance = erand48(state);
            piece_put(piece, at % piece->width, at / piece->width,
                      (uint8_t)(4 + 90 * chance * chance * chance), 0);
        }
    }
    return true;
}

static bool make_slide(const struct reel *reel, int64_t index, struct slide *slide,
                       struct failure *failure) {
    struct slides *slides = reel->desc.slides;
    if (index == REEL_LIFE) {
        return afterlife_slide(&reel->life, slide, failure);
    }
    if (!slides->make(slides, index < 0 ? slides->count - 1 : index, slide, failure)) {
        return false;
    }
    if (index == REEL_SEED) {
        afterlife_prepare(slide);
    }
    return index != REEL_DUST || scatter(reel, slide, failure);
}

static bool plan_flight(struct reel *reel, struct failure *failure) {
    if (reel->planned.valid && reel->planned.from == reel->from && reel->planned.to == reel->to) {
        return true;
    }
    struct slide from = {0};
    struct slide to = {0};
    const struct flight_desc desc = {&from, &to, reel->desc.width, reel->desc.height,
                                     reel->desc.by_letter && reel->to != REEL_SEED};
    reel->planned.valid = make_slide(reel, reel->from, &from, failure) &&
                          make_slide(reel, reel->to, &to, failure) &&
                          flight_plan(&reel->flight, &desc, failure);
    reel->planned.from = reel->from;
    reel->planned.to = reel->to;
    reel->shown = -1;
    slide_clear(&from);
    slide_clear(&to);
    return reel->planned.valid;
}

/* ---- Time ---- */

static bool start_life(struct reel *reel, struct failure *failure) {
    struct slide seed = {0};
    reel->living =
        make_slide(reel, REEL_SEED, &seed, failure) &&
        afterlife_start(&reel->life, &seed, reel->desc.width, reel->desc.height, failure);
    slide_clear(&seed);
    reel->from = reel->living ? REEL_LIFE : 0;
    reel->to = after(reel, reel->from);
    reel->leaving = false;
    reel->planned.valid = false;
    reel->shown = -1;
    return reel->living;
}

static void end_generation(struct reel *reel) {
    afterlife_step(&reel->life);
    const uint32_t last = reel->desc.generations;
    reel->living = !reel->leaving && (last != 0 ? reel->life.generation < last : !reel->life.spent);
}

bool reel_is_resting(const struct reel *reel) {
    return !reel->stepping && reel->spent_us <= hold_us(reel, reel->from);
}

bool reel_advance(struct reel *reel, uint64_t elapsed_us, struct failure *failure) {
    while (!reel->paused || !reel_is_resting(reel)) {
        const uint64_t length_us = reel->living
                                       ? reel->desc.generation_us
                                       : hold_us(reel, reel->from) + flight_us(reel, reel->to);
        if (elapsed_us < length_us - reel->spent_us) {
            reel->spent_us += elapsed_us;
            break;
        }
        elapsed_us -= length_us - reel->spent_us;
        reel->spent_us = 0;
        reel->stepping = reel->living && reel->leaving;
        if (reel->living) {
            end_generation(reel);
        } else if (reel->to != REEL_SEED) {
            reel->from = reel->to;
            reel->to = after(reel, reel->from);
        } else if (!start_life(reel, failure)) {
            return false;
        }
    }
    return true;
}

void reel_seek(struct reel *reel, uint64_t time_us) {
    const uint64_t period_us = reel->desc.hold_us + reel->desc.flight_us;
    const int64_t index = (int64_t)(time_us / period_us);
    const int64_t last = reel->desc.slides->count - 1;
    const bool stops = last >= 0 && index >= last;
    reel->living = false;
    reel->from = stops ? last : index;
    reel->to = after(reel, reel->from);
    reel->spent_us = stops ? 0 : time_us % period_us;
}

void reel_step(struct reel *reel) {
    if (reel_is_resting(reel)) {
        reel->spent_us = hold_us(reel, reel->from);
        reel->stepping = true;
    }
}

void reel_go(struct reel *reel, int64_t index) {
    const int64_t count = reel->desc.slides->count;
    if (count != 0 && (reel->living || reel_is_resting(reel))) {
        reel->to = (index % count + count) % count;
        reel->leaving = true;
        reel_step(reel);
    }
}

/* ---- Frames ---- */

static glow_rect changed_area(const struct reel *reel) {
    const glow_rect box = reel->flight.moving;
    if (reel->living || reel->shown < 0) {
        return (glow_rect){0, 0, reel->desc.width, reel->desc.height};
    }
    const int32_t left = MAX(box.x, 0);
    const int32_t top = MAX(box.y, 0);
    return (glow_rect){left, top, MIN(box.x + box.width, reel->desc.width) - left,
                       MIN(box.y + box.height, reel->desc.height) - top};
}

bool reel_prepare(struct reel *reel, glow_rect *changed, struct failure *failure) {
    if (!reel->living && !plan_flight(reel, failure)) {
        return false;
    }
    const uint64_t rest_us = hold_us(reel, reel->from);
    const uint64_t moving_us = reel->spent_us > rest_us ? reel->spent_us - rest_us : 0;
    const uint64_t length_us = reel->living ? reel->desc.generation_us : flight_us(reel, reel->to);
    const glow_q16 t = (glow_q16)(moving_us * GLOW_ONE / length_us);
    const int64_t moment = (int64_t)reel->life.generation * GLOW_ONE + t;
    *changed = (glow_rect){0};
    if (moment != reel->shown) {
        *changed = changed_area(reel);
        reel->shown = moment;
        const glow_frame_desc desc = {
            .picture = reel->living
                           ? afterlife_at(&reel->life, t, reel->desc.width, reel->desc.height)
                           : flight_at(&reel->flight, t),
            .memory = reel->memory,
            .memory_size = FRAME_BYTES,
            .kernel = reel->kernel};
        glow_frame_init(&reel->frame, &desc);
    }
    return true;
}

void reel_refresh(struct reel *reel, int32_t width, int32_t height) {
    reel->desc.width = width;
    reel->desc.height = height;
    reel->planned.valid = false;
    reel->shown = -1;
}

bool reel_open(struct reel *reel, const struct reel_desc *desc, struct failure *failure) {
    *reel = (struct reel){
        .desc = *desc, .shown = -1, .kernel = glow_kernel_best(), .memory = malloc(FRAME_BYTES)};
    reel->to = after(reel, 0);
    return reel->memory != NULL || fail(failure, "out of memory");
}

void reel_close(struct reel *reel) {
    flight_clear(&reel->flight);
    afterlife_clear(&reel->life);
    free(reel->memory);
}
