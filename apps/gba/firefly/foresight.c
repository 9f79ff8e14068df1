#include "foresight.h"

#include "meter.h"
#include "signs.h"
#include "sound/sound.h"

/* The last moments of a frame, in cycles, at which each job may begin. A part of the forecast is
 * dearest when a door moves, and then takes so much longer for each of the cave's rows. */
enum {
    ROW_CYCLES = 1300,
    WORK_BY = 228000,
    LIGHT_WORK_BY = 208000,
    SHOW_BY = 155000,
    DRAW_BY = 215000
};

/* An unfinished forecast takes the place of the last one after so many frames, and then grows. */
enum { PATIENCE = 8, GROW_EVERY = 6 };

struct foresight foresight;

static struct forecast forecast;

static struct {
    int32_t age; /* of the forecast, in frames */
    int32_t due; /* the age at which to show it, done or not */
    bool started;
    bool final;     /* what is shown is its end */
    bool outlining; /* a boss's next phase */
} ghost;

void foresight_enter(const struct level *level) {
    signs_enter(level);
}

void foresight_reset(const struct game *game) {
    foresight = (struct foresight){0};
    signs_clear();
    signs_follow_marks(&game->room);
    ghost.outlining = game->room.interlude > 0;
    for (int32_t y = 0; y < game_level(game)->height && ghost.outlining; y++) {
        signs_set_row(y, &(struct sign_row){.gained = room_phase(&game->room)->seeds.rows[y]});
    }
}

void foresight_react(const struct game *game, uint32_t events) {
    if ((events & EVENTS_CELLS) != 0) {
        signs_follow_marks(&game->room);
    }
    if ((events & EVENT_AIM) != 0) {
        forecast_aim(&forecast, game);
    } else if (!game->hand.aiming && (events & (EVENT_RELEASE | EVENT_PHASE_ENDS |
                                                EVENT_PHASE_BEGINS | EVENT_LOSE)) != 0) {
        foresight_reset(game);
    }
    if ((events & (EVENT_AIM | EVENT_CURSOR | EVENTS_MOVE)) != 0) {
        ghost.age = 0;
        ghost.due = (events & EVENT_AIM) != 0 ? 0 : PATIENCE;
        ghost.final = ghost.started = false;
        ghost.outlining = game->room.interlude > 0;
    }
}

/* Where a cell could be placed, less the marks, which stay on show. */
static uint64_t grid_row(const struct game *game, int32_t y) {
    const struct hand *hand = &game->hand;
    const struct level *level = game_level(game);
    const uint32_t v = (uint32_t)(y - hand->centre.y + HAND_REACH);
    if (v >= HAND_SIDE) {
        return 0;
    }
    const int32_t left = hand->centre.x - HAND_REACH;
    uint64_t row = left < 0 ? (uint64_t)hand->reach[v] >> -left : (uint64_t)hand->reach[v] << left;
    for (int32_t i = 0; i < level->mark_count; i++) {
        if (level->marks[i].y == y && room_mark_shows(&game->room, i)) {
            row &= ~((uint64_t)1 << level->marks[i].x);
        }
    }
    return row & ~level->mist.rows[y] & ~level->thorns.rows[y] &
           ~life_now(&game->room.life)->rows[y];
}

/* The end of an explosion or of a boss is no more than litter, so only its trail is shown. */
static void show_cells(const struct game *game, enum verdict verdict) {
    const struct level *level = game_level(game);
    const bool ends = forecast.done && forecast.moved && !forecast.gains_with.phase &&
                      verdict != VERDICT_EXPLODES && verdict != VERDICT_BLAST;
    const cells *now = life_now(&game->room.life);
    uint64_t columns = 0;
    glow_rect extent = {0};
    for (int32_t y = 1; y < level->height - 1; y++) {
        const uint64_t air = ~(game->room.walls.rows[y] | level->thorns.rows[y]);
        struct sign_row row = {grid_row(game, y), forecast.trail.rows[y] & air & ~now->rows[y], 0,
                               0};
        if (ghost.outlining) {
            row.gained = room_phase(&game->room)->seeds.rows[y];
        } else if (ends) {
            row.gained = forecast.gained.rows[y] & air;
            row.lost = forecast_lost(&forecast, y) & air & now->rows[y];
        }
        if (y == game->hand.cursor.y && game->hand.tool == TOOL_CELL) {
            row.lost &= ~((uint64_t)1 << game->hand.cursor.x); /* a cross would hide the count */
        }
        signs_set_row(y, &row);
        if ((row.trail | row.lost) != 0) {
            extent.y = columns == 0 ? y : extent.y;
            extent.height = y + 1 - extent.y;
            columns |= row.trail | row.lost;
        }
    }
    if (columns != 0) {
        extent.x = __builtin_ctzll(columns);
        extent.width = CELLS_WIDTH - __builtin_clzll(columns) - extent.x;
    }
    foresight.extent = extent;
}

/* An explosion is told as soon as it is seen. */
static void show_verdict(enum verdict verdict) {
    const bool known = forecast.done || verdict >= VERDICT_EXPLODES;
    if (verdict >= VERDICT_EXPLODES && foresight.verdict < VERDICT_EXPLODES) {
        sound_play(EFFECT_WARN);
    }
    foresight.verdict = known ? verdict : VERDICT_NONE;
    foresight.thinking = !known && ghost.age > 0;
    foresight.sensors = (uint16_t)forecast_sensors(&forecast);
}

static void think(const struct game *game) {
    const uint32_t work_by = WORK_BY - game_level(game)->height * (uint32_t)ROW_CYCLES;
    if (!ghost.started) {
        if (meter_cycles() > work_by) {
            return;
        }
        forecast_start(&forecast, game);
        ghost.started = true;
    }
    if (ghost.age < ghost.due) {
        while (!forecast.done &&
               (meter_cycles() < work_by ||
                (meter_cycles() < LIGHT_WORK_BY && forecast_work_is_light(&forecast)))) {
            forecast_work(&forecast);
        }
    }
    if ((forecast.done || ghost.age >= ghost.due) && meter_cycles() < SHOW_BY) {
        const enum verdict verdict = forecast_verdict(&forecast);
        show_cells(game, verdict);
        show_verdict(verdict);
        ghost.final = forecast.done;
        ghost.due = ghost.age + (ghost.age == 0 ? PATIENCE : GROW_EVERY);
    }
    ghost.age++;
}

void foresight_work(const struct game *game, uint32_t clock) {
    signs_draw(DRAW_BY);
    if (game->hand.aiming && !ghost.final) {
        think(game);
        signs_draw(DRAW_BY);
    }
    const bool danger = ghost.outlining || foresight.verdict >= VERDICT_EXPLODES;
    const enum mood safe = foresight.verdict >= VERDICT_SENSOR ? MOOD_GOOD : MOOD_CALM;
    signs_color(danger ? MOOD_DANGER : safe, clock);
}
