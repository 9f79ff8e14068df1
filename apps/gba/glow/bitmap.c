#include "glow/bitmap.h"

#include "glow/colors.h"
#include "glow/dots.h"
#include "glow/stamps.h"
#include "hw/video.h"
#include "meter.h"

/* VRAM repeats every 128 KB. Seen through the repeat, the rows above the first page are the last
 * sprite tiles and not the palette, so stamps at the top edge need no clip. Below each page, and so
 * above the second, are ten rows to spare. */
#define PAGES (VRAM_BASE + 0x20000U)

enum { MORPH_CYCLES = 180000 };

/* The plan, as one route for each group of stamps. The routes are in light_scratch. */
IWRAM_DATA static struct {
    const baked_layout *stamps;
    const int32_t *routes[GROUPS_MAX];
} planned;

void bitmap_enter(int32_t palette) {
    video.control = VIDEO_MODE_INDEXED | VIDEO_BG(2) | VIDEO_SPRITES;
    video.background[2] = BG_PRIORITY(2);
    planned.stamps = NULL;
    clear_rows(bitmap_page(), SCREEN_HEIGHT);
    colors_copy(BG_PALETTE, palette);
}

uint16_t *bitmap_page(void) {
    return memory_at(PAGES + ((video.control & VIDEO_SECOND_PAGE) ? INDEXED_PAGE_BYTES : 0U));
}

/* The rows of one shape that are not empty, in one word's columns. */
typedef struct shape_rows {
    uint32_t columns; /* that occur in any of them */
    int32_t count;
    struct {
        uint32_t bits;
        int32_t place; /* of the cell in bit 0 */
    } rows[LAYOUT_ROWS_MAX];
} shape_rows;

/* A shape has up to three groups, and the plan is in slow memory, so it is read once for all. */
IWRAM_CODE static void gather(shape_rows *to, const glow_picture *picture, uint32_t shape,
                              int32_t w) {
    const glow_plan *plan = picture->plan;
    const int32_t cell = picture->view.cell;
    const int32_t pitch = GLOW_PLAN_ROWS * plan->stride;
    const uint32_t *word = glow_plan_row(plan, (glow_shape)shape, 0) + w;
    int32_t place = (picture->view.y >> 8) * BITMAP_STRIDE + (picture->view.x >> 8) + 32 * w * cell;
    uint32_t columns = 0;
    int32_t count = 0;
    for (int32_t left = plan->height; left > 0; left--, word += pitch) {
        if (*word != 0) {
            columns |= *word;
            to->rows[count].bits = *word;
            to->rows[count++].place = place;
        }
        place += cell * BITMAP_STRIDE;
    }
    to->columns = columns;
    to->count = count;
}

/* Adds the cells in these columns to a route. `*last` is where the adding will have left off. */
IWRAM_CODE static int32_t *extend_route(int32_t *next, const shape_rows *from, uint32_t columns,
                                        int32_t cell, int32_t *last) {
    int32_t left_off = *last;
    for (int32_t i = from->count; i-- > 0;) {
        const int32_t row = from->rows[i].place;
        for (uint32_t bits = from->rows[i].bits & columns; bits != 0; bits &= bits - 1) {
            const int32_t place = (row + lowest_bit(bits) * cell) & ~3;
            *next++ = place - left_off;
            left_off = place + BITMAP_DRIFT;
        }
    }
    *last = left_off;
    return next;
}

/* In Life a cell has at most three shapes, so any 30 by 20 field's routes fit. The larger
 * fields hold only their own sparse scenes. */
_Static_assert(3 * 30 * 20 + GROUPS_MAX <= SCRATCH_WORDS, "a drawing's routes must fit");

IWRAM_CODE static void list_plan(const glow_picture *picture, const baked_layout *stamps) {
    shape_rows words[GLOW_ROW_WORDS(LAYOUT_COLUMNS_MAX)];
    const int32_t stride = picture->plan->stride;
    const int32_t cell = picture->view.cell;
    int32_t *next = (int32_t *)light_scratch;
    uint32_t shape = 0;
    for (uint32_t i = 0, count = stamps->group_count; i < count; i++) {
        const stamp_group *group = &stamps->groups[i];
        const bool gathered = i > 0 && group->shape == shape;
        int32_t *route = next;
        int32_t last = 0;
        shape = group->shape;
        for (int32_t w = 0; w < stride; w++) {
            if (!gathered) {
                gather(&words[w], picture, shape, w);
            }
            const uint32_t columns = group->columns[w] & words[w].columns;
            next = columns ? extend_route(next, &words[w], columns, cell, &last) : next;
        }
        planned.routes[i] = next == route ? NULL : route;
        *next++ = ROUTE_END;
    }
}

static const baked_layout *find_layout(const glow_picture *picture) {
    for (int32_t i = 0; i < LAYOUT_COUNT; i++) {
        if (layouts[i].columns == picture->plan->width &&
            layouts[i].rows == picture->plan->height && layouts[i].cell == picture->view.cell) {
            return &baked.layouts[i];
        }
    }
    return NULL;
}

IWRAM_CODE static void draw_plan(uint16_t *page, glow_q16 t) {
    const baked_place *stamps = planned.stamps->stamps[light_step(t)];
    for (uint32_t i = 0, count = planned.stamps->group_count; i < count; i++) {
        if (planned.routes[i]) {
            stamp_bitmap(page, baked_at(stamps[i]), planned.routes[i]);
        }
    }
}

void bitmap_draw(const glow_picture *picture, bool changed) {
    video.control ^= VIDEO_SECOND_PAGE;
    uint16_t *page = bitmap_page();
    clear_rows(page, SCREEN_HEIGHT);
    if (picture->morph) {
        planned.stamps = NULL;
        dots_draw((uint8_t *)page, picture->morph, picture->t, MORPH_CYCLES);
    } else if (picture->plan) {
        if (changed || !planned.stamps) {
            planned.stamps = find_layout(picture);
            if (planned.stamps) {
                list_plan(picture, planned.stamps);
            }
        }
        if (planned.stamps) {
            draw_plan(page, picture->t);
        }
    }
    meter.glow_frames++;
}
