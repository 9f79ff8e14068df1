/* The cave's Life against a cell-by-cell one, and what burns against what the library draws. */
#include "support.h"

#include <stdlib.h>

static struct level soup_level(uint32_t *random) {
    const int32_t narrower = random_below(random, 3) * random_below(random, 17);
    const int32_t lower = random_below(random, 3) * random_below(random, 14);
    struct level level =
        level_of_size((uint8_t)(CELLS_WIDTH - narrower), (uint8_t)(CELLS_HEIGHT - lower));
    glow_grid soup = cells_grid(&level.phases[0].seeds);
    glow_grid_soup(&soup, *random, 35);
    for (int32_t i = 0; i < 100; i++) {
        const int32_t x = random_below(random, level.width);
        put_rock(&level, x, random_below(random, level.height));
    }
    for (int32_t y = 0; y < CELLS_HEIGHT; y++) {
        level.phases[0].seeds.rows[y] &= ~level.rock.rows[y];
    }
    return level;
}

static bool lives_on(const struct level *level, const cells *now, int32_t x, int32_t y) {
    int32_t count = 0;
    for (int32_t i = 0; i < 9; i++) {
        count += cells_has(now, (x + i % 3 - 1 + level->width) % level->width,
                           (y + i / 3 - 1 + level->height) % level->height);
    }
    return !cells_has(&level->rock, x, y) && (count == 3 || (count == 4 && cells_has(now, x, y)));
}

static void each_generation_follows_by_the_rules_in_a_cave_of_any_size(void **state) {
    (void)state;
    uint32_t random = 1;
    for (int32_t cave = 0; cave < 20; cave++) {
        const struct level level = soup_level(&random);
        struct life life;
        for (life_start(&life, &level, &level.phases[0].seeds); life.generation < 12;) {
            for (int32_t i = 0; i < CELLS_WIDTH * CELLS_HEIGHT; i++) {
                assert_int_equal(
                    cells_has(life_next(&life), i % CELLS_WIDTH, i / CELLS_WIDTH),
                    lives_on(&level, life_now(&life), i % CELLS_WIDTH, i / CELLS_WIDTH));
            }
            const cells next = *life_next(&life);
            life_advance(&life);
            assert_memory_equal(life_now(&life), &next, sizeof next);
        }
    }
}

/* The music is a count of frames that runs on through waits, hurries and pauses. */
static void generations_end_on_the_beat_whatever_went_before(void **state) {
    (void)state;
    uint32_t random = 3;
    for (int32_t i = 0; i < 3 * WORLDS; i++) {
        struct level level = empty_level();
        level.world = (uint8_t)(i % WORLDS);
        level.beats = (uint8_t)(1 + i / WORLDS);
        const int32_t beat = world_beat(level.world);
        struct life life;
        life_start(&life, &level, &level.phases[0].seeds);
        int32_t music = 0;
        for (int32_t spell = 0; spell < 100; spell++) {
            const enum pace pace = (enum pace)random_below(&random, 3);
            const uint32_t first = life.generation;
            const int32_t frames = 1 + random_below(&random, 200);
            for (int32_t frame = 0; frame < frames; frame++) {
                const glow_q16 t = life.t;
                const bool ended = life_tick(&life, pace);
                music++;
                assert_true(life.t < GLOW_ONE && (ended ? life.t == 0 : life.t >= t));
                if (ended && pace == PACE_WAIT) {
                    assert_true(frame < LIFE_HALT_FRAMES);
                } else if (ended && life.generation > first + 1) {
                    assert_int_equal(music % (pace == PACE_BEAT ? beat : LIFE_HURRY_FRAMES), 0);
                }
            }
            const int32_t period = pace == PACE_BEAT ? level.beats * beat : LIFE_HURRY_FRAMES;
            const int32_t due = pace == PACE_WAIT ? 0 : frames / period;
            assert_true(abs((int32_t)(life.generation - first) - due) <= 2);
            music += random_below(&random, 100);
            life_find_beat(&life, music % beat);
            for (bool ended = spell % 2; !ended; music++) {
                ended = life_tick(&life, PACE_BEAT);
                assert_true(!ended || (music + 1) % beat == 0);
            }
        }
    }
}

static void a_flood_reaches_what_a_cell_by_cell_one_does(void **state) {
    (void)state;
    uint32_t random = 4;
    for (uint32_t cave = 0; cave < 10; cave++) {
        cells walls;
        cells reached = {{0}};
        glow_grid soup = cells_grid(&walls);
        glow_grid_soup(&soup, cave, 4 * cave);
        put(&reached, random_below(&random, CELLS_WIDTH), 20);
        cells plain = reached;
        cells_flood(&reached, &walls);
        for (int32_t before = 0; before != population(&plain);) {
            before = population(&plain);
            for (int32_t i = 1 - CELLS_WIDTH * CELLS_HEIGHT; i < CELLS_WIDTH * CELLS_HEIGHT; i++) {
                const int32_t x = abs(i) % CELLS_WIDTH;
                const int32_t y = abs(i) / CELLS_WIDTH;
                if (!cells_has(&walls, x, y) &&
                    (cells_has(&plain, x - 1, y) || cells_has(&plain, x + 1, y) ||
                     cells_has(&plain, x, y - 1) || cells_has(&plain, x, y + 1))) {
                    put(&plain, x, y);
                }
            }
        }
        assert_memory_equal(&reached, &plain, sizeof plain);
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
    static uint32_t plan_words[GLOW_PLAN_WORDS(CELLS_WIDTH, CELLS_HEIGHT)];
    uint32_t random = 2;
    struct level level = soup_level(&random);
    level.beats = 2;
    struct life life;
    life_start(&life, &level, &level.phases[0].seeds);
    int32_t changing_burns = 0;
    for (; life.generation < 3; life_tick(&life, PACE_BEAT)) {
        const glow_grid now = cells_grid(life_now(&life));
        const glow_grid next = cells_grid(life_next(&life));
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
    draw(&level.phases[0].seeds, 9, 10, "OOO");
    struct life life;
    life_start(&life, &level, &level.phases[0].seeds);
    for (int32_t frame = 0; life.generation == 0; frame++, life_tick(&life, PACE_BEAT)) {
        assert_int_equal(life_burns(&life, 9, 10), frame <= 6);
        assert_int_equal(life_burns(&life, 10, 9), frame >= 18);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_generation_follows_by_the_rules_in_a_cave_of_any_size),
        cmocka_unit_test(generations_end_on_the_beat_whatever_went_before),
        cmocka_unit_test(a_flood_reaches_what_a_cell_by_cell_one_does),
        cmocka_unit_test(a_cell_burns_only_at_half_light_or_more_and_always_if_it_stays_alive),
        cmocka_unit_test(a_blinkers_end_burns_when_whole_and_not_while_its_comets_fly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
