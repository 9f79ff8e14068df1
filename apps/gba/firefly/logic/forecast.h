/* What the ghost shows: the room's future with the move that is being aimed, against its future
 * without. The move is all that has been changed since Life began to wait, and the touch that the
 * cursor offers. It is worked out a generation at a time, and can be read at any point. */
#ifndef FIREFLY_FORECAST_H
#define FIREFLY_FORECAST_H

#include "state.h"

/* A whole number of periods of nearly every machine. */
enum { FORECAST_GENERATIONS = 120 };

/* Later ones matter more. */
enum verdict {
    VERDICT_NONE,     /* there is no move to foresee */
    VERDICT_FADES,    /* what is placed dies, and all is as it was */
    VERDICT_HEALS,    /* what is taken or harmed comes back */
    VERDICT_CLEARS,   /* cells go, and none are left in their place */
    VERDICT_LIVES,    /* new cells stay, still or blinking */
    VERDICT_MOVES,    /* new cells are still on their way, or stirring */
    VERDICT_SENSOR,   /* a sensor is on at the end that would never have been */
    VERDICT_OPENS,    /* a door opens, or a phase ends, that would not have */
    VERDICT_SAVES,    /* a nest is spared that would not have been */
    VERDICT_EXPLODES, /* it runs wild */
    VERDICT_BLAST,    /* it runs wild, and does one of those two */
    VERDICT_DOOMED,   /* a nest is spoilt with it or without */
    VERDICT_NEST,     /* it spoils a nest */
    VERDICTS
};

/* As the player is told. */
extern const char *const verdict_texts[VERDICTS];

/* What has come about in one of the two futures, at any time. */
struct gains {
    uint16_t sensors;
    uint8_t doors;
    bool phase;
};

struct forecast {
    struct room before; /* as it was when Life began to wait */
    struct room with, without;
    cells trail;  /* where there has been a cell only because of the move */
    cells gained; /* where there is one now */
    struct gains gains_with, gains_without;
    uint8_t generations;
    uint8_t unsettled; /* the last generation in which the trail grew */
    uint8_t wild;      /* generations */
    uint8_t rested;    /* generations in a row for which `without` has been at rest */
    uint8_t part;      /* of the next generation, as forecast_work() goes through them */
    bool moved, took, rejoined, done;
};

/* Call it after each frame of play. It starts afresh when the move has changed. */
void forecast_follow(struct forecast *forecast, const struct game *game, uint32_t events);

/* Its two halves, for a caller whose time is short. The first must follow EVENT_AIM at once. */
void forecast_aim(struct forecast *forecast, const struct game *game);
void forecast_start(struct forecast *forecast, const struct game *game);

/* Looks one generation further, unless it is done. */
void forecast_step(struct forecast *forecast);

/* Does a part of that, for a caller whose time is short. */
void forecast_work(struct forecast *forecast);

/* Whether the next part is sure to move no door and end no phase, which would make it slow. */
bool forecast_work_is_light(const struct forecast *forecast);

/* Those that are on by now, and never would have been; all of them if the move ends a phase. */
uint32_t forecast_sensors(const struct forecast *forecast);

enum verdict forecast_verdict(const struct forecast *forecast);

/* The cells of row y, of those that were there before the move, that it does away with. */
uint64_t forecast_lost(const struct forecast *forecast, int32_t y);

#endif
