/* MCell: a header of "#" lines, and run-length cells on "#L" lines. */
#include "phrase.h"
#include "reading.h"

enum { STATES_PER_PREFIX = 24 };

struct header {
    struct line game, rule, golly_rule;
    int64_t width, height, wrap;
};

/* A count or a prefix can be cut from its cell by the end of a line. */
struct pen {
    int64_t left, x, y;
    int64_t count, prefix;
};

static bool read_header_line(struct reading *reading, struct line line, struct header *header) {
    if (line_take_word(&line, "#game")) {
        header->game = line;
    } else if (line_take_word(&line, "#golly")) {
        header->golly_rule = line;
    } else if (header->rule.number == 0 && line_take_word(&line, "#rule")) {
        header->rule = line;
    } else if (line_take_word(&line, "#wrap")) {
        return line_take_count(&line, &header->wrap) ||
               REFUSE_HERE(reading, &line, "expected #WRAP 0 or #WRAP 1");
    } else if (line_take_word(&line, "#board")) {
        return (line_take_number(&line, &header->width) && line_take(&line, "x") &&
                line_take_number(&line, &header->height) && header->width > 0 &&
                header->height > 0 && header->width <= BOUNDS_SIDE_MAX &&
                header->height <= BOUNDS_SIDE_MAX) ||
               REFUSE_HERE(reading, &line,
                           "expected a board such as 200x200, of up to %lld cells a side",
                           (long long)BOUNDS_SIDE_MAX);
    }
    return true;
}

/* Other games have rules that can look like these two's, and mean something else. */
static bool check_game(struct reading *reading, struct line game) {
    struct line rest = game;
    (void)(line_take(&rest, "life") || line_take(&rest, "generations"));
    if (line_is_done(&rest) || reading->chosen_rule != NULL) {
        return true;
    }
    char name[64] = "";
    struct phrase phrase = phrase_in(name, sizeof name);
    phrase_add_bytes(&phrase, game.at, (size_t)(game.end - game.at));
    return REFUSE_HERE(reading, &game, "unsupported rule family: MCell's %s", name);
}

static bool read_header(struct reading *reading) {
    struct header header = {0};
    for (struct line line = lines_of(reading->text, reading->size); line_next(&line);) {
        if (line_peek(&line) == '#' && !read_header_line(reading, line, &header)) {
            return false;
        }
    }
    const bool for_golly = !line_is_done(&header.golly_rule);
    if ((!for_golly && !check_game(reading, header.game)) ||
        !reading_set_rule_line(reading, for_golly ? header.golly_rule : header.rule)) {
        return false;
    }
    if (reading->chosen_rule == NULL && !for_golly && line_is_done(&header.rule) &&
        line_take(&header.game, "generations")) {
        return REFUSE_HERE(reading, &header.game, "Generations needs a #RULE line");
    }
    if (header.width != 0) {
        reading_set_bounds(
            reading, (struct bounds){(int32_t)header.width, (int32_t)header.height,
                                     .surface = header.wrap != 0 ? SURFACE_TORUS : SURFACE_PLANE});
    }
    return true;
}

static bool take_tag(struct reading *reading, struct pen *pen, int tag) {
    const int64_t count = pen->count == 0 ? 1 : pen->count;
    int64_t state = 0;
    if (tag >= 'A' && tag <= 'X') {
        state = pen->prefix * STATES_PER_PREFIX + tag - 'A' + 1;
    } else if (pen->prefix != 0 || (tag != '.' && tag != '$')) {
        return REFUSE(reading, "expected an MCell cell: '.', 'A' to 'X', or '$' to end a row");
    }
    pen->count = pen->prefix = 0;
    if (tag == '$') {
        pen->x = pen->left;
        pen->y += count;
        return true;
    }
    /* MCell colours live cells by age, with states that their rule does not have. */
    state = state < reading->own_states ? state : 1;
    pen->x += count;
    return reading_map_state(reading, &state) &&
           reading_add(reading, pen->x - count, pen->y, count, state);
}

static bool read_cells(struct reading *reading, struct line *line, struct pen *pen) {
    for (; !line_is_done(line); line_skip_blanks(line)) {
        reading_mark(reading, line);
        const int c = (unsigned char)*line->at++;
        if (pen->prefix == 0 && is_digit(c)) {
            pen->count = pen->count * 10 + (c - '0');
            if (pen->count > GLOW_RLE_MAX) {
                return REFUSE(reading, "run count too large: the limit is %lld",
                              (long long)GLOW_RLE_MAX);
            }
        } else if (pen->prefix == 0 && c >= 'a' && c <= 'j') {
            pen->prefix = c - 'a' + 1;
        } else if (!take_tag(reading, pen, c)) {
            return false;
        }
    }
    return true;
}

bool read_mcell(struct reading *reading) {
    if (!read_header(reading)) {
        return false;
    }
    const struct bounds board = reading->own_bounds;
    struct pen pen = {
        .left = -(board.width / 2), .x = -(board.width / 2), .y = -(board.height / 2)};
    for (struct line line = lines_of(reading->text, reading->size); line_next(&line);) {
        if (line_take_word(&line, "#l")) {
            if (!read_cells(reading, &line, &pen)) {
                return false;
            }
        } else if (!line_is_done(&line) && line_peek(&line) != '#') {
            return REFUSE_HERE(reading, &line, "expected #L before MCell's cells");
        }
    }
    if (pen.count != 0 || pen.prefix != 0) {
        return REFUSE(reading, "truncated: ends inside a run count");
    }
    /* From the board's top left to its middle, rounding as MCell does. */
    if (!reading->storing && board.width != 0) {
        reading->shift_x = (board.width + 1 - reading->pattern->box.width) / 2;
        reading->shift_y = (board.height + 1 - reading->pattern->box.height) / 2;
    }
    return true;
}
