/* Decides which dot flies where, in steps so small that the work can stop after any of them.
 *
 * A dot's end in the fuller picture is its anchor. Anchors are put in reading order and stay
 * there, so the array is its own spatial index. The other end is the dot's token. Each place in the
 * emptier picture is one real token; the dots left over hold a copy of a near one, and are dark at
 * that end. Dots trade tokens, two at a time, to shorten their flights.
 */
#include "glow_private/match.h"

#include "glow_private/bits.h"

/* Two fields of a dot are workspace until the last task. */
#define NEAREST radius_to /* from its anchor to the nearest token that it has seen */
#define HOLDS light_to
enum { COPY, REAL, PINNED /* real, and on its anchor: no trade can better that */ };

/* How the dots find a partner in one round of trades. */
enum {
    SEARCH_PATH,   /* beside the flight, where others cross it */
    SEARCH_TOKEN,  /* beside the token */
    SEARCH_FAR,    /* anywhere: some number of dots further on */
    SEARCH_BESIDE, /* beside the anchor, where even a pinned dot shows a near token */
    SEARCHES
};
#define PULL_BITS 2 /* morph->pull is how far along the flight to look, in quarters */
#define PULL_WHOLE (1U << PULL_BITS)

/* A small picture gets many rounds, as one bad trade is a large share of its travel. A build for
 * a slow processor can ask for fewer trades, and get somewhat longer flights. */
#ifndef GLOW_MATCH_TRADES
#define GLOW_MATCH_TRADES 28000U
#endif
#define ROUNDS_MIN 24U
#define ROUNDS_MAX 256U

#define FEW_DOTS 40U     /* so few that the far rounds can try every pair */
#define MANY_PAIRS 2048U /* so many that a far partner is hardly ever of use */
#define BESIDE_CELLS 2   /* how far from a place "beside" reaches */

#define SORT_PASSES_MAX                                                                            \
    128                 /* twice what the largest picture needs; order only helps the search       \
                         */
#define SKIPS_MAX 12    /* pinned dots to pass on the way to a partner */
#define PROBE_MAX 16383 /* keeps a probe's key within 32 bits */

static inline glow_point *anchor_of(const glow_morph *morph, glow_dot *dot) {
    return morph->merging ? &dot->head : &dot->to;
}

static inline glow_point *token_of(const glow_morph *morph, glow_dot *dot) {
    return morph->merging ? &dot->to : &dot->head;
}

/* Rises in reading order, for rows that are a pitch high. */
static inline int32_t key_at(int32_t per_pitch, int32_t x, int32_t y) {
    return ((y * per_pitch) >> 16) * 65536 + x;
}

static inline int32_t key_of(const glow_morph *morph, uint32_t index) {
    const glow_point *anchor = anchor_of(morph, &morph->dots[index]);
    return key_at(morph->per_pitch, anchor->x, anchor->y);
}

/* Sets morph->partner to the last dot anchored at or before (x, y). It gallops from the last
 * partner, which is seldom far. */
static void locate(glow_morph *morph, int32_t x, int32_t y) {
    int32_t key = key_at(morph->per_pitch, x, y);
    uint32_t low = morph->partner;
    uint32_t high = low + 1;
    for (uint32_t step = 1; high < morph->count && key_of(morph, high) <= key; step *= 4) {
        low = high;
        high = morph->count - high > step ? high + step : morph->count;
    }
    if (low == morph->partner) {
        for (uint32_t step = 1; low > 0 && key_of(morph, low) > key; step *= 4) {
            high = low;
            low = low > step ? low - step : 0;
        }
    }
    while (high - low > 1) {
        uint32_t middle = (low + high) / 2;
        if (key_of(morph, middle) <= key) {
            low = middle;
        } else {
            high = middle;
        }
    }
    morph->partner = low;
}

static void swap_starts(glow_dot *a, glow_dot *b) {
    glow_dot kept;
    glow_copy_start(&kept, a);
    glow_copy_start(a, b);
    glow_copy_start(b, &kept);
}

