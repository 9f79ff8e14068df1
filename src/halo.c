/* The halo: all light is summed at one sample for each cell of the view, and blurred. */
#include "glow_private/halo.h"
#include "glow_private/kernels.h"
#include "glow_private/plan.h"
#include "glow_private/radiant_cells.h"

enum {
    RIM = GLOW_BLUR_REACH + 1, /* samples beyond the screen */
    HALO_GAIN_LEAST = 540,
    HALO_SMALL_CELL = 12, /* pixels; its halo's gain is half way from the least to the most */
    REMAINS_SHARE = 24    /* of 256: an ember's halo, beside a live cell's */
};

/* ---- Summing the light ---- */

/* `light` is squares times a level of 12 bits. */
static uint16_t channel_of(uint64_t light, int32_t channel) {
    return (uint16_t)(light >> (21 * channel + 6) & GLOW_BLUR_MAX);
}

void glow_halo_add(const glow_haze *halo, ptrdiff_t at, uint64_t light) {
    GLOW_UNROLL
    for (int32_t c = 0; c < GLOW_CHANNELS; c++) {
        uint16_t *sample = &halo->samples[c * glow_haze_plane(halo) + at];
        *sample = (uint16_t)glow_min(*sample + channel_of(light, c), GLOW_BLUR_MAX);
    }
}

/* The halo of a tint: its squares by its hue, and its level by its life and age. */
typedef struct halo_tables {
    uint64_t squares[UINT8_MAX + 1];
    uint16_t before[2][UINT8_MAX + 1], after[2][UINT8_MAX + 1];
} halo_tables;

static void fill_tables(halo_tables *tables, const glow_radiant *frame) {
    const uint32_t share = frame->desc.t >> 8;
    for (uint32_t i = 0; i <= UINT8_MAX; i++) {
        const uint32_t levels[] = {frame->remains[i] * REMAINS_SHARE,
                                   (uint32_t)glow_heat((uint8_t)i) * glow_heat((uint8_t)i)};
        tables->squares[i] = glow_squares_of(glow_light_at(frame->desc.wheel, (glow_hue)(i << 8)));
        for (int32_t alive = 0; alive < 2; alive++) {
            tables->before[alive][i] = (uint16_t)(levels[alive] * (256 - share) >> 12);
            /* The rest, so that a cell that does not change has the same halo at any `t`. */
            tables->after[alive][i] = (uint16_t)((levels[alive] >> 4) - tables->before[alive][i]);
        }
    }
}

static void set_samples(uint16_t *samples, ptrdiff_t plane, const halo_tables *tables,
                        const glow_tint *now, const glow_tint *next, int32_t count) {
    for (int32_t i = 0; i < count; i++) {
        const uint64_t light =
            tables->squares[now[i].hue >> 8] * tables->before[now[i].alive][now[i].age] +
            tables->squares[next[i].hue >> 8] * tables->after[next[i].alive][next[i].age];
        samples[i] = channel_of(light, 0);
        samples[plane + i] = channel_of(light, 1);
        samples[2 * plane + i] = channel_of(light, 2);
    }
}

/* The same for a cell with no tints. */
static void set_plain_sample(uint16_t *sample, ptrdiff_t plane, const halo_tables *tables,
                             const glow_plan *plan, int32_t x, int32_t y) {
    const int32_t w = x >> 5;
    const uint32_t kept = glow_plan_row(plan, GLOW_KEEP, y)[w];
    const glow_tint now = {.alive = ((kept | glow_plan_deaths(plan, w, y)) >> (x & 31) & 1) != 0};
    const glow_tint next = {.alive = ((kept | glow_plan_births(plan, w, y)) >> (x & 31) & 1) != 0};
    set_samples(sample, plane, tables, &now, &next, 1);
}

/* Sample (0, 0) is on cell (left, top) of the view. */
static void add_cells(const glow_radiant *frame, halo_tables *tables, int32_t left, int32_t top) {
    const glow_radiant_desc *desc = &frame->desc;
    const glow_plan *plan = desc->plan;
    const glow_haze *halo = &frame->halo;
    const ptrdiff_t plane = glow_haze_plane(halo);
    const glow_range columns =
        glow_on_field(left, left + halo->columns, plan->width, desc->view.wrap_x);
    const glow_range rows = glow_on_field(top, top + halo->rows, plan->height, desc->view.wrap_y);
    fill_tables(tables, frame);
    for (int32_t row = rows.first; row < rows.end; row++) {
        const int32_t y = glow_wrap(row, plan->height);
        for (int32_t column = columns.first, count = 1; column < columns.end; column += count) {
            const int32_t x = glow_wrap(column, plan->width);
            const ptrdiff_t at = (ptrdiff_t)y * plan->width + x;
            uint16_t *samples =
                halo->samples + (ptrdiff_t)(row - top) * halo->columns + column - left;
            if (desc->now) {
                count = glow_min(plan->width - x, columns.end - column);
                set_samples(samples, plane, tables, desc->now + at, desc->next + at, count);
            } else {
                set_plain_sample(samples, plane, tables, plan, x, y);
            }
        }
    }
}

