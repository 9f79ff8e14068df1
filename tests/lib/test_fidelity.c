/* The library against the classic method in real numbers: discs, and a phosphor on every pixel.
 * The reference takes only cells from the library. */
#include "support.h"

#include <math.h>

#define STEPS 25
#define GENERATIONS_MAX 12
#define WORST_DB 30
#define MEDIAN_DB 40
#define FULL 255

typedef struct classic {
    int32_t cell, width, height;
    float *frame, *shown;
} classic;

static double smoothstep(double x) {
    return x * x * (3 - 2 * x);
}

/* The centre is in cells. */
static void add_disc(classic *screen, double x, double y, double light) {
    double radius = 0.75 * screen->cell;
    double centre_x = (x + 0.5) * screen->cell;
    double centre_y = (y + 0.5) * screen->cell;
    int32_t left = (int32_t)fmax(centre_x - radius, 0);
    int32_t right = (int32_t)fmin(centre_x + radius + 1, screen->width);
    int32_t bottom = (int32_t)fmin(centre_y + radius + 1, screen->height);
    for (int32_t j = (int32_t)fmax(centre_y - radius, 0); j < bottom; j++) {
        for (int32_t i = left; i < right; i++) {
            double dx = i + 0.5 - centre_x;
            double dy = j + 0.5 - centre_y;
            double ratio = (dx * dx + dy * dy) / (radius * radius);
            if (ratio < 1) {
                screen->frame[j * screen->width + i] += (float)(light * (1 - smoothstep(ratio)));
            }
        }
    }
}

static void add_live_cell(classic *screen, const glow_grid *now, const glow_grid *next, int32_t x,
                          int32_t y, double t) {
    bool has_child = false;
    double tail = fmax(1.5 * t - 0.5, 0);
    for (int32_t dy = -1; dy <= 1; dy++) {
        for (int32_t dx = -1; dx <= 1; dx++) {
            if (!glow_grid_get(now, x + dx, y + dy) && glow_grid_get(next, x + dx, y + dy)) {
                has_child = true;
                add_disc(screen, x + dx * t, y + dy * t, FULL / 6.0);
                add_disc(screen, x + dx * tail, y + dy * tail, FULL / 6.0);
            }
        }
    }
    if (glow_grid_get(next, x, y)) {
        add_disc(screen, x, y, FULL);
    } else if (!has_child) {
        add_disc(screen, x, y, FULL * (1 - t));
    }
}

static void show_classic(classic *screen, const glow_grid *now, const glow_grid *next, double t) {
    for (int32_t i = 0; i < now->width * now->height; i++) {
        if (glow_grid_get(now, i % now->width, i / now->width)) {
            add_live_cell(screen, now, next, i % now->width, i / now->width, t);
        }
    }
    float blend = (float)smoothstep(t);
    float *frame = screen->frame, *shown = screen->shown;
    for (int32_t i = 0, pixels = screen->width * screen->height; i < pixels; i++) {
        float light = frame[i] < FULL ? frame[i] : FULL;
        shown[i] += blend * (light - shown[i]);
        frame[i] = 0;
    }
}

