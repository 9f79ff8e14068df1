/* Holds the radiant look near its definition in docs/design.md, worked here in real numbers from
 * the two grids. */
#include "radiant_support.h"

#include <math.h>

typedef struct model {
    const tinted *field;
    const moment *shown;
    glow_wheel wheel;
    double cell, left, top, t;
    double *light;   /* three for each pixel; 1 would be white, but for the tone curve */
    double *samples; /* of the halo: three for each cell */
} model;

static double clamp(double value) {
    return fmin(fmax(value, 0), 1);
}

static double ramp(double t, double start, double end) {
    return clamp((t - start) / (end - start));
}

static double ease(double t, double start, double end) {
    const double x = ramp(t, start, end);
    return x * x * (3 - 2 * x);
}

static double soft(double x) {
    return 1 - pow(1 - clamp(x), 4);
}

static double channel(const model *m, glow_rgb color, int c) {
    const double level = (const double[]){color.red, color.green, color.blue}[c] / 255;
    return m->wheel.ink ? 1 - level : level;
}

static double heat(int age) {
    return (95 + 160 * pow(clamp(1 - age / 12.0), 3)) / 255;
}

static double ember(glow_tint tint) {
    return tint.alive ? 0 : pow(clamp(1 - tint.age / 10.0), 2);
}

/* Its head, its tail and its radius are in cells. */
static void add_spark(model *m, const double head[2], const double tail[2], double radius,
                      double strength, glow_hue hue) {
    const double spread = fmax(radius * m->cell, 0.6 * radius * m->cell + 2);
    const double length = hypot(tail[0], tail[1]) * m->cell / spread;
    const double angle = atan2(tail[1], tail[0]);
    const double x = m->left + head[0] * m->cell;
    const double y = m->top + head[1] * m->cell;
    const double reach = spread * (1 + length) + 1;
    for (int j = (int)fmax(y - reach, 0); j < fmin(y + reach, m->shown->height); j++) {
        for (int i = (int)fmax(x - reach, 0); i < fmin(x + reach, m->shown->width); i++) {
            const double along = ((i + 0.5 - x) * cos(angle) + (j + 0.5 - y) * sin(angle)) / spread;
            const double across =
                ((j + 0.5 - y) * cos(angle) - (i + 0.5 - x) * sin(angle)) / spread;
            const double spine = fmin(fmax(along, 0), length);
            const double back = spine / fmax(length, 1);
            const double q = clamp(1 - (pow(along - spine, 2) + across * across) * (1 + 2 * back));
            const double shape = (0.75 * pow(q, 8) + 0.25 * q * q) * (1 - back);
            for (int c = 0; c < 3; c++) {
                m->light[3 * (j * m->shown->width + i) + c] +=
                    2.96 * strength * radius * m->cell / spread * shape *
                    channel(m, m->wheel.colors[hue >> 8], c);
            }
        }
    }
}

static void add_round(model *m, int x, int y, double radius, double strength, glow_hue hue) {
    add_spark(m, (double[]){x + 0.5, y + 0.5}, (double[]){0, 0}, radius, strength, hue);
}

static void add_comets(model *m, int x, int y) {
    const double head = 1 - (ease(m->t, 0, 1) + 3 * m->t) / 4;
    const double tail = 1 - (ease(m->t, 0.42, 1) + 3 * ramp(m->t, 0.42, 1)) / 4 - head;
    const glow_grid *now = &m->field->cells.now;
    for (int i = 0; i < 9; i++) {
        const int dx = i % 3 - 1;
        const int dy = i / 3 - 1;
        if (alive_at(now, x + dx, y + dy)) {
            add_spark(m, (double[]){x + 0.5 + dx * head, y + 0.5 + dy * head},
                      (double[]){dx * tail, dy * tail}, 0.43,
                      0.85 * ease(m->t, 0, 0.5) * (1 - ease(m->t, 0.64, 1)),
                      m->field->now[(y + dy) * now->width + x + dx].hue);
        }
    }
}

