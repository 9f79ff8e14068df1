/* Draws an area of a frame, one band of rows at a time. */
#include "glow_private/frame.h"

/* One copy of the field on one band. */
typedef struct pass {
    const glow_frame *frame;
    const glow_band *band;
    glow_copy copy;
    glow_stamper *stamper;
    glow_stamping stamping;
    int32_t cell;
    int32_t word, second; /* the words in hand: `word`, and the next if `second` is 1 */
    int32_t x;            /* the corner of their first cell, in the band */
    bool mixed_parents;
} pass;

/* Whether the flight to this cell of the copy starts on the field itself. */
static bool leaves_field(const pass *p, glow_shape shape, int32_t x, int32_t y) {
    const glow_picture *picture = &p->frame->picture;
    x += glow_flight_dx(shape) + p->copy.side_x * picture->plan->width;
    y += glow_flight_dy(shape) + p->copy.side_y * picture->plan->height;
    return (picture->view.wrap_x || (x >= 0 && x < picture->plan->width)) &&
           (picture->view.wrap_y || (y >= 0 && y < picture->plan->height));
}

/* Adds a layer's cells in one row, disc by disc. Their boxes start at these columns of the band. */
GLOW_NOINLINE void add_cells(const pass *p, const glow_layer *layer, int32_t row,
                             const int32_t *places, const int32_t *end) {
    const int32_t y = p->copy.y + row * p->cell;
    for (; places != end; places++) {
        const int32_t x = *places + p->band->area.x - layer->box.x;
        if (*places >= p->band->area.width || *places + layer->box.width <= 0) {
            continue;
        }
        for (int32_t i = 0; i < layer->disc_count; i++) {
            if (!p->copy.leavers_only) {
                glow_band_add_disc(p->band, p->frame, &layer->discs[i],
                                   layer->spans ? &layer->spans[i] : NULL, x, y);
            } else if (layer->parents &&
                       leaves_field(p, (glow_shape)layer->shape,
                                    glow_floor_div(x - p->copy.x, p->cell), row)) {
                glow_disc disc = layer->discs[i];
                disc.light = (disc.light * p->frame->curves.fade) >> 16;
                glow_band_add_disc(p->band, p->frame, &disc, NULL, x, y);
            }
        }
    }
}

/* The most words of a row that are taken at once. */
enum { WORDS = 2 };

/* Lists where in the band a layer's cells start, for the words in hand. */
GLOW_INLINE int32_t *list_places(const pass *p, const uint32_t *bits, int32_t x, int32_t *place) {
    const int32_t cell = p->cell;
    GLOW_UNROLL
    for (int32_t i = 0; i < WORDS; i++, x += 32 * cell) {
        for (uint32_t cells = bits[i]; cells != 0; cells &= cells - 1) {
            *place++ = x + glow_lowest_bit(cells) * cell;
        }
    }
    return place;
}

GLOW_NOINLINE void add_row(pass *p, const glow_layer *layer, int32_t row, int32_t top,
                           uint32_t first, uint32_t second) {
    if (p->mixed_parents && layer->parents) {
        const glow_plan *plan = p->frame->picture.plan;
        first &= glow_plan_with_parents(plan, layer->parents, p->word, row);
        second &= glow_plan_with_parents(plan, layer->parents, p->word + p->second, row);
        if ((first | second) == 0) {
            return;
        }
    }
    int32_t places[32 * WORDS];
    const int32_t *end = list_places(p, (uint32_t[]){first, second}, p->x + layer->box.x, places);
    if (!layer->stamp || p->copy.leavers_only) {
        add_cells(p, layer, row, places, end);
        return;
    }
    glow_stamping *job = &p->stamping;
    const int32_t from = glow_max(top, 0);
    job->light = p->band->light + (ptrdiff_t)from * job->light_pitch;
    job->stamp = layer->stamp + (ptrdiff_t)(from - top) * layer->stamp_pitch;
    job->stamp_pitch = layer->stamp_pitch;
    job->width = layer->box.width;
    job->rows = glow_min(top + layer->box.height, p->band->area.height) - from;
    p->stamper(job, places, end);
}

static void add_copy(pass *p, const glow_layer *layers, int32_t count) {
    const glow_plan *plan = p->frame->picture.plan;
    const glow_copy *copy = &p->copy;
    const int32_t height = p->band->area.height;
    for (int32_t w = copy->left >> 5; w * 32 < copy->right; w += WORDS) {
        p->word = w;
        p->second = (w + 1) * 32 < copy->right;
        p->x = copy->x - p->band->area.x + w * 32 * p->cell;
        const uint32_t wanted_first = glow_bits_within(UINT32_MAX, w, copy->left, copy->right);
        const uint32_t wanted_second =
            p->second ? glow_bits_within(UINT32_MAX, w + 1, copy->left, copy->right) : 0;
        for (int32_t row = copy->top; row < copy->bottom; row++) {
            const uint32_t *words = glow_plan_row(plan, GLOW_KEEP, row) + w;
            const int32_t y = copy->y + row * p->cell - p->band->area.y;
            for (const glow_layer *layer = layers; layer != layers + count; layer++) {
                const int32_t top = y + layer->box.y;
                if (top >= height || top + layer->box.height <= 0) {
                    continue;
                }
                const uint32_t *bits = words + layer->plan_offset;
                const uint32_t first = bits[0] & wanted_first;
                const uint32_t second =
                    bits[1] & wanted_second; /* a plan has rows after its last shape */
                if ((first | second) != 0) {
                    add_row(p, layer, row, top, first, second);
                }
            }
        }
    }
}

