#include "plate.h"

#include <stdlib.h>
#include <string.h>

#include "clamp.h"

enum {
    CORNER_UNITS = 6,
    PLATE_ALPHA = 244,
    QUIET_ALPHA = 200,
    PLATE_TINT = 36, /* of 255: how far the plate's colour is from the background to the rim's */
    RIM_LIGHT = 48
};

struct color {
    uint8_t r, g, b, a;
};

struct plate_size plate_measure(const struct plate_desc *desc) {
    struct plate_size size = {0, 0};
    for (int32_t i = 0; i < desc->count; i++) {
        const struct plate_text *text = &desc->texts[i];
        struct plate_size own;
        glow_paragraph_measure(&text->words, &own.x, &own.y);
        size.x = size.x > text->x + own.x ? size.x : text->x + own.x;
        size.y = size.y > text->y + own.y ? size.y : text->y + own.y;
    }
    /* The eye centres on the capitals, so descenders hang into the margin. */
    return (struct plate_size){size.x + 2 * desc->margin + 2, size.y + 2 * desc->margin - 2};
}

static struct color mix(struct color from, struct color to, uint8_t amount) {
    return (struct color){plate_mix(from.r, to.r, amount), plate_mix(from.g, to.g, amount),
                          plate_mix(from.b, to.b, amount), plate_mix(from.a, to.a, amount)};
}

/* How much of a pixel is covered, whose centre is so many pixels inside an edge. */
static uint8_t coverage(float depth) {
    return (uint8_t)(clamp(depth + 0.5F, 0, 1) * UINT8_MAX);
}

/* How far a pixel's centre lies past the straight part of a side. */
static float overhang(int32_t at, int32_t side, float radius) {
    return fmaxf(0, radius - fminf((float)at, (float)(side - 1 - at)) - 0.5F);
}

static void draw_plate(struct color *pixels, struct plate_size size, const struct plate_desc *desc,
                       const struct color *colors) {
    const int32_t unit = desc->unit;
    const struct color rim = colors[desc->quiet ? 0 : RIM_LIGHT];
    const struct color plate = mix(colors[0], rim, PLATE_TINT);
    const float radius = (float)(CORNER_UNITS * unit);
    for (int32_t y = 0; y < size.y; y++) {
        const float dy = overhang(y, size.y, radius);
        for (int32_t x = 0; x < size.x; x++, pixels++) {
            const float dx = overhang(x, size.x, radius);
            const float depth = radius - sqrtf(dx * dx + dy * dy);
            *pixels = mix(rim, plate, coverage(depth - (float)unit / 2));
            pixels->a = plate_mix(0, desc->quiet ? QUIET_ALPHA : PLATE_ALPHA, coverage(depth));
        }
    }
}

/* Each cell of the font is a disc like a living cell's. Under two pixels there is no room for one.
 */
static void light_text(uint8_t *light, struct plate_size size, int32_t unit,
                       const glow_grid *units) {
    const glow_subpx pitch = unit * GLOW_SUBPX;
    const glow_subpx radius = unit > 1 ? pitch * 3 / 4 : pitch;
    for (int32_t y = 0; y < units->height; y++) {
        for (int32_t x = glow_grid_find(units, 0, y); x < units->width;
             x = glow_grid_find(units, x + 1, y)) {
            const glow_disc disc = {x * pitch + pitch / 2, y * pitch + pitch / 2, radius, GLOW_ONE,
                                    0};
            glow_disc_draw(&disc, UINT8_MAX, light, (size_t)size.x,
                           (glow_rect){0, 0, size.x, size.y});
        }
    }
}

void *plate_paint(const struct plate_desc *desc) {
    const struct plate_size units = plate_measure(desc);
    const struct plate_size size = {units.x * desc->unit, units.y * desc->unit};
    const size_t area = (size_t)size.x * (size_t)size.y;
    struct color *pixels = calloc(area, sizeof *pixels);
    uint8_t *light = malloc(area);
    uint32_t *words = calloc(GLOW_GRID_WORDS(units.x, units.y), sizeof *words);
    const bool has_memory = pixels != NULL && light != NULL && words != NULL;
    if (has_memory) {
        _Alignas(uint32_t) struct color colors[256];
        glow_palette_fill(&(glow_palette){.stops = desc->stops}, GLOW_RGBA, colors);
        draw_plate(pixels, size, desc, colors);
        for (const struct plate_text *text = desc->texts; text < desc->texts + desc->count;
             text++) {
            glow_grid grid;
            glow_grid_init(&grid, words, units.x, units.y);
            glow_paragraph_draw(&text->words, &grid, desc->margin + 1 + text->x,
                                desc->margin + text->y);
            memset(light, 0, area);
            light_text(light, size, desc->unit, &grid);
            for (size_t i = 0; i < area; i++) {
                if (light[i] != 0) {
                    pixels[i] = mix(pixels[i], colors[text->light], light[i]);
                }
            }
        }
    }
    free(words);
    free(light);
    if (!has_memory) {
        free(pixels);
    }
    return has_memory ? pixels : NULL;
}