static void swap_tokens(const glow_morph *morph, glow_dot *a, glow_dot *b) {
    if (morph->merging) {
        glow_point kept;
        glow_copy_point(&kept, &a->to);
        glow_copy_point(&a->to, &b->to);
        glow_copy_point(&b->to, &kept);
    } else {
        swap_starts(a, b);
    }
    uint8_t held = a->HOLDS;
    a->HOLDS = b->HOLDS;
    b->HOLDS = held;
}

static void enter(glow_morph *morph, uint8_t task) {
    morph->task = task;
    morph->cursor = 0;
    morph->partner = 0;
    morph->tally = 0;
    morph->round = 0;
}

/* ---- Preparing ----------------------------------------------------------------------------- */

/* A comb sort of old dots as anchors. Its first pass only tries neighbours, and is the only one for
 * dots that rest on a grid. New dots come sorted. The tally counts a pass's swaps. */
static void sort_step(glow_morph *morph) {
    uint32_t first = morph->cursor++;
    uint32_t second = first + morph->gap;
    if (second < morph->count) {
        if (key_of(morph, first) > key_of(morph, second)) {
            swap_starts(&morph->dots[first], &morph->dots[second]);
            morph->tally++;
        }
    } else if ((morph->gap == 1 && morph->tally == 0) || morph->round == SORT_PASSES_MAX) {
        enter(morph, GLOW_MATCH_DEAL);
    } else {
        uint32_t gap = morph->round++ == 0 ? morph->count : morph->gap;
        morph->gap = gap > 1 ? gap * 25 / 32 : 1;
        morph->cursor = 0;
        morph->tally = 0;
    }
}

/* Spreads the real tokens evenly over the dots, from the last, with copies between them. The tally
 * counts those dealt, and the partner carries the remainder. */
static void deal_step(glow_morph *morph) {
    glow_dot *dot = &morph->dots[morph->count - 1 - morph->cursor];
    glow_dot *giver = &morph->dots[morph->pairs - 1 - morph->tally];
    morph->partner += morph->pairs;
    bool real = morph->partner >= morph->count;
    if (real) {
        morph->partner -= morph->count;
        morph->tally++;
    }
    if (real && !morph->merging) {
        swap_starts(dot, giver);
    } else {
        glow_copy_point(token_of(morph, dot), token_of(morph, giver));
    }
    dot->HOLDS = real ? REAL : COPY;
    dot->NEAREST = UINT16_MAX;
    if (++morph->cursor == morph->count) {
        enter(morph, GLOW_MATCH_PIN);
    }
}

/* Hands each token to the dot that is anchored on it, if there is one. The tally counts them. */
static void pin_step(glow_morph *morph) {
    glow_dot *dot = &morph->dots[morph->cursor];
    if (dot->HOLDS == REAL) {
        const glow_point *token = token_of(morph, dot);
        locate(morph, token->x, token->y);
        glow_dot *owner = &morph->dots[morph->partner];
        const glow_point *anchor = anchor_of(morph, owner);
        if (owner->HOLDS != PINNED && anchor->x == token->x && anchor->y == token->y) {
            swap_tokens(morph, dot, owner);
            owner->HOLDS = PINNED;
            morph->tally++;
            return; /* this dot has another token now */
        }
    }
    if (++morph->cursor == morph->count) {
        uint32_t loose = morph->pairs - morph->tally;
        uint32_t copies = morph->count - morph->pairs;
        uint32_t rounds = GLOW_MATCH_TRADES / (loose + copies / 2 + morph->tally / 8 + 1);
        rounds = rounds < ROUNDS_MAX ? rounds : ROUNDS_MAX;
        morph->rounds = rounds > ROUNDS_MIN ? rounds : ROUNDS_MIN;
        enter(morph, loose + copies > 0 ? GLOW_MATCH_TRADE : GLOW_MATCH_FINISH);
        morph->cursor = loose + copies > 0 ? morph->count : 0;
    }
}

/* ---- Trading ------------------------------------------------------------------------------- */

/* `limit` is at most 65536. */
static uint32_t random_below(glow_morph *morph, uint32_t limit) {
    morph->random = morph->random * 1664525U + 1013904223U;
    return ((morph->random >> 16) * limit) >> 16;
}

