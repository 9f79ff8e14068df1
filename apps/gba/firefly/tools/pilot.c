#include "pilot.h"

enum { IN_CELL = CELL * GLOW_SUBPX / 2, NEARBY = 4 * CELL * GLOW_SUBPX };

static uint32_t hold(struct pilot *pilot, uint16_t pad, int32_t frames) {
    struct recording *recording = &pilot->recording;
    uint32_t events = 0;
    for (; frames > 0 && pilot->game.outcome == OUTCOME_PLAYING; frames--) {
        if (recording->frames == GAME_FRAMES_MAX) {
            pilot->game.outcome = OUTCOME_LOST;
            break;
        }
        recording->pads[recording->frames++] = pad;
        events |= game_step(&pilot->game, pad);
    }
    return events;
}

bool pilot_fly(struct pilot *pilot, const struct goal *goal) {
    uint16_t pads[ROUTE_STEPS_MAX];
    const int32_t steps = route_find(&pilot->game, goal, pads);
    for (int32_t i = 0; i < steps; i++) {
        hold(pilot, pads[i], ROUTE_HOLD);
    }
    return steps > 0 && pilot->game.outcome != OUTCOME_LOST;
}

/* The frames for which a still firefly can hurry through so many generations; 0 if it is unsafe. */
static int32_t frames_to_hurry(struct game game, int32_t generations) {
    int32_t frames = 0;
    for (; generations > 0; frames++) {
        generations -= (game_step(&game, PAD_HURRY) & EVENT_GENERATION) != 0;
        if (!route_is_safe(&game.fly, &game.room)) {
            return 0;
        }
    }
    return frames;
}

bool pilot_wait(struct pilot *pilot, int32_t generations, int32_t cycle) {
    enum { UNHURRIED = 2 /* generations at the end, in which to take aim */ };
    const struct game before = pilot->game;
    const int32_t recorded = pilot->recording.frames;
    const int32_t hurried = generations - (cycle > 0 ? UNHURRIED : 0);
    const int32_t frames = frames_to_hurry(before, hurried);
    struct goal goal = {body_cell(&before.fly.body), cycle > 0 ? IN_CELL : NEARBY,
                        generations - hurried, cycle, false};
    hold(pilot, PAD_HURRY, frames);
    if (frames > 0 && pilot_fly(pilot, &goal)) {
        return true;
    }
    pilot->game = before;
    pilot->recording.frames = recorded;
    goal.generations = generations;
    return pilot_fly(pilot, &goal);
}

bool pilot_finish(struct pilot *pilot) {
    const struct game *game = &pilot->game;
    const struct level *level = game_level(game);
    bool flies = true;
    while (flies && game->score < level->spark_count) {
        struct distances distances;
        cells obstacles;
        struct goal goal = {.reach = SPARK_REACH};
        int32_t nearest = INT32_MAX;
        route_obstacles(&obstacles, &game->room);
        route_measure(&distances, &obstacles, body_cell(&game->fly.body));
        for (int32_t i = 0; i < level->spark_count; i++) {
            const int32_t distance = distances.to[level->sparks[i].y][level->sparks[i].x];
            if (game_spark_shows(game, i) && distance < nearest) {
                nearest = distance;
                goal.at = level->sparks[i];
            }
        }
        flies = pilot_fly(pilot, &goal);
    }
    if (flies && game->outcome == OUTCOME_PLAYING) {
        pilot_fly(pilot, &(struct goal){level->exit, EXIT_REACH, .last = true});
    }
    return game->outcome == OUTCOME_WON;
}

static uint32_t tap(struct pilot *pilot, int32_t keys) {
    return hold(pilot, (uint16_t)(PAD_AIM | keys), ROUTE_HOLD / 2) |
           hold(pilot, PAD_AIM, ROUTE_HOLD / 2);
}

static int32_t toward(int32_t from, int32_t to, int32_t less, int32_t more) {
    if (from == to) {
        return 0;
    }
    return to < from ? less : more;
}

bool pilot_aim(struct pilot *pilot, struct place at, int32_t tool) {
    const struct hand *hand = &pilot->game.hand;
    if (!hand->aiming) {
        hold(pilot, PAD_AIM, 2 * ROUTE_HOLD);
    }
    for (int32_t taps = 0; taps < TOOLS && hand->tool != tool; taps++) {
        tap(pilot, toward(hand->tool, tool, KEY_L, KEY_R));
    }
    for (bool moves = true; moves;) {
        const int32_t keys = toward(hand->cursor.x, at.x, KEY_LEFT, KEY_RIGHT) |
                             toward(hand->cursor.y, at.y, KEY_UP, KEY_DOWN);
        moves = keys != 0 && (tap(pilot, keys) & EVENT_CURSOR) != 0;
    }
    return hand->tool == tool && hand->cursor.x == at.x && hand->cursor.y == at.y;
}

void pilot_touch(struct pilot *pilot) {
    tap(pilot, PAD_TOUCH);
}
