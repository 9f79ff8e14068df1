/* firefly-solve LEVEL: prints a recording that wins the level unhurt, or fails and says where.
 *
 * It goes to the nearest spark or ring that it can reach, again and again, and last to the exit.
 * From each ring it launches the glider that opens up most of the cave. */
#include "level_file.h"
#include "recording.h"
#include "route.h"
#include "tools/finish.h"

#include <stdlib.h>

enum { RING_REACH = CELL * GLOW_SUBPX / 2 };

struct attempt {
    struct game game;
    struct recording recording;
    uint32_t rings_used;
};

static void hold(struct attempt *attempt, uint16_t pad, int32_t frames) {
    struct recording *recording = &attempt->recording;
    for (; frames > 0 && attempt->game.outcome == OUTCOME_PLAYING; frames--) {
        if (recording->frames == GAME_FRAMES_MAX) {
            attempt->game.outcome = OUTCOME_LOST;
            return;
        }
        recording->pads[recording->frames++] = pad;
        game_step(&attempt->game, pad);
    }
}

static void measure_from_fly(struct distances *distances, const struct game *game) {
    const glow_subpx *at = game->fly.body.at;
    route_measure(distances, game,
                  (struct place){(uint8_t)cell_of(at[AXIS_X]), (uint8_t)cell_of(at[AXIS_Y])});
}

static int32_t room_after_launch(struct game game, uint16_t aim) {
    for (int32_t frame = 0; frame < FLY_CHARGE_FRAMES; frame++) {
        game_step(&game, aim | PAD_CHARGE);
    }
    game_step(&game, 0);
    struct distances distances;
    measure_from_fly(&distances, &game);
    int32_t room = 0;
    for (int32_t y = 0; y < LEVEL_HEIGHT_MAX; y++) {
        for (int32_t x = 0; x < LEVEL_WIDTH_MAX; x++) {
            room += distances.to[y][x] != ROUTE_UNREACHABLE;
        }
    }
    return room;
}

static void launch(struct attempt *attempt) {
    static const uint16_t aims[] = {KEY_RIGHT | KEY_UP, KEY_LEFT | KEY_UP, KEY_RIGHT | KEY_DOWN,
                                    KEY_LEFT | KEY_DOWN};
    uint16_t best = aims[0];
    for (size_t i = 1; i < sizeof aims / sizeof aims[0]; i++) {
        if (room_after_launch(attempt->game, aims[i]) > room_after_launch(attempt->game, best)) {
            best = aims[i];
        }
    }
    hold(attempt, best | PAD_CHARGE, FLY_CHARGE_FRAMES);
    hold(attempt, 0, 1);
}

/* Returns the index of the ring, if the goal is one, or else -1. */
static int32_t choose_goal(const struct attempt *attempt, struct goal *goal) {
    const struct game *game = &attempt->game;
    const struct level *level = game->life.level;
    struct distances distances;
    measure_from_fly(&distances, game);
    *goal = (struct goal){level->exit, EXIT_REACH, .last = true};
    int32_t ring = -1;
    int64_t best = INT64_MAX;
    for (int32_t i = 0; i < level->spark_count; i++) {
        const struct spark *spark = &level->sparks[i];
        const int64_t distance = distances.to[spark->at.y][spark->at.x];
        const int64_t cost = (distance == ROUTE_UNREACHABLE ? INT32_MAX : distance) +
                             (int64_t)spark->generation * ROUTE_UNREACHABLE;
        if (((game->gathered >> i) & 1) == 0 && cost < best) {
            best = cost;
            *goal = (struct goal){spark->at, SPARK_REACH, .generation = spark->generation};
        }
    }
    for (int32_t i = 0; i < level->ring_count; i++) {
        const uint16_t distance = distances.to[level->rings[i].y][level->rings[i].x];
        if (((attempt->rings_used >> i) & 1) == 0 && distance != ROUTE_UNREACHABLE &&
            distance < best) {
            best = distance;
            ring = i;
            *goal = (struct goal){level->rings[i], RING_REACH, .at_rest = true};
        }
    }
    return ring;
}

int main(int argc, char **argv) {
    static struct level level;
    static struct attempt attempt;
    if (argc != 2) {
        fputs("usage: firefly-solve LEVEL > RECORDING\n", stderr);
        return 2;
    }
    level_file_read(&level, argv[1]);
    if (level.endless) {
        fprintf(stderr, "%s: an endless level cannot be won\n", argv[1]);
        return EXIT_FAILURE;
    }
    game_start(&attempt.game, &level, 0);
    while (attempt.game.outcome != OUTCOME_WON) {
        struct goal goal;
        uint16_t pads[ROUTE_STEPS_MAX];
        const int32_t ring = choose_goal(&attempt, &goal);
        const int32_t steps = route_find(&attempt.game, &goal, pads);
        for (int32_t i = 0; i < steps; i++) {
            hold(&attempt, pads[i], ROUTE_HOLD);
        }
        if (ring >= 0) {
            attempt.rings_used |= 1U << ring;
            launch(&attempt);
        }
        if (steps == 0 || attempt.game.hurts > 0 || attempt.game.outcome == OUTCOME_LOST) {
            fprintf(stderr, "%s: found no safe way to map row %d, column %d\n", argv[1],
                    goal.at.y + 1, goal.at.x + 1);
            return EXIT_FAILURE;
        }
    }
    recording_write(&attempt.recording, stdout);
    return finish_printing(EXIT_SUCCESS);
}
