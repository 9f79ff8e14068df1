/* A whole RLE text: read once to check and measure it, and again each time that it is drawn. */
#include "glow_private/ascii.h"

typedef struct survey {
    glow_pattern *pattern;
    glow_rect box; /* in the text's own coordinates */
    /* Where the text's (0, 0) lies on a bounded field. */
    int32_t field_x, field_y;
} survey;

typedef struct placement {
    const glow_pattern *pattern;
    glow_grid *grid;
    int32_t x, y;
} placement;

static glow_status read_all(glow_rle *rle, const glow_pattern *pattern, const glow_rle_sink *sink) {
    glow_rle_init(rle, sink);
    (void)glow_rle_feed(rle, pattern->text, pattern->size); /* the finish repeats any error */
    return glow_rle_finish(rle);
}

/* Under a History rule, the only kind with an H, cells have states. The odd ones are alive, and
 * the even ones are marks, but for one that kills its neighbours. */
enum { HISTORY_BOUNDARY = 6 };

static glow_status expect_states(void *user, glow_rle *rle) {
    (void)user;
    for (const char *rest = rle->rule; *rest != '\0' && !rle->multistate; rest++) {
        rle->multistate = to_lower(*rest) == 'h';
    }
    return GLOW_OK;
}

static glow_status survey_begin(void *user, glow_rle *rle) {
    survey *found = user;
    glow_bounds *bounds = &found->pattern->bounds;
    glow_status status = glow_rule_parse(rle->rule, &found->pattern->rule, bounds);
    expect_states(user, rle);
    /* With no position, and no size that fits, Golly starts at the field's top left. */
    if (rle->has_position || (rle->width > 0 && rle->width <= bounds->width && rle->height > 0 &&
                              rle->height <= bounds->height)) {
        found->field_x = rle->left + bounds->width / 2;
        found->field_y = rle->top + bounds->height / 2;
    }
    return status;
}

static glow_status survey_run(void *user, int32_t x, int32_t y, int32_t length, uint8_t state) {
    if (state >= HISTORY_BOUNDARY || state % 2 == 0) {
        return state < HISTORY_BOUNDARY ? GLOW_OK : GLOW_ERR_RULE_FAMILY;
    }
    survey *found = user;
    const glow_bounds *bounds = &found->pattern->bounds;
    int32_t end = x + length;
    if (bounds->width != 0 && (x < -found->field_x || end > bounds->width - found->field_x ||
                               y < -found->field_y || y >= bounds->height - found->field_y)) {
        return GLOW_ERR_OUTSIDE_GRID;
    }
    found->box = glow_rect_join(found->box, (glow_rect){x, y, length, 1});
    return found->box.width > GLOW_GRID_MAX || found->box.height > GLOW_GRID_MAX
               ? GLOW_ERR_TOO_LARGE
               : GLOW_OK;
}

glow_status glow_pattern_read(glow_pattern *pattern, const char *text, size_t size) {
    GLOW_NEED_OR(pattern, GLOW_ERR_ARGUMENT);
    *pattern = (glow_pattern){.text = text, .size = size};
    survey found = {.pattern = pattern};
    glow_rle rle;
    glow_status status =
        read_all(&rle, pattern, &(glow_rle_sink){survey_begin, survey_run, &found});
    if (status != GLOW_OK) {
        pattern->size = 0; /* so that it draws nothing */
        if (status != GLOW_ERR_EMPTY) {
            pattern->line = rle.line;
            pattern->column = rle.column;
        }
        return status;
    }
    pattern->shift_x = -found.box.x;
    pattern->shift_y = -found.box.y;
    pattern->box.width = found.box.width;
    pattern->box.height = found.box.height;
    if (pattern->bounds.width != 0 && found.box.width != 0) {
        pattern->box.x = found.box.x + found.field_x;
        pattern->box.y = found.box.y + found.field_y;
    }
    return GLOW_OK;
}

static glow_status place_run(void *user, int32_t x, int32_t y, int32_t length, uint8_t state) {
    const placement *at = user;
    if (state % 2 != 0) {
        glow_rect run = {x + at->pattern->shift_x + at->x, y + at->pattern->shift_y + at->y, length,
                         1};
        glow_grid_fill(at->grid, run, true);
    }
    return GLOW_OK;
}

void glow_pattern_draw(const glow_pattern *pattern, glow_grid *grid, int32_t x, int32_t y) {
    GLOW_NEED(pattern && glow_can_reach(grid, x, y));
    placement at = {pattern, grid, x, y};
    glow_rle rle;
    (void)read_all(&rle, pattern, &(glow_rle_sink){expect_states, place_run, &at});
}
