#include "find.h"

#include "marks.h"
#include "reading.h"

enum {
    PICTURE_MARKS_MIN = 3,
    PICTURE_DIGITS_MIN = 6,
    WORD_BYTES_MAX = 20 /* a longer one is not prose */
};

/* ---- Whole lines --------------------------------------------------------------------------- */

static bool is_pair(struct line line) {
    int64_t x = 0;
    return line_take_pair(&line, &x, &x);
}

/* Whether it could be cells in Life 1.05, Life 1.06, a macrocell or MCell. */
static bool is_signed_data(struct line line) {
    if (!is_one_of(line_peek(&line), "0123456789+-.*$Oo")) {
        return line_is_comment(&line);
    }
    while (line.end - line.at > 2 && !(*line.at == ' ' && is_letter(line.at[1]))) {
        line.at++;
    }
    return line.end - line.at <= 2; /* no word follows */
}

/* A format that names itself in its first line, or a bare list of coordinates. */
static enum rank take_list(struct line *line) {
    enum pattern_format format = PATTERN_RLE;
    const bool named = is_signature(*line, &format);
    if (!named && !is_pair(*line)) {
        return RANK_NONE;
    }
    for (struct line next = *line; line_next(&next) && line_peek(&next) != *FIND_FENCE;) {
        if (named ? is_signature(next, &format) : !line_is_done(&next) && !is_pair(next)) {
            break;
        }
        if (is_signed_data(next)) {
            *line = next;
        }
    }
    return named ? RANK_HEADED : RANK_ALONE;
}

/* Whether it is mostly marks, or is marks with some words beside them. */
static bool is_like_a_row(struct line line, const struct tally *row) {
    const char *start = line.at;
    while (mark_of(line_peek(&line)) != 0) {
        line.at++;
    }
    return (row->count >= row->strays || line.at - start >= PICTURE_MARKS_MIN) &&
           !line_has(line, "$") && !line_has(line, "=");
}

/* Whether a row goes with the marks above it. The less like a row it is, or the further away, the
 * more it must have in common with them. */
static bool belongs(const struct tally *row, unsigned marks, bool apart) {
    const unsigned shared = row->marks & marks;
    if (row->strays != 0) {
        return (apart ? shared & MARKS_ALIVE : shared) != 0;
    }
    return !apart || shared != 0;
}

/* By its undamaged `rows` alone. */
static enum rank rank_picture(const struct tally *all, size_t rows, bool stacked) {
    const bool several = marks_are_several(all->marks);
    if ((all->marks & MARKS_ALIVE) == 0 && !several) {
        return RANK_NONE;
    }
    const bool digits = (all->marks & (MARK_ZERO | MARK_ONE)) != 0;
    const bool plain = (all->marks | MARK_FULL_STOP) == (MARK_CAPITAL_O | MARK_FULL_STOP);
    const bool enough = all->count >= (digits ? PICTURE_DIGITS_MIN : PICTURE_MARKS_MIN);
    const bool wide = all->touching || all->blanks || all->separator != 0;
    if (enough && wide && rows > 1 && (several || (stacked && plain))) {
        return RANK_CELLS;
    }
    /* Long rows of one mark are a banner. */
    if (enough && (plain || (wide && stacked && all->count < rows * WORD_BYTES_MAX))) {
        return RANK_PASSING;
    }
    return digits && rows == 1 ? RANK_NONE : RANK_ALONE;
}

static enum rank take_picture(struct line *line) {
    const struct tally first = tally_of(*line);
    if (line_is_comment(line) || first.count == 0 || tally_is_only(&first, MARKS_LINE) ||
        !is_like_a_row(*line, &first)) {
        return RANK_NONE;
    }
    size_t rows = first.strays == 0;
    struct tally all = rows != 0 ? first : (struct tally){0};
    bool stacked = false;
    bool apart = false;
    for (struct line next = *line; line_next(&next);) {
        if (line_is_done(&next) || line_is_comment(&next)) {
            apart = true;
            continue;
        }
        const struct tally row = tally_of(next);
        /* A row with no cell is taken only with a later one: it may be an underline or a "...". */
        if (tally_is_only(&row, (all.marks & MARKS_ALIVE) != 0 ? MARKS_DEAD : MARKS_LINE)) {
            if (!apart && (row.marks & all.marks) != 0) {
                tally_add(&all, &row);
                rows++;
            }
            continue;
        }
        if (!is_like_a_row(next, &row) ||
            !(rows != 0 ? belongs(&row, all.marks, apart)
                        : !apart && row.strays == 0 && (row.marks & first.marks) != 0)) {
            break;
        }
        if (row.strays == 0) {
            tally_add(&all, &row);
            stacked |= !apart && rows != 0;
            rows++;
        }
        *line = next;
        apart = false;
    }
    return rank_picture(&all, rows, stacked);
}

