/* The halo: all light is summed at one sample for each cell of the view, and blurred. And the mist,
 * which has its colours on the same samples. */
#include "glow_private/plan.h"
#include "glow_private/radiant.h"

enum {
    RIM = GLOW_BLUR_REACH + 1, /* samples beyond the screen */
    /* After its tables, the memory has planes: the halo's three, two to blur in, and a mist's
       colours. */
    SPARE_PLANE = GLOW_CHANNELS,
    MIST_PLANE = SPARE_PLANE + 2,
    HALO_GAIN_LEAST = 540,
    HALO_SMALL_CELL = 12, /* pixels; its halo's gain is half way from the least to the most */
    REMAINS_SHARE = 24,   /* of 256: an ember's halo, beside a live cell's */
    MIST_HALO_MAX = 18000,
    MIST_HALF_LIGHT = 440 /* where its halo is so bright, a mist has half its light */
};

/* ---- Summing the light ---- */

/* Halos add up as true light does, which goes as the square of a level. These are the squares of
 * three channels, of 8 bits each and 21 apart, so that one product scales them all. */
static uint64_t squares_of(glow_rgb light) {
    return (uint64_t)(light.red * light.red >> 8) |
           (uint64_t)(light.green * light.green >> 8) << 21 |
           (uint64_t)(light.blue * light.blue >> 8) << 42;
}

/* `light` is squares times a level of 12 bits. */
static uint16_t channel_of(uint64_t light, int32_t channel) {
    return (uint16_t)(light >> (21 * channel + 6) & GLOW_BLUR_MAX);
}

static void add_sample(const glow_haze *halo, ptrdiff_t at, uint64_t light) {
    GLOW_UNROLL
    for (int32_t c = 0; c < GLOW_CHANNELS; c++) {
        uint16_t *sample = &halo->samples[c * glow_haze_plane(halo) + at];
        *sample = (uint16_t)glow_min(*sample + channel_of(light, c), GLOW_BLUR_MAX);
    }
}

static glow_rgb light_at(const glow_wheel *wheel, glow_hue hue) {
    return glow_light_of(wheel->colors[hue >> 8], wheel->ink);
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
        tables->squares[i] = squares_of(light_at(frame->desc.wheel, (glow_hue)(i << 8)));
        for (int32_t alive = 0; alive < 2; alive++) {
            tables->before[alive][i] = (uint16_t)(levels[alive] * (256 - share) >> 12);
            tables->after[alive][i] = (uint16_t)(levels[alive] * share >> 12);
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
    const uint64_t squares = squares_of(glow_light_of(glow_full_color(spark->color, ink), ink));
    for (int32_t corner = 0; corner < 4; corner++) {
        const uint32_t across = (uint32_t)((corner & 1) != 0 ? x & 255 : 256 - (x & 255));
        const uint32_t down = (uint32_t)((corner & 2) != 0 ? y & 255 : 256 - (y & 255));
        add_sample(halo,
                   (ptrdiff_t)(((y >> 8) + corner / 2) * halo->columns + (x >> 8) + corner % 2),
                   squares * (level * (across * down >> 1) >> 19));
    }
}

/* ---- Mist ---- */

/* The mean light of a box of pixels, from 0 to 255 * 256. */
static uint32_t mist_in(const glow_radiant *frame, glow_rect box) {
    const glow_rect seen =
        glow_rect_meet(box, (glow_rect){0, 0, frame->mist_width, frame->mist_height});
    uint32_t now = 0;
    uint32_t next = 0;
    for (int32_t y = seen.y; y < seen.y + seen.height; y++) {
        const ptrdiff_t start = (ptrdiff_t)y * frame->mist_width + seen.x;
        for (ptrdiff_t at = start; at < start + seen.width; at++) {
            now += frame->mist.now[at];
            next += frame->mist.next[at];
        }
    }
    const uint32_t share = frame->desc.t >> 8;
    return (now * (256 - share) + next * share) / (uint32_t)(box.width * box.height);
}

static void add_mist(const glow_radiant *frame) {
    const glow_haze *halo = &frame->halo;
    const glow_fine_view *view = &halo->view;
    const int32_t cell = (int32_t)(view->cell_q16 >> 16);
    for (int32_t row = 0, at = 0; row < halo->rows; row++) {
        const int32_t y = glow_cell_centre(view->y_q16, view->cell_q16, row) >> 8;
        for (int32_t column = 0; column < halo->columns; column++, at++) {
            const int32_t x = glow_cell_centre(view->x_q16, view->cell_q16, column) >> 8;
            const glow_rgb light =
                light_at(frame->desc.wheel,
                         glow_land_hue(&frame->mist.land, x * GLOW_SUBPX, y * GLOW_SUBPX));
            uint16_t *color = frame->mist_colors.samples + at;
            color[0] = light.red;
            color[glow_haze_plane(halo)] = light.green;
            color[2 * glow_haze_plane(halo)] = light.blue;
            const uint32_t level =
                mist_in(frame, (glow_rect){x - cell / 2, y - cell / 2, cell, cell});
            add_sample(halo, at,
                       squares_of(light) *
                           (3 * level * MIST_HALO_MAX / (3 * level + MIST_HALO_MAX) >> 4));
        }
    }
}

/* The mist is dimmer where its halo is bright. So a lone glider shines, and a crowd keeps its
 * colour. */
static void expose_mist(const glow_radiant *frame) {
    const ptrdiff_t plane = glow_haze_plane(&frame->halo);
    const uint16_t *halo = frame->halo.samples;
    uint16_t *color = frame->mist_colors.samples;
    for (ptrdiff_t at = 0; at < plane - GLOW_BLOCK_PAD; at++) {
        const int32_t most = glow_max(halo[at], glow_max(halo[plane + at], halo[2 * plane + at]));
        const int32_t half = MIST_HALF_LIGHT * MIST_HALF_LIGHT;
        const int32_t gain = GLOW_HAZE_MAX * half / (half + most * most);
        for (ptrdiff_t c = 0; c < GLOW_CHANNELS; c++) {
            color[c * plane + at] = (uint16_t)(color[c * plane + at] * gain >> 8);
        }
    }
}

static void lay_mist(const glow_radiant *frame, const void *subject) {
    const glow_block *block = subject;
    const glow_rect area = block->area;
    const int32_t share = (int32_t)(frame->desc.t >> 8);
    uint16_t *density = block->spare + (GLOW_BLOCK_SPARE - 1) * (ptrdiff_t)block->pitch;
    glow_haze_spread(&frame->mist_colors, block, frame->desc.kernel, false);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const glow_rect seen =
            glow_rect_meet((glow_rect){area.x, y, area.width, 1},
                           (glow_rect){0, 0, frame->mist_width, frame->mist_height});
        const uint8_t *now = frame->mist.now + (ptrdiff_t)seen.y * frame->mist_width + seen.x;
        const uint8_t *next = frame->mist.next + (ptrdiff_t)seen.y * frame->mist_width + seen.x;
        __builtin_memset(density, 0, (size_t)area.width * sizeof *density);
        for (int32_t i = 0; i < seen.width; i++) {
            density[seen.x - area.x + i] = glow_mix(now[i], next[i], share);
        }
        glow_hazes_for(frame->desc.kernel)->veil(block, y, density);
    }
    glow_haze_spread(&frame->halo, block, frame->desc.kernel, true);
}

