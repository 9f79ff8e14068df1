#include "history.h"

enum { JUST_LEFT = 75 /* frames */ };

static struct game *spare(struct history *history) {
    return &history->moments[(history->latest + 1) % HISTORY_SLOTS];
}

static void keep_spare(struct history *history) {
    history->latest = (uint8_t)((history->latest + 1) % HISTORY_SLOTS);
    history->count = (uint8_t)(history->count + (history->count < HISTORY_SLOTS - 1));
    history->aimed = false;
}

void history_start(struct history *history, const struct game *game) {
    history->count = 0;
    *spare(history) = *game;
    keep_spare(history);
}

void history_follow(struct history *history, const struct game *game, uint32_t events) {
    if ((events & EVENT_AIM) != 0) {
        *spare(history) = *game;
        spare(history)->hand.aiming = false;
        history->aimed = true;
    } else if ((events & EVENTS_MOVE) != 0 && history->aimed) {
        keep_spare(history);
    } else if ((events & (EVENT_SPARK | EVENT_PHASE_ENDS)) != 0 &&
               game->outcome == OUTCOME_PLAYING) {
        *spare(history) = *game;
        keep_spare(history);
    }
}

void history_rewind(struct history *history, struct game *game) {
    const struct game *latest = &history->moments[history->latest];
    if (history->count > 1 && game->cells_changed == latest->cells_changed &&
        game->frames - latest->frames < JUST_LEFT) {
        history->latest = (uint8_t)((history->latest + HISTORY_SLOTS - 1) % HISTORY_SLOTS);
        history->count--;
    }
    *game = history->moments[history->latest];
    history->aimed = false;
}
