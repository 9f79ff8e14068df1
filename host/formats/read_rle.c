/* RLE: the library's reader, with every rule and with Golly's placement. */
#include <string.h>

#include "reading.h"

/* A set of letters has a bit for each. */
#define LETTER(c) (UINT64_C(1) << ((c) - 'A'))
#define LETTERS(first, last) (2 * LETTER(last) - LETTER(first))

struct rle_reading {
    struct reading *reading;
    glow_rle rle;
    bool refused; /* by the sink, which has set the error */
};

static glow_status verdict(struct rle_reading *state, bool accepted) {
    state->refused = !accepted;
    return accepted ? GLOW_OK : GLOW_ERR_ARGUMENT;
}

static bool fits(int32_t length, int32_t side) {
    return length > 0 && (length <= side || side == 0);
}

static glow_status begin(void *user, glow_rle *rle) {
    struct rle_reading *state = user;
    struct reading *reading = state->reading;
    reading->line = rle->rule_line;
    reading->column = rle->rule_column;
    if (!(rle->rule[0] != '\0' ? reading_set_rule(reading, rle->rule)
                               : reading_find_rule(reading))) {
        return verdict(state, false);
    }
    rle->multistate = reading->own_states > 2;

    /* With no position, Golly centres the header's size on a grid that it fits. Otherwise it starts
     * at the grid's top left, which with no bounds is (0, 0). */
    const struct bounds grid = reading->own_bounds;
    const bool placed = rle->has_position || (bounds_exist(&grid) && fits(rle->width, grid.width) &&
                                              fits(rle->height, grid.height));
    reading->rle_left = placed ? rle->left : -(grid.width / 2);
    reading->rle_top = placed ? rle->top : -(grid.height / 2);
    return GLOW_OK;
}

static glow_status run(void *user, int32_t x, int32_t y, int32_t length, uint8_t written) {
    struct rle_reading *state = user;
    struct reading *reading = state->reading;
    reading->line = state->rle.line;
    reading->column = state->rle.column;
    int64_t mapped = written;
    if (reading->history && written % 2 == 0) {
        reading_add_envelope(reading, reading->rle_left + x, reading->rle_top + y, length);
    }
    return verdict(state, reading_map_state(reading, &mapped) &&
                              reading_add(reading, reading->rle_left + x, reading->rle_top + y,
                                          length, mapped));
}

bool rle_meets_prose(struct line line, uint64_t *letters) {
    uint64_t used = 0;
    bool header = false;
    bool blanks = false;
    bool counts = false; /* or the ends of rows */
    bool cells = line_is_done(&line) || is_one_of(*line.at, "#!");
    for (; !line_is_done(&line) && *line.at != '!' && *line.at != '#'; line.at++) {
        const char c = *line.at;
        if (is_letter(c)) {
            used |= LETTER(c);
        } else if (is_digit(c) || c == '$') {
            counts = true;
        } else if (c == ' ') {
            blanks = true;
            used = header ? 0 : used;
        } else {
            header |= c == '=';
            cells |= c == '.';
        }
    }
    const bool begun = *letters != 0;
    uint64_t known = *letters | LETTER('b') | LETTER('o') | LETTERS('x', 'z') | LETTER('A');
    if (!begun || (*letters & LETTERS('A', 'X')) != 0) {
        known |= LETTERS('A', 'X') | LETTERS('p', 'y');
    }
    const bool strange = (used & ~known) != 0;
    if (!header) {
        *letters |= used;
    } else if ((used & ~(LETTER('b') | LETTER('o'))) == 0) {
        *letters = used; /* cells, on the header's line */
    }
    if (!begun) {
        return !header && strange && blanks && !counts;
    }
    return header || (strange && (blanks || !counts)) || !(cells || counts || used != 0);
}

/* "1. " would be a dead cell. */
static bool is_numbered_item(struct line line) {
    int64_t number = 0;
    return line_take_count(&line, &number) && line_take(&line, ". ");
}

/* False if it meets prose. The library's own errors come back from glow_rle_finish(). */
static bool feed(glow_rle *rle, struct reading *reading) {
    if (reading->storing) {
        (void)glow_rle_feed(rle, reading->text, reading->size);
        return true;
    }
    const char *fed = reading->text;
    uint64_t letters = 0;
    bool rows_in_comments = false;
    struct line line = lines_of(reading->text, reading->size);
    while (!rle->ended && line_next(&line)) {
        if (glow_rle_feed(rle, fed, (size_t)(line.next - fed)) != GLOW_OK) {
            return true;
        }
        fed = line.next;
        if ((rle_meets_prose(line, &letters) && rle->x + (int64_t)rle->y != 0) ||
            (!rle->has_header && is_numbered_item(line))) {
            return REFUSE_HERE(reading, &line, "words among the cells");
        }
        rows_in_comments |= line_peek(&line) == '#' && line_has(line, "$");
    }
    while (!line_is_done(&line) && *line.at++ != '!') {
    }
    line.end = line.text_end;
    reading->faint = !rle->has_header && rle->y == 0 && line.next != line.text_end;
    reading->doubtful = reading->faint || (rows_in_comments && !rle->has_header) ||
                        (rle->ended && (line_has(line, "$") || line_has(line, "=")));
    return true;
}

static bool explain(struct reading *reading, const glow_rle *rle, glow_status status) {
    reading->line = status == GLOW_ERR_EMPTY ? 0 : rle->line;
    reading->column = rle->column;
    if (status == GLOW_ERR_TRUNCATED && rle->y < rle->height) {
        return REFUSE(reading, "truncated: ends inside a run count, in row %lld of %lld",
                      rle->y + 1LL, (long long)rle->height);
    }
    if (status == GLOW_ERR_RUN) {
        return REFUSE(reading, "run count too large: a row or a column may reach %lld",
                      (long long)GLOW_RLE_MAX);
    }
    if (status == GLOW_ERR_RULE_FAMILY) {
        return REFUSE(reading, "invalid rule: too long");
    }
    reading->unknown = !rle->has_header;
    return REFUSE(reading, "%s", glow_status_text(status));
}

bool read_rle(struct reading *reading) {
    struct rle_reading state = {.reading = reading};
    glow_rle *rle = &state.rle;
    glow_rle_init(rle, &(glow_rle_sink){begin, run, &state});
    if (!feed(rle, reading)) {
        return false;
    }
    glow_status status = glow_rle_finish(rle);
    if (status == GLOW_OK && !rle->has_header && !rle->ended && reading->pattern->population == 0) {
        status = GLOW_ERR_EMPTY; /* "$5." is no pattern */
    }
    const int32_t rows = rle->y + (rle->x != 0);
    if (status == GLOW_OK && !reading->storing && !rle->ended && rows < rle->height) {
        WARN(reading, "it looks cut off: it has %d of %d rows, and no '!'", rows, rle->height);
    }
    return status == GLOW_OK || (!state.refused && explain(reading, rle, status));
}
