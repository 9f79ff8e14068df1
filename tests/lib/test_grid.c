#include "support.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

/* On and beside the ends of words. */
static const int32_t widths[] = {1, 2, 3, 17, 31, 32, 33, 63, 64, 65, 97, 129};

static bool contains(glow_rect area, int32_t x, int32_t y) {
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

static void cells_lie_in_the_documented_bits(void **state) {
    (void)state;
    glow_grid grid = new_grid(33, 2, false);
    glow_grid_set(&grid, 1, 0, true);
    glow_grid_set(&grid, 32, 1, true);
    static const int32_t outside[][2] = {{-1, 1}, {33, 0}, {0, -1}, {0, 2}, {INT32_MIN, INT32_MAX}};
    for (size_t i = 0; i < COUNT(outside); i++) {
        glow_grid_set(&grid, outside[i][0], outside[i][1], true);
        assert_false(glow_grid_get(&grid, outside[i][0], outside[i][1]));
    }
    const uint32_t expected[] = {2, 0, 0, 1};
    assert_memory_equal(grid.words, expected, sizeof expected);
    glow_grid_clear(&grid);
    glow_rect box = glow_grid_box(&grid);
    assert_true(box.x == 0 && box.y == 0 && box.width == 0 && box.height == 0);
    free(grid.words);
}

static void filling_equals_setting_each_cell(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (size_t round = 0; round < 300; round++) {
        glow_grid grid = new_soup(&seed, widths[round % COUNT(widths)], 5, false);
        glow_grid expected = new_copy(&grid);
        glow_rect area;
        area.x = random_between(&seed, -40, grid.width);
        area.y = random_between(&seed, -3, 5);
        area.width = random_between(&seed, 0, 140);
        area.height = random_between(&seed, 0, 8);
        bool alive = random_flag(&seed);
        glow_grid_fill(&grid, area, alive);
        for (int32_t i = 0; i < grid.width * grid.height; i++) {
            if (contains(area, i % grid.width, i / grid.width)) {
                glow_grid_set(&expected, i % grid.width, i / grid.width, alive);
            }
        }
        assert_same_field(&grid, &expected);
        free(grid.words);
        free(expected.words);
    }
}

static void find_population_and_box_agree_with_the_cells(void **state) {
    (void)state;
    uint32_t seed = 2;
    for (size_t round = 0; round < 120; round++) {
        glow_grid grid = new_grid(widths[round % COUNT(widths)], 9, false);
        int32_t x = random_between(&seed, 0, grid.width - 1);
        int32_t right = random_between(&seed, x, grid.width - 1);
        int32_t y = random_between(&seed, 0, 7);
        glow_grid_set(&grid, right, y, true);
        glow_grid_set(&grid, x, y + 1, true);
        glow_rect box = glow_grid_box(&grid);
        assert_true(box.x == x && box.y == y && box.width == right - x + 1 && box.height == 2);
        assert_int_equal(glow_grid_population(&grid), 2);
        for (int32_t from = 0; from <= grid.width; from++) {
            assert_int_equal(glow_grid_find(&grid, from, y), from <= right ? right : grid.width);
        }
        free(grid.words);
    }
}

static void a_soup_follows_its_seed_and_chance(void **state) {
    (void)state;
    glow_grid grid = new_grid(100, 100, false);
    uint32_t hashes[3];
    for (uint32_t i = 0; i < COUNT(hashes); i++) {
        glow_grid_soup(&grid, i % 2, 35);
        assert_in_range(glow_grid_population(&grid), 3300, 3700);
        hashes[i] = glow_grid_hash(&grid);
    }
    assert_true(hashes[0] != hashes[1] && hashes[0] == hashes[2]);
    glow_grid_soup(&grid, 1, 100);
    assert_int_equal(glow_grid_population(&grid), 100 * 100);
    glow_grid_soup(&grid, 1, 0);
    assert_int_equal(glow_grid_population(&grid), 0);
    free(grid.words);
}

/* A collision would restart a pattern that is still moving. */
static void a_moved_block_has_another_hash(void **state) {
    (void)state;
    enum { WIDTH = 70, HEIGHT = 34 };
    static uint32_t hashes[WIDTH * HEIGHT];
    glow_grid grid = new_grid(WIDTH + 1, HEIGHT + 1, false);
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        glow_grid_clear(&grid);
        glow_grid_fill(&grid, (glow_rect){i % WIDTH, i / WIDTH, 2, 2}, true);
        hashes[i] = glow_grid_hash(&grid);
        for (int32_t j = 0; j < i; j++) {
            assert_int_not_equal(hashes[i], hashes[j]);
        }
    }
    free(grid.words);
}

static void stepping_equals_counting_neighbours(void **state) {
    (void)state;
    uint32_t seed = 3;
    for (size_t round = 0; round < 480; round++) {
        int32_t height = random_between(&seed, 1, 7);
        glow_grid grid = new_soup(&seed, widths[round % COUNT(widths)], height, random_flag(&seed));
        glow_grid expected = new_copy(&grid);
        glow_rule rule = random_flag(&seed) ? life : random_rule(&seed);
        for (int i = 0; i < 3; i++) {
            step_times(&grid, rule, 1);
            step_naively(&expected, rule);
            assert_same_field(&grid, &expected);
        }
        free(grid.words);
        free(expected.words);
    }
}

