#include "game.h"

#include "endless.h"

#include <string.h>

static void count_up(uint16_t *count, int32_t by, int32_t most) {
    *count = (uint16_t)(*count + by < most ? *count + by : most);
}

void game_start(struct game *game, const struct level *level, uint32_t seed) {
    memset(game, 0, sizeof *game);
    memcpy(game->sparks, level->sparks, sizeof game->sparks);
    game->random = seed;
    game->hand.carried = level->phases[0].carry;
    fly_start(&game->fly, level);
    room_start(&game->room, level);
    if (level->endless) {
        endless_start(game);
    }
}

void game_resume(struct game *game, int32_t beat_frame) {
    life_find_beat(&game->room.life, beat_frame);
    game->fly.held |= PAD_DASH;
}

bool game_exit_open(const struct game *game) {
    const struct level *level = game_level(game);
    return !level->endless && game->score == level->spark_count &&
           game->room.beaten == level_is_boss(level);
}

static uint32_t gather(struct game *game) {
    const struct level *level = game_level(game);
    uint32_t events = 0;
    for (int32_t i = 0; i < level->spark_count; i++) {
        if (game_spark_shows(game, i) && fly_near(&game->fly, game->sparks[i], SPARK_REACH)) {
            game->gathered |= (uint16_t)(1U << i);
            count_up(&game->score, 1, UINT16_MAX);
            events |= EVENT_SPARK | (level->endless ? endless_reward(game) : 0);
        }
    }
    return events;
}

/* The firefly hovers, and nothing harms it. */
static uint32_t aim(struct game *game, uint16_t pad) {
    struct hand *hand = &game->hand;
    uint32_t events = 0;
    fly_halt(&game->fly);
    if (hand->aiming) {
        events = hand_step(hand, &game->fly, &game->room, pad);
    } else if (game->room.life.frames_left == 0) {
        hand_aim(hand, &game->fly, &game->room);
        events = EVENT_AIM;
    }
    game->fly.held = pad;
    if ((events & EVENTS_MOVE) != 0) {
        count_up(&game->cells_changed, hand->touched ? tools[hand->tool].count : -1, UINT16_MAX);
    }
    return events;
}

static uint32_t fly(struct game *game, uint16_t pad) {
    const uint32_t events =
        fly_step(&game->fly, &game->room, pad) | (game->hand.aiming ? EVENT_RELEASE : 0);
    game->hand.aiming = false;
    count_up(&game->hurts, (events & EVENTS_HURT) != 0, UINT16_MAX);
    count_up(&game->fruitless, 1, UINT16_MAX);
    return game->fly.health > 0 ? events | gather(game) : events;
}

static void note_progress(struct game *game, uint32_t events) {
    const uint8_t carry = room_phase(&game->room)->carry;
    if ((events & EVENT_PHASE_BEGINS) != 0) {
        game->hand.carried = game->hand.carried < carry ? carry : game->hand.carried;
        game->sensors_seen = 0;
    }
    if ((events & (EVENT_SPARK | EVENT_PHASE_ENDS | EVENT_PHASE_BEGINS)) != 0 ||
        (game->room.sensors_on & ~game->sensors_seen) != 0) {
        game->fruitless = 0;
    }
    game->sensors_seen |= game->room.sensors_on;
}

static uint32_t judge(struct game *game) {
    if (game->fly.health == 0 || game->room.spoilt) {
        game->outcome = OUTCOME_LOST;
    } else if (game_exit_open(game) && fly_near(&game->fly, game_level(game)->exit, EXIT_REACH)) {
        game->outcome = OUTCOME_WON;
    } else {
        return 0;
    }
    fly_halt(&game->fly);
    game->hand.aiming = false;
    return game->outcome == OUTCOME_WON ? EVENT_WIN : EVENT_LOSE;
}

uint32_t game_step(struct game *game, uint16_t pad) {
    if (game->outcome != OUTCOME_PLAYING) {
        return room_tick(&game->room, PACE_BEAT);
    }
    const bool was_open = game_exit_open(game);
    const bool aims = (pad & PAD_AIM) != 0;
    const enum pace in_flight = (pad & PAD_HURRY) != 0 ? PACE_HURRY : PACE_BEAT;
    uint32_t events = room_tick(&game->room, aims ? PACE_WAIT : in_flight);
    count_up(&game->frames, 1, GAME_FRAMES_MAX);
    if (game_level(game)->endless) {
        endless_step(game, events);
    }
    events |= aims ? aim(game, pad) : fly(game, pad);
    note_progress(game, events);
    return events | (game_exit_open(game) && !was_open ? EVENT_EXIT_OPENS : 0) | judge(game);
}
