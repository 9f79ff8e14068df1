#include "forecast.h"

#include <string.h>

/* A generation is wild if the move's cells reach new ground, and so many of them are dying. A hive
 * that blooms has at most seven of those. */
enum { WILD_DYING = 12, WILD_GENERATIONS = 15 };

enum { PART_WITHOUT, PART_WITH, PART_COMPARE };
enum { RESTED = 2 /* generations */ };

const char *const verdict_texts[VERDICTS] = {[VERDICT_NONE] = "",
                                             [VERDICT_FADES] = "Dies away",
                                             [VERDICT_HEALS] = "Heals",
                                             [VERDICT_CLEARS] = "Clears",
                                             [VERDICT_LIVES] = "Lives on",
                                             [VERDICT_MOVES] = "Travels",
                                             [VERDICT_SENSOR] = "Lights a sensor",
                                             [VERDICT_OPENS] = "Opens the way!",
                                             [VERDICT_SAVES] = "Saves the nest!",
                                             [VERDICT_EXPLODES] = "Explodes!",
                                             [VERDICT_BLAST] = "Works, but explodes!",
                                             [VERDICT_DOOMED] = "Nest still in peril",
                                             [VERDICT_NEST] = "Harms the nest!"};

void forecast_aim(struct forecast *forecast, const struct game *game) {
    forecast->before = game->room;
}

void forecast_start(struct forecast *forecast, const struct game *game) {
    const enum touch touch = hand_touch(&game->hand, &game->fly, &game->room);
    forecast->with = game->room;
    forecast->without = forecast->before;
    if (!game->hand.touched && (touch == TOUCH_TAKE || touch == TOUCH_PLACE)) {
        hand_change(&game->hand, &forecast->with.life);
    }
    uint64_t placed = 0;
    uint64_t taken = 0;
    for (int32_t y = 0; y < CELLS_HEIGHT; y++) {
        const uint64_t with = life_now(&forecast->with.life)->rows[y];
        const uint64_t without = life_now(&forecast->without.life)->rows[y];
        placed |= forecast->trail.rows[y] = forecast->gained.rows[y] = with & ~without;
        taken |= without & ~with;
    }
    forecast->gains_with = (struct gains){game->room.sensors_on, game->room.doors_open, false};
    forecast->gains_without = forecast->gains_with;
    forecast->generations = forecast->unsettled = 0;
    forecast->moved = (placed | taken) != 0;
    forecast->took = taken != 0;
    forecast->wild = forecast->rested = 0;
    forecast->part = PART_WITHOUT;
    forecast->rejoined = false;
    forecast->done = !forecast->moved;
}

void forecast_follow(struct forecast *forecast, const struct game *game, uint32_t events) {
    if ((events & EVENT_AIM) != 0) {
        forecast_aim(forecast, game);
    }
    if ((events & (EVENT_AIM | EVENT_CURSOR | EVENTS_MOVE)) != 0) {
        forecast_start(forecast, game);
    }
}

static void compare(struct forecast *forecast) {
    const uint32_t *with = life_now(&forecast->with.life)->words;
    const uint32_t *next = life_next(&forecast->with.life)->words;
    const uint32_t *without = life_now(&forecast->without.life)->words;
    const int32_t words = 2 * forecast->with.life.level->height;
    int32_t dying = 0;
    uint32_t fresh = 0;
    forecast->rejoined = true;
    memset(&forecast->gained, 0, sizeof forecast->gained);
    for (int32_t i = 0; i < words; i++) {
        if (with[i] != without[i]) {
            const uint32_t word = with[i] & ~without[i];
            fresh |= word & ~forecast->trail.words[i];
            forecast->gained.words[i] = word;
            forecast->trail.words[i] |= word;
            forecast->rejoined = false;
            dying += __builtin_popcount(word & ~next[i]);
        }
    }
    forecast->unsettled = fresh != 0 ? forecast->generations : forecast->unsettled;
    forecast->wild = (uint8_t)(forecast->wild + (dying >= WILD_DYING && fresh != 0));
}

static void advance(struct room *room, struct gains *gains) {
    gains->phase |= (room_advance(room) & EVENT_PHASE_ENDS) != 0;
    gains->sensors |= room->sensors_on;
    gains->doors |= room->doors_open;
}

/* Once the room has rested in both its generations, it only goes from one to the other. */
static void advance_without(struct forecast *forecast) {
    if (forecast->rested == RESTED) {
        forecast->without.life.present ^= 1U;
    } else {
        advance(&forecast->without, &forecast->gains_without);
        forecast->rested = (uint8_t)(room_at_rest(&forecast->without) ? forecast->rested + 1 : 0);
    }
}

