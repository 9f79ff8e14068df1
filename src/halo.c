/* The halo: all light is summed at one sample for each cell of the view, and blurred. And the mist,
 * which has its colours on the same samples. */
#include "glow_private/plan.h"
#include "glow_private/radiant.h"

enum {
    RIM = GLOW_BLUR_REACH + 1, /* samples beyond the screen */
    /* The memory's planes: the halo's three, two to blur in, and a mist's colours. */
    SPARE_PLANE = GLOW_CHANNELS,
    MIST_PLANE = SPARE_PLANE + 2,
    PLANES = MIST_PLANE + GLOW_CHANNELS,
    HALO_GAIN_LEAST = 540,
    HALO_SMALL_CELL = 12, /* pixels; its halo's gain is half way from the least to the most */
    REMAINS_SHARE = 24, /* of 256: an ember's halo, beside a live cell's */
    MIST_DIMMING = 330  /* of 256: how much of its halo a mist loses */
};

/* ---- Summing the light ---- */

/* Halos add up as true light does, which goes as the square of a level. */
static void add_sample(const glow_haze *halo, ptrdiff_t at, glow_rgb light, uint32_t level_q8) {
    const uint32_t channels[] = {light.red, light.green, light.blue};
    GLOW_UNROLL
    for (int32_t c = 0; c < GLOW_CHANNELS; c++) {
        uint16_t *sample = &halo->samples[c * glow_haze_plane(halo) + at];
        const uint32_t sum = *sample + (channels[c] * channels[c] * level_q8 >> 18);
        *sample = (uint16_t)(sum < GLOW_BLUR_MAX ? sum : GLOW_BLUR_MAX);
    }
}

static glow_rgb light_at(const glow_wheel *wheel, glow_hue hue) {
    return glow_light_of(wheel->colors[hue >> 8], wheel->ink);
}

static glow_tint tint_at(const glow_radiant *frame, bool next, int32_t x, int32_t y) {
    const glow_plan *plan = frame->desc.plan;
    if (frame->desc.now) {
        return (next ? frame->desc.next : frame->desc.now)[(ptrdiff_t)y * plan->width + x];
    }
    const int32_t w = x >> 5;
    const uint32_t changing =
        next ? glow_plan_births(plan, w, y)
             : glow_plan_row(plan, GLOW_FLOWN, y)[w] | glow_plan_row(plan, GLOW_FADE, y)[w];
    const bool alive = ((glow_plan_row(plan, GLOW_KEEP, y)[w] | changing) >> (x & 31) & 1) != 0;
    return (glow_tint){0, alive ? 0 : GLOW_AGE_NEVER, alive};
}

/* Sample (0, 0) is on cell (left, top) of the view. */
static void add_cells(const glow_radiant *frame, int32_t left, int32_t top) {
    const glow_radiant_desc *desc = &frame->desc;
    const glow_plan *plan = desc->plan;
    const glow_haze *halo = &frame->halo;
    const uint32_t share = desc->t >> 8;
    uint8_t levels[2][UINT8_MAX + 1];
    for (int32_t age = 0; age <= UINT8_MAX; age++) {
        levels[false][age] = (uint8_t)(frame->remains[age] * REMAINS_SHARE >> 8);
        levels[true][age] = (uint8_t)(glow_heat((uint8_t)age) * glow_heat((uint8_t)age) >> 8);
    }
    const int32_t first = desc->view.wrap_x ? 0 : glow_max(-left, 0);
    const int32_t end = desc->view.wrap_x ? halo->columns : glow_min(halo->columns, plan->width - left);
    for (int32_t row = 0; row < halo->rows; row++) {
        const int32_t y = glow_wrap(top + row, plan->height);
        int32_t x = glow_wrap(left + first, plan->width);
        for (int32_t column = first; column < end && (desc->view.wrap_y || y == top + row); column++) {
            const glow_tint now = tint_at(frame, false, x, y);
            const glow_tint next = tint_at(frame, true, x, y);
            const uint32_t before = levels[now.alive][now.age] * (256 - share);
            const uint32_t after = levels[next.alive][next.age] * share;
            const ptrdiff_t at = (ptrdiff_t)row * halo->columns + column;
            if ((before | after) != 0) {
                add_sample(halo, at, light_at(desc->wheel, now.hue), before);
                add_sample(halo, at, light_at(desc->wheel, next.hue), after);
            }
            x = x + 1 == plan->width ? 0 : x + 1;
        }
    }
}

