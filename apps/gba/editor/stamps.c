#include "editor/stamps.h"

#include "album/patterns.h"
#include "editor/drawing.h"

bool stamp_read(stamp_shape *shape, int32_t index) {
    const glow_pattern pattern = pattern_cells(index);
    const bool fits = pattern.box.width <= DRAWING_COLUMNS;
    glow_grid grid;
    shape->width = fits ? pattern.box.width : DRAWING_COLUMNS;
    shape->height = pattern.box.height;
    glow_grid_init(&grid, shape->rows, shape->width, STAMP_SIDE_MAX);
    glow_pattern_draw(&pattern, &grid, (shape->width - pattern.box.width) / 2, 0);
    return fits;
}

void stamp_turn(stamp_shape *shape) {
    stamp_shape turned = {.width = shape->height, .height = shape->width};
    for (int32_t y = 0; y < shape->height; y++) {
        for (int32_t x = 0; x < shape->width; x++) {
            turned.rows[x] |= (shape->rows[y] >> x & 1U) << (shape->height - 1 - y);
        }
    }
    *shape = turned;
}
