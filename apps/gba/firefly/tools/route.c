/* A beam search. All its fireflies live at one moment, so they share one Life. */
#include "route.h"

#include <stdlib.h>
#include <string.h>

enum {
    BEAM = 500,
    MARGIN = 3 * GLOW_SUBPX / 2,
    SURVIVE_STEPS = 6, /* after arriving, so that a goal is no trap */
    LASTING = 120,     /* generations for which a cell must live to count as a wall */
    DASH_FROM = 120,   /* the distance beyond which a dash is tried */
    REST_SPEED = GLOW_SUBPX / 2,
    BIN_SHIFT = 10, /* of two fireflies within one square this wide, the worse is dropped */
    BINS = 2 << (2 * (17 - BIN_SHIFT))
};

static const uint16_t moves[] = {0,
                                 KEY_RIGHT,
                                 KEY_LEFT,
                                 KEY_UP,
                                 KEY_RIGHT | KEY_UP,
                                 KEY_LEFT | KEY_UP,
                                 KEY_DOWN,
                                 KEY_RIGHT | KEY_DOWN,
                                 KEY_LEFT | KEY_DOWN};
enum { MOVES = sizeof moves / sizeof moves[0] };

struct node {
    struct fly fly;
    int32_t cost, order;
    int32_t arrival; /* steps taken by then; 0: not yet */
    int32_t turns;
    uint16_t parent, pad;
};

struct search {
    const struct goal *goal;
    struct distances distances;
    struct life lives[ROUTE_HOLD];
    struct node beam[BEAM], children[BEAM * MOVES * 2];
    int32_t count, child_count;
    struct {
        uint16_t parent, pad;
    } trail[ROUTE_STEPS_MAX][BEAM];
};

static void find_blocked(const struct game *game, bool blocked[][LEVEL_WIDTH_MAX]) {
    struct life life = game->life;
    uint32_t lasting[LEVEL_WORDS];
    memset(lasting, 0xFF, sizeof lasting);
    while (life.generation < game->life.generation + LASTING) {
        if (life_tick(&life)) {
            for (int32_t i = 0; i < LEVEL_WORDS; i++) {
                lasting[i] &= life_now(&life).words[i];
            }
        }
    }
    glow_grid cells = life_now(&life);
    cells.words = lasting;
    for (int32_t y = 0; y < LEVEL_HEIGHT_MAX; y++) {
        for (int32_t x = 0; x < LEVEL_WIDTH_MAX; x++) {
            blocked[y][x] =
                level_ground(life.level, x, y) != GROUND_AIR || glow_grid_get(&cells, x, y);
        }
    }
}

static bool shorten(struct distances *distances, bool blocked[][LEVEL_WIDTH_MAX], int32_t x,
                    int32_t y) {
    const uint16_t before = distances->to[y][x];
    for (int32_t row = y - 1; row <= y + 1; row++) {
        for (int32_t column = x - 1; column <= x + 1; column++) {
            const int32_t by = distances->to[row][column] + (row != y && column != x ? 14 : 10);
            if (!blocked[row][x] && !blocked[y][column] && by < distances->to[y][x]) {
                distances->to[y][x] = (uint16_t)by;
            }
        }
    }
    return distances->to[y][x] != before;
}

void route_measure(struct distances *distances, const struct game *game, struct place goal) {
    bool blocked[LEVEL_HEIGHT_MAX][LEVEL_WIDTH_MAX];
    find_blocked(game, blocked);
    memset(distances, 0xFF, sizeof *distances);
    distances->to[goal.y][goal.x] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t y = 0; y < LEVEL_HEIGHT_MAX; y++) {
            for (int32_t x = 0; x < LEVEL_WIDTH_MAX; x++) {
                changed |= !blocked[y][x] && shorten(distances, blocked, x, y);
            }
        }
    }
}

static int32_t distance_of(const struct search *search, const struct fly *fly) {
    return search->distances.to[cell_of(fly->body.at[AXIS_Y])][cell_of(fly->body.at[AXIS_X])];
}

