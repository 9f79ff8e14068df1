/* Each cell spreads over three pixels each way as a quadratic B-spline. That is as wide as a disc
 * at two pixels a cell, and leaves no moire at any scale. */
#include "density.h"

#include <math.h>
#include <string.h>

enum {
    BORDER = 4,                     /* pixels */
    AXIS_ONE = 32,                  /* a cell's weight along one axis */
    CELL_ONE = AXIS_ONE * AXIS_ONE, /* and in all */
    SUM_MAX = 1 << 30,
    SQUARE_MAX = SUM_MAX / CELL_ONE,
    FEW_TILES = 4096,
    CONTRAST = 4096, /* between the faintest square and full light */
    BLUR_FRAMES = 4
};

#define PEAK 0.5625F /* the most of a cell that one pixel takes */

#define BUMP_RADIUS 0.75 /* of a large cell, in cells */

#define RETOUCH_SHARE 16.0 /* a population may change by one part in so many */

struct spline {
    ptrdiff_t first; /* a place in the sums */
    uint32_t weights[3];
};

/* For a point; or for a square, with its middle there, whose `side` is between one pixel and two.
 * A place far off the screen lands in the border, where it lights nothing. */
static inline struct spline spline_at(double pixel, double side, int32_t pixels) {
    pixel = pixel < -2 ? -2 : pixel;
    pixel = pixel > pixels + 2 ? pixels + 2 : pixel;
    const int32_t whole = (int32_t)pixel - (pixel < (int32_t)pixel);
    const double part = pixel - whole;
    const double shares[] = {side > 1 ? 0.5 - part / side : (1 - part) * (1 - part) / 2,
                             side > 1 ? 0.5 - (1 - part) / side : part * part / 2};
    const uint32_t before = (uint32_t)(shares[0] > 0 ? shares[0] * (double)AXIS_ONE + 0.25 : 0);
    const uint32_t after = (uint32_t)(shares[1] > 0 ? shares[1] * (double)AXIS_ONE + 0.25 : 0);
    return (struct spline){whole - 1 + BORDER, {before, AXIS_ONE - before - after, after}};
}

static inline void splat(uint32_t *sums, ptrdiff_t pitch, const struct spline *across,
                         const struct spline *down, uint32_t cells) {
    sums += down->first * pitch + across->first;
    for (int y = 0; y < 3; y++, sums += pitch) {
        for (int x = 0; x < 3; x++) {
            const uint32_t sum = sums[x] + across->weights[x] * down->weights[y] * cells;
            sums[x] = sum < SUM_MAX ? sum : SUM_MAX;
        }
    }
}

/* For each power of two, the bits of every other field of that width. */
static const uint32_t even_fields[] = {0x55555555, 0x33333333, 0x0F0F0F0F, 0x00FF00FF, 0xFFFF, ~0U};

/* Takes a tile in square blocks of 2^level cells a side. */
static void add_tile(uint32_t *sums, struct walk *walk, const struct camera *camera, int level) {
    const ptrdiff_t pitch = camera->width + 2 * BORDER;
    const int block = 1 << level;
    const double left = camera_pixel_x(camera, walk->x);
    const double top = camera_pixel_y(camera, walk->y);
    struct spline columns[TILE_SIDE];
    for (int x = 0; x < TILE_SIDE; x += block) {
        columns[x] = spline_at(left + (x + block / 2.0) * camera->zoom, 0, camera->width);
    }
    uint32_t *rows = walk->cells; /* each field comes to hold the count of its bits */
    for (int i = 0; i < level; i++) {
        for (int y = 0; y < TILE_SIDE; y++) {
            rows[y] = (rows[y] & even_fields[i]) + (rows[y] >> (1 << i) & even_fields[i]);
        }
    }
    for (int y = 0; y < TILE_SIDE; y += block) {
        uint64_t counts = 0; /* in fields twice as wide: the even ones, and above them the odd */
        for (int i = y; i < y + block; i++) {
            counts += (rows[i] & even_fields[level]) |
                      ((uint64_t)rows[i] >> block & even_fields[level]) << 32;
        }
        const struct spline row =
            spline_at(top + (y + block / 2.0) * camera->zoom, 0, camera->height);
        const uint64_t mask = UINT64_MAX >> (64 - 2 * block);
        while (counts != 0) {
            const int at = __builtin_ctzll(counts) & -2 * block;
            splat(sums, pitch, &columns[at % 32 + at / 32 * block], &row,
                  (uint32_t)(counts >> at & mask));
            counts &= ~(mask << at);
        }
    }
}

