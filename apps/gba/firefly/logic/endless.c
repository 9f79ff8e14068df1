#include "endless.h"

enum {
    SOUP_PERCENT = 24,
    CLEARING = 6,       /* cells each way from the start */
    WILD_EVERY = 16,    /* generations */
    WILD_WARNING = 5,   /* generations */
    WILD_SPREAD = 10,   /* cells each way from the firefly */
    QUICKEN_EVERY = 15, /* sparks */
    SPARK_DISTANCE = 8 * CELL * GLOW_SUBPX,
    WILD_DISTANCE = 4 * CELL * GLOW_SUBPX
};

static int32_t random_below(struct game *game, int32_t limit) {
    game->random = game->random * 1664525U + 1013904223U;
    return (int32_t)(((game->random >> 16) * (uint32_t)limit) >> 16);
}

void endless_start(struct game *game) {
    const struct level *level = game_level(game);
    cells *seeds = life_edit(&game->room.life);
    glow_grid soup = cells_grid(seeds);
    glow_grid_soup(&soup, game->random, SOUP_PERCENT);
    const glow_rect clearing = {level->start.x - CLEARING, level->start.y - CLEARING,
                                2 * CLEARING + 1, 2 * CLEARING + 1};
    glow_grid_fill(&soup, clearing, false);
    for (int32_t y = 0; y < CELLS_HEIGHT; y++) {
        seeds->rows[y] &= ~level->rock.rows[y];
    }
    life_foresee(&game->room.life);
}

uint32_t endless_reward(struct game *game) {
    if (game->score % QUICKEN_EVERY == 0 && game->room.life.beats > 1) {
        game->room.life.beats--;
    }
    if (game->score % ENDLESS_HEAL_EVERY != 0 || game->fly.health == FLY_HEALTH) {
        return 0;
    }
    game->fly.health++;
    return EVENT_HEAL;
}

/* Whether three by three cells are all air, and dark. */
static bool is_clear(const struct game *game, int32_t x, int32_t y) {
    const struct room *room = &game->room;
    for (int32_t row = y - 1; row <= y + 1; row++) {
        for (int32_t column = x - 1; column <= x + 1; column++) {
            if (!cells_inside(column, row) || cells_has(&room->walls, column, row) ||
                cells_has(&game_level(game)->thorns, column, row) ||
                cells_has(life_next(&room->life), column, row)) {
                return false;
            }
        }
    }
    return true;
}

static void try_spark(struct game *game) {
    const struct level *level = game_level(game);
    const int32_t x = random_below(game, level->width);
    const int32_t y = random_below(game, level->height);
    const struct place at = {(uint8_t)x, (uint8_t)y};
    if (is_clear(game, x, y) && !fly_near(&game->fly, at, SPARK_DISTANCE)) {
        int32_t index = 0;
        while (((game->gathered >> index) & 1) == 0) {
            index++;
        }
        game->sparks[index] = at;
        game->gathered &= (uint16_t) ~(1U << index);
    }
}

static void try_wild_seed(struct game *game) {
    /* The R-pentomino and the pi-heptomino, each two ways round. */
    static const struct figure kinds[] = {
        {.count = 5, .cells = {{0, -1}, {1, -1}, {-1, 0}, {0, 0}, {0, 1}}},
        {.count = 5, .cells = {{0, -1}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}}},
        {.count = 7, .cells = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {1, 1}}},
        {.count = 7, .cells = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {-1, 1}, {0, 1}, {1, 1}}}};
    const glow_subpx *from = game->fly.body.at;
    const int32_t x = cell_of(from[AXIS_X]) + random_below(game, 2 * WILD_SPREAD + 1) - WILD_SPREAD;
    const int32_t y = cell_of(from[AXIS_Y]) + random_below(game, 2 * WILD_SPREAD + 1) - WILD_SPREAD;
    const struct place at = {(uint8_t)x, (uint8_t)y};
    if (is_clear(game, x, y) && !fly_near(&game->fly, at, WILD_DISTANCE)) {
        game->wild = (struct wild_seed){&kinds[random_below(game, 4)], at, WILD_WARNING};
    }
}

static void sow(struct wild_seed *wild, struct life *life) {
    glow_grid now = cells_grid(life_edit(life));
    for (int32_t i = 0; i < wild->figure->count; i++) {
        glow_grid_set(&now, wild->at.x + wild->figure->cells[i].x,
                      wild->at.y + wild->figure->cells[i].y, true);
    }
    life_foresee(life);
    wild->figure = NULL;
}

/* One try a frame at most, so that a crowded cave costs no more than an empty one. */
void endless_step(struct game *game, uint32_t events) {
    struct life *life = &game->room.life;
    if (game->wild.figure != NULL && (events & EVENT_GENERATION) != 0 && game->wild.wait-- == 0) {
        sow(&game->wild, life);
    } else if (life->generation % WILD_EVERY == WILD_EVERY - 1 && game->wild.figure == NULL) {
        try_wild_seed(game);
    } else if (game->gathered != 0) {
        try_spark(game);
    }
}
