#include "classic.h"

enum { FULL_LIGHT = 255, Q8_ONE = 256, DISCS_A_BIRTH = 6 };

static int32_t smoothstep_q8(int32_t x_q8) {
    return (x_q8 * x_q8 * (3 * Q8_ONE - 2 * x_q8) + Q8_ONE * Q8_ONE / 2) / (Q8_ONE * Q8_ONE);
}

static uint32_t divide_by_255(uint32_t n) {
    return (n + 1 + (n >> 8)) >> 8;
}

static size_t pixel_count(const classic *method) {
    return (size_t)method->width * (size_t)method->height;
}

void classic_init(classic *method) {
    int32_t radius = CLASSIC_RADIUS(method->view.cell);
    int32_t square = radius * radius;
    method->radius = radius;
    method->row_widths = method->tables;
    method->falloff = method->tables + radius;
    method->dot_count = 0;
    for (int32_t d2 = 0; d2 < square; d2++) {
        int32_t light_q8 = Q8_ONE - smoothstep_q8(d2 * Q8_ONE / square);
        method->falloff[d2] = (uint8_t)(FULL_LIGHT * light_q8 / Q8_ONE);
    }
    for (int32_t dy = 0, dx = radius; dy < radius; dy++) {
        while (dx * dx + dy * dy >= square) {
            dx--;
        }
        method->row_widths[dy] = (uint8_t)dx;
    }
    __builtin_memset(method->shown, 0, pixel_count(method));
}

static bool is_alive(const glow_grid *grid, int32_t x, int32_t y) {
    if (grid->torus) {
        x += ((x < 0) - (x >= grid->width)) * grid->width;
        y += ((y < 0) - (y >= grid->height)) * grid->height;
    }
    return glow_grid_get(grid, x, y);
}

/* Adds a dot at cell (x, y), bound for the cell (dx, dy) further on. */
static void add_dot(classic *method, classic_kind kind, int32_t x, int32_t y, int32_t dx,
                    int32_t dy) {
    int32_t cell = method->view.cell;
    method->dots[method->dot_count++] = (classic_dot){
        .x = (int16_t)(method->view.x / GLOW_SUBPX + x * cell + cell / 2),
        .y = (int16_t)(method->view.y / GLOW_SUBPX + y * cell + cell / 2),
        .dx = (int16_t)(dx * cell),
        .dy = (int16_t)(dy * cell),
        .kind = (uint8_t)kind,
    };
}

static void add_live_cell(classic *method, const glow_grid *now, const glow_grid *next, int32_t x,
                          int32_t y) {
    size_t before = method->dot_count;
    for (int32_t dy = -1; dy <= 1; dy++) {
        for (int32_t dx = -1; dx <= 1; dx++) {
            if (is_alive(next, x + dx, y + dy) && !is_alive(now, x + dx, y + dy)) {
                add_dot(method, CLASSIC_FLYING, x, y, dx, dy);
            }
        }
    }
    if (glow_grid_get(next, x, y)) {
        add_dot(method, CLASSIC_STILL, x, y, 0, 0);
    } else if (method->dot_count == before) {
        add_dot(method, CLASSIC_FADING, x, y, 0, 0);
    }
}

void classic_step(classic *method, glow_grid *next, const glow_grid *now) {
    glow_grid_step(next, now, (glow_rule)GLOW_RULE_LIFE);
    method->dot_count = 0;
    for (int32_t y = 0; y < now->height; y++) {
        for (int32_t x = 0; x < now->width; x++) {
            if (glow_grid_get(now, x, y)) {
                add_live_cell(method, now, next, x, y);
            }
        }
    }
}

static int32_t lesser(int32_t a, int32_t b) {
    return a < b ? a : b;
}

static void draw_disc(const classic *method, int32_t x, int32_t y, uint32_t light) {
    const uint8_t *falloff = method->falloff;
    int32_t width = method->width;
    int32_t last_dy = lesser(method->radius - 1, method->height - 1 - y);
    for (int32_t dy = -lesser(method->radius - 1, y); dy <= last_dy; dy++) {
        int32_t half = method->row_widths[dy < 0 ? -dy : dy];
        int32_t last_dx = lesser(half, width - 1 - x);
        uint8_t *row = method->frame + (ptrdiff_t)(y + dy) * width;
        for (int32_t dx = -lesser(half, x); dx <= last_dx; dx++) {
            uint32_t sum = row[x + dx] + divide_by_255(light * falloff[dx * dx + dy * dy]);
            row[x + dx] = (uint8_t)(sum < FULL_LIGHT ? sum : FULL_LIGHT);
        }
    }
}

static void draw_flying(const classic *method, const classic_dot *dot, int32_t way_q8) {
    draw_disc(method, dot->x + ((dot->dx * way_q8 + Q8_ONE / 2) >> 8),
              dot->y + ((dot->dy * way_q8 + Q8_ONE / 2) >> 8), FULL_LIGHT / DISCS_A_BIRTH);
}

/* Fills `frame`, and returns its weight in the blend. */
static int32_t draw_dots(const classic *method, glow_q16 t) {
    int32_t t_q8 = (int32_t)(t >> 8);
    int32_t tail_q8 = 3 * t_q8 > Q8_ONE ? (3 * t_q8 - Q8_ONE) / 2 : 0;
    uint32_t fading = (FULL_LIGHT * (GLOW_ONE - t)) >> 16;
    __builtin_memset(method->frame, 0, pixel_count(method));
    for (size_t i = 0; i < method->dot_count; i++) {
        const classic_dot *dot = &method->dots[i];
        if (dot->kind == CLASSIC_FLYING) {
            draw_flying(method, dot, t_q8);
            draw_flying(method, dot, tail_q8);
        } else {
            draw_disc(method, dot->x, dot->y, dot->kind == CLASSIC_STILL ? FULL_LIGHT : fading);
        }
    }
    return smoothstep_q8(t_q8);
}

static uint8_t blend(uint8_t shown, uint8_t frame, int32_t weight_q8) {
    return (uint8_t)(shown + (((frame - shown) * weight_q8 + Q8_ONE / 2) >> 8));
}

void classic_draw_gray(classic *method, glow_q16 t) {
    int32_t weight_q8 = draw_dots(method, t);
    uint8_t *restrict shown = method->shown;
    const uint8_t *restrict frame = method->frame;
    for (size_t i = 0, count = pixel_count(method); i < count; i++) {
        shown[i] = blend(shown[i], frame[i], weight_q8);
    }
}

void classic_draw_rgb565(classic *method, glow_q16 t, const uint16_t colors[256],
                         uint16_t *pixels) {
    int32_t weight_q8 = draw_dots(method, t);
    uint8_t *restrict shown = method->shown;
    const uint8_t *restrict frame = method->frame;
    for (size_t i = 0, count = pixel_count(method); i < count; i++) {
        uint8_t light = blend(shown[i], frame[i], weight_q8);
        shown[i] = light;
        pixels[i] = colors[light];
    }
}

/* In two passes, which is faster where the blend is vectorised. */
void classic_draw_32(classic *method, glow_q16 t, const uint32_t colors[256], uint32_t *pixels) {
    classic_draw_gray(method, t);
    const uint8_t *restrict shown = method->shown;
    for (size_t i = 0, count = pixel_count(method); i < count; i++) {
        pixels[i] = colors[shown[i]];
    }
}