/* Of a round bump's height, along one axis, for each pixel that it covers. Returns the first. */
static int32_t bump_along(float *heights, int32_t *count, double middle, double radius,
                          int32_t pixels) {
    const int32_t first = (int32_t)fmax(middle - radius + 0.5, 0);
    *count = (int32_t)fmin(middle + radius + 0.5, pixels) - first;
    for (int32_t i = 0; i < *count; i++) {
        const double way = (first + i + 0.5 - middle) / radius;
        heights[i] = (float)((1 - way * way) * (1 - way * way));
    }
    return first;
}

static void add_large_cells(uint32_t *sums, const struct walk *walk, const struct camera *camera) {
    const ptrdiff_t pitch = camera->width + 2 * BORDER;
    const double cell = camera_scale(camera);
    float across[2 * GLOW_CELL_MAX];
    float down[2 * GLOW_CELL_MAX];
    int32_t width;
    int32_t height;
    for (int y = 0; y < TILE_SIDE; y++) {
        for (uint32_t bits = walk->cells[y]; bits != 0; bits &= bits - 1) {
            const int32_t left = bump_along(
                across, &width, camera_pixel_x(camera, walk->x + __builtin_ctz(bits)) + cell / 2,
                BUMP_RADIUS * cell, camera->width);
            const int32_t top =
                bump_along(down, &height, camera_pixel_y(camera, walk->y + y) + cell / 2,
                           BUMP_RADIUS * cell, camera->height);
            for (ptrdiff_t j = 0; j < height; j++) {
                uint32_t *row = sums + (top + j + BORDER) * pitch + BORDER;
                for (int32_t i = 0; i < width; i++) {
                    row[left + i] += (uint32_t)(int32_t)(across[i] * down[j] * (PEAK * CELL_ONE));
                }
            }
        }
    }
}

/* Takes whole tiles or larger squares, of at most 2^level cells a side, so that it costs only the
 * screen. Each counts for at least one `unit` of cells. */
static void add_squares(uint32_t *sums, struct walk *walk, const struct camera *camera, int level,
                        double unit) {
    int64_t side;
    for (double cells; (cells = walk_next_square(walk, level, &side)) != 0;) {
        const double pixels = (double)side * camera->zoom;
        const struct spline across =
            spline_at(camera_pixel_x(camera, walk->x + side / 2), pixels, camera->width);
        const struct spline down =
            spline_at(camera_pixel_y(camera, walk->y + side / 2), pixels, camera->height);
        cells = cells / unit < SQUARE_MAX ? cells / unit : SQUARE_MAX;
        splat(sums, camera->width + 2 * BORDER, &across, &down, cells > 1 ? (uint32_t)cells : 1);
    }
}

/* Of the largest square that fits in so many pixels, or of one cell. */
static int level_within(double pixels, const struct camera *camera, int most) {
    int level = 0;
    while (level < most && (double)(UINT64_C(2) << level) * camera->zoom <= pixels) {
        level++;
    }
    return level;
}

/* Returns the number of cells that a sum of CELL_ONE stands for. */
static float add_cells(const struct density *density, struct walk *walk,
                       const struct camera *camera, float full) {
    const struct universe *universe = density->step.universe;
    uint32_t *sums = density->memory.bytes;
    const bool is_large = density->thorough && !camera->fine ? universe_is_giant(universe)
                                                             : universe_tiles(universe) > FEW_TILES;
    if (is_large && TILE_SIDE * camera->zoom <= 2) {
        const float unit = full > CONTRAST ? full / CONTRAST : 1;
        add_squares(sums, walk, camera, level_within(2, camera, 62), (double)unit);
        return unit;
    }
    const int level = level_within(0.5, camera, TILE_LEVEL);
    while (walk_next(walk)) {
        if (density->blurred.width != 0 && camera->zoom > GLOW_CELL_MIN) {
            add_large_cells(sums, walk, camera);
        } else {
            add_tile(sums, walk, camera, level);
        }
    }
    return 1;
}

