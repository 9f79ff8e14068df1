#include "leeway.h"

enum { SHIFT = 2, MOMENTS = 8, PATIENCE = 30 /* generations more than the recording took */ };

struct move {
    struct game before, after; /* Life's wait */
    struct game next;          /* at the next move, or the win */
    int32_t generations;       /* until then */
};

static enum verdict verdict_of(const struct game *before, const struct game *after) {
    static struct forecast forecast;
    forecast_follow(&forecast, before, EVENT_AIM);
    forecast_follow(&forecast, after, EVENT_PLACE);
    while (!forecast.done) {
        forecast_step(&forecast);
    }
    return forecast_verdict(&forecast);
}

/* Makes the move's changes in another place. Returns whether each of them can be made there. */
static bool make_again(struct room *room, const struct move *move, int32_t dx, int32_t dy) {
    const cells *before = life_now(&move->before.room.life);
    const cells *after = life_now(&move->after.room.life);
    for (int32_t y = 0; y < CELLS_HEIGHT; y++) {
        for (uint64_t row = before->rows[y] ^ after->rows[y]; row != 0; row &= row - 1) {
            const int32_t x = __builtin_ctzll(row);
            if (cells_has(&room->walls, x + dx, y + dy) ||
                cells_has(&room->life.level->mist, x + dx, y + dy) ||
                cells_has(life_now(&room->life), x + dx, y + dy) != cells_has(before, x, y)) {
                return false;
            }
            cells_flip(life_edit(&room->life), x + dx, y + dy);
        }
    }
    life_foresee(&room->life);
    return true;
}

static bool has_way(const struct room *room, struct place from, struct place to) {
    cells walls = room->walls;
    cells reached = {{0}};
    for (int32_t y = 0; y < CELLS_HEIGHT; y++) {
        walls.rows[y] |= life_now(&room->life)->rows[y] & life_next(&room->life)->rows[y];
    }
    cells_flip(&reached, from.x, from.y);
    cells_flood(&reached, &walls);
    return cells_has(&reached, to.x, to.y);
}

static bool has_come_to(const struct room *room, const struct move *move) {
    const struct room *goal = &move->next.room;
    return room->phase == goal->phase && room->beaten >= goal->beaten &&
           (goal->sensors_on & ~room->sensors_on) == 0 &&
           has_way(room, move->before.hand.centre, body_cell(&move->next.fly.body));
}

static bool works(const struct move *move, enum verdict verdict, int32_t dx, int32_t dy,
                  int32_t delay) {
    struct game before = move->before;
    while (delay-- > 0) {
        room_advance(&before.room);
    }
    struct game after = before;
    after.hand.touched = true;
    if (!make_again(&after.room, move, dx, dy) || verdict_of(&before, &after) != verdict) {
        return false;
    }
    bool came = false;
    for (int32_t i = 0; i < move->generations || (!came && i < move->generations + PATIENCE); i++) {
        room_advance(&after.room);
        came = came || (i >= move->generations / 2 && has_come_to(&after.room, move));
    }
    return came && !after.room.spoilt;
}

static struct leeway measure(const struct move *move) {
    enum { SIDE = 2 * SHIFT + 1 };
    struct leeway leeway = {move->after.hand.cursor, verdict_of(&move->before, &move->after), 0, 0};
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        leeway.places += works(move, leeway.verdict, i % SIDE - SHIFT, i / SIDE - SHIFT, 0);
    }
    for (int32_t delay = 0; delay < MOMENTS; delay++) {
        leeway.moments += works(move, leeway.verdict, 0, 0, delay);
    }
    return leeway;
}

int32_t leeway_measure(struct leeway *leeways, const struct level *level,
                       const struct recording *recording) {
    static struct move move;
    struct game game;
    int32_t count = 0;
    bool moved = false;
    game_start(&game, level, 0);
    for (int32_t frame = 0; frame < recording->frames && count < LEEWAY_MOVES_MAX; frame++) {
        const uint32_t events = game_step(&game, recording->pads[frame]);
        move.generations += (events & EVENT_GENERATION) != 0;
        if ((events & (EVENT_AIM | EVENT_WIN)) != 0 && moved) {
            move.next = game;
            leeways[count++] = measure(&move);
            moved = false;
        }
        if ((events & EVENT_AIM) != 0) {
            move.before = game;
            move.generations = 0;
        } else if ((events & EVENTS_MOVE) != 0) {
            move.after = game;
            moved = true;
        }
    }
    return count;
}
