/* Plaintext and Life 1.05, which draw one character for each cell. */
#include <string.h>

#include "reading.h"

struct pen {
    int64_t left, y;
    bool marks_dead; /* dead cells are '.', so blanks are only indentation */
};

static bool is_comment(const struct line *line) {
    return line_peek(line) == '#' || line_peek(line) == '!';
}

static bool is_alive(int c) {
    return c == '*' || to_lower(c) == 'o' || to_lower(c) == 'x';
}

static bool has_full_stops(const struct reading *reading) {
    for (struct line line = lines_of(reading->text, reading->size); line_next(&line);) {
        if (!is_comment(&line) && memchr(line.at, '.', (size_t)(line.end - line.at)) != NULL) {
            return true;
        }
    }
    return false;
}

static bool read_row(struct reading *reading, struct line *line, const struct pen *pen) {
    if (!pen->marks_dead) {
        line->at = line->start;
        while (line_peek(line) == '\t') {
            line->at++;
        }
    }
    for (int64_t x = pen->left; !line_is_done(line); x++) {
        const char *first = line->at;
        if (is_alive(*first)) {
            reading_mark(reading, line);
            while (is_alive(line_peek(line))) {
                line->at++;
            }
            if (!reading_add(reading, x, pen->y, line->at - first, 1)) {
                return false;
            }
            x += line->at - first - 1;
        } else if (*first == '.') {
            line->at++;
        } else if (pen->marks_dead || *first == '\t' || !line_take_blank(line)) {
            return REFUSE_HERE(reading->failure, line,
                               "expected '.' for a dead cell, or 'O' or '*' for a live one");
        }
    }
    return true;
}

/* "#P" starts a block, at (0, 0) if it gives no place. */
static bool start_block(struct reading *reading, struct line *line, struct pen *pen) {
    pen->left = pen->y = 0;
    return line_is_done(line) || line_take_pair(line, &pen->left, &pen->y) ||
           REFUSE_HERE(reading->failure, line, "expected a block's place, such as #P -3 4");
}

bool read_picture(struct reading *reading) {
    if (!reading_find_rule(reading)) {
        return false;
    }
    const bool blocks = reading->pattern->format == PATTERN_LIFE_105;
    struct pen pen = {.marks_dead = has_full_stops(reading)};
    bool begun = false;
    for (struct line line = lines_of(reading->text, reading->size); line_next(&line);) {
        if (line_is_done(&line)) {
            pen.y += begun && !blocks;
        } else if (!is_comment(&line)) {
            if (!read_row(reading, &line, &pen)) {
                return false;
            }
            begun = true;
            pen.y++;
        } else if (line_take_word(&line, "#p")) {
            if (!blocks) {
                return REFUSE_HERE(reading->failure, &line, "a #P block needs #Life 1.05 above it");
            }
            if (!start_block(reading, &line, &pen)) {
                return false;
            }
        }
    }
    return true;
}