static double psnr_db(const classic *screen, const glow_picture *picture, bool coarse) {
    glow_rect area = {0, 0, screen->width, screen->height};
    uint8_t *light = draw_picture(picture, coarse, area);
    const float *shown = screen->shown;
    size_t pixels = pixels_in(area);
    double sum = 0;
    for (size_t i = 0; i < pixels; i++) {
        double error = (double)((float)light[i] - shown[i]);
        sum += error * error;
    }
    free(light);
    return 10 * log10(FULL * FULL * (double)pixels / sum);
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Plays the field, frees it, prints its figures and returns whether they pass. */
static bool is_faithful(const char *name, glow_grid grid, int32_t cell, int32_t generations) {
    classic screen = {.cell = cell, .width = grid.width * cell, .height = grid.height * cell};
    size_t pixels = (size_t)screen.width * (size_t)screen.height;
    screen.frame = calloc(pixels, sizeof(float));
    screen.shown = calloc(pixels, sizeof(float));
    show_classic(&screen, &grid, &grid, 1);

    double figures[2][GENERATIONS_MAX * STEPS];
    size_t frames = 0;
    for (int32_t i = 0; i < generations && glow_grid_population(&grid) > 0; i++) {
        generation change = new_generation(&grid, life);
        step_naively(&grid, life);
        for (uint32_t k = 1; k <= STEPS; k++, frames++) {
            show_classic(&screen, &change.now, &grid, (double)k / STEPS);
            glow_picture picture = {&change.plan, {.cell = cell}, NULL, k * GLOW_ONE / STEPS};
            figures[0][frames] = psnr_db(&screen, &picture, false);
            figures[1][frames] = psnr_db(&screen, &picture, true);
        }
        free_generation(&change);
    }
    free(screen.frame);
    free(screen.shown);
    free(grid.words);

    bool passed = frames > 0;
    print_message("%-12s cell %2d", name, cell);
    for (int coarse = 0; coarse < 2 && frames > 0; coarse++) {
        double *db = figures[coarse];
        qsort(db, frames, sizeof *db, ascending);
        print_message("   %s: worst %.1f dB, median %.1f dB", coarse ? "coarse" : "full", db[0],
                      db[frames / 2]);
        passed &= db[0] >= WORST_DB && db[frames / 2] >= MEDIAN_DB;
    }
    print_message("\n");
    return passed;
}

static void the_scenes_look_like_the_classic_method(void **state) {
    (void)state;
    /* The cell is the largest that fits 320 by 240. */
    static const struct {
        int32_t cell, generations;
    } runs[SCENE_FILES] = {{21, 12}, {26, 11}, {40, 2}, {53, 2}, {16, 3}, {9, 12}};
    bool passed = true;
    for (size_t i = 0; i < SCENE_FILES; i++) {
        const char *name = scene_names[i];
        passed &= is_faithful(name, new_scene_grid(name), runs[i].cell, runs[i].generations);
        passed &= is_faithful(name, new_scene_grid(name), 8, runs[i].generations);
    }
    assert_true(passed);
}

static void soups_look_like_the_classic_method(void **state) {
    (void)state;
    uint32_t seed = 1;
    bool passed = true;
    for (int32_t cell = 8; cell <= 53; cell += 5) {
        passed &= is_faithful("soup", new_soup(&seed, 320 / cell, 240 / cell, false), cell, 3);
    }
    assert_true(passed);
}

static void assert_near(glow_q16 fraction, double expected) {
    assert_true(fabs((double)fraction / GLOW_ONE - expected) < 0.001);
}

static void the_curves_are_the_phosphor_applied_to_the_discs(void **state) {
    (void)state;
    double residue = 1;
    double fade = 1;
    double head = 0;
    double tail = 0;
    for (uint32_t k = 1; k <= STEPS; k++) {
        double t = (double)k / STEPS;
        double blend = smoothstep(t);
        residue -= blend * residue;
        fade += blend * (1 - t - fade);
        head += blend * (t - head);
        tail += blend * (fmax(1.5 * t - 0.5, 0) - tail);
        glow_curves curves = glow_curves_at(k * GLOW_ONE / STEPS);
        assert_near(curves.residue, residue);
        assert_near(curves.fade, fade);
        assert_near(curves.head, head / (1 - residue));
        assert_near(curves.tail, tail / (1 - residue));
    }
}

static void a_disc_has_the_plump_profile_at_any_size_and_place(void **state) {
    (void)state;
    uint32_t seed = 2;
    for (int32_t cell = GLOW_CELL_MIN; cell <= GLOW_CELL_MAX; cell += 1 + cell / 4) {
        glow_rect area = {0, 0, 2 * cell, 2 * cell};
        glow_disc disc = {.radius = cell * GLOW_SUBPX * 3 / 4, .rounding = 128};
        disc.x = random_between(&seed, 0, 2 * cell * GLOW_SUBPX);
        disc.y = random_between(&seed, 0, 2 * cell * GLOW_SUBPX);
        disc.light = (glow_q16)random_between(&seed, GLOW_ONE / 2, GLOW_ONE);
        uint8_t *light = calloc(pixels_in(area), 1);
        glow_disc_draw(&disc, FULL, light, (size_t)area.width, area);
        classic screen = {cell, area.width, area.height, calloc(pixels_in(area), sizeof(float)), 0};
        add_disc(&screen, (double)disc.x / GLOW_SUBPX / cell - 0.5,
                 (double)disc.y / GLOW_SUBPX / cell - 0.5, (double)FULL * disc.light / GLOW_ONE);
        float largest = 0;
        for (size_t i = 0; i < pixels_in(area); i++) {
            largest = fmaxf(largest, fabsf((float)light[i] - screen.frame[i]));
        }
        free(light);
        free(screen.frame);
        /* Half a step in each of two 8-bit squares, at a slope of 1.5, and two more roundings. */
        if (largest > 2.5F) {
            fail_msg("cell %d is off by %.1f levels", cell, (double)largest);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_curves_are_the_phosphor_applied_to_the_discs),
        cmocka_unit_test(a_disc_has_the_plump_profile_at_any_size_and_place),
        cmocka_unit_test(the_scenes_look_like_the_classic_method),
        cmocka_unit_test(soups_look_like_the_classic_method),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
