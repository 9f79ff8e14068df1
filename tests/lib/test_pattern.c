#include "support.h"

/* The files that need more than Life-like RLE, and what the library says to each. */
static const struct {
    const char *name;
    glow_status status;
} refused[] = {
    {"empty.rle", GLOW_ERR_EMPTY},
    {"picture.rle", GLOW_ERR_BINARY},
    {"packed.rle.gz", GLOW_ERR_BINARY},
    {"cut-short.rle", GLOW_ERR_TRUNCATED},
    {"huge-run.rle", GLOW_ERR_RUN},
    {"nine.rle", GLOW_ERR_RULE},
    {"klein.rle", GLOW_ERR_GRID_KIND},
    {"wires.rle", GLOW_ERR_RULE_FAMILY},
    {"long-range.rle", GLOW_ERR_RULE_FAMILY},
    {"hensel.rle", GLOW_ERR_RULE_FAMILY},
    {"generations.rle", GLOW_ERR_RULE_FAMILY},
    {"ragged.cells", GLOW_ERR_CHARACTER},
    {"stars.cells", GLOW_ERR_CHARACTER},
    {"blocks-105.lif", GLOW_ERR_CHARACTER},
    {"negative-106.lif", GLOW_ERR_CHARACTER},
    {"tree.mc", GLOW_ERR_CHARACTER},
    {"ship.apgcode", GLOW_ERR_CHARACTER},
    {"tied.apgcode", GLOW_ERR_CHARACTER},
    {"brain.mcl", GLOW_ERR_EMPTY},
};

static bool is_refused(const char *name) {
    for (size_t i = 0; i < COUNT(refused); i++) {
        if (strcmp(refused[i].name, name) == 0) {
            return true;
        }
    }
    return false;
}

/* The cell of a table in the row that starts with `name`. It lasts until the next call. */
static const char *look_up(const char *table, const char *name, int column) {
    static char cell[1024];
    (void)snprintf(cell, sizeof cell, "\n%s\t", name);
    const char *at = strstr(table, cell);
    assert_non_null(at);
    for (int i = 0; i < column; i++) {
        at += strcspn(at, "\t") + 1;
    }
    (void)snprintf(cell, sizeof cell, "%.*s", (int)strcspn(at, "\t\n"), at);
    return cell;
}

static int32_t look_up_number(const char *table, const char *name, int column) {
    return (int32_t)strtol(look_up(table, name, column), NULL, 10);
}

static void check_file(const char *name, const char *expected, const char *exact) {
    size_t size = 0;
    char *text = read_data("patterns", name, &size);
    int32_t generations = look_up_number(expected, name, 1);
    glow_rule rule;
    glow_grid grid = new_pattern_grid(text, size, generations, &rule);
    assert_int_equal(glow_grid_population(&grid), look_up_number(expected, name, 2));
    assert_cells(&grid, look_up(exact, name, 2));
    step_times(&grid, rule, generations);
    assert_int_equal(glow_grid_population(&grid), look_up_number(expected, name, 3));
    assert_int_equal(glow_grid_box(&grid).width, look_up_number(expected, name, 4));
    assert_int_equal(glow_grid_box(&grid).height, look_up_number(expected, name, 5));
    assert_cells(&grid, look_up(exact, name, 3));
    free(grid.words);
    free(text);
}

static void life_like_files_evolve_as_in_golly(void **state) {
    (void)state;
    size_t size = 0;
    char *expected = read_data("patterns", "expected.tsv", &size);
    char *exact = read_data("patterns", "exact.tsv", &size);
    int checked = 0;
    for (const char *row = strchr(expected, '\n'); row[1] != '\0'; row = strchr(row + 1, '\n')) {
        char name[64];
        assert_int_equal(sscanf(row, "%63s", name), 1);
        if (!is_refused(name)) {
            check_file(name, expected, exact);
            checked++;
        }
    }
    assert_int_equal(checked, 21);
    free(expected);
    free(exact);
}

