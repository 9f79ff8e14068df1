/* What the parts of the radiant look share: blocks of light, forms, and the kernels. */
#ifndef GLOW_RADIANT_H
#define GLOW_RADIANT_H

#include "band.h"

enum { GLOW_CHANNELS = 3 };

/* On a light ground, what adds up is the light that the ink takes away. It is its own inverse. */
static inline glow_rgb glow_light_of(glow_rgb color, bool ink) {
    const uint8_t flip = ink ? UINT8_MAX : 0;
    return (glow_rgb){color.red ^ flip, color.green ^ flip, color.blue ^ flip};
}

/* The same hue and saturation, at full strength. */
glow_rgb glow_full_color(glow_rgb color, bool ink);

/* `share` is of 256. */
static inline uint8_t glow_mix(int32_t from, int32_t to, int32_t share) {
    return (uint8_t)((from * 256 + (to - from) * share + 128) >> 8);
}

/* How much light a live cell of this age has. */
static inline uint8_t glow_heat(uint8_t age) {
    enum { COOL = 95, COOLING = 12 /* generations */ };
    const int32_t left = glow_max(COOLING - age, 0);
    return (uint8_t)(COOL +
                     (UINT8_MAX - COOL) * left * left * left / (COOLING * COOLING * COOLING));
}

/* ---- Blocks ---- */

/* The light of an area, as a row each of red, green and blue for every row of pixels. A kernel may
 * spill GLOW_BLOCK_PAD values past either end of one. 64 is a level of the screen's 256, before the
 * tone curve bends it. */
typedef struct glow_block {
    uint16_t *light;
    int32_t pitch;
    glow_rect area;
    uint16_t ground[GLOW_CHANNELS]; /* the light that shows as it */
    uint16_t *spare;                /* GLOW_BLOCK_SPARE rows */
    bool follows; /* the last block had the same columns, and the first three spare rows are its */
} glow_block;

enum { GLOW_BLOCK_PAD = 16, GLOW_BLOCK_SPARE = 12 };

static inline uint16_t *glow_block_row(const glow_block *block, int32_t y) {
    return block->light + (ptrdiff_t)(y - block->area.y) * GLOW_CHANNELS * block->pitch;
}

/* ---- Forms: the shape of a spark, apart from its place and colour ---- */

/* Its axis runs from head to tail, in radii for each pixel, and its length is in radii. */
typedef struct glow_form glow_form;

enum { GLOW_RADIUS_ONE = 4096, GLOW_REMAINS = GLOW_SHAPES /* the form of a dead cell */ };

/* A `strength` of GLOW_ONE is a newborn cell's. */
glow_form glow_form_make(glow_subpx radius, glow_subpx tail_x, glow_subpx tail_y,
                         glow_q16 strength);

/* The pixels that a form lights, with its head at (x, y). */
static inline glow_rect glow_form_box(const glow_form *form, glow_subpx x, glow_subpx y) {
    const int32_t left = (x + form->left + GLOW_SUBPX / 2) >> 8;
    const int32_t top = (y + form->top + GLOW_SUBPX / 2) >> 8;
    return (glow_rect){left, top, ((x + form->right + GLOW_SUBPX / 2) >> 8) - left,
                       ((y + form->bottom + GLOW_SUBPX / 2) >> 8) - top};
}

/* One spark of a row of them. */
typedef struct glow_spot {
    glow_subpx x;
    uint16_t light[GLOW_CHANNELS]; /* 0 to 255 */
} glow_spot;

static inline glow_spot glow_spot_make(glow_subpx x, glow_rgb light, int32_t level) {
    level += level >> 7;
    return (glow_spot){x,
                       {(uint16_t)((light.red * level + 128) >> 8),
                        (uint16_t)((light.green * level + 128) >> 8),
                        (uint16_t)((light.blue * level + 128) >> 8)}};
}

/* ---- Cells ---- */

/* Sets the frame's forms and remains, and makes stamps in the memory. */
void glow_cells_prepare(glow_radiant *frame, uint16_t *memory, size_t count);
void glow_cells_add(const glow_radiant *frame, const glow_block *block);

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

static inline int32_t glow_wrap(int32_t index, int32_t count) {
    return (uint32_t)index < (uint32_t)count ? index : index - glow_floor_div(index, count) * count;
}

