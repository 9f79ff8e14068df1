/* A dead end: the room only repeats itself, a spark or the exit is cut off, and there is no cell
 * that the firefly could take, or give a neighbour, or make. */
#include "outlook.h"

#include <string.h>

enum {
    STAGE_UNREST,
    STAGE_WATCH,
    STAGE_REPEATS,
    STAGE_GOALS,
    STAGE_CELLS,
    STAGE_HOPE,
    STAGE_DEAD_END
};

/* Fewer cells than this die alone. Those that share a neighbour are at most INFLUENCE apart. */
enum { CELLS_TO_LIVE = 3, INFLUENCE = 2 };

enum { PERIOD_MAX = 64 /* generations */ };

void outlook_start(struct outlook *outlook) {
    outlook->stage = STAGE_UNREST;
}

static void begin_watch(struct outlook *outlook, const struct game *game, uint8_t patience) {
    const struct room *room = &game->room;
    outlook->first = outlook->ever = outlook->always = *life_now(&room->life);
    memcpy(outlook->counts, room->counts, sizeof outlook->counts);
    outlook->doors_open = room->doors_open;
    outlook->cells_changed = game->cells_changed;
    outlook->generation = room->life.generation;
    outlook->age = 0;
    outlook->patience = patience;
    outlook->stage = STAGE_WATCH;
}

/* Each watch that ends in nothing is followed by one twice as long. */
static void watch(struct outlook *outlook, const struct game *game) {
    const struct room *room = &game->room;
    uint64_t differs = 0;
    for (int32_t y = 0; y < room->life.level->height; y++) {
        const uint64_t row = life_now(&room->life)->rows[y];
        differs |= row ^ outlook->first.rows[y];
        outlook->ever.rows[y] |= row;
        outlook->always.rows[y] &= row;
    }
    if (room->life.generation != ++outlook->generation || room->doors_open != outlook->doors_open) {
        outlook->stage = STAGE_UNREST;
    } else if (differs == 0 && memcmp(outlook->counts, room->counts, sizeof room->counts) == 0) {
        outlook->stage = STAGE_REPEATS;
    } else if (++outlook->age == outlook->patience) {
        begin_watch(outlook, game,
                    (uint8_t)(outlook->patience << (outlook->patience < PERIOD_MAX)));
    }
}

static void begin_flood(struct outlook *outlook, const struct game *game, uint8_t stage) {
    const struct place from = body_cell(&game->fly.body);
    outlook->walls = game->room.walls;
    for (int32_t y = 0; y < CELLS_HEIGHT && stage == STAGE_GOALS; y++) {
        outlook->walls.rows[y] |= outlook->always.rows[y];
    }
    memset(&outlook->reached, 0, sizeof outlook->reached);
    cells_flip(&outlook->reached, from.x, from.y);
    outlook->idle_sweeps = 0;
    outlook->upward = false;
    outlook->stage = stage;
}

/* The cells of row y that are within so many of one in the set, both ways. */
static uint64_t near(const cells *set, int32_t y, int32_t distance) {
    uint64_t row = 0;
    for (int32_t from = y - distance; from <= y + distance; from++) {
        row |= cells_inside(0, from) ? set->rows[from] : 0;
    }
    for (int32_t i = 0; i < distance && row != 0; i++) {
        row |= row << 1 | row >> 1;
    }
    return row;
}

/* The firefly gathers from the cell beside. */
static bool comes_near(const cells *reached, struct place goal) {
    return ((near(reached, goal.y, 1) >> goal.x) & 1) != 0;
}

static bool reaches_goals(const cells *reached, const struct game *game) {
    const struct level *level = game_level(game);
    bool all = comes_near(reached, level->exit) && game->room.beaten == level_is_boss(level);
    for (int32_t i = 0; i < level->spark_count; i++) {
        all &= !game_spark_shows(game, i) || comes_near(reached, game->sparks[i]);
    }
    return all;
}

/* The firefly can press a little way into a cell, and reaches from there. */
static bool can_stir(const struct outlook *outlook, const struct game *game) {
    const struct level *level = game_level(game);
    for (int32_t y = 0; y < level->height; y++) {
        uint64_t places = outlook->reached.rows[y] & ~level->mist.rows[y];
        places &= places != 0 ? near(&outlook->ever, y, game->hand.carried > 0 ? INFLUENCE : 0) : 0;
        if (places != 0 && (places & near(&outlook->flown, y, HAND_REACH + 1)) != 0) {
            return true;
        }
    }
    return false;
}

static void go_on(struct outlook *outlook, const struct game *game) {
    if (outlook->stage == STAGE_UNREST) {
        begin_watch(outlook, game, 2);
    } else if (outlook->stage == STAGE_WATCH) {
        /* Not in a generation's first frame, which is its busiest. */
        if (game->room.life.generation != outlook->generation && game->room.life.t > 0) {
            watch(outlook, game);
        }
    } else if (outlook->stage == STAGE_REPEATS) {
        begin_flood(outlook, game, STAGE_GOALS);
    } else if (outlook->idle_sweeps < 2) {
        outlook->upward = !outlook->upward;
        const bool grew = cells_spread(&outlook->reached, &outlook->walls, outlook->upward);
        outlook->idle_sweeps = (uint8_t)(grew ? 1 : outlook->idle_sweeps + 1);
    } else if (outlook->stage == STAGE_CELLS) {
        outlook->stage = can_stir(outlook, game) ? STAGE_HOPE : STAGE_DEAD_END;
    } else if (reaches_goals(&outlook->reached, game)) {
        outlook->stage = STAGE_HOPE;
    } else {
        outlook->flown = outlook->reached;
        begin_flood(outlook, game, STAGE_CELLS);
    }
}

enum prospect outlook_step(struct outlook *outlook, const struct game *game) {
    if (game_level(game)->endless) {
        return PROSPECT_OPEN;
    }
    const bool moved =
        outlook->stage > STAGE_UNREST && outlook->cells_changed != game->cells_changed;
    if (moved || game->room.interlude > 0 || game->hand.carried >= CELLS_TO_LIVE) {
        outlook->stage = STAGE_UNREST;
    } else if (outlook->stage < STAGE_HOPE) {
        go_on(outlook, game);
    }
    if (outlook->stage == STAGE_DEAD_END) {
        return PROSPECT_DEAD_END;
    }
    return game->fruitless >= OUTLOOK_DOUBT_FRAMES ? PROSPECT_DOUBT : PROSPECT_OPEN;
}
