/* A beam search. All its fireflies live at one moment, so they share one room. */
#include "route.h"

#include <stdlib.h>
#include <string.h>

enum {
    BEAM = 400,
    MARGIN = 3 * GLOW_SUBPX / 2,
    SURVIVE_STEPS = 6, /* after arriving, so that a goal is no trap */
    LASTING = 60,      /* generations for which a cell must live to count as a wall */
    DASH_FROM = 120,   /* the distance beyond which a dash is tried */
    BIN_SHIFT = 10,    /* of two fireflies within one square this wide, the worse is dropped */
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
    struct room rooms[ROUTE_HOLD];
    bool due; /* the goal counts at the end of this step */
    struct node beam[BEAM], children[BEAM * MOVES * 2];
    int32_t count, child_count;
    struct {
        uint16_t parent, pad;
    } trail[ROUTE_STEPS_MAX][BEAM];
};

void route_obstacles(cells *obstacles, const struct room *room) {
    struct room future = *room;
    memset(obstacles, 0xFF, sizeof *obstacles);
    for (int32_t generation = 0; generation < LASTING; generation++) {
        for (int32_t y = 0; y < CELLS_HEIGHT; y++) {
            obstacles->rows[y] &= future.walls.rows[y] | life_now(&future.life)->rows[y] |
                                  future.life.level->thorns.rows[y];
        }
        room_advance(&future);
    }
}

static bool shorten(struct distances *distances, const cells *obstacles, int32_t x, int32_t y) {
    const uint16_t before = distances->to[y][x];
    for (int32_t row = y - 1; row <= y + 1; row++) {
        for (int32_t column = x - 1; column <= x + 1; column++) {
            const int32_t by = distances->to[row][column] + (row != y && column != x ? 14 : 10);
            if (!cells_has(obstacles, x, row) && !cells_has(obstacles, column, y) &&
                by < distances->to[y][x]) {
                distances->to[y][x] = (uint16_t)by;
            }
        }
    }
    return distances->to[y][x] != before;
}

void route_measure(struct distances *distances, const cells *obstacles, struct place goal) {
    memset(distances, 0xFF, sizeof *distances);
    distances->to[goal.y][goal.x] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        /* Both ways, so that few rounds are needed. */
        for (int32_t i = 1 - CELLS_WIDTH * CELLS_HEIGHT; i < CELLS_WIDTH * CELLS_HEIGHT; i++) {
            const int32_t x = abs(i) % CELLS_WIDTH;
            const int32_t y = abs(i) / CELLS_WIDTH;
            changed |= !cells_has(obstacles, x, y) && shorten(distances, obstacles, x, y);
        }
    }
}

bool route_is_safe(const struct fly *fly, const struct room *room) {
    struct place where;
    return fly->safe == 0 && fly_touches(fly, &room->life, FLY_HURT_HALF + MARGIN, &where) == 0;
}

static int32_t distance_of(const struct search *search, const struct fly *fly) {
    return search->distances.to[cell_of(fly->body.at[AXIS_Y])][cell_of(fly->body.at[AXIS_X])];
}

static void try_move(struct search *search, int32_t parent, uint16_t pad, int32_t step) {
    struct node node = search->beam[parent];
    for (int32_t frame = 0; frame < ROUTE_HOLD; frame++) {
        fly_step(&node.fly, &search->rooms[frame], pad);
        if (!route_is_safe(&node.fly, &search->rooms[frame])) {
            return;
        }
    }
    if (node.arrival == 0 && search->due &&
        fly_near(&node.fly, search->goal->at, search->goal->reach)) {
        node.arrival = step + 1;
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

/* A move completes the generation that is under way. */
static bool is_due(const struct goal *goal, const struct life *life, int32_t completed) {
    const int32_t late = completed + (goal->cycle > 0 && life->frames_left > 0) - goal->generations;
    return late >= 0 && (goal->cycle == 0 || late % goal->cycle == 0);
}

int32_t route_find(const struct game *game, const struct goal *goal,
                   uint16_t pads[ROUTE_STEPS_MAX]) {
    static struct search search;
    struct room room = game->room;
    cells obstacles;
    int32_t completed = 0;
    search.goal = goal;
    search.beam[0] = (struct node){.fly = game->fly, .pad = game->fly.held};
    search.count = 1;
    route_obstacles(&obstacles, &room);
    route_measure(&search.distances, &obstacles, goal->at);
    if (distance_of(&search, &game->fly) == ROUTE_UNREACHABLE) {
        return 0;
    }
    for (int32_t step = 0; step < ROUTE_STEPS_MAX && search.count > 0; step++) {
        for (int32_t frame = 0; frame < ROUTE_HOLD; frame++) {
            completed += (room_tick(&room, PACE_BEAT) & EVENT_GENERATION) != 0;
            search.rooms[frame] = room;
        }
        search.due = is_due(goal, &room.life, completed);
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
