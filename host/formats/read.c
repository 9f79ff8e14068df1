/* Runs a format's reader, and gives its error a place. */
#include <stdlib.h>
#include <string.h>

#include "reading.h"

typedef bool reader(struct reading *reading);

static reader *const readers[] = {
    [PATTERN_RLE] = read_rle,
    [PATTERN_PLAINTEXT] = read_picture,
    [PATTERN_LIFE_105] = read_picture,
    [PATTERN_LIFE_106] = read_life_106,
    [PATTERN_MACROCELL] = read_macrocell,
    [PATTERN_MCELL] = read_mcell,
    [PATTERN_APGCODE] = read_apgcode,
};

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

static bool store(struct reading *reading, reader *read) {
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
    if (!read(reading)) {
        return false;
    }
    if (pattern->format == PATTERN_LIFE_105 || pattern->format == PATTERN_LIFE_106) {
        merge_overlaps(pattern);
    }
    return true;
}

void reading_start(struct reading *reading, struct pattern *pattern, const char *text, size_t size,
                   const struct pattern_options *options, struct failure *failure) {
    *reading = (struct reading){.text = text,
                                .size = size,
                                .pattern = pattern,
                                .failure = failure,
                                .population_max = PATTERN_POPULATION_MAX};
    if (options != NULL) {
        reading->chosen_rule = options->rule;
        reading->comments = options->comments;
        if (options->population_max > 0 && options->population_max < PATTERN_POPULATION_MAX) {
            reading->population_max = options->population_max;
        }
    }
}

static bool run(struct reading *reading, enum pattern_format format, reader *read) {
    *reading->pattern = (struct pattern){.format = format};
    if (read(reading)) {
        reading->line = 0;
        if (place(reading) && store(reading, read)) {
            clip(reading);
            read_notes(reading);
            return true;
        }
    }
    pattern_free(reading->pattern);
    return false;
}

bool reading_run(struct reading *reading, enum pattern_format format) {
    return run(reading, format, readers[format]);
}

struct line reading_error_place(const struct reading *reading) {
    struct line line = lines_of(reading->text, reading->size);
    while (line_next(&line) && line.number < reading->line) {
    }
    line.at = line.start;
    for (uint32_t column = 1; line.at < line.end && column < reading->column;) {
        column += ++line.at == line.end || !is_utf8_tail(*line.at);
    }
    return line;
}

/* Text that was captured from a terminal looks clean there, so the reader's message would puzzle.
 */
bool refuse_at(struct failure *failure, struct line line) {
    const char *escape = memchr(line.start, ESCAPE, (size_t)(line.end - line.start));
    if (escape != NULL) {
        line.at = escape;
        (void)fail(failure, "a terminal's escape code, such as a colour");
    }
    return fail_at(failure, line.number, line_column(&line));
}

bool reading_refuse(const struct reading *reading) {
    return reading->line != 0 && refuse_at(reading->failure, reading_error_place(reading));
}

bool pattern_read_as(struct pattern *pattern, enum pattern_format format, const void *bytes,
                     size_t size, const struct pattern_options *options, struct failure *failure) {
    struct reading reading;
    reading_start(&reading, pattern, bytes, size, options, failure);
    return reading_run(&reading, format) || reading_refuse(&reading);
}

bool pattern_read_plain(struct pattern *pattern, const void *bytes, size_t size,
                        const struct pattern_options *options, struct failure *failure) {
    *pattern = (struct pattern){0};
    enum pattern_format format = PATTERN_RLE;
    if (size <= PATTERN_BYTES_MAX && detect_format(bytes, size, &format, failure) &&
        format == PATTERN_RLE) {
        struct reading reading;
        reading_start(&reading, pattern, bytes, size, options, failure);
        if (!run(&reading, format, read_rle)) {
            return false;
        }
        if (!reading.doubtful) {
            return true;
        }
        pattern_free(pattern);
    }
    return fail(failure, "not plain RLE");
}

void pattern_free(struct pattern *pattern) {
    free(pattern->runs);
    free(pattern->tree.nodes);
    *pattern = (struct pattern){0};
}