static void other_files_are_refused_with_their_cause(void **state) {
    (void)state;
    for (size_t i = 0; i < COUNT(refused); i++) {
        size_t size = 0;
        char *text = read_data("patterns", refused[i].name, &size);
        glow_pattern pattern;
        glow_status status = glow_pattern_read(&pattern, text, size);
        if (status != refused[i].status) {
            fail_msg("%s: %s", refused[i].name, glow_status_text(status));
        }
        assert_int_equal(pattern.line == 0, status == GLOW_ERR_EMPTY);
        free(text);
    }
}

static void assert_box(const char *text, glow_rect box) {
    glow_pattern pattern;
    assert_int_equal(glow_pattern_read(&pattern, text, strlen(text)), GLOW_OK);
    assert_memory_equal(&pattern.box, &box, sizeof box);
}

static void the_box_is_of_the_live_cells_and_placed_as_in_golly(void **state) {
    (void)state;
    assert_box("x = 1, y = 1\n3$5bo$3bo9b$$!", (glow_rect){0, 0, 3, 2});
    assert_box("x = 0, y = 0, rule = Life:P9,9\n!", (glow_rect){0, 0, 0, 0});
    assert_box("x = 3, y = 2, rule = Life:T10,7\n$b2o!", (glow_rect){5, 3, 2, 1});
    assert_box("#CXRLE Pos=-5,3\nx = 3, y = 1, rule = Life:P10,7\n3o!", (glow_rect){0, 6, 3, 1});
    assert_box("x = 99, y = 1, rule = Life:P10,7\nb2o!", (glow_rect){1, 0, 2, 1});
    assert_box("1999999999$1999999999bo!", (glow_rect){0, 0, 1, 1});
}

static void cells_past_the_bounds_or_the_limit_are_refused(void **state) {
    (void)state;
    static const struct {
        const char *text;
        glow_status status;
    } cases[] = {
        {"x = 4, y = 1, rule = Life:P4,4\n5o!", GLOW_ERR_OUTSIDE_GRID},
        {"x = 4, y = 4, rule = Life:T4,4\n4$o!", GLOW_ERR_OUTSIDE_GRID},
        {"#CXRLE Pos=-3,0\nx = 1, y = 1, rule = Life:P4,4\no!", GLOW_ERR_OUTSIDE_GRID},
        {"#CXRLE Pos=2000000000,0\n#r Life:P4,4\n1999999999bo!", GLOW_ERR_OUTSIDE_GRID},
        {"16384o!", GLOW_OK},
        {"16385o!", GLOW_ERR_TOO_LARGE},
        {"o16384$o!", GLOW_ERR_TOO_LARGE},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        glow_pattern pattern;
        assert_int_equal(glow_pattern_read(&pattern, cases[i].text, strlen(cases[i].text)),
                         cases[i].status);
    }
}

static void drawing_adds_cells_and_clips_to_the_field(void **state) {
    (void)state;
    static const char text[] = "$2b3o$2bobo$2b3o!";
    glow_pattern pattern;
    assert_int_equal(glow_pattern_read(&pattern, text, strlen(text)), GLOW_OK);
    glow_grid grid = new_grid(4, 4, false);
    glow_pattern_draw(&pattern, &grid, -1, -1);
    glow_pattern_draw(&pattern, &grid, 2, 2);
    glow_pattern_draw(&pattern, &grid, INT32_MAX, INT32_MAX);
    assert_cells(&grid, "bo$2o$2b2o$2bo!");
    free(grid.words);
}

static void a_history_has_marks_that_are_dead_and_a_state_that_is_refused(void **state) {
    (void)state;
    assert_box("#r B36/S23History\nBD$.ABC.E2B!", (glow_rect){0, 0, 5, 1});
    static const char boundary[] = "#r LifeHistory\nAF!";
    glow_pattern pattern;
    assert_int_equal(glow_pattern_read(&pattern, boundary, strlen(boundary)), GLOW_ERR_RULE_FAMILY);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(life_like_files_evolve_as_in_golly),
        cmocka_unit_test(other_files_are_refused_with_their_cause),
        cmocka_unit_test(the_box_is_of_the_live_cells_and_placed_as_in_golly),
        cmocka_unit_test(cells_past_the_bounds_or_the_limit_are_refused),
        cmocka_unit_test(drawing_adds_cells_and_clips_to_the_field),
        cmocka_unit_test(a_history_has_marks_that_are_dead_and_a_state_that_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
