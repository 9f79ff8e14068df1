/* The gallery's pictures against the host renderer's. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "gallery/watching.h"
#include "glow/light.h"

/* In five-bit levels. The worst is for grey, where colour is light: a palette's steepest stretch
 * triples an error. */
enum { WORST_ERROR = 3 };
#define MEAN_ERROR 0.6

typedef struct reference {
    uint32_t words[2][SCENE_WORDS];
    uint32_t plan_words[GLOW_PLAN_ROWS * SCENE_WORDS];
    glow_plan plan;
} reference;

/* Works the moment out afresh. The soup must be the cartridge's first. */
static glow_picture picture_at(reference *host, gallery_moment moment) {
    const gallery_scene *field = &hung.at[moment.scene];
    glow_grid grids[2];
    glow_grid_init(&grids[0], host->words[0], field->columns, field->rows);
    glow_grid_init(&grids[1], host->words[1], field->columns, field->rows);
    if (moment.scene == SCENE_SOUP) {
        glow_grid_soup(&grids[0], 1, 35);
    } else {
        const glow_grid first = scene_cells(field);
        glow_grid_copy(&grids[0], &first);
    }
    for (uint32_t i = 0; i <= moment.generation; i++) {
        glow_grid_step(&grids[(i + 1) % 2], &grids[i % 2], (glow_rule)GLOW_RULE_LIFE);
    }
    const uint32_t now = moment.generation % 2;
    glow_plan_make(&host->plan, host->plan_words, &grids[now], &grids[!now]);
    return (glow_picture){&host->plan,
                          glow_view_fit(&grids[0], CONSOLE_WIDTH, CONSOLE_HEIGHT, field->cell),
                          NULL, moment.t};
}

static difference check_next_frame(console *gba, int32_t palette) {
    static reference host;
    const glow_picture picture = picture_at(&host, moment_of(gba));
    console_run(gba, 0, 1);
    return compare_screen(gba, &picture, palette);
}

static void clear_sprites(console *gba) {
    static const uint8_t blank[0x3E00];
    console_write(gba, 0x06014000, blank, sizeof blank);
}

/* Lets the caption be written, and wipes it. */
static void await_clear_screen(console *gba) {
    console_run(gba, 0, 3);
    clear_sprites(gba);
    console_set_video(gba, true);
    console_run(gba, 0, 2);
}

static console *open_in_grey(void) {
    console *gba = open_gallery(getenv("GLOWLIFE_ROM"));
    console_tap(gba, KEY_SELECT);
    console_run(gba, 0, 20); /* the fade */
    await_clear_screen(gba);
    return gba;
}

/* Every frame of a generation is whole and is its own moment, so none is torn or repeated. The
 * scenes are the classics, and the first other one that each layout has. */
static void every_layout_matches_the_host_in_every_frame(void **state) {
    (void)state;
    console *gba = open_in_grey();
    bool seen[LAYOUT_COUNT] = {false};
    for (uint32_t scene = 0; scene < hung.count; scene++) {
        const int32_t index = layout_find(hung.at[scene].cell, hung.at[scene].columns);
        assert_in_range(index, 0, LAYOUT_COUNT - 1);
        if (scene >= CLASSIC_SCENES && seen[index]) {
            continue;
        }
        seen[index] = true;
        console_set_video(gba, false);
        ask_for_scene(gba, scene);
        await_scene(gba, scene);
        await_clear_screen(gba);
        for (int i = 0; i < 64 / hung.at[scene].pace; i++) {
            const uint32_t before = light_step(moment_of(gba).t);
            const difference found = check_next_frame(gba, GREY_PALETTE);
            assert_in_range(found.worst, 0, WORST_ERROR);
            assert_true(found.mean < MEAN_ERROR);
            assert_int_not_equal(light_step(moment_of(gba).t), before);
        }
    }
    console_close(gba);
}

static void a_picture_a_tenth_of_a_generation_off_is_told_apart(void **state) {
    (void)state;
    static reference host;
    console *gba = open_in_grey();
    while (moment_of(gba).t / (GLOW_ONE / 10) != 3) {
        console_run(gba, 0, 1);
    }
    glow_picture picture = picture_at(&host, moment_of(gba));
    picture.t += GLOW_ONE / 10;
    console_run(gba, 0, 1);
    const difference found = compare_screen(gba, &picture, GREY_PALETTE);
    assert_true(found.worst > WORST_ERROR && found.mean > MEAN_ERROR);
    console_close(gba);
}

