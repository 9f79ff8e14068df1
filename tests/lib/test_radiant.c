/* Radiant frames: that every way to draw one agrees, and what they look like. */
#include "radiant_support.h"

#include <math.h>

static size_t bytes_of(const moment *shown) {
    return 4 * (size_t)shown->width * (size_t)shown->height;
}

static tinted tinted_pattern(const char *rle, int32_t margin) {
    glow_grid grid = new_pattern_grid(rle, strlen(rle), margin, NULL);
    const tinted field = new_tinted(&grid);
    free(grid.words);
    return field;
}

static tinted tinted_soup(uint32_t *seed, int32_t columns, int32_t rows, bool torus) {
    glow_grid grid = new_grid(columns, rows, torus);
    glow_grid_soup(&grid, (uint32_t)random_between(seed, 0, 9999), GLOW_SOUP_PERCENT);
    tinted field = new_tinted(&grid);
    step_tinted(&field, random_between(seed, 0, 6));
    free(grid.words);
    return field;
}

/* ---- One picture, however it is drawn ---- */

enum { SPARKS = 150, SIDE_MAX = 90 };

static void scatter_sparks(uint32_t *seed, glow_spark *sparks) {
    for (int32_t i = 0; i < SPARKS; i++) {
        const int32_t tail = i % 8 == 0 ? INT32_MAX / 2 : 1 << random_between(seed, 0, 13);
        sparks[i] = (glow_spark){random_between(seed, -9000, 30000) + (i == 3 ? INT32_MIN / 2 : 0),
                                 i * 200 + random_between(seed, -3000, 0),
                                 random_between(seed, -tail, tail),
                                 random_between(seed, -tail, tail),
                                 (uint16_t)random_between(seed, 0, i == 0 ? UINT16_MAX : 1500),
                                 (uint8_t)random_between(seed, 0, 120),
                                 {(uint8_t)(i * 7), (uint8_t)(i * 31), 0}};
    }
}

static moment random_moment(uint32_t *seed, const tinted *field, const glow_spark *sparks,
                            const glow_mist *mist) {
    const double cell = random_between(seed, 2, random_between(seed, 0, 9) == 0 ? 255 : 20) +
                        random_flag(seed) * random_between(seed, 1, 99) / 100.0;
    moment shown = moment_of(field, cell, random_between(seed, 0, 100) / 100.0);
    glow_radiant_desc *desc = &shown.desc;
    shown.width = random_between(seed, 1, SIDE_MAX);
    shown.height = random_between(seed, 1, SIDE_MAX);
    shown.theme = random_between(seed, 0, glow_theme_count() - 1);
    shown.halo = random_flag(seed);
    shown.mist = random_between(seed, 0, 4) == 0 ? mist : NULL;
    desc->view.x_q16 = random_between(seed, -2300000, 1000000);
    desc->view.y_q16 = random_between(seed, -2300000, 1000000);
    desc->view.wrap_x = desc->plan->torus && random_flag(seed);
    desc->view.wrap_y = desc->plan->torus && random_flag(seed);
    desc->embers = (glow_embers)random_between(seed, GLOW_EMBERS_NONE, GLOW_EMBERS_LASTING);
    desc->states = random_between(seed, -3, 5);
    desc->sparks = sparks;
    desc->spark_count = random_between(seed, 0, 2) == 0 ? SPARKS : 0;
    if (random_between(seed, 0, 5) == 0) {
        desc->now = desc->next = NULL;
    }
    return shown;
}

