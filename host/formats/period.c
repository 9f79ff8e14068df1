#include "period.h"

#include <stdlib.h>
#include <string.h>

enum { PERIOD_MAX = 100, CELL_STEPS_MAX = 1 << 21 };

/* The cells are one byte each, row after row, so that a move is the same offset for all. */
static void step(uint8_t *next, const uint8_t *now, size_t size, size_t stride,
                 const struct rule *rule) {
    unsigned around = 0;
    for (size_t i = stride; i + stride + 1 < size; i++) {
        around = (around << 1 & 0666) | (unsigned)now[i + 1 - stride] << 6 |
                 (unsigned)now[i + 1] << 3 | now[i + 1 + stride];
        next[i] = rule->next[around];
    }
}

/* The length from the first live cell to the last, to which `cells` is moved on. */
static size_t trim(const uint8_t **cells, size_t size) {
    for (; size > 0 && **cells == 0; size--) {
        ++*cells;
    }
    while (size > 0 && (*cells)[size - 1] == 0) {
        size--;
    }
    return size;
}

bool period_is_wrong(const struct pattern *pattern, int64_t period) {
    /* No cell is born more than one cell further out in a generation. */
    const struct region field = region_grow(pattern->box, period + 2);
    if (period > PERIOD_MAX || field.width > CELL_STEPS_MAX || field.height > CELL_STEPS_MAX ||
        field.width * field.height * (period + 3) > CELL_STEPS_MAX) {
        return false;
    }
    const size_t size = (size_t)(field.width * field.height);
    uint8_t *fields = calloc(3, size); /* even generations, odd ones, and the first */
    if (fields == NULL) {
        return false;
    }
    for (size_t i = 0; i < pattern->run_count; i++) {
        const struct pattern_run *run = &pattern->runs[i];
        memset(fields + (run->y - field.y) * field.width + (run->x - field.x), 1, run->length);
    }
    const uint8_t *first = memcpy(fields + 2 * size, fields, size);
    const size_t length = trim(&first, size);
    size_t generation = 0;
    bool back = false;
    while (!back && generation < (size_t)period) {
        const uint8_t *now = fields + generation % 2 * size;
        uint8_t *next = fields + ++generation % 2 * size;
        step(next, now, size, (size_t)field.width, &pattern->rule);
        now = next;
        back = trim(&now, size) == length && memcmp(now, first, length) == 0;
    }
    free(fields);
    return !back || generation != (size_t)period;
}
