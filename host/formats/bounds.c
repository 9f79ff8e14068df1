#include "bounds.h"

#include <stdio.h>
#include <string.h>

#include "lines.h"

static const char letters[] = "PTKCS"; /* of each surface */

/* ---- Text ---- */

/* As in 30, 30* or 30*+1. */
struct side {
    int64_t length, shift;
    bool twisted;
};

static bool take_side(struct line *line, struct side *side) {
    if (!line_take_number(line, &side->length) || side->length < 0) {
        return false;
    }
    side->twisted = line_take(line, "*");
    const int sign = line_take(line, "-") ? -1 : line_take(line, "+");
    if (sign != 0 && !line_take_number(line, &side->shift)) {
        return false;
    }
    side->shift = side->length != 0 ? sign * side->shift % side->length : side->shift;
    return true;
}

/* NULL if such sides make this surface. */
static const char *fault_in(enum surface surface, struct side across, struct side down) {
    const bool shifted = across.shift != 0 || down.shift != 0;
    if ((across.length == 0 || down.length == 0) && (shifted || surface > SURFACE_TORUS)) {
        return "only a plane, or a torus with no shift, can have an infinite side";
    }
    if (across.twisted + down.twisted > (surface == SURFACE_KLEIN)) {
        return "only a Klein bottle takes a '*', and only one";
    }
    if (surface == SURFACE_KLEIN) {
        return (across.shift != 0 && !across.twisted) || (down.shift != 0 && !down.twisted)
                   ? "a Klein bottle's shift goes after its '*'"
                   : NULL;
    }
    if ((across.shift != 0) + (down.shift != 0) > (surface == SURFACE_TORUS)) {
        return "only a torus or a Klein bottle takes a shift, and only one";
    }
    return surface == SURFACE_SPHERE && across.length != down.length ? "a sphere is square" : NULL;
}

/* On a twisted edge any shift counts as 1, or as none if the edge's length is odd. */
static int32_t shift_of(struct side side) {
    return (int32_t)(side.twisted ? side.shift != 0 && side.length % 2 == 0 : side.shift);
}

bool bounds_parse(struct bounds *bounds, const char *rule, struct failure *failure) {
    *bounds = (struct bounds){0};
    const char *colon = strchr(rule, ':');
    if (colon == NULL) {
        return true;
    }
    struct line line = {.start = colon, .at = colon, .end = colon + strlen(colon)};
    (void)line_take(&line, ":");
    enum surface surface = SURFACE_PLANE;
    while (letters[surface] != '\0' &&
           !line_take(&line, (char[]){(char)to_lower(letters[surface]), '\0'})) {
        surface++;
    }
    struct side across = {0};
    bool valid = letters[surface] != '\0' && take_side(&line, &across);
    struct side down = {.length = across.length};
    valid = valid && (!line_take(&line, ",") || take_side(&line, &down));
    (void)line_take(&line, ",");
    const char *fault = valid && line_is_done(&line)
                            ? fault_in(surface, across, down)
                            : "expected one like :T30,20, :P30,20, :K30*,20, :C30,20 or :S30";
    if (fault != NULL) {
        return fail(failure, "invalid grid: %s (%s)", fault, colon);
    }
    if (across.length > BOUNDS_SIDE_MAX || down.length > BOUNDS_SIDE_MAX) {
        return fail(failure, "grid too large: the limit is %d cells a side (%s)", BOUNDS_SIDE_MAX,
                    colon);
    }
    if (across.length != 0 || down.length != 0) {
        *bounds = (struct bounds){(int32_t)across.length,
                                  (int32_t)down.length,
                                  surface,
                                  surface == SURFACE_CROSS || across.twisted,
                                  surface == SURFACE_CROSS ||
                                      (surface == SURFACE_KLEIN && !across.twisted),
                                  shift_of(across),
                                  shift_of(down)};
    }
    return true;
}

void bounds_spell(const struct bounds *bounds, char *text, size_t size) {
    const bool klein = bounds->surface == SURFACE_KLEIN;
    char shift[16] = "";
    (void)snprintf(shift, sizeof shift, "%+d", bounds->shift_x + bounds->shift_y);
    if (!bounds_exist(bounds)) {
        *text = '\0';
    } else if (bounds->surface == SURFACE_SPHERE) {
        (void)snprintf(text, size, ":S%d", bounds->width);
    } else {
        (void)snprintf(text, size, ":%c%d%s%s,%d%s%s", letters[bounds->surface], bounds->width,
                       klein && bounds->twist_x ? "*" : "", bounds->shift_x != 0 ? shift : "",
                       bounds->height, klein && bounds->twist_y ? "*" : "",
                       bounds->shift_y != 0 ? shift : "");
    }
}

/* ---- Places ---- */

struct region bounds_field(const struct bounds *bounds, int64_t reach) {
    const int64_t width = bounds->width != 0 ? bounds->width : 2 * reach;
    const int64_t height = bounds->height != 0 ? bounds->height : 2 * reach;
    return (struct region){-(width / 2), -(height / 2), width, height};
}

/* Takes `out` back over one of two opposite edges. `along` is the other coordinate. Both count
 * from the top left cell. */
static void cross(int64_t *out, int32_t depth, int64_t *along, int32_t length, bool twist,
                  int32_t shift) {
    const int64_t way = *out < 0 ? -1 : 1;
    *out -= way * depth;
    *along = twist ? length - 1 - *along - shift : *along + way * shift;
}

/* A sphere's top edge meets its left one, and its bottom edge its right one. */
static void turn(int64_t *out, int64_t *along, int32_t side) {
    const int64_t depth = *out;
    *out = *along;
    *along = depth < 0 ? -1 - depth : 2 * (int64_t)side - 1 - depth;
}

bool bounds_fold(const struct bounds *bounds, int64_t *x, int64_t *y) {
    int64_t column = *x + bounds->width / 2;
    int64_t row = *y + bounds->height / 2;
    for (;;) {
        const bool off_x = bounds->width != 0 && (column < 0 || column >= bounds->width);
        const bool off_y = bounds->height != 0 && (row < 0 || row >= bounds->height);
        if ((!off_x && !off_y) || bounds->surface == SURFACE_PLANE) {
            *x = column - bounds->width / 2;
            *y = row - bounds->height / 2;
            return !off_x && !off_y;
        }
        if (bounds->surface == SURFACE_SPHERE) {
            turn(off_y ? &row : &column, off_y ? &column : &row, bounds->width);
        } else if (off_y) {
            cross(&row, bounds->height, &column, bounds->width, bounds->twist_x, bounds->shift_x);
        } else {
            cross(&column, bounds->width, &row, bounds->height, bounds->twist_y, bounds->shift_y);
        }
    }
}