static void select_goes_round_the_librarys_palettes(void **state) {
    (void)state;
    console *gba = open_gallery(getenv("GLOWLIFE_ROM"));
    ask_for_scene(gba, 4);
    await_scene(gba, 4);
    for (int32_t i = 1; i <= glow_palette_count(); i++) {
        console_tap(gba, KEY_SELECT);
        await_clear_screen(gba);
        assert_true(check_next_frame(gba, i % glow_palette_count()).mean < MEAN_ERROR);
    }
    console_close(gba);
}

/* Dots are placed to half a pixel, which is much of the smallest ones. A crowd has no tails, so in
 * mid-flight its light runs ahead. */
static double morph_bound(gallery_moment moment) {
    if (moment.t < GLOW_ONE / 50 || moment.t > GLOW_ONE - GLOW_ONE / 50) {
        return 1;
    }
    const double with_tails = hung.at[moment.scene].cell < 5 ? 5 : 3;
    return moment.dot_count < 100 ? with_tails : 7;
}

static void morphs_match_the_host(void **state) {
    (void)state;
    static glow_dot dots[600];
    console *gba = open_in_grey();
    for (uint32_t i = 1; i <= CLASSIC_SCENES; i++) {
        ask_for_scene(gba, i);
        gallery_moment moment = moment_of(gba);
        while (!moment.dots) {
            moment = next_moment(gba);
        }
        clear_sprites(gba);
        for (; moment.dots; moment = moment_of(gba)) {
            glow_morph morph;
            glow_morph_init(&morph, dots, 600, CONSOLE_WIDTH, CONSOLE_HEIGHT);
            morph.count = moment.dot_count;
            console_read(gba, moment.dots, dots, morph.count * sizeof *dots);
            console_run(gba, 0, 1);
            if (moment.t > 0) {
                const glow_picture picture = {.morph = &morph, .t = moment.t};
                assert_true(compare_screen(gba, &picture, GREY_PALETTE).mean < morph_bound(moment));
            }
        }
    }
    console_close(gba);
}

/* The most that one cell can add to a pixel: its own disc, or its three brightest comets. */
static int brightest(uint8_t light[GLOW_SHAPES]) {
    int comets = 0;
    for (int taken = 0; taken < 3; taken++) {
        uint8_t *most = &light[GLOW_FROM_NW];
        for (int shape = GLOW_FROM_NW; shape < GLOW_SHAPES; shape++) {
            most = light[shape] > *most ? &light[shape] : most;
        }
        comets += *most;
        *most = 0;
    }
    return comets > light[GLOW_KEEP] ? comets : light[GLOW_KEEP];
}

/* Gives every cell within reach of a pixel its brightest fate at once, which Life cannot outdo. */
static int brightest_sum(int32_t cell, glow_q16 t) {
    enum { REACH = 5, SIDE = REACH * 24 };
    static uint8_t shapes[GLOW_SHAPES][SIDE][SIDE];
    int sums[24][24] = {{0}};
    int most = 0;
    const glow_curves curves = glow_curves_at(t);
    const int32_t side = REACH * cell;
    memset(shapes, 0, sizeof shapes);
    for (int shape = 0; shape < GLOW_SHAPES; shape++) {
        glow_disc discs[2];
        for (int32_t i = glow_shape_discs((glow_shape)shape, 3, cell, &curves, discs); i-- > 0;) {
            glow_disc_draw(&discs[i], LIGHT_FULL, shapes[shape][0], SIDE,
                           (glow_rect){-side / 2, -side / 2, side, side});
        }
    }
    for (int32_t i = 0; i < side * side; i++) {
        uint8_t light[GLOW_SHAPES];
        for (int shape = 0; shape < GLOW_SHAPES; shape++) {
            light[shape] = shapes[shape][i / side][i % side];
        }
        int *sum = &sums[i / side % cell][i % cell];
        *sum += brightest(light);
        most = *sum > most ? *sum : most;
    }
    return most;
}

static void no_field_of_life_can_sum_past_the_palette(void **state) {
    (void)state;
    for (int i = 0; i < LAYOUT_COUNT; i++) {
        for (uint32_t step = 0; step < LIGHT_STEPS; step++) {
            assert_in_range(brightest_sum(layouts[i].cell, light_moment(step)), LIGHT_FULL,
                            LIGHT_COLORS - 1);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_layout_matches_the_host_in_every_frame),
        cmocka_unit_test(a_picture_a_tenth_of_a_generation_off_is_told_apart),
        cmocka_unit_test(select_goes_round_the_librarys_palettes),
        cmocka_unit_test(morphs_match_the_host),
        cmocka_unit_test(no_field_of_life_can_sum_past_the_palette),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
