#include "history.h"

enum { JUST_LEFT = 75 /* frames */ };

static void fill_spare(struct history *history, const struct game *game) {
    struct game *spare = &history->moments[(history->latest + 1) % HISTORY_SLOTS];
    *spare = *game;
    spare->hand.aiming = false;
}

static void keep_spare(struct history *history, uint8_t just_left) {
    history->latest = (uint8_t)((history->latest + 1) % HISTORY_SLOTS);
    history->count = (uint8_t)(history->count + (history->count < HISTORY_SLOTS - 1));
    history->just_left = just_left;
    history->aimed = false;
}

void history_start(struct history *history, const struct game *game) {
    history->count = 0;
    fill_spare(history, game);
    keep_spare(history, JUST_LEFT);
}

void history_follow(struct history *history, const struct game *game, uint32_t events) {
    if (game->outcome != OUTCOME_PLAYING) {
        return;
    }
    history->just_left = (uint8_t)(history->just_left - (history->just_left > 0));
    if ((events & (EVENT_SPARK | EVENT_PHASE_ENDS)) != 0) {
        fill_spare(history, game);
        keep_spare(history, JUST_LEFT);
    }
    if ((events & EVENT_AIM) != 0) {
        fill_spare(history, game);
        history->aimed = true;
    } else if ((events & EVENTS_MOVE) != 0 && history->aimed) {
        keep_spare(history, 0);
    }
}

static bool drop_latest(struct history *history) {
    if (history->count == 1) {
        return false;
    }
    history->latest = (uint8_t)((history->latest + HISTORY_SLOTS - 1) % HISTORY_SLOTS);
    history->count--;
    return true;
}

/* With no cell changed since, Life would do the same again. A phase is a fresh start. */
static bool leads_to(const struct game *moment, const struct game *game) {
    return moment->cells_changed == game->cells_changed && moment->room.interlude == 0;
}

void history_rewind(struct history *history, struct game *game, enum prospect prospect) {
    const bool stuck =
        game->room.spoilt || (game->outcome == OUTCOME_PLAYING && prospect != PROSPECT_OPEN);
    if (history->just_left > 0) {
        drop_latest(history);
    }
    while (stuck && leads_to(&history->moments[history->latest], game) && drop_latest(history)) {
    }
    *game = history->moments[history->latest];
    history->just_left = JUST_LEFT;
    history->aimed = false;
}
