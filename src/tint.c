/* Each cell's hue and age, from one generation to the next. */
#include "glow_private/plan.h"

enum {
    TURN = 65536, /* of hue; and a span, in the places below */
    SPAN_DEFAULT = 64,
    /* A birth turns towards the land's hue by so many parts in the span, so a glider carries its
     * colour about the same share of the way across a subject of any size. */
    PULL_CELLS = 2,
    PULL_SPAN_MIN = 12,
    PULL_SPAN_MAX = 512
};

#define PLACE_MAX ((int64_t)1 << 46)

static int64_t within(int64_t value, int64_t low, int64_t high) {
    value = value > low ? value : low;
    return value < high ? value : high;
}

static int64_t span_of(const glow_land *land) {
    return land->span > 0 ? land->span : SPAN_DEFAULT;
}

/* In spans up to two of them. Further out it is a logarithm, so hues never crowd from afar. */
static int32_t place_in_spans(int64_t origin, int64_t place, int64_t span) {
    place = within(origin, -PLACE_MAX, PLACE_MAX) + within(place, 1 - PLACE_MAX, PLACE_MAX - 1);
    int64_t way = (place < 0 ? -place : place) * TURN / span;
    int32_t doublings = 0;
    for (; way >= 2 * TURN; way >>= 1) {
        doublings++;
    }
    const int32_t spans = doublings * TURN + (int32_t)way;
    return place < 0 ? -spans : spans;
}

/* Much like a sine, from -TURN to TURN. */
static int32_t wave(int32_t angle) {
    const int32_t part = angle & (TURN / 2 - 1);
    const int32_t height = part * (TURN / 2 - part) / (TURN / 16);
    return (angle & TURN / 2) != 0 ? -height : height;
}

/* A slope that no glider or spaceship flies along, with ripples. */
glow_hue glow_land_hue(const glow_land *land, int64_t x, int64_t y) {
    GLOW_NEED_OR(land, 0);
    const int32_t across = place_in_spans(land->x, x, span_of(land));
    const int32_t down = place_in_spans(land->y, y, span_of(land));
    return (glow_hue)(TURN / 4 + across * 7 / 8 + down * 3 / 8 + wave(2 * down + across) / 20 +
                      wave(3 * across - down) / 40);
}

void glow_tints_seed(glow_tint *tints, const glow_grid *cells, const glow_land *land) {
    GLOW_NEED(tints && glow_is_grid(cells) && land);
    for (int32_t y = 0; y < cells->height; y++, tints += cells->width) {
        for (int32_t x = 0; x < cells->width; x++) {
            tints[x] = (glow_tint){0, GLOW_AGE_NEVER, false};
        }
        for (int32_t x = 0; (x = glow_grid_find(cells, x, y)) < cells->width; x++) {
            tints[x] = (glow_tint){glow_land_hue(land, x, y), 0, true};
        }
    }
}

/* Hues are a ring, so each parent's is measured the short way from the first one's. */
static glow_hue inherit(const glow_tint *now, const glow_plan *plan, const glow_land *land,
                        int32_t x, int32_t y) {
    const glow_hue own = glow_land_hue(land, x, y);
    glow_hue first = own;
    int32_t parents = 0;
    int32_t sum = 0;
    for (glow_shape shape = GLOW_FROM_NW; shape < GLOW_SHAPES; shape++) {
        if ((glow_plan_row(plan, shape, y)[x >> 5] >> (x & 31) & 1) != 0) {
            const glow_hue hue = now[glow_parent_index(plan, shape, x, y)].hue;
            first = parents++ == 0 ? hue : first;
            sum += (int16_t)(hue - first);
        }
    }
    const glow_hue mean = (glow_hue)(first + sum / glow_max(parents, 1));
    const int32_t span = (int32_t)within(span_of(land), PULL_SPAN_MIN, PULL_SPAN_MAX);
    return (glow_hue)(mean + (int16_t)(own - mean) * PULL_CELLS / span);
}

void glow_tints_step(glow_tint *next, const glow_tint *now, const glow_plan *plan,
                     const glow_land *land) {
    GLOW_NEED(next && now && next != now && plan && plan->words && land);
    const size_t count = (size_t)plan->width * (size_t)plan->height;
    __builtin_memcpy(next, now, count * sizeof *next);
    for (size_t i = 0; i < count; i++) {
        next[i].age = (uint8_t)(next[i].age + (next[i].age < GLOW_AGE_MAX));
    }
    for (int32_t y = 0; y < plan->height; y++, next += plan->width) {
        for (int32_t w = 0; w < plan->stride; w++) {
            const uint32_t born = glow_plan_births(plan, w, y);
            for (uint32_t bits = born | glow_plan_deaths(plan, w, y); bits != 0; bits &= bits - 1) {
                const int32_t x = w * 32 + glow_lowest_bit(bits);
                const bool alive = (born >> (x & 31) & 1) != 0;
                next[x] =
                    (glow_tint){alive ? inherit(now, plan, land, x, y) : next[x].hue, 0, alive};
            }
        }
    }
}