struct find find_lines(struct line *line) {
    struct find find = {.start = line->start};
    find.rank = take_list(line);
    if (find.rank == RANK_NONE) {
        find.rank = take_picture(line);
        find.picture = true;
    }
    find.end = line->end;
    return find;
}

/* ---- From any word on ---------------------------------------------------------------------- */

/* A sentence can go on from "x = 3, y = 4" too. */
static bool is_header(struct line line, bool starts_line) {
    int64_t size = 0;
    if (!line_take(&line, "x") || !line_take(&line, "=") || !line_take_number(&line, &size)) {
        return false;
    }
    const bool comma = line_take(&line, ",");
    if (!line_take(&line, "y")) {
        return comma && starts_line;
    }
    if (starts_line || !line_take(&line, "=") || !line_take_number(&line, &size)) {
        return starts_line;
    }
    (void)line_take(&line, ",");
    return line_is_done(&line) || line_take(&line, "rule") ||
           is_one_of(line_peek(&line), "0123456789$") || line_take(&line, "bo") ||
           line_take(&line, "ob") || line_take(&line, "o$");
}

static bool parts_words(int c) {
    return is_one_of(c, " \t:=(*");
}

/* In the middle of a line, capitals and a '$' are a price or a variable. */
static bool is_rle_word(struct line line, bool starts_line) {
    size_t cells = 0;
    size_t capitals = 0;
    size_t counts = 0;
    size_t rows = 0;
    size_t strays = 0;
    for (; !line_is_done(&line) && !parts_words(*line.at) && *line.at != '!'; line.at++) {
        const char c = *line.at;
        if (c == 'b' || c == 'o') {
            cells++;
        } else if (c == '.' || (c >= 'A' && c <= 'X')) {
            capitals++;
        } else if (is_digit(c)) {
            counts++;
        } else {
            *(c == '$' ? &rows : &strays) += 1;
        }
    }
    const size_t fitting = cells + capitals + counts + rows;
    if (rows != 0) {
        return (cells != 0 || (capitals != 0 && starts_line)) && fitting >= 3 * strays;
    }
    return strays == 0 && (fitting > WORD_BYTES_MAX || (capitals == 0 && cells * counts != 0));
}

static enum rank take_rle(struct line *line, struct find *find) {
    uint64_t letters = find->headless ? RLE_BEGUN : 0;
    size_t rows = 0;
    find->open = true;
    struct line next = *line;
    (void)rle_meets_prose(next, &letters);
    do {
        for (; find->open && !line_is_done(&next) && *next.at != '#'; next.at++) {
            rows += *next.at == '$';
            find->open = *next.at != '!';
        }
        *line = next;
    } while (find->open && line_next(&next) && !rle_meets_prose(next, &letters));
    if (!find->headless) {
        return rows != 0 || !find->open ? RANK_HEADED : RANK_PASSING;
    }
    if (find->open && (rows == 0 || *find->start == '$')) {
        return RANK_NONE; /* such as "2b" and "$Id$" */
    }
    return find->open && rows == 1 ? RANK_PASSING : RANK_CELLS;
}

/* With the rule after it, as a Catagolue address has it. */
static void take_apgcode(struct line *line) {
    for (bool rule = false; !line_is_done(line); line->at++) {
        const char c = *line->at;
        const bool within = line->end - line->at > 1 && is_alphanumeric(line->at[1]);
        if (!is_alphanumeric(c) && (!within || is_one_of(c, rule ? " \t?#&" : " \t"))) {
            return;
        }
        rule |= c == '/';
    }
}

struct find find_words(struct line *line, const char *first) {
    const bool starts_line = line->at == first;
    const int before = starts_line ? ' ' : line->at[-1];
    const bool comment = *first == '#' || *first == '!';
    struct find find = {.start = line->at, .end = line->at};
    if (is_alphanumeric(before)) {
        return find;
    }
    if (is_header(*line, starts_line)) {
        find.rank = take_rle(line, &find);
        find.rank = comment ? RANK_PASSING : find.rank;
        find.joined = comment;
    } else if (!comment && is_apgcode(*line)) {
        take_apgcode(line);
        find.rank = RANK_PASSING;
    } else if (!comment && parts_words(before) && is_rle_word(*line, starts_line)) {
        find.headless = true;
        find.rank = take_rle(line, &find);
    }
    find.end = line->at;
    return find;
}
