#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#undef fail

#include <math.h>

#include "export/alpha.h"
#include "play/style.h"

static long over(const uint8_t color[4], int channel, int ground) {
    return lround((color[channel] * color[3] + ground * (255 - color[3])) / 255.0);
}

static void any_colour_laid_over_any_ground_is_what_it_was(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (int32_t i = 0; i < style_count(); i++) {
        const struct style style = style_at(i);
        uint32_t colors[STYLE_COLORS];
        struct alpha alpha;
        style_fill(&style, GLOW_RGBA, colors);
        alpha_init(&alpha, colors[0], false);
        for (int n = 0; n < 5000; n++) {
            seed = seed * 1664525U + 1013904223U;
            /* The palette, and then the ground with more or fewer of its bits changed. */
            const uint32_t bits = seed >> 8 & 0x010101U * (0xFFU >> n % 8);
            const uint32_t color = n < STYLE_COLORS ? colors[n] : colors[0] ^ bits;
            uint32_t lifted = color;
            alpha_lift(&alpha, &lifted, 1);
            assert_int_equal(lifted == 0, color == colors[0]);
            for (int c = 0; c < 3; c++) {
                assert_int_equal(over((uint8_t *)&lifted, c, ((uint8_t *)colors)[c]),
                                 ((const uint8_t *)&color)[c]);
            }
        }
    }
}

/* A dark fringe would dim all three channels. */
static void fading_light_over_white_keeps_a_channel_full(void **state) {
    (void)state;
    for (int32_t i = 0; i < style_count(); i++) {
        const struct style style = style_at(i);
        uint32_t colors[STYLE_COLORS];
        struct alpha alpha;
        style_fill(&style, GLOW_RGBA, colors);
        alpha_init(&alpha, colors[0], i % 2 == 0);
        alpha_lift(&alpha, colors, STYLE_COLORS);
        for (size_t n = 0; n < STYLE_COLORS && !style_is_ink(&style); n++) {
            const uint8_t *color = (uint8_t *)&colors[n];
            assert_true(over(color, 0, 255) >= 254 || over(color, 1, 255) >= 254 ||
                        over(color, 2, 255) >= 254);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_colour_laid_over_any_ground_is_what_it_was),
        cmocka_unit_test(fading_light_over_white_keeps_a_channel_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
