/* Runs a format's reader: on the text as it is, or else on the pattern that is found in it. */
#include <stdlib.h>
#include <string.h>

#include "paste.h"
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

static void start(struct reading *reading, struct pattern *pattern, const char *text, size_t size,
                  const struct pattern_options *options, struct failure *failure) {
    *reading = (struct reading){.text = text,
                                .size = size,
                                .pattern = pattern,
                                .failure = failure,
                                .population_max = PATTERN_POPULATION_MAX};
    if (options != NULL) {
        reading->chosen_rule = options->rule;
        if (options->population_max > 0 && options->population_max < PATTERN_POPULATION_MAX) {
            reading->population_max = options->population_max;
        }
    }
}

/* An error's place is not yet in its message. */
static bool run_reader(struct reading *reading, enum pattern_format format) {
    *reading->pattern = (struct pattern){.format = format};
    if (readers[format](reading)) {
        reading->line = 0;
        if (place(reading) && store(reading)) {
            clip(reading);
            read_notes(reading);
            return true;
        }
    }
    pattern_free(reading->pattern);
    return false;
}

/* The line that a reader's error is in, at its column. */
static struct line place_of_error(const struct reading *reading) {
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
static bool refuse_at(struct failure *failure, struct line line) {
    const char *escape = memchr(line.start, ESCAPE, (size_t)(line.end - line.start));
    if (escape != NULL) {
        line.at = escape;
        (void)fail(failure, "a terminal's escape code, such as a colour");
    }
    return fail_at(failure, line.number, line_column(&line));
}

static bool refuse(const struct reading *reading) {
    return reading->line != 0 && refuse_at(reading->failure, place_of_error(reading));
}

bool pattern_read_as(struct pattern *pattern, enum pattern_format format, const void *bytes,
                     size_t size, const struct pattern_options *options, struct failure *failure) {
    struct reading reading;
    start(&reading, pattern, bytes, size, options, failure);
    return run_reader(&reading, format) || refuse(&reading);
}

/* ---- Pastes -------------------------------------------------------------------------------- */

/* Of several patterns, one that starts as a file does is read, as it is in a file with more after
 * its '!'. Between the pieces of a script, say, there is no choosing. */
static bool read_found(struct reading *reading, const struct paste *paste,
                       const struct paste_finds *finds) {
    struct failure *failure = reading->failure;
    enum pattern_format format = PATTERN_RLE;
    if (!detect_format(paste->text, paste->size, &format, failure)) {
        return false;
    }
    if (!run_reader(reading,
                    finds->picture && format != PATTERN_LIFE_105 ? PATTERN_PLAINTEXT : format)) {
        return reading->line != 0 &&
               refuse_at(failure, paste_origin(paste, place_of_error(reading).at));
    }
    if (finds->other != NULL) {
        (void)fail(failure, "more than one pattern, at lines %u and %u: %s",
                   paste_origin(paste, finds->pattern).number,
                   paste_origin(paste, finds->other).number,
                   finds->headed ? "the former is used" : "paste one alone");
        if (!finds->headed) {
            return false;
        }
        reading_make_warning(reading);
    }
    if (finds->rule == NULL || reading->has_rule) {
        return true;
    }
    (void)fail(failure, "this may be the pattern's rule, which is otherwise Life: "
                        "put a line such as rule = B3/S23 just above its cells");
    return refuse_at(failure, paste_origin(paste, finds->rule));
}

static bool refuse_unknown(const struct reading *reading, bool prose) {
    const char *message = "empty file: comments, but no cells";
    if (is_address(reading->text, reading->size)) {
        message = "not a pattern: it looks like a web address. Nothing is fetched: "
                  "open it, and copy or save the pattern";
    } else if (prose) {
        message = "not a pattern: it looks like prose. "
                  "Paste RLE such as bo$2bo$3o!, or rows of '.' and 'O'";
    }
    return fail(reading->failure, "%s", message);
}

bool pattern_read(struct pattern *pattern, const void *bytes, size_t size,
                  const struct pattern_options *options, struct failure *failure) {
    *pattern = (struct pattern){0};
    if (size > PATTERN_BYTES_MAX) {
        return fail(failure, "file too large: the limit is %lld MiB", (long long)PATTERN_MIB_MAX);
    }
    enum pattern_format format = PATTERN_RLE;
    if (!detect_format(bytes, size, &format, failure)) {
        return false;
    }
    struct reading whole;
    start(&whole, pattern, bytes, size, options, failure);
    bool read = run_reader(&whole, format);
    struct paste paste;
    if ((read && !whole.doubtful) || memchr(bytes, '\0', size) != NULL ||
        !paste_open(&paste, bytes, size)) {
        return read || refuse(&whole);
    }
    struct paste_finds finds = paste_search(&paste);
    finds.headed |= read;
    if (finds.pattern != NULL) {
        struct pattern found = {0};
        struct reading part;
        start(&part, &found, paste.text, paste.size, options, failure);
        if (read_found(&part, &paste, &finds)) {
            pattern_free(pattern);
            *pattern = found;
            read = true;
        } else {
            pattern_free(&found);
        }
    } else if (!read) {
        (void)(whole.unknown ? refuse_unknown(&whole, finds.prose) : refuse(&whole));
    }
    paste_close(&paste);
    return read;
}

void pattern_free(struct pattern *pattern) {
    free(pattern->runs);
    free(pattern->tree.nodes);
    *pattern = (struct pattern){0};
}