static void no_kernel_memory_scratch_or_area_changes_a_pixel(void **state) {
    (void)state;
    static glow_spark sparks[SPARKS];
    static uint8_t density[SIDE_MAX * SIDE_MAX + 1];
    const glow_mist mist = {density, density + 1, {-5000, -5000, 12000}};
    const glow_kernel kernels[] = {GLOW_KERNEL_PLAIN, GLOW_KERNEL_DEFAULT, glow_kernel_best()};
    uint32_t seed = 1;
    for (size_t i = 0; i < sizeof density; i++) {
        density[i] = (uint8_t)random_between(&seed, 0, UINT8_MAX);
    }
    for (int32_t round = 0; round < 150; round++) {
        tinted field = tinted_soup(&seed, random_between(&seed, 1, 70),
                                   random_between(&seed, 1, 30), random_flag(&seed));
        scatter_sparks(&seed, sparks);
        moment shown = random_moment(&seed, &field, sparks, &mist);
        const glow_format format = (glow_format)(round % (GLOW_BGRA + 1));
        const size_t pixel = GLOW_PIXEL_BYTES(format);
        shown.desc.kernel = GLOW_KERNEL_PLAIN;
        const glow_rect all = {-8, -8, shown.width + 16, shown.height + 16};
        uint8_t *plain = draw_moment_so(
            &shown,
            (way_to_draw){all, format, 0, GLOW_RADIANT_SCRATCH_BYTES(all.width, all.height)});
        for (size_t i = 0; i < 2 * COUNT(kernels); i++) {
            const int32_t x = i % 2 ? random_between(&seed, 0, all.width - 1) : 0;
            const int32_t y = i % 2 ? random_between(&seed, 0, all.height - 1) : 0;
            const way_to_draw way = {{all.x + x, all.y + y, all.width - x, all.height - y},
                                     format,
                                     (size_t)random_between(&seed, 0, 40000),
                                     GLOW_RADIANT_SCRATCH_BYTES(16, 1) +
                                         (size_t)random_between(&seed, 0, 9000)};
            shown.desc.kernel = kernels[i / 2];
            uint8_t *part = draw_moment_so(&shown, way);
            for (int32_t row = 0; row < way.area.height; row++) {
                assert_memory_equal(part + (size_t)(row * way.area.width) * pixel,
                                    plain + (size_t)((y + row) * all.width + x) * pixel,
                                    (size_t)way.area.width * pixel);
            }
            free(part);
        }
        free(plain);
        free_tinted(&field);
    }
}

static void a_generation_ends_as_the_next_begins(void **state) {
    (void)state;
    uint32_t seed = 2;
    tinted field = tinted_soup(&seed, 20, 14, true);
    for (int32_t round = 0; round < 20; round++) {
        moment ends[2];
        uint8_t *pixels[2];
        for (int32_t i = 0; i < 2; i++) {
            step_tinted(&field, i);
            ends[i] = moment_of(&field, 3 + round * 0.75, 1 - i);
            ends[i].desc.states = round % 5;
            pixels[i] = draw_moment(&ends[i]);
        }
        assert_memory_equal(pixels[0], pixels[1], bytes_of(&ends[0]));
        free(pixels[0]);
        free(pixels[1]);
    }
    free_tinted(&field);
}

static void cells_that_have_cooled_look_the_same_at_any_moment(void **state) {
    (void)state;
    tinted field = tinted_pattern("2o2b2o$2o2b2o!", 3);
    step_tinted(&field, 12);
    moment shown = moment_of(&field, 6, 0);
    uint8_t *first = draw_moment(&shown);
    for (shown.desc.t = 999; shown.desc.t < GLOW_ONE; shown.desc.t += 999) {
        uint8_t *later = draw_moment(&shown);
        assert_memory_equal(later, first, bytes_of(&shown));
        free(later);
    }
    free(first);
    free_tinted(&field);
}

static void light_wraps_round_a_torus(void **state) {
    (void)state;
    uint32_t seed = 3;
    tinted field = tinted_soup(&seed, 9, 7, true);
    moment shown = moment_of(&field, 8, 0.5);
    shown.desc.view.wrap_x = shown.desc.view.wrap_y = true;
    uint8_t *home = draw_moment(&shown);
    shown.desc.view.x_q16 = -3 * 8 * (int64_t)GLOW_ONE;
    shown.desc.view.y_q16 = -2 * 8 * (int64_t)GLOW_ONE;
    uint8_t *moved = draw_moment(&shown);
    for (ptrdiff_t at = 0; at < 72 * 56; at++) {
        assert_memory_equal(moved + 4 * at, home + 4 * ((at / 72 + 16) % 56 * 72 + (at + 24) % 72),
                            4);
    }
    free(home);
    free(moved);
    free_tinted(&field);
}