/* Rises like the logarithm of 1 + 2 * cells, from 0, with the same result on every machine. */
static inline float loudness(float cells) {
    const float value = 1 + 2 * cells;
    int32_t bits;
    memcpy(&bits, &value, sizeof bits);
    return (float)(bits - 0x3F800000);
}

static size_t sums_bytes(const struct camera *camera) {
    return sizeof(uint32_t) * (size_t)(camera->width + 2 * BORDER) *
           (size_t)(camera->height + 2 * BORDER);
}

/* Writes an area of the first or the second screen of light. They follow the sums in memory. */
static uint8_t *draw(const struct density *density, size_t screen, enum moment moment,
                     const struct camera *camera, glow_rect area) {
    uint32_t *sums = density->memory.bytes;
    uint8_t *restrict light = (uint8_t *)sums + sums_bytes(camera) +
                              screen * (size_t)camera->width * (size_t)camera->height;
    memset(sums, 0, sums_bytes(camera));

    /* Full light is a pixel of half-live cells, or one that has a good share of all there are. */
    const float crowd = (float)(0.5 / (camera->zoom * camera->zoom));
    const float share = (float)density->population / 8;
    const float full = crowd < share ? crowd : share;
    const struct region cells = camera_region(camera, area);
    struct walk walk = universe_walk(density->step.universe, moment, &cells);
    const float unit = add_cells(density, &walk, camera, full);
    const float gain = UINT8_MAX / loudness(full > PEAK ? full / unit : PEAK);
    const ptrdiff_t width = camera->width;
    const ptrdiff_t pitch = width + 2 * (ptrdiff_t)BORDER;
    for (ptrdiff_t y = area.y; y < area.y + area.height; y++) {
        const uint32_t *row = sums + (y + BORDER) * pitch + BORDER;
        for (ptrdiff_t x = area.x; x < area.x + area.width; x++) {
            const int32_t level =
                (int32_t)(loudness((float)(int32_t)row[x] / (float)CELL_ONE) * gain);
            light[y * width + x] = (uint8_t)(level < UINT8_MAX ? level : UINT8_MAX);
        }
    }
    return light;
}

/* It rounds towards the new light, so that none lingers. */
static void fade(uint8_t *restrict light, const uint8_t *restrict fresh, size_t pixels) {
    for (size_t i = 0; i < pixels; i++) {
        light[i] = (uint8_t)(((BLUR_FRAMES - 1) * (light[i] + (fresh[i] > light[i])) + fresh[i]) /
                             BLUR_FRAMES);
    }
}

static double population_of(struct step step) {
    return count_roughly(universe_tally(step.universe, step.moment).count);
}

bool density_see(struct density *density, struct step step, const struct camera *camera,
                 bool blur) {
    const glow_rect screen = camera_screen(camera);
    const size_t pixels = (size_t)camera->width * (size_t)camera->height;
    const bool fades =
        blur && density->blurred.width == screen.width && density->blurred.height == screen.height;
    if (buffer_reserve(&density->memory, sums_bytes(camera) + 2 * pixels) == NULL) {
        return false;
    }
    density->blurred = blur ? screen : (glow_rect){0};
    density->step = step;
    density->population = population_of(step);
    uint8_t *light = draw(density, fades, step.moment, camera, screen);
    if (fades) {
        fade(light - pixels, light, pixels);
    }
    density->now = density->next = fades ? light - pixels : light;
    if (step.moment != MOMENT_LATEST) {
        density->next = draw(density, 1, MOMENT_LATEST, camera, screen);
    }
    return true;
}

glow_rect density_retouch(struct density *density, const struct camera *camera, glow_rect area) {
    const struct step step = density->step;
    const double population = population_of(step);
    if (density->now != density->next ||
        fabs(population - density->population) > population / RETOUCH_SHARE) {
        return (glow_rect){0};
    }
    area = glow_rect_meet(camera_screen(camera),
                          (glow_rect){area.x - BORDER, area.y - BORDER, area.width + 2 * BORDER,
                                      area.height + 2 * BORDER});
    (void)draw(density, 0, step.moment, camera, area);
    return area;
}