static void add_plan(const glow_frame *frame, const glow_band *band) {
    const glow_plan *plan = frame->picture.plan;
    int32_t unit;
    pass p;
    p.frame = frame;
    p.band = band;
    p.stamper = glow_stamper_for(frame, &unit);
    p.stamping.light_pitch = band->pitch;
    p.stamping.band_width = band->area.width;
    p.cell = frame->picture.view.cell;
    p.stamping.full = glow_frame_full(frame);
    p.mixed_parents = (plan->parents & (plan->parents - 1)) != 0;
    for (int32_t copy = 0; copy < glow_copy_count(plan); copy++) {
        if (!glow_copy_at(&frame->picture, frame->reach, copy, band->area, &p.copy)) {
            continue;
        }
        if (frame->layers) {
            add_copy(&p, frame->layers, frame->layer_count);
            continue;
        }
        /* A frame with no room for its layers makes each as it goes. */
        for (int32_t slot = 0; slot < GLOW_LAYER_SLOTS; slot++) {
            glow_layer layer;
            if (glow_layer_init(&layer, frame, slot)) {
                add_copy(&p, &layer, 1);
            }
        }
    }
}

static void add_morph(const glow_frame *frame, const glow_band *band) {
    const glow_morph *morph = frame->picture.morph;
    for (uint32_t first = 0; first < morph->count; first += GLOW_EXTENT_DOTS) {
        const glow_extent *extent = frame->extents ? &frame->extents[first / GLOW_EXTENT_DOTS] : 0;
        if (extent &&
            (extent->bottom <= band->area.y || extent->top >= band->area.y + band->area.height)) {
            continue;
        }
        for (uint32_t i = first; i < first + GLOW_EXTENT_DOTS && i < morph->count; i++) {
            glow_disc discs[2];
            const int32_t count = glow_morph_discs(morph, i, frame->picture.t, discs);
            for (int32_t k = 0; k < count; k++) {
                glow_band_add_disc(band, frame, &discs[k], NULL, 0, 0);
            }
        }
    }
}

static bool is_target(const glow_target *target, glow_rect area, bool words) {
    GLOW_NEED_OR(target && glow_can_color(target->pixels, target->format, target->colors), false);
    const size_t bytes = GLOW_PIXEL_BYTES(target->format);
    const bool packed = target->stride == 0 || target->stride == (size_t)area.width * bytes;
    return (packed || (target->scratch != target->pixels && (target->stride & (bytes - 1)) == 0)) &&
           !(words && ((uintptr_t)target->scratch & 3U) != 0);
}

glow_status glow_frame_draw(const glow_frame *frame, glow_rect area, const glow_target *target) {
    if (area.width <= 0 || area.height <= 0) {
        return GLOW_OK;
    }
    GLOW_NEED_OR(frame && glow_is_picture(&frame->picture) && glow_is_area(area) &&
                     is_target(target, area, glow_frame_uses_words(frame)),
                 GLOW_ERR_ARGUMENT);
    /* The scratch is a pad, then rows that each end in a pad, all moved so that stamps align. */
    enum { SPARE = GLOW_BAND_PAD + 8 };
    const int32_t pitch = (area.width + GLOW_BAND_PAD + 3) & ~3;
    if (!target->scratch || target->scratch_size < (size_t)pitch + SPARE) {
        return GLOW_ERR_MEMORY;
    }
    int32_t rows = area.height;
    if (target->scratch_size < (size_t)pitch * (size_t)rows + SPARE) {
        rows = (int32_t)((target->scratch_size - SPARE) / (size_t)pitch);
    }
    const int32_t lead = frame->picture.plan ? (area.x - glow_frame_word_phase(frame)) & 3 : 0;
    const size_t stride =
        target->stride ? target->stride : (size_t)area.width * GLOW_PIXEL_BYTES(target->format);
    /* At the end of a shared buffer, the light stays ahead of the pixels that are made from it. */
    uint8_t *scratch = target->scratch;
    if (target->scratch == target->pixels) {
        const size_t size = GLOW_STRIP_BYTES(area.width, area.height, target->format);
        if (target->scratch_size < size) {
            return GLOW_ERR_MEMORY;
        }
        scratch += (size - SPARE - (size_t)pitch * (size_t)rows) & ~(size_t)3;
    }
#if GLOW_HAS_SIMD
    if (frame->chunked) {
        glow_chunks_draw(frame, area, target, stride);
        return GLOW_OK;
    }
#endif
    glow_band band = {scratch + GLOW_BAND_PAD + lead, pitch, area};
    for (int32_t done = 0; done < area.height; done += rows) {
        band.area.y = area.y + done;
        band.area.height = glow_min(rows, area.height - done);
        __builtin_memset(scratch, 0, (size_t)pitch * (size_t)band.area.height + SPARE);
        if (frame->picture.plan) {
            add_plan(frame, &band);
        }
        if (frame->picture.morph) {
            add_morph(frame, &band);
        }
        glow_band_output(&band, frame->coarse, target,
                         (uint8_t *)target->pixels + (size_t)done * stride, stride);
    }
    return GLOW_OK;
}