/* A spark is shared among the four samples round it, and counts by its area. */
static void add_spark(const glow_radiant *frame, const glow_spark *spark) {
    const glow_haze *halo = &frame->halo;
    const int64_t cell = halo->view.cell_q16;
    const int64_t x = ((int64_t)spark->x - halo->view.x) * 65536 / cell - 128;
    const int64_t y = ((int64_t)spark->y - halo->view.y) * 65536 / cell - 128;
    if (x < 0 || y < 0 || x >> 8 >= halo->columns - 1 || y >> 8 >= halo->rows - 1) {
        return;
    }
    const uint32_t size = (uint32_t)glow_min((int32_t)(spark->radius * 3 * 32768LL / cell), 256);
    const uint32_t level = (spark->light * size) * (spark->light * size) >> 16;
    const bool ink = frame->desc.wheel->ink;
    const glow_rgb light = glow_light_of(glow_full_color(spark->color, ink), ink);
    for (int32_t corner = 0; corner < 4; corner++) {
        const uint32_t across = (uint32_t)((corner & 1) != 0 ? x & 255 : 256 - (x & 255));
        const uint32_t down = (uint32_t)((corner & 2) != 0 ? y & 255 : 256 - (y & 255));
        add_sample(halo, (ptrdiff_t)(((y >> 8) + corner / 2) * halo->columns + (x >> 8) + corner % 2),
                   light, level * (across * down >> 1) >> 15);
    }
}

/* ---- Mist ---- */

/* The mean light of a box of pixels, from 0 to 255 * 256. */
static uint32_t mist_in(const glow_radiant *frame, glow_rect box) {
    const glow_rect seen = glow_rect_meet(box, (glow_rect){0, 0, frame->mist_width, frame->mist_height});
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
        const int32_t y = glow_cell_centre(view->y, view->cell_q16, row) >> 8;
        for (int32_t column = 0; column < halo->columns; column++, at++) {
            const int32_t x = glow_cell_centre(view->x, view->cell_q16, column) >> 8;
            const glow_rgb light = light_at(frame->desc.wheel, glow_land_hue(&frame->mist.land, x, y));
            uint16_t *color = frame->mist_colors.samples + at;
            color[0] = light.red;
            color[glow_haze_plane(halo)] = light.green;
            color[2 * glow_haze_plane(halo)] = light.blue;
            const uint32_t level = mist_in(frame, (glow_rect){x - cell / 2, y - cell / 2, cell, cell});
            add_sample(halo, at, light, level < UINT16_MAX / 2 ? 2 * level : UINT16_MAX);
        }
    }
}

/* The mist is dimmer where its halo is bright. So a lone glider shines, and a crowd keeps its colour. */
static void expose_mist(const glow_radiant *frame) {
    const ptrdiff_t plane = glow_haze_plane(&frame->halo);
    const uint16_t *halo = frame->halo.samples;
    uint16_t *color = frame->mist_colors.samples;
    for (ptrdiff_t at = 0; at < plane - GLOW_BLOCK_PAD; at++) {
        const int32_t most = glow_max(halo[at], glow_max(halo[plane + at], halo[2 * plane + at]));
        const int32_t gain = glow_max(GLOW_HAZE_MAX - (most * MIST_DIMMING >> 8), 0);
        for (ptrdiff_t c = 0; c < GLOW_CHANNELS; c++) {
            color[c * plane + at] = (uint16_t)(color[c * plane + at] * gain >> 8);
        }
    }
}

static void lay_mist(const glow_radiant *frame, const void *subject) {
    const glow_block *block = subject;
    const glow_rect area = block->area;
    const int32_t share = (int32_t)(frame->desc.t >> 8);
    glow_haze_spread(&frame->mist_colors, block, frame->desc.kernel, false);
    for (int32_t y = area.y; y < area.y + area.height; y++) {
        const glow_rect seen = glow_rect_meet((glow_rect){area.x, y, area.width, 1},
                                              (glow_rect){0, 0, frame->mist_width, frame->mist_height});
        const uint8_t *now = frame->mist.now + (ptrdiff_t)seen.y * frame->mist_width + seen.x;
        const uint8_t *next = frame->mist.next + (ptrdiff_t)seen.y * frame->mist_width + seen.x;
        __builtin_memset(block->spare, 0, (size_t)area.width * sizeof *block->spare);
        for (int32_t i = 0; i < seen.width; i++) {
            block->spare[seen.x - area.x + i] = glow_mix(now[i], next[i], share);
        }
        glow_hazes_for(frame->desc.kernel)->veil(block, y, block->spare);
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
                     glow_is_screen(width, height) && glow_is_aligned(memory, sizeof(uint16_t)),
                 GLOW_ERR_ARGUMENT);
    const glow_fine_view *view = &frame->desc.view;
    const uint32_t cell = view->cell_q16;
    GLOW_NEED_OR(size >= GLOW_HALO_BYTES(width, height, cell >> 16), GLOW_ERR_MEMORY);
    const int32_t left = glow_cell_before(view->x, cell, 0) - RIM;
    const int32_t top = glow_cell_before(view->y, cell, 0) - RIM;
    frame->halo = (glow_haze){
        memory, glow_cell_before(view->x, cell, width * GLOW_SUBPX) + 2 + RIM - left,
        glow_cell_before(view->y, cell, height * GLOW_SUBPX) + 2 + RIM - top,
        (glow_fine_view){cell, (glow_subpx)(view->x + ((int64_t)left * cell >> 8)),
                         (glow_subpx)(view->y + ((int64_t)top * cell >> 8)), false, false}};
    __builtin_memset(memory, 0, MIST_PLANE * (size_t)glow_haze_plane(&frame->halo) * sizeof(uint16_t));
    if (frame->desc.plan) {
        add_cells(frame, left, top);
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
