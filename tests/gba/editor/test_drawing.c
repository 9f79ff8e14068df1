/* The editor's undo history and stamps. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "editor/drawing.h"
#include "editor/stamps.h"
#include "glowlife.h"

enum { SIDE = 128 };

static void undo_retraces_the_last_64_strokes(void **state) {
    (void)state;
    static editor_drawing drawing;
    static save_slot before[100];
    for (int32_t stroke = 0; stroke < 100; stroke++) {
        before[stroke] = drawing.cells;
        drawing_end_stroke(&drawing);
        assert_false(drawing_set(&drawing, 29, 19, false));
        drawing_end_stroke(&drawing);
        assert_true(drawing_set(&drawing, stroke % 25, stroke / 25, true));
        assert_true(drawing_add(&drawing, (const uint32_t[]){1}, 1, stroke % 25, 10 + stroke / 25));
    }
    for (int32_t stroke = 99; stroke >= 100 - 64; stroke--) {
        assert_true(drawing_undo(&drawing));
        assert_memory_equal(&drawing.cells, &before[stroke], sizeof(save_slot));
    }
    assert_false(drawing_undo(&drawing));
}

static void a_turn_is_clockwise_and_four_come_back(void **state) {
    (void)state;
    stamp_shape hook = {3, 2, {7, 1}};
    stamp_turn(&hook);
    assert_memory_equal(&hook, (&(stamp_shape){2, 3, {3, 2, 2}}), sizeof hook);
    for (int32_t i = 0; i < STAMPS; i++) {
        stamp_shape first, shape;
        stamp_read(&first, i);
        assert_in_range(first.width, 1, STAMP_SIDE_MAX);
        assert_in_range(first.height, 1, STAMP_SIDE_MAX);
        shape = first;
        for (int turn = 0; turn < 4; turn++) {
            stamp_turn(&shape);
        }
        assert_memory_equal(&shape, &first, sizeof shape);
    }
}

static bool has_shape(const glow_grid *grid, glow_rect box, const stamp_shape *shape) {
    bool same = box.width == shape->width && box.height == shape->height;
    for (int32_t i = 0; same && i < box.width * box.height; i++) {
        const int32_t x = i % box.width, y = i / box.width;
        same = glow_grid_get(grid, box.x + x, box.y + y) == (shape->rows[y] >> x & 1U);
    }
    return same;
}

/* Runs it, and puts what it does in the editor's words. */
static void observe(const stamp_shape *shape, char nature[32]) {
    static uint32_t words[2][GLOW_GRID_WORDS(SIDE, SIDE)];
    glow_grid grids[2];
    glow_grid_init(&grids[0], words[0], SIDE, SIDE);
    glow_grid_init(&grids[1], words[1], SIDE, SIDE);
    for (int32_t y = 0; y < shape->height; y++) {
        words[0][(SIDE / 2 + y) * grids[0].stride + SIDE / 64] = shape->rows[y];
    }
    for (int age = 1; age <= 200; age++) {
        glow_grid *now = &grids[age % 2];
        glow_grid_step(now, &grids[1 - age % 2], (glow_rule)GLOW_RULE_LIFE);
        const glow_rect box = glow_grid_box(now);
        if (box.width == 0) {
            snprintf(nature, 32, "Gone at %d", age);
            return;
        }
        if (has_shape(now, box, shape)) {
            if (box.x != SIDE / 2 || box.y != SIDE / 2) {
                snprintf(nature, 32, "Travels");
            } else if (age == 1) {
                snprintf(nature, 32, "Stays still");
            } else {
                snprintf(nature, 32, "Period %d", age);
            }
            return;
        }
    }
    snprintf(nature, 32, "Runs wild");
}

static void each_stamp_does_what_its_card_says(void **state) {
    (void)state;
    for (int32_t i = 0; i < STAMPS; i++) {
        stamp_shape shape;
        char nature[32];
        stamp_read(&shape, i);
        observe(&shape, nature);
        assert_string_equal(nature, stamps[i].nature);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_retraces_the_last_64_strokes),
        cmocka_unit_test(a_turn_is_clockwise_and_four_come_back),
        cmocka_unit_test(each_stamp_does_what_its_card_says),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
