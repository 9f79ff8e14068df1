/* The cave's Life against a cell-by-cell one, and what burns against what the library draws. */
#include "support.h"

static struct level soup_level(uint32_t *random, uint8_t period) {
    struct level level = empty_level();
    level.period = period;
    level.width = (uint8_t)(LEVEL_WIDTH_MAX - random_below(random, 3) * random_below(random, 17));
    level.height = (uint8_t)(LEVEL_HEIGHT_MAX - random_below(random, 3) * random_below(random, 14));
    glow_grid cells = level_grid(&level, level.cells);
    glow_grid_soup(&cells, *random, 35);
    for (int32_t i = 0; i < 100; i++) {
        const int32_t x = random_below(random, level.width);
        const int32_t y = random_below(random, level.height);
        set_ground(&level, x, y, GROUND_ROCK);
        glow_grid_set(&cells, x, y, false);
    }
    return level;
}

static bool lives_on(const struct level *level, const glow_grid *now, int32_t x, int32_t y) {
    int32_t count = 0;
    for (int32_t i = 0; i < 9; i++) {
        count += glow_grid_get(now, (x + i % 3 - 1 + now->width) % now->width,
                               (y + i / 3 - 1 + now->height) % now->height);
    }
    return level->ground[y][x] != GROUND_ROCK &&
           (count == 3 || (count == 4 && glow_grid_get(now, x, y)));
}

static void each_generation_follows_by_the_rules_with_seeds_and_at_every_pace(void **state) {
    (void)state;
    uint32_t random = 1;
    for (int32_t period = LEVEL_PERIOD_MIN; period <= LEVEL_PERIOD_MAX; period += 1 + period / 12) {
        const struct level level = soup_level(&random, (uint8_t)period);
        struct life life;
        life_start(&life, &level, level.cells);
        for (int32_t generation = 0; generation < 12; generation++) {
            const glow_grid now = life_now(&life);
            const glow_grid next = life_next(&life);
            for (int32_t i = 0; i < level.width * level.height; i++) {
                assert_int_equal(glow_grid_get(&next, i % level.width, i / level.width),
                                 lives_on(&level, &now, i % level.width, i / level.width));
            }
            const struct place at = {(uint8_t)(3 + random_below(&random, level.width - 6)),
                                     (uint8_t)(3 + random_below(&random, level.height - 6))};
            life.seeds[generation % SEED_SLOTS] = (struct seed){at, seed_glider(1, 1), 0};
            for (int32_t frame = 1; frame <= period; frame++) {
                assert_int_equal(life_tick(&life), frame == period);
            }
        }
    }
}

static uint8_t light_at(const glow_frame *frame, int32_t x, int32_t y) {
    _Alignas(void *) uint8_t scratch[GLOW_SCRATCH_BYTES(1, 1)];
    uint8_t light = 0;
    const glow_target target = {
        .pixels = &light, .format = GLOW_GRAY, .scratch = scratch, .scratch_size = sizeof scratch};
    assert_int_equal(glow_frame_draw(frame, (glow_rect){x * CELL, y * CELL, 1, 1}, &target),
                     GLOW_OK);
    return light;
}

static void a_cell_burns_only_at_half_light_or_more_and_always_if_it_stays_alive(void **state) {
    (void)state;
    static uint32_t plan_words[GLOW_PLAN_WORDS(LEVEL_WIDTH_MAX, LEVEL_HEIGHT_MAX)];
    uint32_t random = 2;
    const struct level level = soup_level(&random, 37);
    struct life life;
    life_start(&life, &level, level.cells);
    int32_t changing_burns = 0;
    for (; life.generation < 3; life_tick(&life)) {
        const glow_grid now = life_now(&life);
        const glow_grid next = life_next(&life);
        glow_plan plan;
        glow_frame frame;
        glow_plan_make(&plan, plan_words, &now, &next);
        /* Shifted so that the middle of a cell is the middle of a pixel. */
        const glow_subpx shift = (1 - CELL) * GLOW_SUBPX / 2;
        const glow_picture picture = {&plan, {.cell = CELL, .x = shift, .y = shift}, NULL, life.t};
        glow_frame_init(&frame, &(glow_frame_desc){.picture = picture});
        for (int32_t i = 0; i < 20 * 20; i++) {
            const int32_t x = 2 + i % 20;
            const int32_t y = 2 + i / 20;
            const bool stays = glow_grid_get(&now, x, y) && glow_grid_get(&next, x, y);
            assert_true(life_burns(&life, x, y) ? light_at(&frame, x, y) >= 128 : !stays);
            changing_burns += life_burns(&life, x, y) && !stays;
        }
    }
    assert_true(changing_burns > 1000);
}

static void a_blinkers_end_burns_when_whole_and_not_while_its_comets_fly(void **state) {
    (void)state;
    struct level level = empty_level();
    glow_grid cells = level_grid(&level, level.cells);
    glow_grid_fill(&cells, (glow_rect){9, 10, 3, 1}, true);
    struct life life;
    for (life_start(&life, &level, level.cells); life.generation == 0; life_tick(&life)) {
        assert_int_equal(life_burns(&life, 9, 10), life.frame <= 5);
        assert_int_equal(life_burns(&life, 10, 9), life.frame >= 15);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_generation_follows_by_the_rules_with_seeds_and_at_every_pace),
        cmocka_unit_test(a_cell_burns_only_at_half_light_or_more_and_always_if_it_stays_alive),
        cmocka_unit_test(a_blinkers_end_burns_when_whole_and_not_while_its_comets_fly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
