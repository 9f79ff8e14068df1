/* A yardstick that left work out, or did more, would make every ratio wrong. */
#include "classic.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

enum { CELLS = 12, CELL = 16, SIDE = CELLS * CELL, PIXELS = SIDE * SIDE, STEPS = 25 };

/* The classic method puts discs on whole pixels, half a pixel off, which costs this much. */
static const double least_psnr_db = 24;

static double psnr_to_library(const uint8_t *light, const glow_picture *picture) {
    static uint8_t pixels[PIXELS];
    static uint64_t scratch[GLOW_SCRATCH_BYTES(SIDE, 8) / sizeof(uint64_t)];
    glow_frame frame;
    glow_frame_init(&frame, &(glow_frame_desc){.picture = *picture});
    glow_target target = {.pixels = pixels, .scratch = scratch, .scratch_size = sizeof scratch};
    assert_int_equal(glow_frame_draw(&frame, (glow_rect){0, 0, SIDE, SIDE}, &target), GLOW_OK);
    double error = 0;
    for (size_t i = 0; i < PIXELS; i++) {
        error += pow(light[i] - pixels[i], 2);
    }
    return 10 * log10(255.0 * 255 * (double)PIXELS / error);
}

static void classic_draws_the_same_picture_as_the_library(void **state) {
    (void)state;
    static uint8_t frame[PIXELS], shown[PIXELS], tables[CLASSIC_TABLE_BYTES(CELL)];
    static classic_dot dots[CLASSIC_DOTS(CELLS, CELLS)];
    static uint32_t words[2][GLOW_GRID_WORDS(CELLS, CELLS)];
    static uint32_t plan_words[GLOW_PLAN_WORDS(CELLS, CELLS)];
    glow_grid now, next = {.words = words[1]};
    glow_grid_init(&now, words[0], CELLS, CELLS);
    glow_grid_soup(&now, 1, 35);
    classic method = {.width = SIDE,
                      .height = SIDE,
                      .view = {.cell = CELL},
                      .frame = frame,
                      .shown = shown,
                      .tables = tables,
                      .dots = dots};
    classic_init(&method);
    classic_step(&method, &next, &now);
    classic_draw_gray(&method, GLOW_ONE); /* fills the phosphor */

    glow_plan plan;
    glow_grid_copy(&now, &next);
    classic_step(&method, &next, &now);
    glow_plan_make(&plan, plan_words, &now, &next);
    for (uint32_t step = 1; step <= STEPS; step++) {
        glow_picture picture = {.plan = &plan, .view = method.view, .t = step * GLOW_ONE / STEPS};
        classic_draw_gray(&method, picture.t);
        double psnr_db = psnr_to_library(shown, &picture);
        if (psnr_db < least_psnr_db) {
            fail_msg("%.1f dB at step %u", psnr_db, step);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(classic_draws_the_same_picture_as_the_library),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
