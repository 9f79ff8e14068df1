/* All that goes on in a cave without the firefly: Life, the sensors that answer to it, the doors
 * that answer to them, and a boss's phases. It can be copied. */
#ifndef FIREFLY_ROOM_H
#define FIREFLY_ROOM_H

#include "events.h"
#include "life.h"

struct room {
    struct life life;
    cells walls;                       /* rock, grates and shut doors */
    uint8_t counts[PHASE_SENSORS_MAX]; /* generations towards each sensor's wait */
    uint16_t sensors_on;
    uint8_t doors_open;
    uint8_t doors_kept; /* those that an earlier phase left open */
    uint8_t phase;
    uint8_t interlude; /* generations until its seeds are planted; nothing lives meanwhile */
    bool beaten;       /* the boss's last phase is over */
    bool spoilt;       /* a cell has lived in a nest */
};

static inline const struct phase *room_phase(const struct room *room) {
    return &room->life.level->phases[room->phase];
}

/* A mark shows in its own phase, while no cell lives on it. */
static inline bool room_mark_shows(const struct room *room, int32_t index) {
    const struct level *level = room->life.level;
    return ((level->mark_phases[index] >> room->phase) & 1) != 0 &&
           !cells_has(life_now(&room->life), level->marks[index].x, level->marks[index].y);
}

void room_start(struct room *room, const struct level *level);

/* Each returns EVENT_ bits: of a frame, and of a whole generation completed at once. Sensors see
 * only what Life has made, so a cell that is placed on one counts if it survives. */
uint32_t room_tick(struct room *room, enum pace pace);
uint32_t room_advance(struct room *room);

/* Whether nothing more will happen by itself: all is still or blinking, no door has just moved,
 * and no sensor is part way through its wait. */
bool room_at_rest(const struct room *room);

#endif
