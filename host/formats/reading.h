/* What the readers of all formats share.
 *
 * A reader runs twice: first to check and measure the pattern, and then to store it. So a pattern
 * past a limit is refused before any memory is spent on its cells. */
#ifndef FORMATS_READING_H
#define FORMATS_READING_H

#include "lines.h"
#include "pattern.h"

struct reading {
    const char *text;
    size_t size;
    struct pattern *pattern;
    struct failure *failure;
    const struct rule *chosen_rule; /* the caller's, or NULL */
    char *comments;                 /* see pattern_options */
    int64_t population_max;

    /* The place that an error will name. A reader keeps it up to date. Line 0 is no place. */
    uint32_t line, column;

    bool unknown;   /* it was refused with no sign that it is a pattern at all */
    bool too_large; /* it was refused for its population, which no cleaning would change */
    bool faint;     /* it was read from one word with more below, and "Yo!" is valid RLE */
    bool doubtful;  /* it was read, but what was passed over may be cells too */

    /* Set with the rule. */
    bool has_rule;            /* from the file or the caller, and not by default */
    struct bounds own_bounds; /* the file's, whatever the caller chose */
    int32_t own_states;       /* how many the file's cells are written in */
    bool history;             /* they are written as in LifeHistory */

    int64_t rle_left, rle_top; /* where RLE's first row starts */
    int64_t envelope_cells;
    bool storing;             /* the second run */
    int64_t shift_x, shift_y; /* added to each cell as it is stored */
};

void reading_start(struct reading *reading, struct pattern *pattern, const char *text, size_t size,
                   const struct pattern_options *options, struct failure *failure);

/* Reads the text. After an error there is nothing to free, and the message has no place yet. */
bool reading_run(struct reading *reading, enum pattern_format format);

/* The line that the error is in, at its column. */
struct line reading_error_place(const struct reading *reading);

/* These put a place before the message: the error's own if it has one, or a line's next
 * character. They return false. */
bool reading_refuse(const struct reading *reading);
bool refuse_at(struct failure *failure, struct line line);

bool read_rle(struct reading *reading);
bool read_picture(struct reading *reading); /* plaintext and Life 1.05 */
bool read_life_106(struct reading *reading);
bool read_macrocell(struct reading *reading);
bool read_mcell(struct reading *reading);
bool read_apgcode(struct reading *reading);

/* Decides the format, or refuses what is plainly no pattern. */
bool detect_format(const char *text, size_t size, enum pattern_format *format,
                   struct failure *failure);

/* What a line starts as. A signature is a format's own name for itself, such as "[M2]". */
bool is_signature(struct line line, enum pattern_format *format);
bool is_apgcode(struct line line);
bool is_note(struct line line); /* a name or a comment, in any format */

/* Whether a text is an address on the web. */
bool is_address(const char *text, size_t size);

/* Whether a line is no more of some RLE that has not met its '!'. Under a two-state rule nearly
 * any word is valid as cells, so this goes by the `letters` of the lines so far: 0 at the start, or
 * RLE_BEGUN where no header can follow. */
#define RLE_BEGUN (UINT64_C(1) << 63)
bool rle_meets_prose(struct line line, uint64_t *letters);

/* Between the two runs: centres a pattern on bounds that it did not bring itself. It is refused if
 * it does not fit the caller's. */
bool place(struct reading *reading);

/* After them: leaves out the cells that are beyond the file's own bounds. */
void clip(struct reading *reading);

/* As pattern_read(), in a format that the caller names. */
bool pattern_read_as(struct pattern *pattern, enum pattern_format format, const void *bytes,
                     size_t size, const struct pattern_options *options, struct failure *failure);

/* Fills in the pattern's name and comments. */
void read_notes(struct reading *reading);

/* A reader calls one of these three before its first cell. "" and an empty line: the file names
 * none. */
bool reading_set_rule(struct reading *reading, const char *text);
bool reading_set_rule_line(struct reading *reading, struct line line);

/* Sets the rule from the last line that names one: "#R", a bare "#N", "#Rule" or "!Rule:". */
bool reading_find_rule(struct reading *reading);

/* Gives the file bounds that are not in its rule. */
void reading_set_bounds(struct reading *reading, struct bounds bounds);

/* Makes errors name the next byte of a line. */
static inline void reading_mark(struct reading *reading, const struct line *line) {
    reading->line = line->number;
    reading->column = (uint32_t)(line->at - line->start) + 1;
}

/* As fail(), at the place that was marked last, and at the next character of a line. */
#define REFUSE(reading, ...) fail((reading)->failure, __VA_ARGS__)
#define REFUSE_HERE(reading, line, ...)                                                            \
    (reading_point_at(reading, line), REFUSE(reading, __VA_ARGS__))
void reading_point_at(struct reading *reading, const struct line *line);

/* Adds to the pattern's warning, in words that are put together as fail() does it. */
#define WARN(reading, ...) ((void)REFUSE(reading, __VA_ARGS__), reading_make_warning(reading))
void reading_make_warning(struct reading *reading); /* of the failure's text */

/* Turns a state as it is written into the pattern's, which can be 0. */
bool reading_map_state(struct reading *reading, int64_t *state);

/* Adds cells in a state that is already mapped. State 0 adds none. */
bool reading_add(struct reading *reading, int64_t x, int64_t y, int64_t length, int64_t state);

/* In the first run, stands for adding so many cells one by one, in at most as many runs. */
bool reading_measure(struct reading *reading, struct region box, int64_t population);

/* Dead cells that are marked as having lived. */
void reading_add_envelope(struct reading *reading, int64_t x, int64_t y, int64_t length);

#endif
