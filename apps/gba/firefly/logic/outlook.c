/* A dead end: nothing will change by itself, a spark or the exit is cut off, and there is no cell
 * that the firefly could take, or give a neighbour, or make. */
#include "outlook.h"

#include <string.h>

enum { STAGE_UNREST, STAGE_GOALS, STAGE_CELLS, STAGE_HOPE, STAGE_DEAD_END };

/* Fewer cells than this die alone. Those that share a neighbour are at most INFLUENCE apart. */
enum { CELLS_TO_LIVE = 3, INFLUENCE = 2 };

void outlook_start(struct outlook *outlook) {
    outlook->stage = STAGE_UNREST;
}

static void begin_flood(struct outlook *outlook, const struct game *game, uint8_t stage) {
    const struct life *life = &game->room.life;
    const struct place from = body_cell(&game->fly.body);
    outlook->walls = game->room.walls;
    for (int32_t y = 0; y < CELLS_HEIGHT && stage == STAGE_GOALS; y++) {
        outlook->walls.rows[y] |= life_now(life)->rows[y] & life_next(life)->rows[y];
    }
    memset(&outlook->reached, 0, sizeof outlook->reached);
    cells_flip(&outlook->reached, from.x, from.y);
    outlook->idle_sweeps = 0;
    outlook->upward = false;
    outlook->stage = stage;
}

/* The firefly gathers from the cell beside. */
static bool comes_near(const cells *reached, struct place goal) {
    const uint64_t *rows = &reached->rows[goal.y];
    return (((rows[-1] | rows[0] | rows[1]) >> (goal.x - 1)) & 7) != 0;
}

static bool reaches_goals(const cells *reached, const struct game *game) {
    const struct level *level = game_level(game);
    bool all = comes_near(reached, level->exit) && game->room.beaten == level_is_boss(level);
    for (int32_t i = 0; i < level->spark_count; i++) {
        all &= !game_spark_shows(game, i) || comes_near(reached, game->sparks[i]);
    }
    return all;
}

static bool can_stir(const cells *reached, const struct game *game) {
    const struct life *life = &game->room.life;
    const int32_t spread = game->hand.carried > 0 ? INFLUENCE : 0;
    for (int32_t y = INFLUENCE; y < life->level->height - INFLUENCE; y++) {
        uint64_t touchable = reached->rows[y] & ~life->level->mist.rows[y];
        uint64_t alive = 0;
        for (int32_t row = y - spread; row <= y + spread && touchable != 0; row++) {
            alive |= life_now(life)->rows[row] | life_next(life)->rows[row];
        }
        for (int32_t i = 0; i < spread && alive != 0; i++) {
            touchable |= touchable << 1 | touchable >> 1;
        }
        if ((touchable & alive) != 0) {
            return true;
        }
    }
    return false;
}

static void go_on(struct outlook *outlook, const struct game *game) {
    if (outlook->stage == STAGE_UNREST) {
        begin_flood(outlook, game, STAGE_GOALS);
    } else if (outlook->idle_sweeps < 2) {
        outlook->upward = !outlook->upward;
        const bool grew = cells_spread(&outlook->reached, &outlook->walls, outlook->upward);
        outlook->idle_sweeps = (uint8_t)(grew ? 1 : outlook->idle_sweeps + 1);
    } else if (outlook->stage == STAGE_CELLS) {
        outlook->stage = can_stir(&outlook->reached, game) ? STAGE_HOPE : STAGE_DEAD_END;
    } else if (reaches_goals(&outlook->reached, game)) {
        outlook->stage = STAGE_HOPE;
    } else {
        begin_flood(outlook, game, STAGE_CELLS);
    }
}

enum prospect outlook_step(struct outlook *outlook, const struct game *game) {
    const struct room *room = &game->room;
    if (game_level(game)->endless) {
        return PROSPECT_OPEN;
    }
    if (!room_at_rest(room) || game->hand.carried >= CELLS_TO_LIVE) {
        outlook->stage = STAGE_UNREST;
    } else if (outlook->stage < STAGE_HOPE) {
        go_on(outlook, game);
    }
    if (outlook->stage == STAGE_DEAD_END) {
        return PROSPECT_DEAD_END;
    }
    return game->fruitless >= OUTLOOK_DOUBT_FRAMES ? PROSPECT_DOUBT : PROSPECT_OPEN;
}
