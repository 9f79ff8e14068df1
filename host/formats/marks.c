#include "marks.h"

unsigned mark_of(int c) {
    static const uint16_t marks[] = {
        ['.'] = MARK_FULL_STOP,  ['0'] = MARK_ZERO,      ['-'] = MARK_DASH,
        ['_'] = MARK_UNDERSCORE, ['O'] = MARK_CAPITAL_O, ['o'] = MARK_SMALL_O,
        ['X'] = MARK_CAPITAL_X,  ['x'] = MARK_SMALL_X,   ['*'] = MARK_STAR,
        ['#'] = MARK_HASH,       ['1'] = MARK_ONE,       ['@'] = MARK_AT};
    return (size_t)c < sizeof marks / sizeof marks[0] ? marks[c] : 0;
}

struct tally tally_of(struct line line) {
    struct tally row = {0};
    for (unsigned before = 0; !line_is_done(&line);) {
        const char c = *line.at;
        const unsigned mark = mark_of(c);
        row.touching |= mark != 0 && before != 0;
        before = mark;
        if (mark != 0) {
            row.marks |= mark;
            row.count++;
        } else if (c == ',' || c == ';' || (c == '\t' && row.separator == 0)) {
            row.separator = c;
        } else if (line_take_blank(&line)) {
            row.blanks = true;
            continue;
        } else {
            row.strays += c >= 'a' ? 2 : 1;
        }
        line.at++;
    }
    return row;
}

void tally_add(struct tally *sum, const struct tally *row) {
    sum->marks |= row->marks;
    sum->count += row->count;
    sum->touching |= row->touching;
    sum->blanks |= row->blanks;
    if (row->separator > sum->separator) {
        sum->separator = row->separator;
    }
}
