#include "glow_private/layout.h"

#include "glow_private/bits.h"

enum {
    SOUP_CELL_LEAST = 8,
    SOUP_ROWS = 45,    /* on a screen that has room for larger cells */
    PATTERN_MARGIN = 8 /* the fewest cells to each side of a pattern that has no bounds */
};

int32_t glow_soup_cell(int32_t width, int32_t height) {
    return glow_max(SOUP_CELL_LEAST, glow_min(width, height) / SOUP_ROWS);
}

static bool is_set(glow_rule rule) {
    return rule.birth != 0 || rule.survival != 0;
}

static bool has_room(const glow_show *show, const glow_grid *field) {
    return GLOW_GRID_WORDS(field->width, field->height) <= show->grid_words;
}

/* Covers the screen with cells of this size. If the size is free, it grows until they fit the
 * show's memory. */
static void cover_screen(glow_layout *layout, const glow_show *show, int32_t cell) {
    const bool fixed = layout->cell != 0;
    layout->cell = fixed ? layout->cell : glow_max(GLOW_CELL_MIN, glow_min(cell, GLOW_CELL_MAX));
    for (;; layout->cell++) {
        layout->field.width = (show->desc.width + layout->cell - 1) / layout->cell;
        layout->field.height = (show->desc.height + layout->cell - 1) / layout->cell;
        if (fixed || layout->cell == GLOW_CELL_MAX || has_room(show, &layout->field)) {
            return;
        }
    }
}

static glow_status lay_pattern(glow_layout *layout, const glow_show *show, const char *rle) {
    size_t size = 0;
    while (rle[size] != '\0') {
        size++;
    }
    const glow_pattern *pattern = &layout->pattern;
    const glow_status status = glow_pattern_read(&layout->pattern, rle, size);
    if (status != GLOW_OK) {
        return status;
    }
    layout->rule = pattern->rule;
    if (pattern->bounds.width > 0) {
        layout->field.width = pattern->bounds.width;
        layout->field.height = pattern->bounds.height;
        layout->field.torus = pattern->bounds.torus;
        return GLOW_OK;
    }
    const glow_rect box = pattern->box;
    const int32_t margins = 2 * glow_max(PATTERN_MARGIN, glow_max(box.width, box.height) / 8);
    const bool fixed = layout->cell != 0;
    cover_screen(layout, show,
                 glow_min(show->desc.width / (box.width + margins),
                          show->desc.height / (box.height + margins)));
    if (box.width > layout->field.width || box.height > layout->field.height) {
        layout->field.width = glow_max(layout->field.width, box.width);
        layout->field.height = glow_max(layout->field.height, box.height);
        layout->cell = fixed ? layout->cell : 0;
    }
    return GLOW_OK;
}

glow_status glow_layout_init(glow_layout *layout, const glow_show *show, const glow_scene *scene) {
    const glow_show_desc *desc = &show->desc;
    *layout = (glow_layout){.cell = scene->cell ? scene->cell : desc->cell, .rule = GLOW_RULE_LIFE};
    GLOW_NEED_OR(layout->cell == 0 || glow_is_cell_size(layout->cell), GLOW_ERR_ARGUMENT);
    if (scene->cells) {
        GLOW_NEED_OR(glow_is_grid(scene->cells) &&
                         (size_t)scene->cells->stride == GLOW_ROW_WORDS(scene->cells->width),
                     GLOW_ERR_ARGUMENT);
        layout->field = *scene->cells;
    } else if (scene->rle) {
        const glow_status status = lay_pattern(layout, show, scene->rle);
        if (status != GLOW_OK) {
            return status;
        }
    } else {
        cover_screen(layout, show, glow_soup_cell(desc->width, desc->height));
    }
    if (is_set(desc->rule) || is_set(scene->rule)) {
        layout->rule = is_set(desc->rule) ? desc->rule : scene->rule;
    }
    const glow_grid *field = &layout->field;
    if (field->width > GLOW_GRID_MAX || field->height > GLOW_GRID_MAX ||
        (layout->cell == 0 && (field->width * GLOW_CELL_MIN > desc->width ||
                               field->height * GLOW_CELL_MIN > desc->height))) {
        return GLOW_ERR_TOO_LARGE;
    }
    return has_room(show, field) ? GLOW_OK : GLOW_ERR_MEMORY;
}

void glow_layout_load(const glow_layout *layout, const glow_scene *scene, uint32_t *seed,
                      glow_grid *cells) {
    if (scene->cells) {
        glow_grid_copy(cells, scene->cells);
        return;
    }
    glow_grid_init(cells, cells->words, layout->field.width, layout->field.height);
    cells->torus = layout->field.torus;
    const glow_rect box = layout->pattern.box;
    if (!scene->rle) {
        glow_grid_soup(cells, (*seed)++, GLOW_SOUP_PERCENT);
    } else if (layout->pattern.bounds.width > 0) {
        glow_pattern_draw(&layout->pattern, cells, box.x, box.y);
    } else {
        glow_pattern_draw(&layout->pattern, cells, (cells->width - box.width) / 2,
                          (cells->height - box.height) / 2);
    }
}

glow_view glow_layout_view(const glow_show_desc *desc, const glow_grid *field, int32_t cell) {
    if (cell == 0 && desc->glow_room) {
        /* Glow reaches a quarter of a cell past each edge. */
        cell = glow_max(1, glow_min(2 * desc->width / (2 * field->width + 1),
                                    2 * desc->height / (2 * field->height + 1)));
    }
    return glow_view_fit(field, desc->width, desc->height, cell);
}