static bool has_child(const generation *cells, int x, int y) {
    bool found = false;
    for (int i = 0; i < 9; i++) {
        found |= alive_at(&cells->next, x + i % 3 - 1, y + i / 3 - 1) &&
                 !alive_at(&cells->now, x + i % 3 - 1, y + i / 3 - 1);
    }
    return found;
}

static void add_cell(model *m, int x, int y) {
    const int at = y * m->field->cells.now.width + x;
    const glow_tint now = m->field->now[at];
    const glow_tint next = m->field->next[at];
    const double t = m->t;
    if (now.alive && next.alive) {
        add_round(m, x, y, 2.0 / 3, (1 - t) * heat(now.age) + t * heat(next.age), now.hue);
    } else if (now.alive || next.alive) {
        const double fading = 1 - ease(t, 0, has_child(&m->field->cells, x, y) ? 0.45 : 0.9);
        const double present = next.alive ? ease(t, 0.64, 1) : fading;
        add_round(m, x, y, 0.45 + (2.0 / 3 - 0.45) * present,
                  present * heat(next.alive ? 0 : now.age), next.hue);
    }
    if (next.alive && !now.alive) {
        add_comets(m, x, y);
    }
    add_round(m, x, y, 0.32, 0.18 * ((1 - t) * ember(now) + t * ember(next)), now.hue);
    for (int i = 0; i < 6; i++) {
        const glow_tint tint = i < 3 ? now : next;
        m->samples[3 * at + i % 3] += (i < 3 ? 1 - t : t) *
                                      (tint.alive ? pow(heat(tint.age), 2) : ember(tint) * 3 / 32) *
                                      pow(channel(m, m->wheel.colors[tint.hue >> 8], i % 3), 2);
    }
}

static double near_weight(int i) {
    return exp(-i * i / (2 * 0.75 * 0.75)) / 1.88;
}

static double far_weight(int i) {
    return pow(clamp(1 - i * i / 100.0), 4) / 8.127;
}

/* At the centre of a cell, which may be off the field. */
static double halo_at(const model *m, int x, int y, int c) {
    const glow_grid *grid = &m->field->cells.now;
    double sum = 0;
    for (int at = 0; at < grid->width * grid->height; at++) {
        const int i = at % grid->width - x;
        const int j = at / grid->width - y;
        if (m->samples[3 * at + c] != 0 && abs(i) < 10 && abs(j) < 10) {
            sum += m->samples[3 * at + c] *
                   (0.75 * near_weight(i) * near_weight(j) + 0.25 * far_weight(i) * far_weight(j));
        }
    }
    return (0.264 + 0.236 * 12 / (12 + m->cell)) * (soft(16 * sum) + 7 * soft(sum)) / 8;
}

static double spline(double way) {
    way = fabs(way);
    return way < 0.5 ? 0.75 - way * way : pow(fmax(1.5 - way, 0), 2) / 2;
}

static void add_halo(model *m) {
    const glow_grid *grid = &m->field->cells.now;
    for (int y = -3; y < grid->height + 3; y++) {
        for (int x = -3; x < grid->width + 3; x++) {
            const double halo[] = {halo_at(m, x, y, 0), halo_at(m, x, y, 1), halo_at(m, x, y, 2)};
            const double left = m->left + (x - 1) * m->cell;
            const double top = m->top + (y - 1) * m->cell;
            for (int j = (int)fmax(top, 0); j < fmin(top + 3 * m->cell, m->shown->height); j++) {
                for (int i = (int)fmax(left, 0); i < fmin(left + 3 * m->cell, m->shown->width);
                     i++) {
                    const double weight = spline((i + 0.5 - left) / m->cell - 1.5) *
                                          spline((j + 0.5 - top) / m->cell - 1.5);
                    for (int c = 0; c < 3; c++) {
                        m->light[3 * (j * m->shown->width + i) + c] += weight * halo[c];
                    }
                }
            }
        }
    }
}