static void the_ground_is_flat_and_exact_in_every_theme_and_format(void **state) {
    (void)state;
    for (int32_t theme = 0; theme < glow_theme_count(); theme++) {
        const moment shown = {{.view.cell_q16 = 5 * GLOW_ONE}, theme, 8, 8, .halo = theme % 2};
        const glow_rgb rgb = glow_theme_at(theme)->ground;
        const uint32_t packed =
            (uint32_t)((rgb.red >> 3) << 11 | (rgb.green >> 2) << 5 | rgb.blue >> 3);
        const uint8_t grounds[][4] = {[GLOW_GRAY] = {rgb.green},
                                      [GLOW_RGB565_LE] = {(uint8_t)packed, (uint8_t)(packed >> 8)},
                                      [GLOW_RGB565_BE] = {(uint8_t)(packed >> 8), (uint8_t)packed},
                                      [GLOW_RGBA] = {rgb.red, rgb.green, rgb.blue, 255},
                                      [GLOW_BGRA] = {rgb.blue, rgb.green, rgb.red, 255}};
        for (glow_format format = GLOW_GRAY; format <= GLOW_BGRA; format++) {
            uint8_t *pixels = draw_moment_so(&shown, (way_to_draw){.format = format});
            for (size_t at = 0; at < 64; at++) {
                assert_memory_equal(pixels + at * GLOW_PIXEL_BYTES(format), grounds[format],
                                    GLOW_PIXEL_BYTES(format));
            }
            free(pixels);
        }
    }
}

/* ---- What it looks like ---- */

/* At a place in cells. */
static const uint8_t *pixel_at(const moment *shown, const uint8_t *pixels, double x, double y) {
    const double cell = (double)shown->desc.view.cell_q16 / GLOW_ONE;
    return pixels + 4 * ((ptrdiff_t)(y * cell) * shown->width + (ptrdiff_t)(x * cell));
}

static int brightness(const uint8_t *pixel) {
    return pixel[0] + pixel[1] + pixel[2];
}

static int strongest_channel(const uint8_t *pixel) {
    const int better = pixel[1] > pixel[0];
    return pixel[2] > pixel[better] ? 2 : better;
}

/* A blinker's birth at (3, 1) has its parents in the row below. */
static void three_comets_are_apart_tapered_and_in_their_parents_colours(void **state) {
    (void)state;
    tinted field = tinted_pattern("3o!", 2);
    const glow_hue red_green_blue[] = {40000, 0, 14500};
    for (int32_t i = 0; i < 3; i++) {
        field.now[2 * field.cells.plan.width + 2 + i].hue = red_green_blue[i];
    }
    for (int32_t cell = 16; cell < 70; cell += 11) {
        moment shown = moment_of(&field, cell, 0.55);
        shown.halo = false;
        uint8_t *pixels = draw_moment(&shown);
        for (int32_t i = 0; i < 3; i++) {
            const uint8_t *head = pixel_at(&shown, pixels, 3.5 + (i - 1) * 0.44, 1.94);
            assert_int_equal(strongest_channel(head), i);
            const uint8_t *gap = pixel_at(&shown, pixels, i == 0 ? 3.28 : 3.72, 1.9);
            assert_true(brightness(gap) * 3 < brightness(head) * 2);
        }
        int last = 3 * UINT8_MAX;
        for (int32_t i = 0; i < 4; i++) {
            const int here = brightness(pixel_at(&shown, pixels, 3.06 - i * 0.09, 1.94 + i * 0.09));
            assert_in_range(here, 30, last - 1);
            last = here;
        }
        free(pixels);
    }
    free_tinted(&field);
}

static void cores_are_hot_cells_that_stay_cool_and_the_dead_leave_embers(void **state) {
    (void)state;
    tinted field = tinted_pattern("2o6bo$2o!", 4);
    int block[3];
    int ember[3];
    for (int32_t i = 0; i < 3; i++, step_tinted(&field, i == 1 ? 2 : 20)) {
        const moment shown = moment_of(&field, 21, 0);
        uint8_t *pixels = draw_moment(&shown);
        const uint8_t *core = pixel_at(&shown, pixels, 4.5, 4.5);
        assert_true(i > 0 || (core[0] > 150 && core[1] > 150 && core[2] > 150));
        assert_true(brightness(pixel_at(&shown, pixels, 3, 5)) > 20); /* the halo */
        block[i] = brightness(core);
        ember[i] = brightness(pixel_at(&shown, pixels, 12.5, 4.5));
        free(pixels);
    }
    assert_true(block[0] > block[1] && block[1] > block[2] && block[2] * 3 < block[0] * 2);
    assert_in_range(ember[1], 100, block[2] * 2 / 3);
    assert_in_range(ember[2], 0, 15);
    free_tinted(&field);
}