static inline bool glow_is_fine_view(const glow_fine_view *view) {
    const uint64_t most = (uint64_t)GLOW_PLACE_MAX * GLOW_ONE;
    return view->cell_q16 >= GLOW_CELL_MIN * GLOW_ONE &&
           view->cell_q16 <= GLOW_CELL_MAX * GLOW_ONE && (uint64_t)view->x_q16 + most <= 2 * most &&
           (uint64_t)view->y_q16 + most <= 2 * most;
}

/* ---- Hazes: smooth light, from a sample for each cell of a view ---- */

/* Three planes of samples, each of `columns` by `rows`, up to GLOW_HAZE_MAX. 8 is a level. */
typedef struct glow_haze glow_haze;

enum { GLOW_HAZE_MAX = 1023, GLOW_BLUR_REACH = 9, GLOW_BLUR_MAX = 16383 };

static inline ptrdiff_t glow_haze_plane(const glow_haze *haze) {
    return (ptrdiff_t)haze->columns * haze->rows + GLOW_BLOCK_PAD;
}

/* Lights a block with it: on top of the ground, or of what the block has. */
void glow_haze_spread(const glow_haze *haze, const glow_block *block, glow_kernel choice,
                      bool on_top);

/* The quadratic B-spline round a sample: the weights, of 64, of the ones before and after it. */
typedef struct glow_weights {
    const uint16_t *before, *after;
} glow_weights;

/* ---- Kernels. lanes.h says how each is built from the one source. ---- */

typedef struct glow_spark_kernel {
    int32_t lanes;
    void (*clear)(const glow_block *block);
    /* Draws a form's box at `pitch`, which is a multiple of the lanes. */
    void (*stamp)(uint16_t *stamp, int32_t pitch, const glow_form *form, glow_subpx x,
                  glow_subpx y);
    void (*add)(const glow_block *block, const glow_form *form, glow_subpx y,
                const glow_spot *spots, int32_t count);
    void (*tone)(const glow_block *block, bool ink, glow_format format, uint8_t *pixels,
                 size_t stride);
} glow_spark_kernel;

typedef struct glow_haze_kernel {
    /* Turns a plane of light, up to GLOW_BLUR_MAX, into its halo, up to `gain`, but for
     * GLOW_BLUR_REACH samples round the rim. `spare` holds two planes, and each has GLOW_BLOCK_PAD
     * more at its end. */
    void (*blur)(uint16_t *plane, uint16_t *spare, int32_t columns, int32_t rows, int32_t gain);
    /* Sample i, from 1, gives a row the pixels up to ends[i - 1]. */
    void (*widen)(uint16_t *row, const uint16_t *samples, const uint16_t *ends, int32_t width,
                  glow_weights weights);
    /* Lights so many rows of the block, from y, with three widened ones: on top of the ground, or
     * of what they have. */
    void (*spread)(const glow_block *block, int32_t y, int32_t count, uint16_t *const widened[3],
                   glow_weights weights, bool on_top);
    /* The block has a mist's colours on the ground. Scales those of row y by 0 to 255. */
    void (*veil)(const glow_block *block, int32_t y, const uint16_t *density);
} glow_haze_kernel;

extern const glow_spark_kernel glow_sparks_plain, glow_sparks_simd, glow_sparks_avx2;
extern const glow_haze_kernel glow_hazes_plain, glow_hazes_simd, glow_hazes_avx2;

#if GLOW_HAS_AVX2
#define GLOW_FASTEST(name, kernel) ((kernel) == GLOW_KERNEL_AVX2 ? &name##_avx2 : &name##_simd)
#elif GLOW_HAS_SIMD
#define GLOW_FASTEST(name, kernel) (&name##_simd)
#else
#define GLOW_FASTEST(name, kernel) (&name##_plain)
#endif

static inline const glow_spark_kernel *glow_sparks_for(glow_kernel kernel) {
    return kernel != GLOW_KERNEL_PLAIN ? GLOW_FASTEST(glow_sparks, kernel) : &glow_sparks_plain;
}

static inline const glow_haze_kernel *glow_hazes_for(glow_kernel kernel) {
    return kernel != GLOW_KERNEL_PLAIN ? GLOW_FASTEST(glow_hazes, kernel) : &glow_hazes_plain;
}

/* The light that the tone curve shows as exactly this level, of so many bits, with any dither. */
uint16_t glow_light_for(uint8_t level, int32_t bits);

#endif
