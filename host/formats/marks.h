/* The characters that a picture draws its cells with. A set of them has a bit for each. */
#ifndef FORMATS_MARKS_H
#define FORMATS_MARKS_H

#include "lines.h"

enum {
    MARK_FULL_STOP = 1 << 0,
    MARK_ZERO = 1 << 1,
    MARK_DASH = 1 << 2,
    MARK_UNDERSCORE = 1 << 3,
    MARK_CAPITAL_O = 1 << 4,
    MARK_SMALL_O = 1 << 5,
    MARK_CAPITAL_X = 1 << 6,
    MARK_SMALL_X = 1 << 7,
    MARK_STAR = 1 << 8,
    MARK_HASH = 1 << 9,
    MARK_ONE = 1 << 10,
    MARK_AT = 1 << 11,

    MARKS_LINE = MARK_DASH | MARK_UNDERSCORE, /* which also underline a title */
    MARKS_DEAD = MARK_CAPITAL_O - 1,
    MARKS_ALIVE = 2 * MARK_AT - MARK_CAPITAL_O,
    MARKS_PLAINTEXT = (MARK_HASH - MARK_CAPITAL_O) | MARK_FULL_STOP /* those of a .cells file */
};

/* 0 if it is no mark. */
unsigned mark_of(int c);

static inline bool marks_are_several(unsigned marks) {
    return (marks & (marks - 1)) != 0;
}

/* What one or more lines hold, seen as the rows of a picture. */
struct tally {
    unsigned marks;
    size_t count;   /* of marks */
    size_t strays;  /* of what is no mark and no separator. A small letter counts twice */
    bool touching;  /* two marks are side by side */
    bool blanks;    /* after the indentation */
    char separator; /* a comma, a semicolon or a tab, as between a table's columns; or 0 */
};

struct tally tally_of(struct line line);
void tally_add(struct tally *sum, const struct tally *row);

/* Whether it is all one mark, and that is among these. */
static inline bool tally_is_only(const struct tally *row, unsigned marks) {
    return row->strays == 0 && (row->marks & marks) != 0 && !marks_are_several(row->marks);
}

#endif
