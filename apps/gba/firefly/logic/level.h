/* A cave as the game reads it. tools/level_file.c makes these from text. */
#ifndef FIREFLY_LEVEL_H
#define FIREFLY_LEVEL_H

#include "cells.h"

enum {
    CELL_SHIFT = 3,
    CELL = 1 << CELL_SHIFT, /* pixels */
    /* The outermost cells are never on screen, so the smallest cave is the screen and a rim. */
    LEVEL_WIDTH_MIN = 32,
    LEVEL_HEIGHT_MIN = 22,
    LEVEL_ID_MAX = 63,
    LEVEL_SPARKS_MAX = 12,
    LEVEL_MARKS_MAX = 16,
    LEVEL_DOORS = 6,
    LEVEL_PHASES_MAX = 3,
    LEVEL_NAME_MAX = 18,
    LEVEL_HINT_MAX = 44,
    LEVEL_HAND_MAX = 9,
    PHASE_SENSORS_MAX = 12,
    WORLD_LEVELS_MAX = 8,
    NO_DOOR = LEVEL_DOORS,
    REPLACES_NONE = -1
};

/* Of a second, on the clock that a level is timed by. */
enum { TENTHS_A_FRAME_Q16 = 10972 };

enum world { WORLD_MOSS, WORLD_CRYSTAL, WORLD_TIDE, WORLD_EMBER, WORLDS };

/* Frames from one beat of a world's music to the next. */
static inline int32_t world_beat(int32_t world) {
    static const uint8_t beats[WORLDS] = {24, 18, 12, 12};
    return beats[world];
}

enum sensor_kind {
    SENSOR_BUD,   /* on for good, once a cell has lived in it */
    SENSOR_PLATE, /* on while cells have lived in it for `wait` generations in a row */
    SENSOR_SHADE, /* on while none has for as long */
    SENSOR_HEART, /* on for good, once the machine in it has not come round for as long */
    SENSOR_NEST,  /* never on: a cell in it loses the level */
    SENSOR_KINDS
};

struct sensor {
    struct place at; /* its top left cell */
    uint8_t width, height;
    uint8_t kind;
    uint8_t door;  /* which is open while all its sensors are on; or NO_DOOR */
    uint8_t wait;  /* generations */
    uint8_t swing; /* how far a heart counts while its machine runs whole */
};

/* Whether a sensor covers any cell that is in `set`, but not in `except` if there is one. */
static inline bool sensor_covers(const struct sensor *sensor, const cells *set,
                                 const cells *except) {
    uint64_t any = 0;
    for (int32_t y = sensor->at.y; y < sensor->at.y + sensor->height; y++) {
        any |= except != NULL ? set->rows[y] & ~except->rows[y] : set->rows[y];
    }
    return any >> sensor->at.x << (CELLS_WIDTH - sensor->width) != 0;
}

/* Most levels have one. In a boss, the next begins when all of a phase's sensors are on. */
struct phase {
    cells seeds; /* the cells that it begins with */
    char hint[LEVEL_HINT_MAX + 1];
    uint8_t carry; /* the firefly begins it with at least so many cells in hand */
    uint8_t sensor_count;
    struct sensor sensors[PHASE_SENSORS_MAX];
};

struct level {
    cells rock;               /* stops the firefly and Life. All beyond the level's edge is rock */
    cells bounds;             /* the rock, and the grates, which stop only the firefly */
    cells doors[LEVEL_DOORS]; /* as rock, while they are shut */
    cells thorns;
    cells mist; /* no cell can be taken or placed in it */
    struct phase phases[LEVEL_PHASES_MAX];
    char name[LEVEL_NAME_MAX + 1];
    uint8_t id;      /* what the save knows it by */
    int8_t replaces; /* a place in a version 1 save, or REPLACES_NONE */
    uint8_t world;
    uint8_t beats; /* a generation */
    uint8_t width, height;
    uint8_t phase_count, spark_count, mark_count;
    uint8_t hand;   /* the most cells that the firefly can carry */
    uint16_t tools; /* bit t: it may place tools[t] */
    uint16_t par_frames;
    uint8_t fewest_cells;
    bool endless;
    struct place start, exit;
    struct place sparks[LEVEL_SPARKS_MAX];
    struct place marks[LEVEL_MARKS_MAX];  /* good places for a cell, shown to a newcomer */
    uint8_t mark_phases[LEVEL_MARKS_MAX]; /* bit p: the mark is on phase p's map */
};

static inline bool level_is_boss(const struct level *level) {
    return level->phase_count > 1;
}

/* The middle of a column or row of cells. */
static inline glow_subpx cell_centre(int32_t cell) {
    return (cell * CELL + CELL / 2) * GLOW_SUBPX;
}

static inline int32_t cell_of(glow_subpx position) {
    return position >> (CELL_SHIFT + 8);
}

#endif
