/* Where the cells of a glow_fine_view lie. */
#ifndef GLOW_FINE_VIEW_H
#define GLOW_FINE_VIEW_H

#include "bits.h"

/* The centre of a column or a row of cells, and the one whose centre is at or before a place. */
static inline glow_subpx glow_cell_centre(int64_t origin_q16, uint32_t cell_q16, int32_t index) {
    return (glow_subpx)((origin_q16 + (int64_t)index * cell_q16 + cell_q16 / 2) >> 8);
}

static inline int32_t glow_cell_before(int64_t origin_q16, uint32_t cell_q16, glow_subpx place) {
    const int64_t way = (int64_t)place * 256 - origin_q16 - cell_q16 / 2;
    return (int32_t)((way - (way < 0 ? cell_q16 - 1 : 0)) / cell_q16);
}

/* Columns or rows of a view, from `first` up to `end`. Where it wraps they go on past the field. */
typedef struct glow_range {
    int32_t first, end;
} glow_range;

static inline glow_range glow_on_field(int32_t first, int32_t end, int32_t count, bool wrap) {
    return wrap ? (glow_range){first, end} : (glow_range){glow_max(first, 0), glow_min(end, count)};
}

static inline int32_t glow_wrap(int32_t place, int32_t side) {
    return (uint32_t)place < (uint32_t)side
               ? place
               : place - glow_floor_div(place, glow_max(side, 1)) * side;
}

static inline bool glow_is_fine_view(const glow_fine_view *view) {
    const uint64_t most = (uint64_t)GLOW_PLACE_MAX * GLOW_ONE;
    return view->cell_q16 >= GLOW_CELL_MIN * GLOW_ONE &&
           view->cell_q16 <= GLOW_CELL_MAX * GLOW_ONE && (uint64_t)view->x_q16 + most <= 2 * most &&
           (uint64_t)view->y_q16 + most <= 2 * most;
}

#endif
