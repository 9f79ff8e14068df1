/* Puts a pattern on its bounded grid. */
#include "reading.h"

/* An infinite side reaches past every cell, wherever it is shifted to. */
static struct region field_of(const struct pattern *pattern) {
    return bounds_field(&pattern->rule.bounds, LINE_NUMBER_HUGE);
}

bool place(struct reading *reading) {
    struct pattern *pattern = reading->pattern;
    struct region *box = &pattern->box;
    if (!bounds_exist(&pattern->rule.bounds) || box->width == 0) {
        return true;
    }
    if (!bounds_exist(&reading->own_bounds) || pattern->format == PATTERN_PLAINTEXT ||
        pattern->format == PATTERN_APGCODE) {
        reading->shift_x = -(box->width / 2) - box->x;
        reading->shift_y = -(box->height / 2) - box->y;
    }
    box->x += reading->shift_x;
    box->y += reading->shift_y;
    const struct rule *chosen = reading->chosen_rule;
    return chosen == NULL || !bounds_exist(&chosen->bounds) ||
           region_holds(field_of(pattern), *box) ||
           REFUSE(reading,
                  "cells outside the grid: %lldx%lld cells at (%lld, %lld) do not fit the "
                  "bounds of %s",
                  (long long)box->width, (long long)box->height, (long long)box->x,
                  (long long)box->y, pattern->rule.text);
}

void clip(struct reading *reading) {
    struct pattern *pattern = reading->pattern;
    struct region field = field_of(pattern);
    if (pattern->run_count == 0 || region_holds(field, pattern->box)) {
        return;
    }
    if (pattern->format == PATTERN_RLE) {
        /* Golly reads no more columns or rows than the grid has, wherever they start. */
        field = region_meet(
            field, (struct region){reading->rle_left, reading->rle_top, field.width, field.height});
    }
    const size_t count = pattern->run_count;
    const int64_t population = pattern->population;
    pattern->run_count = 0;
    pattern->population = 0;
    pattern->box = (struct region){0};
    for (size_t i = 0; i < count; i++) {
        const struct pattern_run run = pattern->runs[i];
        const struct region kept = region_meet(field, (struct region){run.x, run.y, run.length, 1});
        if (kept.width != 0) {
            pattern->runs[pattern->run_count++] =
                (struct pattern_run){kept.x, kept.y, (uint32_t)kept.width, run.state};
            pattern->population += kept.width;
            pattern->box = region_join(pattern->box, kept);
        }
    }
    WARN(reading, "%lld of %lld cells are outside the grid, and are left out",
         (long long)(population - pattern->population), (long long)population);
}