/* A spark is shared among the four samples round it, and counts by its area. */
static void add_spark(const glow_radiant *frame, const glow_spark *spark) {
    const glow_haze *halo = &frame->halo;
    const int64_t cell = halo->view.cell_q16;
    const int64_t x = ((int64_t)spark->x * 256 - halo->view.x_q16) * 256 / cell - 128;
    const int64_t y = ((int64_t)spark->y * 256 - halo->view.y_q16) * 256 / cell - 128;
    if (x < 0 || y < 0 || x >> 8 >= halo->columns - 1 || y >> 8 >= halo->rows - 1) {
        return;
    }
    const uint32_t size = (uint32_t)glow_min((int32_t)(spark->radius * 3 * 32768LL / cell), 256);
    const uint32_t level = (spark->light * size) * (spark->light * size) >> 16;
    const bool ink = frame->desc.wheel->ink;
    const uint64_t squares =
        glow_squares_of(glow_light_of(glow_full_color(spark->color, ink), ink));
    for (int32_t corner = 0; corner < 4; corner++) {
        const uint32_t across = (uint32_t)((corner & 1) != 0 ? x & 255 : 256 - (x & 255));
        const uint32_t down = (uint32_t)((corner & 2) != 0 ? y & 255 : 256 - (y & 255));
        glow_halo_add(halo,
                      (ptrdiff_t)(((y >> 8) + corner / 2) * halo->columns + (x >> 8) + corner % 2),
                      squares * (level * (across * down >> 1) >> 19));
    }
}

/* ---- Making it ---- */

static void lay_halo(const glow_radiant *frame, const void *block) {
    glow_haze_spread(&frame->halo, block, frame->desc.kernel, false);
}

glow_status glow_halo_start(glow_radiant *frame, int32_t width, int32_t height, void *memory,
                            size_t size) {
    GLOW_NEED_OR(frame && frame->desc.wheel && glow_is_fine_view(&frame->desc.view) &&
                     glow_is_screen(width, height) && memory,
                 GLOW_ERR_ARGUMENT);
    const glow_fine_view *view = &frame->desc.view;
    const uint32_t cell = view->cell_q16;
    GLOW_NEED_OR(size >= GLOW_HALO_BYTES(width, height, cell >> 16), GLOW_ERR_MEMORY);
    const size_t skip = -(uintptr_t)memory % _Alignof(halo_tables);
    const int32_t left = glow_cell_before(view->x_q16, cell, 0) - RIM;
    const int32_t top = glow_cell_before(view->y_q16, cell, 0) - RIM;
    frame->halo =
        (glow_haze){(void *)((uint8_t *)memory + skip + sizeof(halo_tables)),
                    glow_cell_before(view->x_q16, cell, width * GLOW_SUBPX) + 2 + RIM - left,
                    glow_cell_before(view->y_q16, cell, height * GLOW_SUBPX) + 2 + RIM - top,
                    (glow_fine_view){cell, view->x_q16 + (int64_t)left * cell,
                                     view->y_q16 + (int64_t)top * cell, false, false}};
    __builtin_memset(frame->halo.samples, 0,
                     GLOW_MIST_PLANE * (size_t)glow_haze_plane(&frame->halo) * sizeof(uint16_t));
    if (frame->desc.plan) {
        add_cells(frame, (void *)((uint8_t *)memory + skip), left, top);
    }
    for (uint32_t i = 0; i < frame->desc.spark_count; i++) {
        add_spark(frame, &frame->desc.sparks[i]);
    }
    return GLOW_OK;
}

/* The smaller the cells, the less can be seen of their sparks, and the more of their halo. */
void glow_halo_blur(const glow_radiant *frame) {
    const glow_haze *halo = &frame->halo;
    const uint32_t small_q16 = HALO_SMALL_CELL * GLOW_ONE;
    const int32_t gain = HALO_GAIN_LEAST + (int32_t)((GLOW_HAZE_MAX - HALO_GAIN_LEAST) * small_q16 /
                                                     (halo->view.cell_q16 + small_q16));
    const ptrdiff_t plane = glow_haze_plane(halo);
    for (int32_t c = 0; c < GLOW_CHANNELS; c++) {
        glow_hazes_for(frame->desc.kernel)
            ->blur(halo->samples + c * plane, halo->samples + GLOW_SPARE_PLANE * plane,
                   halo->columns, halo->rows, gain);
    }
}

glow_status glow_radiant_add_halo(glow_radiant *frame, int32_t width, int32_t height, void *memory,
                                  size_t memory_size) {
    const glow_status status = glow_halo_start(frame, width, height, memory, memory_size);
    if (status == GLOW_OK) {
        glow_halo_blur(frame);
        frame->underlay = lay_halo;
    }
    return status;
}