static void write_field(const char *path, const glow_grid *grid, glow_rule rule) {
    char text[GLOW_RULE_TEXT_BYTES];
    glow_rule_format(rule, &(glow_bounds){grid->width, grid->height, grid->torus}, text);
    FILE *file = fopen(path, "w");
    assert_non_null(file);
    (void)fprintf(file, "x = %d, y = %d, rule = %s\n", grid->width, grid->height, text);
    for (int32_t y = 0; y < grid->height; y++) {
        for (int32_t x = 0; x < grid->width; x++) {
            (void)fputc(glow_grid_get(grid, x, y) ? 'o' : 'b', file);
        }
        (void)fputs(y + 1 < grid->height ? "$\n" : "!\n", file);
    }
    assert_int_equal(fclose(file), 0);
}

/* Replaces the file by its 30th generation. */
static void run_golly(char *path) {
    static char words[][8] = {"bgolly", "-m", "30", "-o"};
    char *arguments[] = {words[0], words[1], words[2], words[3], path, path, NULL};
    posix_spawn_file_actions_t quiet;
    posix_spawn_file_actions_init(&quiet);
    posix_spawn_file_actions_addopen(&quiet, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    posix_spawn_file_actions_adddup2(&quiet, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    int status = posix_spawnp(&child, "bgolly", &quiet, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&quiet);
    if (status != 0) {
        fail_msg("bgolly, from the golly package: %s", strerror(status));
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void evolution_agrees_with_golly(void **state) {
    (void)state;
    char folder[] = "/tmp/glowlife-XXXXXX";
    char path[sizeof folder + sizeof "/field.rle"];
    assert_non_null(mkdtemp(folder));
    (void)snprintf(path, sizeof path, "%s/field.rle", folder);
    uint32_t seed = 4;
    for (size_t round = 0; round < 40; round++) {
        int32_t height = random_between(&seed, 5, 40);
        glow_grid grid = new_soup(&seed, widths[2 + round % 10], height, random_flag(&seed));
        glow_rule rule = round < 10 ? life : random_rule(&seed);
        write_field(path, &grid, rule);
        run_golly(path);
        step_times(&grid, rule, 30);

        static char text[1 << 14];
        FILE *file = fopen(path, "r");
        assert_non_null(file);
        text[fread(text, 1, sizeof text - 1, file)] = '\0';
        (void)fclose(file);
        assert_cells(&grid, text);
        free(grid.words);
    }
    assert_int_equal(remove(path), 0);
    assert_int_equal(remove(folder), 0);
}

static void assert_rect(glow_rect rect, glow_rect expected) {
    assert_memory_equal(&rect, &expected, sizeof rect);
}

/* The box of the cells that lie in so many of the two, at least. */
static glow_rect box_of_cells_in(const glow_rect two[2], int least) {
    uint32_t columns = 0;
    uint32_t rows = 0;
    for (int32_t cell = 0; cell < 16 * 16; cell++) {
        const int32_t x = cell % 16;
        const int32_t y = cell / 16;
        int inside = 0;
        for (const glow_rect *r = two; r < two + 2; r++) {
            inside += x >= r->x && x < r->x + r->width && y >= r->y && y < r->y + r->height;
        }
        columns |= (uint32_t)(inside >= least) << x;
        rows |= (uint32_t)(inside >= least) << y;
    }
    if (rows == 0) {
        return (glow_rect){0, 0, 0, 0};
    }
    const int32_t x = __builtin_ctz(columns);
    const int32_t y = __builtin_ctz(rows);
    return (glow_rect){x, y, 32 - __builtin_clz(columns) - x, 32 - __builtin_clz(rows) - y};
}

static void rectangles_join_and_meet_as_their_cells_do(void **state) {
    (void)state;
    uint32_t seed = 1;
    for (int i = 0; i < 2000; i++) {
        glow_rect two[2];
        for (int k = 0; k < 2; k++) {
            two[k].x = random_between(&seed, 0, 7);
            two[k].y = random_between(&seed, 0, 7);
            two[k].width = random_between(&seed, -1, 8);
            two[k].height = random_between(&seed, -1, 8);
        }
        assert_rect(glow_rect_join(two[0], two[1]), box_of_cells_in(two, 1));
        assert_rect(glow_rect_meet(two[0], two[1]), box_of_cells_in(two, 2));
    }
}

static void rectangles_stop_at_the_largest_number(void **state) {
    (void)state;
    const glow_rect low = {INT32_MIN, -4, INT32_MAX, 1};
    const glow_rect high = {9, -9, INT32_MAX, INT32_MAX};
    assert_rect(glow_rect_join(low, high), (glow_rect){INT32_MIN, -9, INT32_MAX, INT32_MAX});
    assert_rect(glow_rect_meet(low, high), (glow_rect){0, 0, 0, 0});
    assert_rect(glow_rect_meet(high, (glow_rect){0, 0, 20, 20}), (glow_rect){9, 0, 11, 20});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_lie_in_the_documented_bits),
        cmocka_unit_test(filling_equals_setting_each_cell),
        cmocka_unit_test(find_population_and_box_agree_with_the_cells),
        cmocka_unit_test(a_soup_follows_its_seed_and_chance),
        cmocka_unit_test(a_moved_block_has_another_hash),
        cmocka_unit_test(stepping_equals_counting_neighbours),
        cmocka_unit_test(evolution_agrees_with_golly),
        cmocka_unit_test(rectangles_join_and_meet_as_their_cells_do),
        cmocka_unit_test(rectangles_stop_at_the_largest_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
