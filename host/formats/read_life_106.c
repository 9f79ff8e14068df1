/* Life 1.06: a line for each live cell. */
#include "reading.h"

bool read_life_106(struct reading *reading) {
    if (!reading_find_rule(reading)) {
        return false;
    }
    bool commented = false;
    for (struct line line = lines_of(reading->text, reading->size); line_next(&line);) {
        commented |= line_is_comment(&line);
        if (line_is_done(&line) || line_peek(&line) == '#') {
            continue;
        }
        reading_mark(reading, &line);
        int64_t x = 0;
        int64_t y = 0;
        if (!line_take_pair(&line, &x, &y)) {
            return REFUSE_HERE(reading, &line, "expected two whole numbers, such as -3 4");
        }
        if (!reading_add(reading, x, y, 1, 1)) {
            return false;
        }
    }
    if (!reading->storing && !commented &&
        region_holds((struct region){0, 0, 2, 2}, reading->pattern->box)) {
        WARN(reading, "read as coordinates, though it could be a picture of 0 and 1");
    }
    return true;
}
