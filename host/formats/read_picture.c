/* Plaintext and Life 1.05, which draw one mark for each cell. */
#include "marks.h"
#include "reading.h"

struct pen {
    int64_t left, y;
    bool hashes;     /* '#' is a live cell, and starts only such comments as "#C" */
    bool marks_dead; /* dead cells have a mark, so blanks are only indentation */
    bool spaced;     /* each cell stands apart, as in a table */
    char separator;  /* of that table's columns, where an empty one is dead; or 0 */
};

static bool is_comment(const struct line *line, bool hashes) {
    return line_is_comment(line) || (line_peek(line) == '#' && !hashes);
}

/* Looks at all the rows, to tell how they are drawn. */
static bool choose_pen(struct reading *reading, struct pen *pen) {
    struct tally all = {0};
    struct tally hashed = {0}; /* rows that may be comments */
    for (struct line line = lines_of(reading->text, reading->size); line_next(&line);) {
        if (line_is_done(&line) || line_is_comment(&line)) {
            continue;
        }
        const struct tally row = tally_of(line);
        if (row.strays == 0 && !tally_is_only(&row, MARKS_LINE)) {
            tally_add(*line.at == '#' ? &hashed : &all, &row);
        }
    }
    /* Above a picture in other marks, "####" is a comment. */
    const bool others = (all.marks & MARKS_ALIVE) != 0 && (all.marks & MARK_HASH) == 0;
    const bool mixed =
        marks_are_several(hashed.marks & MARKS_ALIVE) && (all.marks & MARKS_DEAD) == 0;
    pen->hashes = reading->pattern->format == PATTERN_PLAINTEXT &&
                  ((all.marks | hashed.marks) & MARK_HASH) != 0 && (!others || mixed);
    if (pen->hashes) {
        tally_add(&all, &hashed);
    }
    const unsigned dead = all.marks & MARKS_DEAD;
    pen->marks_dead = dead != 0;
    pen->spaced = !all.touching && (dead != 0 || all.separator != 0);
    pen->separator = all.separator;

    const bool mixes_freely = (all.marks & ~(unsigned)MARKS_PLAINTEXT) == 0 &&
                              (dead != 0 || (all.blanks && all.touching));
    reading->line = 0;
    return mixes_freely || !(marks_are_several(dead) || marks_are_several(all.marks - dead)) ||
           REFUSE(reading, "it is unclear which of the picture's marks is alive: "
                           "use '.' for a dead cell and 'O' for a live one");
}

static bool read_row(struct reading *reading, struct line *line, const struct pen *pen) {
    if (pen->spaced ? pen->separator == '\t' : !pen->marks_dead) {
        line->at = line->start;
        while (!pen->spaced && line_peek(line) == '\t') {
            line->at++;
        }
    }
    for (int64_t x = pen->left, column_x = x; !line_is_done(line);) {
        const char *first = line->at;
        reading_mark(reading, line);
        while ((mark_of(line_peek(line)) & MARKS_ALIVE) != 0) {
            line->at++;
        }
        if (line->at != first) {
            if (!reading_add(reading, x, pen->y, line->at - first, 1)) {
                return false;
            }
            x += line->at - first;
        } else if (mark_of(*first) != 0) {
            line->at++;
            x++;
        } else if (pen->spaced && pen->separator != 0 && *first == pen->separator) {
            line->at++;
            column_x = x += x == column_x;
        } else if ((pen->spaced || (!pen->marks_dead && *first != '\t')) && line_take_blank(line)) {
            x += !pen->spaced;
        } else {
            reading->unknown = x == pen->left && reading->pattern->population == 0;
            return REFUSE_HERE(reading, line,
                               "expected '.' for a dead cell, or 'O' or '*' for a live one");
        }
    }
    return true;
}

/* "#P" starts a block, at (0, 0) if it gives no place. */
static bool start_block(struct reading *reading, struct line *line, struct pen *pen) {
    pen->left = pen->y = 0;
    return line_is_done(line) || line_take_pair(line, &pen->left, &pen->y) ||
           REFUSE_HERE(reading, line, "expected a block's place, such as #P -3 4");
}

bool read_picture(struct reading *reading) {
    struct pen pen = {0};
    if (!reading_find_rule(reading) || !choose_pen(reading, &pen)) {
        return false;
    }
    const bool blocks = reading->pattern->format == PATTERN_LIFE_105;
    bool begun = false;
    for (struct line line = lines_of(reading->text, reading->size); line_next(&line);) {
        if (line_is_done(&line)) {
            pen.y += begun && !blocks;
        } else if (!is_comment(&line, pen.hashes)) {
            if (!read_row(reading, &line, &pen)) {
                return false;
            }
            begun = true;
            pen.y++;
        } else if (line_take_word(&line, "#p")) {
            if (!blocks) {
                return REFUSE_HERE(reading, &line, "a #P block needs #Life 1.05 above it");
            }
            if (!start_block(reading, &line, &pen)) {
                return false;
            }
        }
    }
    return true;
}
