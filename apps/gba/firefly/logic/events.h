/* What happened in a frame, a bit each. */
#ifndef FIREFLY_EVENTS_H
#define FIREFLY_EVENTS_H

enum {
    EVENT_GENERATION = 1 << 0,
    EVENT_DASH = 1 << 1,
    EVENT_BURN = 1 << 2,
    EVENT_THORN = 1 << 3,
    EVENT_HEAL = 1 << 4,
    EVENT_AIM = 1 << 5,    /* Life has come to rest, and the cursor is out */
    EVENT_CURSOR = 1 << 6, /* it has moved, or has another tool */
    EVENT_TAKE = 1 << 7,
    EVENT_PLACE = 1 << 8,
    EVENT_REFUSE = 1 << 9,
    EVENT_RELEASE = 1 << 10, /* the cursor is put away, and Life goes on */
    EVENT_SENSOR_ON = 1 << 11,
    EVENT_SENSOR_OFF = 1 << 12,
    EVENT_DOOR_OPENS = 1 << 13,
    EVENT_DOOR_SHUTS = 1 << 14,
    EVENT_NEST = 1 << 15,
    EVENT_PHASE_ENDS = 1 << 16, /* also a boss's last */
    EVENT_PHASE_BEGINS = 1 << 17,
    EVENT_SPARK = 1 << 18,
    EVENT_EXIT_OPENS = 1 << 19,
    EVENT_WIN = 1 << 20,
    EVENT_LOSE = 1 << 21,

    EVENTS_HURT = EVENT_BURN | EVENT_THORN,
    EVENTS_MOVE = EVENT_TAKE | EVENT_PLACE,
    EVENTS_CELLS = EVENT_GENERATION | EVENTS_MOVE /* the cells are not what they were */
};

#endif
