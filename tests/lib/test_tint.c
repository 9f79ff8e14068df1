/* Hues and ages, and the themes that they are shown in. */
#include "radiant_support.h"

#include <math.h>

#define TURN 65536.0
#define RADIANS (8 * atan(1) / TURN)

static double hue_between(double from, double to) {
    return remainder(to - from, TURN);
}

/* The circular mean of a birth's parents, and how far the furthest is from it. */
static double mean_of_parents(const tinted *field, int32_t x, int32_t y, double *spread) {
    const glow_grid *now = &field->cells.now;
    double hues[9];
    double sines = 0;
    double cosines = 0;
    int32_t count = 0;
    for (int32_t i = 0; i < 9; i++) {
        const int32_t column = (x + i % 3 - 1 + now->width) % now->width;
        const int32_t row = (y + i / 3 - 1 + now->height) % now->height;
        if (alive_at(now, x + i % 3 - 1, y + i / 3 - 1)) {
            hues[count] = field->now[row * now->width + column].hue;
            sines += sin(hues[count] * RADIANS);
            cosines += cos(hues[count++] * RADIANS);
        }
    }
    const double mean = atan2(sines, cosines) / RADIANS;
    for (*spread = 0; count > 0; count--) {
        *spread = fmax(*spread, fabs(hue_between(mean, hues[count - 1])));
    }
    return mean;
}

static void a_birth_takes_its_parents_hue_turned_a_little_to_its_place(void **state) {
    (void)state;
    uint32_t seed = 1;
    int32_t births = 0;
    for (int32_t round = 0; round < 10; round++) {
        glow_grid grid = new_soup(&seed, 70, 30, round % 2);
        tinted field = new_tinted(&grid);
        step_tinted(&field, round);
        field.land.x += 20; /* so that the parents are not in the land's hues already */
        glow_tints_step(field.next, field.now, &field.cells.plan, &field.land);
        for (int32_t at = 0; at < 70 * 30; at++) {
            const glow_tint now = field.now[at];
            const glow_tint next = field.next[at];
            assert_int_equal(next.alive, glow_grid_get(&field.cells.next, at % 70, at / 70));
            assert_int_equal(next.age,
                             next.alive != now.alive ? 0 : now.age + (now.age != GLOW_AGE_NEVER));
            double spread = 0;
            const double mean = mean_of_parents(&field, at % 70, at / 70, &spread);
            const double pull =
                hue_between(mean, glow_land_hue(&field.land, at % 70, at / 70)) * 2 / 70;
            if (!next.alive || now.alive) {
                assert_int_equal(next.hue, now.hue);
            } else if (spread < TURN / 12) {
                assert_true(fabs(hue_between(mean + pull, next.hue)) < TURN / 500);
                births++;
            }
        }
        free(grid.words);
        free_tinted(&field);
    }
    assert_true(births > 500);
}

static void a_glider_carries_its_colour_into_another_part_of_the_land(void **state) {
    (void)state;
    glow_grid grid = new_grid(160, 40, false);
    glow_pattern glider;
    assert_int_equal(glow_pattern_read(&glider, "bo$2bo$3o!", 10), GLOW_OK);
    glow_pattern_draw(&glider, &grid, 60, 2);
    tinted field = new_tinted(&grid);
    step_tinted(&field, 4 * 16);
    const double carried = field.now[(4 + 16) * 160 + 62 + 16].hue;
    const double home = fabs(hue_between(carried, glow_land_hue(&field.land, 62, 4)));
    const double here = fabs(hue_between(carried, glow_land_hue(&field.land, 62 + 16, 4 + 16)));
    assert_true(home > TURN / 100 && here > 2 * home);
    free(grid.words);
    free_tinted(&field);
}

static void a_soup_has_every_hue_after_5000_generations(void **state) {
    (void)state;
    glow_grid grid = new_grid(160, 90, true);
    glow_grid_soup(&grid, 5, GLOW_SOUP_PERCENT);
    tinted field = new_tinted(&grid);
    step_tinted(&field, 5000);
    uint32_t eighths[8] = {0};
    for (int32_t at = 0; at < 160 * 90; at++) {
        eighths[field.now[at].hue >> 13] += field.now[at].alive;
    }
    for (size_t i = 0; i < COUNT(eighths); i++) {
        assert_in_range(eighths[i], 3, glow_grid_population(&field.cells.now) / 3);
    }
    free(grid.words);
    free_tinted(&field);
}

static void the_land_is_smooth_at_any_distance(void **state) {
    (void)state;
    const glow_land land = {.span = 100};
    for (int64_t x = -((int64_t)1 << 40); x < (int64_t)1 << 40; x += 1 + llabs(x) / 100) {
        const int64_t on = x + 1 + llabs(x) / 100;
        const double step =
            hue_between(glow_land_hue(&land, x, x / 3), glow_land_hue(&land, on, x / 3));
        assert_true(fabs(step) < TURN / 25);
    }
}

static void themes_have_names_of_their_own_and_rings_with_no_seam(void **state) {
    (void)state;
    int32_t inks = 0;
    assert_true(glow_theme_count() >= 8);
    assert_null(glow_theme_at(glow_theme_count()));
    for (int32_t index = 0; index < glow_theme_count(); index++) {
        const glow_theme *theme = glow_theme_at(index);
        assert_int_equal(glow_theme_find(theme->name), index);
        assert_int_equal(glow_palette_find(theme->name), -1);
        glow_wheel wheel;
        glow_wheel_fill(&wheel, theme);
        inks += wheel.ink;
        for (size_t hue = 0; hue < 256; hue++) {
            assert_in_range(largest_difference(&wheel.colors[hue].red,
                                               &wheel.colors[(hue + 1) % 256].red,
                                               sizeof(glow_rgb)),
                            0, 20);
        }
    }
    assert_true(inks > 0);
}

/* Without the red or the green cones, what is left of a hue is its blue against the sum of the
 * other two. The weights are those of a protanope's and a deuteranope's yellow, roughly. */
static void the_colour_blind_theme_needs_no_red_against_green(void **state) {
    (void)state;
    glow_wheel wheel;
    glow_wheel_fill(&wheel, glow_theme_at(glow_theme_find("harbor")));
    static const double red_weights[] = {0.11, 0.29};
    for (size_t eye = 0; eye < COUNT(red_weights); eye++) {
        int32_t blue = 0;
        int32_t yellow = 0;
        for (size_t hue = 0; hue < 256; hue++) {
            const glow_rgb color = wheel.colors[hue];
            const double warm = red_weights[eye] * color.red + (1 - red_weights[eye]) * color.green;
            blue += color.blue > warm + 80;
            yellow += warm > color.blue + 80;
        }
        assert_true(blue > 80 && yellow > 80);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_birth_takes_its_parents_hue_turned_a_little_to_its_place),
        cmocka_unit_test(a_glider_carries_its_colour_into_another_part_of_the_land),
        cmocka_unit_test(a_soup_has_every_hue_after_5000_generations),
        cmocka_unit_test(the_land_is_smooth_at_any_distance),
        cmocka_unit_test(themes_have_names_of_their_own_and_rings_with_no_seam),
        cmocka_unit_test(the_colour_blind_theme_needs_no_red_against_green),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
