/* A square of cells, one bit each, and the step that makes its next generation. */
#ifndef UNIVERSE_TILE_H
#define UNIVERSE_TILE_H

#include "formats/rule.h"

#define TILE_SIDE 32
#define TILE_LEVEL 5 /* its side is 2 to this power */
#define TILE_PLANES_MAX 9

/* Straight after a step, the generation before it can be read too. */
enum moment { MOMENT_LATEST, MOMENT_BEFORE };

/* Opposite sides add up to SIDES - 1. */
enum side { NORTH_WEST, NORTH, NORTH_EAST, WEST, EAST, SOUTH_WEST, SOUTH, SOUTH_EAST, SIDES };

/* The way to a side: -1, 0 or 1. */
static inline int side_x(int side) {
    return (side + (side >= EAST)) % 3 - 1;
}

static inline int side_y(int side) {
    return (side + (side >= EAST)) / 3 - 1;
}

/* Holds two generations, the even and the odd one. A tile that is not stepped so has period 2,
 * which is right for as long as neither it nor the rim around it differs from two steps before. */
struct tile {
    struct tile *around[SIDES]; /* the engine's `nowhere` if there is none */
    int32_t column, row;
    uint32_t due;          /* the tick of the last step that it was listed for */
    uint8_t width, height; /* less than TILE_SIDE only at the far edges of a bounded field */
    uint8_t height_above;  /* of the three tiles to the north */
    bool edited;           /* its two generations do not follow from each other */
    /* For each parity, a plane of the live cells, then the binary digits of the dying ones' ages.
     */
    uint32_t rows[];
};

/* A rule as a chain of two-way switches: a binary decision diagram. */
#define CIRCUIT_GATES_MAX 144 /* enough for any function of nine inputs */

struct circuit {
    bool counts; /* its inputs are the four digits of the sum of nine cells, then the centre */
    uint8_t size, output;
    /* Gates 0 and 1 are those constants. Each later one picks between two earlier ones. */
    struct gate {
        uint8_t input, low, high;
    } gates[CIRCUIT_GATES_MAX];
};

void circuit_build(struct circuit *circuit, const struct rule *rule);

/* The columns in which a tile differs from what it held before. */
struct difference {
    uint32_t anywhere, top, bottom;
};

/* All that a step needs to know of a rule. */
struct stepper {
    /* Replaces the older generation in a tile's rows by the one that follows `now`. */
    struct difference (*step)(const struct stepper *stepper, struct tile *tile, size_t now,
                              size_t older);
    /* Runs one tile's planes alone. Each step spoils one more ring of cells at its edge. */
    void (*run)(const struct stepper *stepper, uint32_t *planes, int steps);
    size_t planes; /* for each parity */
    int32_t states;
    struct circuit circuit;
};

void stepper_init(struct stepper *stepper, const struct rule *rule);

static inline size_t tile_bytes(const struct stepper *stepper) {
    return sizeof(struct tile) + 2 * stepper->planes * TILE_SIDE * sizeof(uint32_t);
}

static inline uint8_t tile_state(const uint32_t *rows, size_t planes, int x, int y) {
    unsigned digits = 0;
    for (size_t plane = 0; plane < planes; plane++) {
        digits |= (rows[plane * TILE_SIDE + (size_t)y] >> x & 1) << plane;
    }
    return (uint8_t)(digits > 1 ? (digits >> 1) + 1 : digits);
}

/* Gives some cells of row y a state. */
static inline void tile_set(uint32_t *rows, size_t planes, size_t y, uint32_t bits, uint8_t state) {
    unsigned digits = state > 1 ? (state - 1U) << 1 : state;
    for (; planes > 0; planes--, y += TILE_SIDE, digits >>= 1) {
        rows[y] = (digits & 1) != 0 ? rows[y] | bits : rows[y] & ~bits;
    }
}

/* Rounds down. */
static inline int64_t tile_index(int64_t cells) {
    return cells >> TILE_LEVEL;
}

/* The bits of a row from `first` up to, but not including, `end`, which is greater. */
static inline uint32_t tile_span(int64_t first, int64_t end) {
    return UINT32_MAX >> (TILE_SIDE - (end - first)) << first;
}

/* In steps that vectorise, as a call for each row would not. */
static inline uint32_t tile_population(const uint32_t cells[TILE_SIDE]) {
    uint32_t total = 0;
    for (size_t y = 0; y < TILE_SIDE; y++) {
        uint32_t sums = cells[y] - (cells[y] >> 1 & 0x55555555U);
        sums = (sums & 0x33333333U) + (sums >> 2 & 0x33333333U);
        sums = (sums + (sums >> 4)) & 0x0F0F0F0FU;
        total += (sums + (sums >> 8)) & 0x00FF00FFU;
    }
    return (total + (total >> 16)) & 0xFFFFU;
}

static inline uint64_t hash_mix(uint64_t value) {
    value = (value ^ value >> 32) * 0xD6E8FEB86659FD93U;
    value = (value ^ value >> 32) * 0xD6E8FEB86659FD93U;
    return value ^ value >> 32;
}

static inline uint64_t hash_place(int64_t x, int64_t y) {
    return hash_mix((uint64_t)x * 0x9E3779B97F4A7C15U + (uint64_t)y + 1);
}

/* Of a tile's place, and the states of some of its `cells`. */
static inline uint64_t tile_hash(uint64_t hash, const uint32_t *rows, size_t planes,
                                 const uint32_t cells[TILE_SIDE]) {
    for (; planes > 0; planes--, rows += TILE_SIDE) {
        for (size_t y = 0; y < TILE_SIDE; y += 2) {
            const uint64_t pair =
                (uint64_t)(rows[y] & cells[y]) << 32 | (rows[y + 1] & cells[y + 1]);
            hash = (hash ^ hash >> 32 ^ pair) * 0x9E3779B97F4A7C15U;
        }
    }
    return hash_mix(hash);
}

/* Adds the cells that are not dead. */
static inline void tile_cells(uint32_t cells[restrict TILE_SIDE], const uint32_t *rows,
                              size_t planes) {
    for (; planes > 0; planes--, rows += TILE_SIDE) {
        for (size_t y = 0; y < TILE_SIDE; y++) {
            cells[y] |= rows[y];
        }
    }
}

/* Of cells, of which there are some, from the tile's top left. */
static inline struct region tile_box(const uint32_t cells[TILE_SIDE]) {
    uint32_t columns = 0;
    uint32_t rows = 0;
    for (uint32_t y = 0; y < TILE_SIDE; y++) {
        columns |= cells[y];
        rows |= (uint32_t)(cells[y] != 0) << y;
    }
    const int left = __builtin_ctz(columns);
    const int top = __builtin_ctz(rows);
    return (struct region){left, top, TILE_SIDE - __builtin_clz(columns) - left,
                           TILE_SIDE - __builtin_clz(rows) - top};
}

#endif