static bool is_over(const struct forecast *forecast) {
    const bool alike = forecast->rejoined && memcmp(forecast->with.counts, forecast->without.counts,
                                                    sizeof forecast->with.counts) == 0;
    return forecast->generations == FORECAST_GENERATIONS || alike || forecast->gains_with.phase ||
           forecast->gains_without.phase || forecast->with.spoilt ||
           (forecast->rested > 0 && room_at_rest(&forecast->with));
}

/* The future without the move goes first, so that nothing is blamed on the move too soon. */
void forecast_work(struct forecast *forecast) {
    if (forecast->done) {
        return;
    }
    if (forecast->part == PART_WITHOUT) {
        advance_without(forecast);
    } else if (forecast->part == PART_WITH) {
        advance(&forecast->with, &forecast->gains_with);
    } else {
        forecast->generations++;
        compare(forecast);
        forecast->done = is_over(forecast);
    }
    forecast->part = (uint8_t)(forecast->part == PART_COMPARE ? PART_WITHOUT : forecast->part + 1);
}

/* A sensor turns only at the end of its count, or when the cells under it change. */
static bool may_turn(const struct room *room, int32_t index) {
    const struct sensor *sensor = &room_phase(room)->sensors[index];
    const int32_t count = room->counts[index];
    if (count + 1 < sensor->wait) {
        return false;
    }
    uint64_t changes = 0;
    for (int32_t y = sensor->at.y; y < sensor->at.y + sensor->height; y++) {
        changes |= life_now(&room->life)->rows[y] ^ life_next(&room->life)->rows[y];
    }
    return (count > 0 && count < sensor->wait) ||
           changes >> sensor->at.x << (CELLS_WIDTH - sensor->width) != 0;
}

bool forecast_work_is_light(const struct forecast *forecast) {
    if (forecast->part == PART_COMPARE ||
        (forecast->part == PART_WITHOUT && forecast->rested == RESTED)) {
        return true;
    }
    const struct room *room = forecast->part == PART_WITH ? &forecast->with : &forecast->without;
    bool light = forecast->generations > 0 && room->life.generation > 0 && room->interlude == 0;
    for (int32_t i = 0; i < room_phase(room)->sensor_count && light; i++) {
        light = !may_turn(room, i);
    }
    return light;
}

void forecast_step(struct forecast *forecast) {
    do {
        forecast_work(forecast);
    } while (forecast->part != PART_WITHOUT);
}

uint32_t forecast_sensors(const struct forecast *forecast) {
    if (forecast->gains_without.phase) {
        return 0;
    }
    return (forecast->gains_with.phase ? UINT16_MAX : forecast->with.sensors_on) &
           ~(uint32_t)forecast->gains_without.sensors;
}

enum verdict forecast_verdict(const struct forecast *forecast) {
    enum { STIRRING = 4 /* generations: a glider reaches a new cell at least so often */ };
    if (!forecast->moved) {
        return VERDICT_NONE;
    }
    if (forecast->with.spoilt) {
        return forecast->without.spoilt ? VERDICT_DOOMED : VERDICT_NEST;
    }
    const struct gains *with = &forecast->gains_with;
    const struct gains *without = &forecast->gains_without;
    const bool opens = with->phase > without->phase || (with->doors & ~without->doors) != 0;
    const bool works = opens || forecast_sensors(forecast) != 0;
    if (forecast->wild >= WILD_GENERATIONS) {
        return works ? VERDICT_BLAST : VERDICT_EXPLODES;
    }
    if (forecast->without.spoilt) {
        return VERDICT_SAVES;
    }
    if (works) {
        return opens ? VERDICT_OPENS : VERDICT_SENSOR;
    }
    if (forecast->rejoined) {
        return forecast->took ? VERDICT_HEALS : VERDICT_FADES;
    }
    const glow_grid gained = cells_grid(&forecast->gained);
    if (glow_grid_population(&gained) == 0) {
        return VERDICT_CLEARS;
    }
    const bool stirs =
        forecast->with.life.calm == 0 && forecast->generations - forecast->unsettled < STIRRING;
    return stirs ? VERDICT_MOVES : VERDICT_LIVES;
}

uint64_t forecast_lost(const struct forecast *forecast, int32_t y) {
    const struct life *with = &forecast->with.life;
    return life_now(&forecast->before.life)->rows[y] & ~life_now(with)->rows[y] &
           life_now(&forecast->without.life)->rows[y];
}
