/* The editor's undo history and stamps. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

#include "album/patterns.h"
#include "editor/drawing.h"
#include "editor/stamps.h"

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
    for (int32_t i = 0; i < PATTERNS; i++) {
        stamp_shape first, shape;
        assert_int_equal(stamp_read(&first, i), known_patterns[i].kind != KIND_GUN);
        assert_in_range(first.width, 1, DRAWING_COLUMNS);
        assert_in_range(first.height, 1, DRAWING_ROWS);
        shape = first;
        for (int turn = 0; turn < 4; turn++) {
            stamp_turn(&shape);
        }
        assert_memory_equal(&shape, &first, sizeof shape);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undo_retraces_the_last_64_strokes),
        cmocka_unit_test(a_turn_is_clockwise_and_four_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