static int32_t random_offset(glow_morph *morph) {
    int32_t cells = (int32_t)random_below(morph, 2 * BESIDE_CELLS + 1) - BESIDE_CELLS;
    return cells * glow_min(morph->pitch, PROBE_MAX / BESIDE_CELLS);
}

static void next_round(glow_morph *morph) {
    if (morph->round == morph->rounds) {
        enter(morph, GLOW_MATCH_FINISH);
        return;
    }
    uint32_t search = morph->round++ % SEARCHES;
    uint32_t left = morph->rounds - morph->round;
    morph->search =
        (uint8_t)(search == SEARCH_FAR && morph->pairs > MANY_PAIRS ? SEARCH_PATH : search);
    morph->cursor = 0;
    morph->partner = 0;
    morph->gap = 1 + random_below(morph, morph->count < 65536 ? morph->count - 1 : 65535);
    if (morph->search == SEARCH_FAR && morph->count <= FEW_DOTS) {
        morph->gap = 1 + left / SEARCHES % morph->count;
    }
    morph->pull = morph->search == SEARCH_TOKEN ? PULL_WHOLE : 0;
    if (morph->search == SEARCH_PATH) {
        morph->pull = (uint8_t)(1 + random_below(morph, PULL_WHOLE));
    }
    morph->probe_x = random_offset(morph);
    morph->probe_y = random_offset(morph);
    /* Some gains take three dots or more. To reach them, a trade may lose a little: the heat
     * starts near a cell, and is gone for the last fifth of the rounds. */
    uint32_t cold = morph->rounds / 5;
    morph->heat = left > cold ? (int32_t)(morph->pitch * (left - cold) / morph->rounds) : 0;
}

/* At most 1.4% too long. */
static inline int32_t distance(const glow_point *a, const glow_point *b) {
    int32_t x = glow_magnitude(a->x - b->x);
    int32_t y = glow_magnitude(a->y - b->y);
    int32_t major = glow_max(x, y);
    int32_t minor = glow_min(x, y);
    /* Chords of the circle, in 1/256, between the slopes 0, 1/3, 2/3 and 1. */
    if (3 * minor < major) {
        return (256 * major + 42 * minor) >> 8;
    }
    return (3 * minor < 2 * major ? 232 * major + 114 * minor : 199 * major + 163 * minor) >> 8;
}

/* Compares two dots, of which `a` holds a real token if either does. */
static void trade(const glow_morph *morph, glow_dot *a, glow_dot *b) {
    glow_point *a_token = token_of(morph, a);
    glow_point *b_token = token_of(morph, b);
    int32_t a_now = distance(anchor_of(morph, a), a_token);
    int32_t a_then = distance(anchor_of(morph, a), b_token);
    int32_t b_now = distance(anchor_of(morph, b), b_token);
    int32_t b_then = distance(anchor_of(morph, b), a_token);
    a->NEAREST = (uint16_t)glow_min(a->NEAREST, glow_min(a_now, a_then));
    b->NEAREST = (uint16_t)glow_min(b->NEAREST, glow_min(b_now, b_then));
    if (b->HOLDS == REAL) {
        /* Gathering the travel into one flight can let a later trade drop that flight. */
        bool gathers = glow_min(a_then, b_then) < glow_min(a_now, b_now);
        int32_t allowance = morph->heat * (gathers ? 4 : 2);
        if (a->HOLDS == REAL && a_then + b_then < a_now + b_now + allowance) {
            swap_tokens(morph, a, b);
        }
    } else if (b->HOLDS == COPY) {
        /* A copy can be of any token, so a real one costs only what it adds to the nearest. */
        int32_t gain = (a_now - a->NEAREST) - (b_then - b->NEAREST) + morph->heat;
        if (a->HOLDS == REAL && (gain > 0 || (gain == 0 && b_then < a_now))) {
            swap_tokens(morph, a, b);
            if (a_now < a_then) {
                glow_copy_point(a_token, b_token);
            }
        } else if (b_then < b_now) {
            glow_copy_point(b_token, a_token);
        } else if (a->HOLDS == COPY && a_then < a_now) {
            glow_copy_point(a_token, b_token);
        }
    }
}