static void dying_states_fade_in_turn_and_lasting_embers_stay(void **state) {
    (void)state;
    tinted field = tinted_pattern("o!", 1);
    int last = 3 * UINT8_MAX;
    for (int32_t age = 0; age < 300; age++, step_tinted(&field, 1)) {
        moment shown = moment_of(&field, 9, 0);
        shown.halo = false;
        shown.desc.embers = GLOW_EMBERS_LASTING;
        shown.desc.states = age < 7 ? 7 : 2;
        uint8_t *pixels = draw_moment(&shown);
        const int here = brightness(pixel_at(&shown, pixels, 1.5, 1.5)) - brightness(pixels);
        assert_true(age < 6 ? here > 0 && here < last : age == 6 ? here == 0 : here > 40);
        last = here;
        free(pixels);
    }
    free_tinted(&field);
}

static void nothing_clips_flat_in_the_fullest_soup(void **state) {
    (void)state;
    glow_grid grid = new_grid(30, 20, true);
    glow_grid_soup(&grid, 1, GLOW_SOUP_PERCENT);
    tinted field = new_tinted(&grid);
    for (int32_t tenths = 0; tenths < 10; tenths++) {
        const moment shown = moment_of(&field, 16, tenths / 10.0);
        uint8_t *pixels = draw_moment(&shown);
        size_t white = 0;
        for (size_t at = 0; at < bytes_of(&shown); at += 4) {
            white += brightness(pixels + at) == 3 * UINT8_MAX;
        }
        assert_in_range(white, 0, bytes_of(&shown) / 4 / 2000);
        free(pixels);
    }
    free(grid.words);
    free_tinted(&field);
}

/* A glider in mid-step crosses a pixel, and then grows by one, in 32 frames each. */
static void gliding_and_zooming_do_not_shimmer(void **state) {
    (void)state;
    tinted field = tinted_pattern("bo$2bo$3o!", 4);
    static const double cells[] = {3, 4, 7.5, 12};
    for (size_t size = 0; size < COUNT(cells); size++) {
        double first = 0;
        double last = 0;
        for (int32_t i = 0; i <= 64; i++) {
            moment shown = moment_of(&field, cells[size] + fmax(i - 32, 0) / 32, 0.5);
            shown.desc.view.x_q16 = (int64_t)GLOW_ONE / 32 * (i < 32 ? i : 32);
            shown.desc.view.y_q16 = shown.desc.view.x_q16 / 2;
            shown.width = shown.height = 160;
            uint8_t *pixels = draw_moment(&shown);
            double light = 0;
            for (size_t at = 0; at < bytes_of(&shown); at++) {
                light += at % 4 == 3 ? 0
                                     : pixels[at] * pixels[at] -
                                           pixels[4 * 159 + at % 4] * pixels[4 * 159 + at % 4];
            }
            first = i == 0 ? light : first;
            assert_true(i <= 32 ? fabs(light / first - 1) < 0.02
                                : fabs(light / last - 1.01) < 0.02);
            last = light;
            free(pixels);
        }
    }
    free_tinted(&field);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_kernel_memory_scratch_or_area_changes_a_pixel),
        cmocka_unit_test(a_generation_ends_as_the_next_begins),
        cmocka_unit_test(cells_that_have_cooled_look_the_same_at_any_moment),
        cmocka_unit_test(light_wraps_round_a_torus),
        cmocka_unit_test(the_ground_is_flat_and_exact_in_every_theme_and_format),
        cmocka_unit_test(three_comets_are_apart_tapered_and_in_their_parents_colours),
        cmocka_unit_test(cores_are_hot_cells_that_stay_cool_and_the_dead_leave_embers),
        cmocka_unit_test(dying_states_fade_in_turn_and_lasting_embers_stay),
        cmocka_unit_test(nothing_clips_flat_in_the_fullest_soup),
        cmocka_unit_test(gliding_and_zooming_do_not_shimmer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
