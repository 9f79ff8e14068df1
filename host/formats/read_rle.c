/* RLE: the library's reader, with every rule and with Golly's placement. */
#include <string.h>

#include "reading.h"

/* How far down a header is looked for, below the words of a forum post. */
enum { PREAMBLE_LINES_MAX = 200 };

struct rle_reading {
    struct reading *reading;
    glow_rle rle;
    int64_t left, top;
    bool refused; /* by the sink, which has set the error */
};

static glow_status verdict(struct rle_reading *state, bool accepted) {
    state->refused = !accepted;
    return accepted ? GLOW_OK : GLOW_ERR_ARGUMENT;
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
    const bool placed = rle->has_position || (rle->width > 0 && rle->width <= grid.width &&
                                              rle->height > 0 && rle->height <= grid.height);
    state->left = placed ? rle->left : -(grid.width / 2);
    state->top = placed ? rle->top : -(grid.height / 2);
    return GLOW_OK;
}

static glow_status run(void *user, int32_t x, int32_t y, int32_t length, uint8_t written) {
    struct rle_reading *state = user;
    struct reading *reading = state->reading;
    reading->line = state->rle.line;
    reading->column = state->rle.column;
    int64_t mapped = written;
    if (reading->history && written % 2 == 0) {
        reading_add_envelope(reading, state->left + x, state->top + y, length);
    }
    return verdict(state,
                   reading_map_state(reading, &mapped) &&
                       reading_add(reading, state->left + x, state->top + y, length, mapped));
}

static bool take_size(struct line *line, const char *key) {
    int64_t size = 0;
    return line_take(line, key) && line_take(line, "=") && line_take_number(line, &size) &&
           line_take(line, ",");
}

/* The number of the line with a header, if only prose is above it; else 0. The header must have a
 * rule, or the prose might be what names it. */
static uint32_t find_full_header(const struct reading *reading) {
    struct line line = lines_of(reading->text, reading->size);
    while (line.number < PREAMBLE_LINES_MAX && line_next(&line)) {
        if (line_peek(&line) == '#') {
            continue;
        }
        struct line rest = line;
        if (line_take(&rest, "x") && line_take(&rest, "=")) {
            const bool full = take_size(&line, "x") && take_size(&line, "y");
            return full && line_take(&line, "rule") ? line.number : 0;
        }
        if (memchr(line.at, '$', (size_t)(line.end - line.at)) != NULL) {
            break;
        }
    }
    return 0;
}

/* An error in feeding comes back from glow_rle_finish(). */
static void feed(glow_rle *rle, const struct reading *reading) {
    const uint32_t header = find_full_header(reading);
    const char *rest = reading->text;
    struct line line = lines_of(reading->text, reading->size);
    while (line.number < header && line_next(&line)) {
        rest = line.start;
        if (line.number < header) {
            const bool comment = line_peek(&line) == '#';
            (void)glow_rle_feed(rle, line.start, comment ? (size_t)(line.end - line.start) : 0);
            (void)glow_rle_feed(rle, "\n", 1);
        }
    }
    (void)glow_rle_feed(rle, rest, reading->size - (size_t)(rest - reading->text));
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
    if (status == GLOW_ERR_CHARACTER && !rle->has_header) {
        return REFUSE(reading, "not a pattern in any known format: %s", glow_status_text(status));
    }
    return REFUSE(reading, "%s", glow_status_text(status));
}

bool read_rle(struct reading *reading) {
    struct rle_reading state = {.reading = reading};
    glow_rle_init(&state.rle, &(glow_rle_sink){begin, run, &state});
    feed(&state.rle, reading);
    const glow_status status = glow_rle_finish(&state.rle);
    return status == GLOW_OK || (!state.refused && explain(reading, &state.rle, status));
}
