/* Runs a format's reader, and places what it finds. */
#include <stdlib.h>
#include <string.h>

#include "reading.h"

enum { ESCAPE = 0x1B };

static bool (*const readers[])(struct reading *) = {
    [PATTERN_RLE] = read_rle,
    [PATTERN_PLAINTEXT] = read_picture,
    [PATTERN_LIFE_105] = read_picture,
    [PATTERN_LIFE_106] = read_life_106,
    [PATTERN_MACROCELL] = read_macrocell,
    [PATTERN_MCELL] = read_mcell,
    [PATTERN_APGCODE] = read_apgcode,
};

static bool fits(int64_t start, int64_t length, int32_t side) {
    return start >= -(side / 2) && start + length <= side - side / 2;
}

/* Centres a pattern on bounds that it did not bring itself, and checks that it is inside them. */
static bool place(struct reading *reading) {
    struct region *box = &reading->pattern->box;
    const struct rule *rule = &reading->pattern->rule;
    if (rule->bounds.width == 0 || box->width == 0) {
        return true;
    }
    const enum pattern_format format = reading->pattern->format;
    if (reading->own_bounds.width == 0 || format == PATTERN_PLAINTEXT ||
        format == PATTERN_APGCODE) {
        reading->shift_x = -(box->width / 2) - box->x;
        reading->shift_y = -(box->height / 2) - box->y;
    }
    box->x += reading->shift_x;
    box->y += reading->shift_y;
    if (fits(box->x, box->width, rule->bounds.width) &&
        fits(box->y, box->height, rule->bounds.height)) {
        return true;
    }
    return fail(reading->failure,
                "cells outside the grid: %lldx%lld cells at (%lld, %lld) do not fit the "
                "bounds of %s",
                (long long)box->width, (long long)box->height, (long long)box->x, (long long)box->y,
                rule->text);
}

static int in_reading_order(const void *left, const void *right) {
    const struct pattern_run *a = left;
    const struct pattern_run *b = right;
    return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

/* For the two-state formats that can name a cell twice. */
static void merge_overlaps(struct pattern *pattern) {
    qsort(pattern->runs, pattern->run_count, sizeof *pattern->runs, in_reading_order);
    struct pattern_run *last = pattern->runs;
    pattern->population = last->length;
    for (size_t i = 1; i < pattern->run_count; i++) {
        const struct pattern_run run = pattern->runs[i];
        const int64_t end = last->x + last->length;
        if (run.y != last->y || run.x > end) {
            *++last = run;
            pattern->population += run.length;
        } else if (run.x + run.length > end) {
            last->length += (uint32_t)(run.x + run.length - end);
            pattern->population += run.x + run.length - end;
        }
    }
    pattern->run_count = (size_t)(last - pattern->runs) + 1;
}

static bool store(struct reading *reading) {
    struct pattern *pattern = reading->pattern;
    if (pattern->run_count == 0) {
        pattern->envelope_count = 0;
        return true;
    }
    pattern->runs = malloc((pattern->run_count + pattern->envelope_count) * sizeof *pattern->runs);
    if (pattern->runs == NULL) {
        return fail(reading->failure, "out of memory");
    }
    pattern->envelope = pattern->runs + pattern->run_count;
    pattern->run_count = pattern->envelope_count = 0;
    reading->envelope_cells = 0;
    reading->storing = true;
    if (!readers[pattern->format](reading)) {
        return false;
    }
    if (pattern->format == PATTERN_LIFE_105 || pattern->format == PATTERN_LIFE_106) {
        merge_overlaps(pattern);
    }
    return true;
}

/* Text that was captured from a terminal looks clean there, so the reader's message would puzzle.
 */
static void blame_escape_code(struct reading *reading) {
    if (reading->failure->line == 0 || memchr(reading->text, ESCAPE, reading->size) == NULL) {
        return;
    }
    struct line line = lines_of(reading->text, reading->size);
    while (line_next(&line) && line.number < reading->failure->line) {
    }
    const char *escape = memchr(line.at, ESCAPE, (size_t)(line.end - line.at));
    if (escape != NULL) {
        line.at = escape;
        (void)REFUSE_HERE(reading->failure, &line, "a terminal's escape code, such as a colour");
    }
}

bool pattern_read_as(struct pattern *pattern, enum pattern_format format, const void *bytes,
                     size_t size, const struct pattern_options *options, struct failure *failure) {
    *pattern = (struct pattern){.format = format};
    struct reading reading = {.text = bytes,
                              .size = size,
                              .pattern = pattern,
                              .failure = failure,
                              .population_max = PATTERN_POPULATION_MAX};
    if (options != NULL) {
        reading.chosen_rule = options->rule;
        if (options->population_max > 0 && options->population_max < PATTERN_POPULATION_MAX) {
            reading.population_max = options->population_max;
        }
    }
    if (!readers[format](&reading) || !place(&reading) || !store(&reading)) {
        blame_escape_code(&reading);
        pattern_free(pattern);
        return false;
    }
    read_notes(&reading);
    return true;
}

bool pattern_read(struct pattern *pattern, const void *bytes, size_t size,
                  const struct pattern_options *options, struct failure *failure) {
    *pattern = (struct pattern){0};
    if (size > PATTERN_BYTES_MAX) {
        return fail(failure, "file too large: the limit is %lld MiB", (long long)PATTERN_MIB_MAX);
    }
    enum pattern_format format = PATTERN_RLE;
    return detect_format(bytes, size, &format, failure) &&
           pattern_read_as(pattern, format, bytes, size, options, failure);
}

void pattern_free(struct pattern *pattern) {
    free(pattern->runs);
    free(pattern->tree.nodes);
    *pattern = (struct pattern){0};
}
