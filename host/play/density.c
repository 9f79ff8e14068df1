/* Each cell spreads over three pixels each way as a quadratic B-spline. That is as wide as a disc
 * at two pixels a cell, and leaves no moire at any scale. */
#include "density.h"

#include <math.h>
#include <string.h>

enum {
    BORDER = 4,                     /* pixels */
    AXIS_ONE = 32,                  /* a cell's weight along one axis */
    CELL_ONE = AXIS_ONE * AXIS_ONE, /* and in all */
    SUM_MAX = 1 << 30
};

#define PEAK 0.5625F /* the most of a cell that one pixel takes */

#define RETOUCH_SHARE 16.0 /* a population may change by one part in so many */

struct spline {
    ptrdiff_t first; /* a place in the sums */
    uint32_t weights[3];
};

/* A place far off the screen lands in the border, where it lights nothing. */
static struct spline spline_at(double pixel, int32_t pixels) {
    pixel = pixel < -2 ? -2 : pixel;
    pixel = pixel > pixels + 2 ? pixels + 2 : pixel;
    const double whole = floor(pixel);
    const double part = pixel - whole;
    const uint32_t before = (uint32_t)((1 - part) * (1 - part) * (double)AXIS_ONE / 2 + 0.25);
    const uint32_t after = (uint32_t)(part * part * (double)AXIS_ONE / 2 + 0.25);
    return (struct spline){(ptrdiff_t)whole - 1 + BORDER,
                           {before, AXIS_ONE - before - after, after}};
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

/* Takes a tile in square blocks, as large as fit in half a pixel. */
static void add_tile(uint32_t *sums, const struct walk *walk, const struct camera *camera,
                     int block) {
    const ptrdiff_t pitch = camera->width + 2 * BORDER;
    const double left = camera_pixel_x(camera, walk->x);
    const double top = camera_pixel_y(camera, walk->y);
    struct spline columns[TILE_SIDE];
    for (int x = 0; x < TILE_SIDE; x += block) {
        columns[x] = spline_at(left + (x + block / 2.0) * camera->zoom, camera->width);
    }
    const uint32_t mask = UINT32_MAX >> (TILE_SIDE - block);
    for (int y = 0; y < TILE_SIDE; y += block) {
        const struct spline row = spline_at(top + (y + block / 2.0) * camera->zoom, camera->height);
        uint32_t pending = 0;
        for (int i = 0; i < block; i++) {
            pending |= walk->cells[y + i];
        }
        while (pending != 0) {
            const int x = __builtin_ctz(pending) & -block;
            uint32_t cells = block == 1;
            for (int i = 0; block > 1 && i < block; i++) {
                cells += (uint32_t)__builtin_popcount(walk->cells[y + i] >> x & mask);
            }
            splat(sums, pitch, &columns[x], &row, cells);
            pending &= ~(mask << x);
        }
    }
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
static const uint8_t *draw(const struct density *density, enum moment moment,
                           const struct camera *camera, glow_rect area) {
    const size_t screen = moment != density->step.moment;
    uint32_t *sums = density->memory.bytes;
    uint8_t *restrict light = (uint8_t *)sums + sums_bytes(camera) +
                              screen * (size_t)camera->width * (size_t)camera->height;
    memset(sums, 0, sums_bytes(camera));
    int block = 1;
    while (block < TILE_SIDE && 4 * block * camera->zoom <= 1) {
        block *= 2;
    }
    const struct region cells = camera_region(camera, area);
    for (struct walk walk = universe_walk(density->step.universe, moment, &cells);
         walk_next(&walk);) {
        add_tile(sums, &walk, camera, block);
    }

    /* Full light is a pixel of half-live cells, or one that has a good share of all there are. */
    const float crowd = (float)(0.5 / (camera->zoom * camera->zoom));
    const float share = (float)density->population / 8;
    const float full = crowd < share ? crowd : share;
    const float gain = UINT8_MAX / loudness(full > PEAK ? full : PEAK);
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

bool density_see(struct density *density, struct step step, const struct camera *camera) {
    const size_t pixels = (size_t)camera->width * (size_t)camera->height;
    if (buffer_reserve(&density->memory, sums_bytes(camera) + 2 * pixels) == NULL) {
        return false;
    }
    density->step = step;
    density->population = universe_tally(step.universe, step.moment).population;
    density->now = density->next = draw(density, step.moment, camera, camera_screen(camera));
    if (step.moment != MOMENT_LATEST) {
        density->next = draw(density, MOMENT_LATEST, camera, camera_screen(camera));
    }
    return true;
}

glow_rect density_retouch(struct density *density, const struct camera *camera, glow_rect area) {
    const struct step step = density->step;
    const double population = (double)universe_tally(step.universe, step.moment).population;
    if (density->now != density->next ||
        fabs(population - (double)density->population) > population / RETOUCH_SHARE) {
        return (glow_rect){0};
    }
    area = glow_rect_meet(camera_screen(camera),
                          (glow_rect){area.x - BORDER, area.y - BORDER, area.width + 2 * BORDER,
                                      area.height + 2 * BORDER});
    (void)draw(density, step.moment, camera, area);
    return area;
}