static glow_dot *find_partner(glow_morph *morph, uint32_t index) {
    glow_dot *dot = &morph->dots[index];
    uint32_t at = index + morph->gap;
    if (morph->search == SEARCH_FAR) {
        at -= at >= morph->count ? morph->count : 0;
    } else {
        const glow_point *anchor = anchor_of(morph, dot);
        const glow_point *token = token_of(morph, dot);
        locate(morph,
               anchor->x + (((token->x - anchor->x) * morph->pull) >> PULL_BITS) + morph->probe_x,
               anchor->y + (((token->y - anchor->y) * morph->pull) >> PULL_BITS) + morph->probe_y);
        at = morph->partner;
    }
    bool wants_trade = dot->HOLDS == REAL && morph->search != SEARCH_BESIDE;
    uint32_t step = (morph->gap & 1) != 0 ? 1 : morph->count - 1;
    for (int32_t skips = 0;
         skips < SKIPS_MAX && (at == index || (wants_trade && morph->dots[at].HOLDS == PINNED));
         skips++) {
        at += step;
        at -= at >= morph->count ? morph->count : 0;
    }
    return &morph->dots[at];
}

static void trade_step(glow_morph *morph) {
    /* Pinned dots have nothing to gain, nor has a copy from those along its short flight. */
    bool copies_rest = morph->search <= SEARCH_TOKEN;
    for (int32_t skips = 0; skips < SKIPS_MAX; skips++) {
        if (morph->cursor == morph->count) {
            next_round(morph);
            return;
        }
        uint32_t index = morph->cursor++;
        glow_dot *dot = &morph->dots[index];
        if (dot->HOLDS == REAL || (dot->HOLDS == COPY && !copies_rest)) {
            glow_dot *partner = find_partner(morph, index);
            bool real = dot->HOLDS == REAL;
            trade(morph, real ? dot : partner, real ? partner : dot);
            return;
        }
    }
}

/* ---- Finishing ----------------------------------------------------------------------------- */

/* A spare dot never swells as it fades, and a missing one has its final size from the start, so
 * no frame has much more to draw than the two pictures. */
static void finish_step(glow_morph *morph) {
    glow_dot *dot = &morph->dots[morph->cursor];
    bool spare = dot->HOLDS == COPY && morph->merging;
    if (dot->HOLDS == COPY && !morph->merging) {
        glow_copy_point(&dot->tail, &dot->head);
        dot->radius_from = morph->radius;
    }
    dot->radius_to = spare && dot->radius_from < morph->radius ? dot->radius_from : morph->radius;
    dot->light_to = spare ? 0 : GLOW_DOT_FULL;
    if (++morph->cursor == morph->count) {
        morph->task = GLOW_MATCH_DONE;
    }
}

void glow_match_begin(glow_morph *morph, uint32_t sources, uint32_t targets) {
    /* Missing dots are dark. */
    const glow_dot dark = {.light_from = 0};
    for (uint32_t i = sources; i < targets; i++) {
        glow_copy_start(&morph->dots[i], &dark);
    }
    morph->merging = sources > targets;
    morph->count = morph->merging ? sources : targets;
    morph->pairs = morph->merging ? targets : sources;
    uint32_t radius = morph->merging ? morph->dots[0].radius_from : morph->radius;
    morph->pitch = (uint16_t)((radius * 4 / 3) >> morph->shift);
    morph->per_pitch = (uint16_t)((65535U + morph->pitch) / morph->pitch);
    morph->gap = 1;
    morph->random = 0;
    enter(morph, morph->merging ? GLOW_MATCH_SORT : GLOW_MATCH_DEAL);
}

bool glow_morph_match(glow_morph *morph, uint32_t effort) {
    GLOW_NEED_OR(morph, true);
    for (effort += effort == 0; effort > 0 && morph->task != GLOW_MATCH_DONE; effort--) {
        if (morph->task == GLOW_MATCH_TRADE) {
            trade_step(morph);
        } else if (morph->task == GLOW_MATCH_SORT) {
            sort_step(morph);
        } else if (morph->task == GLOW_MATCH_DEAL) {
            deal_step(morph);
        } else if (morph->task == GLOW_MATCH_PIN) {
            pin_step(morph);
        } else {
            finish_step(morph);
        }
    }
    return morph->task == GLOW_MATCH_DONE;
}