/* ---- Making it ---- */

static void lay_halo(const glow_radiant *frame, const void *block) {
    glow_haze_spread(&frame->halo, block, frame->desc.kernel, false);
}

/* Lays out the halo, and sums the light of the cells and the sparks. */
static glow_status start_halo(glow_radiant *frame, int32_t width, int32_t height, void *memory,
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
                     MIST_PLANE * (size_t)glow_haze_plane(&frame->halo) * sizeof(uint16_t));
    if (frame->desc.plan) {
        add_cells(frame, (void *)((uint8_t *)memory + skip), left, top);
    }
    for (uint32_t i = 0; i < frame->desc.spark_count; i++) {
        add_spark(frame, &frame->desc.sparks[i]);
    }
    return GLOW_OK;
}

/* The smaller the cells, the less can be seen of their sparks, and the more of their halo. */
static void blur_halo(const glow_radiant *frame) {
    const glow_haze *halo = &frame->halo;
    const uint32_t small_q16 = HALO_SMALL_CELL * GLOW_ONE;
    const int32_t gain = HALO_GAIN_LEAST + (int32_t)((GLOW_HAZE_MAX - HALO_GAIN_LEAST) * small_q16 /
                                                     (halo->view.cell_q16 + small_q16));
    const ptrdiff_t plane = glow_haze_plane(halo);
    for (int32_t c = 0; c < GLOW_CHANNELS; c++) {
        glow_hazes_for(frame->desc.kernel)
            ->blur(halo->samples + c * plane, halo->samples + SPARE_PLANE * plane, halo->columns,
                   halo->rows, gain);
    }
}

glow_status glow_radiant_add_halo(glow_radiant *frame, int32_t width, int32_t height, void *memory,
                                  size_t memory_size) {
    const glow_status status = start_halo(frame, width, height, memory, memory_size);
    if (status == GLOW_OK) {
        blur_halo(frame);
        frame->underlay = lay_halo;
    }
    return status;
}

glow_status glow_radiant_add_mist(glow_radiant *frame, const glow_mist *mist, int32_t width,
                                  int32_t height, void *memory, size_t memory_size) {
    GLOW_NEED_OR(mist && mist->now && mist->next, GLOW_ERR_ARGUMENT);
    const glow_status status = start_halo(frame, width, height, memory, memory_size);
    if (status == GLOW_OK) {
        frame->mist = *mist;
        frame->mist_width = width;
        frame->mist_height = height;
        frame->mist_colors = frame->halo;
        frame->mist_colors.samples += MIST_PLANE * glow_haze_plane(&frame->halo);
        add_mist(frame);
        blur_halo(frame);
        expose_mist(frame);
        frame->underlay = lay_mist;
    }
    return status;
}
