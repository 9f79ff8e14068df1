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
static struct {
    const baked_layout *stamps;
    int32_t inset;   /* the field starts so many columns into the layout: fewer than 32 */
    uint32_t listed; /* groups */
    int32_t *end;    /* of their routes */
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
    uint32_t bits[LAYOUT_ROWS_MAX];
    uint16_t places[LAYOUT_ROWS_MAX]; /* of the cell in bit 0 */
} shape_rows;

/* A shape has up to four groups, and the plan is in slow memory, so it is read once for all. */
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
            to->bits[count] = *word;
            to->places[count++] = (uint16_t)place;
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
        const int32_t row = from->places[i];
        for (uint32_t bits = from->bits[i] & columns; bits != 0; bits &= bits - 1) {
            const int32_t place = (row + lowest_bit(bits) * cell) & ~3;
            *next++ = place - left_off;
            left_off = place + BITMAP_DRIFT;
        }
    }
    *last = left_off;
    return next;
}

/* In Life a cell has at most three shapes, so any 30 by 20 field's routes fit. The larger
 * fields hold only sparse scenes. */
_Static_assert(3 * 30 * 20 + GROUPS_MAX <= SCRATCH_WORDS, "a drawing's routes must fit");

/* Lists the groups that are left, of the shapes below `shapes`. */
IWRAM_CODE static void list_plan(const glow_picture *picture, uint32_t shapes) {
    const baked_layout *stamps = planned.stamps;
    const int32_t inset = planned.inset;
    shape_rows words[GLOW_ROW_WORDS(LAYOUT_COLUMNS_MAX)];
    const int32_t stride = picture->plan->stride;
    const int32_t cell = picture->view.cell;
    int32_t *next = planned.end;
    uint32_t shape = GLOW_SHAPES;
    uint32_t i = planned.listed;
    for (; i < stamps->group_count && stamps->groups[i].shape < shapes; i++) {
        const stamp_group *group = &stamps->groups[i];
        const bool gathered = group->shape == shape;
        int32_t *route = next;
        int32_t last = 0;
        shape = group->shape;
        const uint32_t high = group->columns[1];
        const uint32_t low = group->columns[0] >> inset | high << 1 << (31 - inset);
        for (int32_t w = 0; w < stride; w++) {
            if (!gathered) {
                gather(&words[w], picture, shape, w);
            }
            const uint32_t columns = (w ? high >> inset : low) & words[w].columns;
            next = columns ? extend_route(next, &words[w], columns, cell, &last) : next;
        }
        planned.routes[i] = next == route ? NULL : route;
        *next++ = ROUTE_END;
    }
    planned.listed = i;
    planned.end = next;
}

static void take_plan(const glow_picture *picture) {
    const int32_t columns = picture->plan->width;
    const int32_t index = layout_find(picture->view.cell, columns);
    planned.stamps = index < 0 ? NULL : &baked.layouts[index];
    planned.inset = index < 0 ? 0 : (layouts[index].columns - columns) / 2;
    planned.listed = 0;
    planned.end = (int32_t *)light_scratch;
}

IWRAM_CODE static void draw_plan(uint16_t *page, glow_q16 t) {
    const stamp_group *group = planned.stamps->groups;
    const baked_place *stamps =
        baked_at(planned.stamps->stamps) + light_step(t) * planned.stamps->group_count;
    for (uint32_t i = 0, count = planned.listed; i < count; i++, group++) {
        if (planned.routes[i]) {
            (group->shape >= GLOW_FROM_SW ? stamp_flipped : stamp_bitmap)(page, baked_at(stamps[i]),
                                                                          planned.routes[i]);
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
            take_plan(picture);
        }
        if (planned.stamps) {
            list_plan(picture, changed && picture->t <= BEFORE_COMETS ? GLOW_FROM_NW : GLOW_SHAPES);
            draw_plan(page, picture->t);
        }
    }
    meter.glow_frames++;
}
