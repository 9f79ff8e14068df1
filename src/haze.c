/* Enlarges a haze into a block, as a quadratic B-spline each way. */
#include "glow_private/haze.h"
#include "glow_private/kernels.h"

enum { ROWS_AT_ONCE = 32 };

/* Goes along a row or down a column of pixels, in samples with 32 bits of fraction. */
typedef struct walker {
    int64_t place, step;
    int32_t count; /* of samples */
} walker;

static walker walker_at(int64_t origin_q16, uint32_t cell_q16, int32_t pixel, int32_t count) {
    const int64_t step = ((int64_t)1 << 48) / cell_q16;
    return (walker){pixel * step + ((GLOW_ONE / 2 - origin_q16) * step >> 16), step, count};
}

/* The nearest sample. Off the screen, the last one that has been blurred stands for the rest. */
static int32_t sample_at(const walker *walk) {
    return glow_max(GLOW_BLUR_REACH + 1,
                    glow_min((int32_t)(walk->place >> 32), walk->count - GLOW_BLUR_REACH - 2));
}

static void take_weights(walker *walk, uint16_t *before, uint16_t *after) {
    const uint32_t past = (uint32_t)walk->place >> 24;
    *before = (uint16_t)(((256 - past) * (256 - past) + 1024) >> 11);
    *after = (uint16_t)((past * past + 1024) >> 11);
    walk->place += walk->step;
}

/* Fills the first three spare rows: weights for each column, and where each sample's columns end.
 */
static int32_t measure_columns(const glow_haze *haze, const glow_block *block) {
    uint16_t *ends = block->spare + 2 * (ptrdiff_t)block->pitch;
    walker walk = walker_at(haze->view.x_q16, haze->view.cell_q16, block->area.x, haze->columns);
    const int32_t first = sample_at(&walk);
    for (int32_t x = 0; !block->follows && x < block->area.width; x++) {
        ends[sample_at(&walk) - first] = (uint16_t)(x + 1);
        take_weights(&walk, &block->spare[x], &block->spare[block->pitch + x]);
    }
    return first;
}

void glow_haze_spread(const glow_haze *haze, const glow_block *block, glow_kernel choice,
                      bool on_top) {
    const glow_haze_kernel *kernel = glow_hazes_for(choice);
    const ptrdiff_t pitch = block->pitch;
    const uint16_t *samples = haze->samples + measure_columns(haze, block) - 1;
    const glow_weights across = {block->spare, block->spare + pitch};
    walker walk = walker_at(haze->view.y_q16, haze->view.cell_q16, block->area.y, haze->rows);
    int32_t unwidened = 0; /* the first row of samples that is */
    for (int32_t y = 0, count = 0; y < block->area.height; y += count) {
        const int32_t middle = sample_at(&walk);
        uint16_t *widened[3];
        for (int32_t i = 0, row = middle - 1; i < 3; i++, row++) {
            widened[i] = block->spare + (row % 3 + 1) * pitch * GLOW_CHANNELS;
            for (int32_t c = 0; row >= unwidened && c < GLOW_CHANNELS; c++) {
                kernel->widen(widened[i] + c * pitch,
                              samples + c * glow_haze_plane(haze) + (ptrdiff_t)row * haze->columns,
                              block->spare + 2 * pitch, block->area.width, across);
            }
        }
        unwidened = middle + 2;
        uint16_t before[ROWS_AT_ONCE];
        uint16_t after[ROWS_AT_ONCE];
        const int32_t most = glow_min(ROWS_AT_ONCE, block->area.height - y);
        for (count = 0; count < most && sample_at(&walk) == middle; count++) {
            take_weights(&walk, &before[count], &after[count]);
        }
        kernel->spread(block, block->area.y + y, count, widened, (glow_weights){before, after},
                       on_top);
    }
}
