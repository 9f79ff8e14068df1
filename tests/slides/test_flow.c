#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <string.h>

#include "slides/flow.h"

enum { SIDE = 32, CELL = 8, SCREEN = SIDE * CELL, DOTS = SIDE * SIDE };

struct still {
    uint32_t words[GLOW_GRID_WORDS(SIDE, SIDE)];
    glow_grid cells;
    glow_dot dots[DOTS];
    glow_morph morph;
};

static void start(struct still *still) {
    glow_morph_init(&still->morph, still->dots, DOTS, SCREEN, SCREEN);
    assert_int_equal(glow_morph_start(&still->morph, &still->cells, &(glow_view){.cell = CELL}),
                     GLOW_OK);
}

static void draw(const glow_morph *morph, glow_q16 t, uint8_t *pixels) {
    memset(pixels, 0, SCREEN * SCREEN);
    for (uint32_t i = 0; i < morph->count; i++) {
        glow_disc discs[2];
        for (int32_t k = glow_morph_discs(morph, i, t, discs); k > 0; k--) {
            glow_disc_draw(&discs[k - 1], UINT8_MAX, pixels, SCREEN,
                           (glow_rect){0, 0, SCREEN, SCREEN});
        }
    }
}

static void both_ends_are_the_two_pictures_whichever_is_fuller(void **state) {
    (void)state;
    static struct still ends[2];
    static uint8_t expected[2][SCREEN * SCREEN];
    static uint8_t drawn[SCREEN * SCREEN];
    for (uint32_t seed = 0; seed < 12; seed++) {
        for (uint32_t i = 0; i < 2; i++) {
            glow_grid_init(&ends[i].cells, ends[i].words, SIDE, SIDE);
            glow_grid_soup(&ends[i].cells, 2 * seed + i, seed * (i == 0 ? 37 : 59) % 100);
            glow_grid_set(&ends[i].cells, (int32_t)(seed + i), 3, true);
            start(&ends[i]);
            draw(&ends[i].morph, 0, expected[i]);
        }
        assert_true(flow_match(&ends[0].morph, &ends[1].morph));
        for (uint32_t i = 0; i < 2; i++) {
            draw(&ends[0].morph, i * GLOW_ONE, drawn);
            assert_memory_equal(drawn, expected[i], sizeof drawn);
        }
    }
}

/* Between two boxes of one area, the least sum of squares is that of a plain stretch. */
static void a_box_stretches_into_another_almost_ideally(void **state) {
    (void)state;
    static struct still ends[2];
    const glow_rect boxes[] = {{0, 8, 32, 16}, {8, 0, 16, 32}};
    for (int i = 0; i < 2; i++) {
        glow_grid_init(&ends[i].cells, ends[i].words, SIDE, SIDE);
        glow_grid_fill(&ends[i].cells, boxes[i], true);
        start(&ends[i]);
    }
    const glow_morph *morph = &ends[0].morph;
    assert_true(flow_match(&ends[0].morph, &ends[1].morph));
    const double pitch = CELL * GLOW_SUBPX >> morph->shift;
    double sum = 0;
    for (const glow_dot *dot = morph->dots; dot != morph->dots + morph->count; dot++) {
        const double x = (dot->to.x - dot->head.x) / pitch;
        const double y = (dot->to.y - dot->head.y) / pitch;
        sum += x * x + y * y;
    }
    const double ideal = 2 * 16.0 * 16.0 / 12; /* each way, uniform from -8 to 8 cells */
    assert_true(sum / morph->count < 1.05 * ideal);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(both_ends_are_the_two_pictures_whichever_is_fuller),
        cmocka_unit_test(a_box_stretches_into_another_almost_ideally),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
