/* A mist: light for each pixel, in the land's colours. Those are a haze on the halo's samples. */
#include "glow_private/halo.h"
#include "glow_private/kernels.h"

enum {
    MIST_HALO_MAX = 18000,
    MIST_HALF_LIGHT = 440 /* where its halo is so bright, a mist has half its light */
};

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
                glow_light_at(frame->desc.wheel,
                              glow_land_hue(&frame->mist.land, x * GLOW_SUBPX, y * GLOW_SUBPX));
            uint16_t *color = frame->mist_colors.samples + at;
            color[0] = light.red;
            color[glow_haze_plane(halo)] = light.green;
            color[2 * glow_haze_plane(halo)] = light.blue;
            const uint32_t level =
                mist_in(frame, (glow_rect){x - cell / 2, y - cell / 2, cell, cell});
            glow_halo_add(halo, at,
                          glow_squares_of(light) *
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

glow_status glow_radiant_add_mist(glow_radiant *frame, const glow_mist *mist, int32_t width,
                                  int32_t height, void *memory, size_t memory_size) {
    GLOW_NEED_OR(mist && mist->now && mist->next, GLOW_ERR_ARGUMENT);
    const glow_status status = glow_halo_start(frame, width, height, memory, memory_size);
    if (status == GLOW_OK) {
        frame->mist = *mist;
        frame->mist_width = width;
        frame->mist_height = height;
        frame->mist_colors = frame->halo;
        frame->mist_colors.samples += GLOW_MIST_PLANE * glow_haze_plane(&frame->halo);
        add_mist(frame);
        glow_halo_blur(frame);
        expose_mist(frame);
        frame->underlay = lay_mist;
    }
    return status;
}
