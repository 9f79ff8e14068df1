#include "seams.h"

#include <string.h>

int seam_length(const struct tile *tile, int side) {
    return side_x(side) == 0 ? tile->width : side_y(side) == 0 ? tile->height : 1;
}

static int64_t place_beside(int32_t index, int way, int length, int along) {
    return (int64_t)index * TILE_SIDE + (way == 0 ? along : way < 0 ? -1 : length);
}

void seam_cell(const struct bounds *bounds, const struct tile *tile, int side, int index,
               int64_t *x, int64_t *y) {
    *x = place_beside(tile->column, side_x(side), tile->width, index) - bounds->width / 2;
    *y = place_beside(tile->row, side_y(side), tile->height, index) - bounds->height / 2;
    (void)bounds_fold(bounds, x, y);
    *x += bounds->width / 2;
    *y += bounds->height / 2;
}

static struct tile *stand_in(const struct seams *seams, const struct tile *tile, int side,
                             size_t now) {
    struct tile *rim =
        (struct tile *)((char *)seams->rim + (size_t)side * tile_bytes(seams->stepper));
    uint32_t *rows = rim->rows + now;
    memset(rows, 0, TILE_SIDE * sizeof *rows);
    rim->width = 1;
    rows += side_y(side) < 0 ? tile->height_above - 1 : 0;
    for (int i = 0; i < seam_length(tile, side); i++) {
        int64_t x;
        int64_t y;
        seam_cell(seams->bounds, tile, side, i, &x, &y);
        const struct tile *other = tile_table_find(seams->table, tile_index(x), tile_index(y));
        const uint32_t alive =
            other != NULL ? other->rows[now + (size_t)y % TILE_SIDE] >> x % TILE_SIDE & 1 : 0;
        rows[side_y(side) == 0 ? i : 0] |= alive << (side_x(side) == 0 ? i : 0);
    }
    return rim;
}

struct difference seam_step(const struct seams *seams, struct tile *tile, size_t now,
                            size_t older) {
    struct tile *around[SIDES];
    memcpy(around, tile->around, sizeof around);
    for (int side = 0; side < SIDES; side++) {
        const int64_t column = tile->column + side_x(side);
        const int64_t row = tile->row + side_y(side);
        if (column < 0 || column * TILE_SIDE >= seams->bounds->width || row < 0 ||
            row * TILE_SIDE >= seams->bounds->height) {
            tile->around[side] = stand_in(seams, tile, side, now);
        }
    }
    const struct difference difference = seams->stepper->step(seams->stepper, tile, now, older);
    memcpy(tile->around, around, sizeof around);
    return difference;
}