/* Returns three levels, from 0 to 255, for each pixel. */
static double *draw_model(const tinted *field, const moment *shown) {
    const glow_grid *grid = &field->cells.now;
    const size_t pixels = (size_t)shown->width * (size_t)shown->height;
    model m = {field,
               shown,
               .cell = (double)shown->desc.view.cell_q16 / GLOW_ONE,
               .left = (double)shown->desc.view.x_q16 / GLOW_ONE,
               .top = (double)shown->desc.view.y_q16 / GLOW_ONE,
               .t = (double)shown->desc.t / GLOW_ONE,
               .light = calloc(3 * pixels, sizeof(double)),
               .samples = calloc(3 * (size_t)grid->width * (size_t)grid->height, sizeof(double))};
    glow_wheel_fill(&m.wheel, glow_theme_at(shown->theme));
    for (int at = 0; at < grid->width * grid->height; at++) {
        add_cell(&m, at % grid->width, at / grid->width);
    }
    add_halo(&m);
    for (double *light = m.light; light != m.light + 3 * pixels; light += 3) {
        for (int c = 0; c < 3; c++) {
            light[c] += 4 * (1 - pow(1 - channel(&m, m.wheel.ground, c) * 255 / 256, 0.25));
        }
        const double white = fmax(fmin(fmax(light[0], fmax(light[1], light[2])), 4) - 1, 0) / 2;
        for (int c = 0; c < 3; c++) {
            const double level = fmin(256 * soft((light[c] + white) / 4), 255);
            light[c] = m.wheel.ink ? 255 - level : level;
        }
    }
    free(m.samples);
    return m.light;
}

static void frames_are_near_the_model_at_every_size_and_moment(void **state) {
    (void)state;
    static const double cells[] = {3, 4, 5.3, 8, 12, 16.71, 40, 60.5};
    for (int32_t round = 0; round < 24; round++) {
        const double cell = cells[round % (int32_t)COUNT(cells)];
        glow_grid grid = new_grid(cell < 20 ? 16 : 6, cell < 20 ? 10 : 5, false);
        glow_grid_soup(&grid, (uint32_t)round, 45);
        tinted field = new_tinted(&grid);
        step_tinted(&field, round % 5);
        moment shown = moment_of(&field, cell, round * 7 % 24 / 23.0);
        shown.theme = round % glow_theme_count();
        shown.desc.view.x_q16 = round * 9473 - 100000;
        shown.desc.view.y_q16 = 77000 - round * 7411;
        uint8_t *pixels = draw_moment(&shown);
        double *wanted = draw_model(&field, &shown);
        const int32_t count = 3 * shown.width * shown.height;
        double squares = 0;
        double worst = 0;
        for (int32_t i = 0; i < count; i++) {
            const uint8_t level = pixels[i / 3 * 4 + i % 3];
            const double error = level - wanted[i];
            squares += error * error;
            worst = fmax(worst, fabs(error));
        }
        const double psnr = 10 * log10(255.0 * 255 * count / squares);
        print_message("cell %5.2f: %.1f dB, and at worst %.1f levels\n", cell, psnr, worst);
        assert_true(psnr > 45 && worst < 8);
        free(wanted);
        free(pixels);
        free(grid.words);
        free_tinted(&field);
    }
}

/* Plain rounding would leave a band that is flat for a cell or more, and then a step of a level. */
static void a_dark_halo_has_no_bands(void **state) {
    (void)state;
    enum { CELL = 64 };
    glow_grid grid = new_grid(8, 2, false);
    glow_grid_fill(&grid, (glow_rect){0, 0, 2, 2}, true);
    tinted field = new_tinted(&grid);
    const moment shown = moment_of(&field, CELL, 0);
    uint8_t *pixels = draw_moment(&shown);
    double last = 0;
    double steepest = 0;
    double fall = 0;
    for (int32_t x = 9 * CELL / 2; x < shown.width; x += 4) {
        double mean = 0;
        for (int32_t i = 0; i < 16; i++) {
            const uint8_t green = pixels[4 * ((CELL + i / 4) * shown.width + x + i % 4) + 1];
            mean += green / 16.0;
        }
        steepest = fmax(steepest, last - mean);
        fall += last > 0 ? last - mean : 0;
        last = mean;
    }
    assert_true(fall > 3 && steepest < 0.4);
    free(pixels);
    free(grid.words);
    free_tinted(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(frames_are_near_the_model_at_every_size_and_moment),
        cmocka_unit_test(a_dark_halo_has_no_bands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