static bool has_arrived(const struct goal *goal, const struct fly *fly, const struct life *life) {
    const bool rests = abs(fly->body.speed[AXIS_X]) + abs(fly->body.speed[AXIS_Y]) < REST_SPEED;
    return life->generation >= goal->generation && (rests || !goal->at_rest) &&
           fly_near(fly, goal->at, goal->reach);
}

static void try_move(struct search *search, int32_t parent, uint16_t pad, int32_t step) {
    struct node node = search->beam[parent];
    for (int32_t frame = 0; frame < ROUTE_HOLD; frame++) {
        const struct life *life = &search->lives[frame];
        struct place where;
        fly_step(&node.fly, life, pad);
        if (node.fly.safe > 0 ||
            fly_touches(&node.fly, life, FLY_HURT_HALF + MARGIN, &where) != 0) {
            return;
        }
        const bool counts = !search->goal->at_rest || frame == ROUTE_HOLD - 1;
        if (node.arrival == 0 && counts && has_arrived(search->goal, &node.fly, life)) {
            node.arrival = step + 1;
        }
    }
    node.turns += pad != node.pad;
    node.cost = node.arrival != 0 ? node.arrival - ROUTE_STEPS_MAX : distance_of(search, &node.fly);
    node.parent = (uint16_t)parent;
    node.pad = pad;
    node.order = search->child_count;
    search->children[search->child_count++] = node;
}

static int compare_nodes(const void *left, const void *right) {
    const struct node *a = left;
    const struct node *b = right;
    if (a->cost != b->cost) {
        return a->cost - b->cost;
    }
    return a->turns != b->turns ? a->turns - b->turns : a->order - b->order;
}

static void advance(struct search *search, int32_t step) {
    search->child_count = 0;
    for (int32_t i = 0; i < search->count; i++) {
        const struct fly *fly = &search->beam[i].fly;
        const bool may_dash = fly->dash_rest == 0 && distance_of(search, fly) > DASH_FROM;
        for (int32_t move = 0; move < MOVES; move++) {
            try_move(search, i, moves[move], step);
            if (may_dash && moves[move] != 0) {
                try_move(search, i, moves[move] | PAD_DASH, step);
            }
        }
    }
    qsort(search->children, (size_t)search->child_count, sizeof(struct node), compare_nodes);
    bool taken[BINS] = {false};
    search->count = 0;
    for (int32_t i = 0; i < search->child_count && search->count < BEAM; i++) {
        const struct node *node = &search->children[i];
        const glow_subpx *at = node->fly.body.at;
        const int32_t square =
            (at[AXIS_Y] >> BIN_SHIFT << (17 - BIN_SHIFT)) + (at[AXIS_X] >> BIN_SHIFT);
        bool *bin = &taken[2 * square + (node->arrival != 0)];
        if (!*bin) {
            *bin = true;
            search->trail[step][search->count].parent = node->parent;
            search->trail[step][search->count].pad = node->pad;
            search->beam[search->count++] = *node;
        }
    }
}

int32_t route_find(const struct game *game, const struct goal *goal,
                   uint16_t pads[ROUTE_STEPS_MAX]) {
    static struct search search;
    struct life life = game->life;
    search.goal = goal;
    search.beam[0] = (struct node){.fly = game->fly, .pad = game->fly.held};
    search.count = 1;
    route_measure(&search.distances, game, goal->at);
    if (distance_of(&search, &game->fly) == ROUTE_UNREACHABLE) {
        return 0;
    }
    for (int32_t step = 0; step < ROUTE_STEPS_MAX && search.count > 0; step++) {
        for (int32_t frame = 0; frame < ROUTE_HOLD; frame++) {
            life_tick(&life);
            search.lives[frame] = life;
        }
        advance(&search, step);
        const int32_t arrival = search.count > 0 ? search.beam[0].arrival : 0;
        if (arrival != 0 && (goal->last || step >= arrival + SURVIVE_STEPS)) {
            for (int32_t index = 0; step >= 0; step--) {
                pads[step] = search.trail[step][index].pad;
                index = search.trail[step][index].parent;
            }
            return arrival;
        }
    }
    return 0;
}
