/* The glow as a scrolling background, in a ROM of its own. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "gallery/watching.h"
#include "glow/light.h"
#include "roms/layer.h"

enum { CELL = 8, WORST_ERROR = 3, GAME_DEADLINE = 185000 };

typedef struct rig {
    console *gba;
    uint32_t address;
    layer_order order;
    glow_grid now, next;
    uint32_t plan_words[GLOW_PLAN_WORDS(ORDER_COLUMNS, ORDER_ROWS)];
    glow_plan plan;
} rig;

static int set_up(void **state) {
    rig *test = *state = calloc(1, sizeof *test);
    test->gba = console_open_rom(getenv("LAYER_ROM"), NULL);
    test->address = console_symbol(test->gba, "order");
    glow_grid_init(&test->now, test->order.now, ORDER_COLUMNS, ORDER_ROWS);
    glow_grid_init(&test->next, test->order.next, ORDER_COLUMNS, ORDER_ROWS);
    console_await_screen(test->gba, "only_screen");
    return 0;
}

static int tear_down(void **state) {
    rig *test = *state;
    const int errors = console_errors(test->gba);
    console_close(test->gba);
    free(test);
    return errors;
}

/* Makes the generation that was beginning the one that is ending. */
static void step(rig *test) {
    glow_grid_copy(&test->now, &test->next);
    glow_grid_step(&test->next, &test->now, (glow_rule)GLOW_RULE_LIFE);
    glow_plan_make(&test->plan, test->plan_words, &test->now, &test->next);
    test->order.new_cells = 1;
}

static void send(rig *test) {
    console_write(test->gba, test->address, &test->order, sizeof test->order);
    test->order.new_cells = 0;
    console_run(test->gba, 0, 1);
}

static void expect_the_hosts_picture(rig *test) {
    const glow_picture picture = {
        &test->plan,
        {.cell = CELL, .x = -test->order.x * GLOW_SUBPX, .y = -test->order.y * GLOW_SUBPX},
        NULL,
        test->order.t};
    assert_in_range(compare_screen(test->gba, &picture, GREY_PALETTE).worst, 0, WORST_ERROR);
}

static void any_soup_at_any_place_and_moment_matches_the_host(void **state) {
    rig *test = *state;
    test->order.deadline = UINT32_MAX;
    for (uint32_t i = 0; i < LIGHT_STEPS; i++) {
        glow_grid_soup(&test->next, i, 10 + i % 60);
        step(test);
        test->order.x = (int32_t)(i * 97 % 340) - 30;
        test->order.y = (int32_t)(i * 61 % 290) - 30;
        test->order.t = light_moment(i);
        send(test);
        console_run(test->gba, 0, 5);
        expect_the_hosts_picture(test);
    }
}

/* Goes round a diamond, at up to 5 pixels a frame. */
static void move_camera(layer_order *order, int frame) {
    const int speed = 1 + frame / 160 % 5;
    order->x += (frame + 20) % 80 < 40 ? speed : -speed;
    order->y += frame % 80 < 40 ? speed : -speed;
}

/* The tiles are changed in view, while the last frame's scroll is still in force. */
static void scrolling_never_shows_a_wrong_tile(void **state) {
    rig *test = *state;
    for (int32_t i = 0; i < 11 * 8; i++) {
        glow_grid_fill(&test->next, (glow_rect){i % 11 * 6, i / 11 * 6 + i % 2, 2, 2}, true);
    }
    step(test);
    test->order.x = 120;
    test->order.deadline = GAME_DEADLINE;
    send(test);
    console_run(test->gba, 0, 3);
    for (int frame = 0; frame < 800; frame++) {
        layer_order *order = &test->order;
        const layer_order shown = *order;
        move_camera(order, frame);
        const layer_order drawn = *order;
        send(test);
        *order = shown;
        expect_the_hosts_picture(test);
        *order = drawn;
    }
}

/* The deadline leaves a game 50,000 cycles, within 85% of the frame. */
static void a_crowd_slows_the_glow_but_never_the_frame(void **state) {
    enum { FRAMES = 800 };
    rig *test = *state;
    test->order.x = 120;
    test->order.deadline = GAME_DEADLINE;
    send(test);
    const meter_counts before = console_meter(test->gba);
    console_take_worst_cycles(test->gba);
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame % 20 == 0) {
            glow_grid_soup(&test->next, (uint32_t)frame, 35);
            step(test);
        }
        test->order.t = (uint32_t)frame % 20 * GLOW_ONE / 20;
        move_camera(&test->order, frame);
        send(test);
    }
    assert_int_equal(console_meter(test->gba).dropped, before.dropped);
    assert_in_range(console_take_worst_cycles(test->gba), GAME_DEADLINE / 2, GAME_DEADLINE + 8000);
    console_run(test->gba, 0, 3);
    expect_the_hosts_picture(test);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(any_soup_at_any_place_and_moment_matches_the_host, set_up,
                                        tear_down),
        cmocka_unit_test_setup_teardown(scrolling_never_shows_a_wrong_tile, set_up, tear_down),
        cmocka_unit_test_setup_teardown(a_crowd_slows_the_glow_but_never_the_frame, set_up,
                                        tear_down),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
