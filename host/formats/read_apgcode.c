/* Catagolue's apgcodes, such as xq4_153 or xq4_153/b3s23. After the '_', each character is a column
 * of five cells, with the lowest bit on top. */
#include <string.h>

#include "period.h"
#include "reading.h"

enum { STRIP_ROWS = 5, COLUMN_VALUES = 1 << STRIP_ROWS, LONG_GAP_MIN = 4 };

static bool take_numbered(struct line *line, const char *letters) {
    struct line rest = *line;
    int64_t number = 0;
    if (!line_take(&rest, letters) || !line_take_count(&rest, &number) || !line_take(&rest, "_")) {
        return false;
    }
    *line = rest;
    return true;
}

/* A still life, an oscillator or a spaceship. */
static bool take_prefix(struct line *line) {
    return take_numbered(line, "xs") || take_numbered(line, "xp") || take_numbered(line, "xq");
}

bool is_apgcode(struct line line) {
    return take_prefix(&line) || take_numbered(&line, "yl") || line_take(&line, "ov_") ||
           line_take(&line, "zz_");
}

/* The value of 0 to 9 and a to z; -1 for anything else. */
static int value_of(int c) {
    if (is_letter(c)) {
        return to_lower(c) - 'a' + 10;
    }
    return is_digit(c) ? c - '0' : -1;
}

static bool add_column(struct reading *reading, int64_t x, int64_t y, int cells) {
    for (int row = 0; row < STRIP_ROWS; row++) {
        if (!reading_add(reading, x, y + row, 1, cells >> row & 1)) {
            return false;
        }
    }
    return true;
}

static bool read_strips(struct reading *reading, struct line *line) {
    for (int64_t x = 0, y = 0; !line_is_done(line);) {
        reading_mark(reading, line);
        const int c = to_lower(*line->at++);
        if (value_of(c) < 0) {
            return REFUSE(reading, "%s",
                          c == '_' ? "unsupported apgcode: it has more than two states"
                                   : "expected a digit or a letter in an apgcode");
        }
        if (value_of(c) < COLUMN_VALUES) {
            if (!add_column(reading, x++, y, value_of(c))) {
                return false;
            }
        } else if (c == 'z') {
            x = 0;
            y += STRIP_ROWS;
        } else if (c != 'y') {
            x += c == 'w' ? 2 : 3;
        } else if (value_of(line_peek(line)) >= 0) {
            x += LONG_GAP_MIN + value_of(*line->at++);
        } else {
            return REFUSE(reading, "truncated: 'y' needs the length of its gap");
        }
    }
    return true;
}

/* A code gives a still life's population, or else a period, which one that is cut off lacks. */
static void check_claim(struct reading *reading, struct line line) {
    const struct pattern *pattern = reading->pattern;
    const bool still = to_lower(line.at[1]) == 's';
    int64_t claim = 0;
    line.at += 2;
    line_skip_blanks(&line);
    (void)line_take_count(&line, &claim);
    if (still ? pattern->population != claim
              : reading->chosen_rule == NULL && pattern->rule.states == 2 &&
                    period_is_wrong(pattern, claim)) {
        WARN(reading, "it looks cut off: its %s is not %lld%s", still ? "population" : "period",
             (long long)claim, still ? "" : " under this rule");
    }
}

static bool read_code(struct reading *reading, struct line line) {
    const struct line code = line;
    if (!take_prefix(&line)) {
        return REFUSE_HERE(reading, &line,
                           "unsupported apgcode: only xs, xp and xq codes hold their cells");
    }
    const char *slash = memchr(line.at, '/', (size_t)(line.end - line.at));
    struct line rule = line;
    if (slash != NULL) {
        rule.at = slash + 1;
        line.end = slash;
    }
    if (line_is_done(&line)) {
        return REFUSE_HERE(reading, &line, "truncated: the apgcode has no cells");
    }
    if (!(slash != NULL ? reading_set_rule_line(reading, rule) : reading_find_rule(reading)) ||
        !read_strips(reading, &line)) {
        return false;
    }
    if (reading->storing || reading->pattern->population == 0) {
        check_claim(reading, code);
    }
    return true;
}

bool read_apgcode(struct reading *reading) {
    bool found = false;
    for (struct line line = lines_of(reading->text, reading->size); line_next(&line);) {
        if (line_is_done(&line) || line_peek(&line) == '#' || line_peek(&line) == '!') {
            continue;
        }
        if (found) {
            return REFUSE_HERE(reading, &line, "expected one apgcode, on one line");
        }
        if (!read_code(reading, line)) {
            return false;
        }
        found = true;
    }
    return found || fail(reading->failure, "empty file");
}
