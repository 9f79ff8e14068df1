/* The known patterns do what is said of them, in a plain Life of this file's own. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdio.h>
#include <string.h>

#include <cmocka.h>

#include "album/patterns.h"

enum { SIDE = 160, AGE_MAX = 140, LINE_PIXELS = 230 };

typedef struct plane {
    bool alive[SIDE][SIDE];
    glow_rect box;
    int population;
} plane;

static void measure(plane *cells, glow_rect within) {
    int left = SIDE, top = SIDE, right = -1, bottom = -1;
    cells->population = 0;
    for (int y = within.y; y < within.y + within.height; y++) {
        for (int x = within.x; x < within.x + within.width; x++) {
            if (cells->alive[y][x]) {
                cells->population++;
                left = x < left ? x : left;
                top = y < top ? y : top;
                right = x > right ? x : right;
                bottom = y;
            }
        }
    }
    cells->box = (glow_rect){left, top, right + 1 - left, bottom + 1 - top};
}

static void set_down(plane *cells, int32_t index) {
    static uint32_t words[GLOW_GRID_WORDS(SIDE, SIDE)];
    const glow_pattern pattern = pattern_cells(index);
    glow_grid grid;
    glow_grid_init(&grid, words, SIDE, SIDE);
    glow_pattern_draw(&pattern, &grid, (SIDE - pattern.box.width) / 2, SIDE / 2);
    for (int i = 0; i < SIDE * SIDE; i++) {
        cells->alive[i / SIDE][i % SIDE] = glow_grid_get(&grid, i % SIDE, i / SIDE);
    }
    measure(cells, (glow_rect){0, 0, SIDE, SIDE});
}

static void step(plane *cells) {
    static plane before;
    before = *cells;
    const glow_rect reach = {before.box.x - 1, before.box.y - 1, before.box.width + 2,
                             before.box.height + 2};
    assert_true(reach.x > 0 && reach.y > 0 && reach.x + reach.width < SIDE &&
                reach.y + reach.height < SIDE);
    for (int y = reach.y; y < reach.y + reach.height; y++) {
        for (int x = reach.x; x < reach.x + reach.width; x++) {
            int count = 0;
            for (int i = 0; i < 9; i++) {
                count += before.alive[y - 1 + i / 3][x - 1 + i % 3];
            }
            cells->alive[y][x] = count == 3 || (count == 4 && before.alive[y][x]);
        }
    }
    measure(cells, reach);
}

/* Whether the first's box is found in the second, with its top left here. */
static bool holds(const plane *first, const plane *second, int x, int y) {
    for (int row = 0; row < first->box.height; row++) {
        if (memcmp(&first->alive[first->box.y + row][first->box.x], &second->alive[y + row][x],
                   (size_t)first->box.width) != 0) {
            return false;
        }
    }
    return true;
}

/* Runs it, and puts what it does in the album's words. */
static void observe(int32_t index, char nature[NATURE_BYTES]) {
    static plane first, before, now;
    set_down(&first, index);
    now = first;
    for (int age = 1; age <= AGE_MAX; age++) {
        before = now;
        step(&now);
        const int more = now.population - first.population;
        const char *words = NULL;
        if (now.population == 0) {
            words = "Gone by generation";
        } else if (more == 0 && holds(&first, &now, first.box.x, first.box.y)) {
            words = age == 1 ? "Still life, period" : "Oscillator, period";
        } else if (more == 0 && holds(&first, &now, now.box.x, now.box.y)) {
            words = "Spaceship, period";
        } else if (more == 5 && holds(&first, &now, first.box.x, first.box.y)) {
            words = "Gun, period";
        } else if (memcmp(before.alive, now.alive, sizeof now.alive) == 0) {
            snprintf(nature, NATURE_BYTES, "Still by generation %d", age - 1);
            return;
        }
        if (words) {
            snprintf(nature, NATURE_BYTES, "%s %d", words, age);
            return;
        }
    }
    snprintf(nature, NATURE_BYTES, "Runs wild, no period");
}

static void each_has_the_kind_and_the_period_that_are_said(void **state) {
    (void)state;
    for (int32_t i = 0; i < PATTERNS; i++) {
        char seen[NATURE_BYTES], said[NATURE_BYTES];
        observe(i, seen);
        assert_string_equal(pattern_nature(said, i), seen);
    }
}

static void the_first_releases_stamps_are_free_and_read_as_they_did(void **state) {
    (void)state;
    static const char *const cards[FREE_PATTERNS] = {
        "Glider: Travels",        "Spaceship: Travels",     "Copperhead: Travels",
        "Block: Stays still",     "Eater: Stays still",     "Blinker: Period 2",
        "Toad: Period 2",         "Beacon: Period 2",       "Pulsar: Period 3",
        "Kok's galaxy: Period 8", "Figure eight: Period 8", "Pentadecathlon: Period 15",
        "R-pentomino: Runs wild", "Acorn: Runs wild",       "Diehard: Gone at 130"};
    for (int32_t i = 0; i < FREE_PATTERNS; i++) {
        char card[2 * NATURE_BYTES], brief[NATURE_BYTES];
        snprintf(card, sizeof card, "%s: %s", known_patterns[i].name, pattern_brief(brief, i));
        assert_string_equal(card, cards[i]);
    }
}

static void each_can_be_had_and_the_album_has_room_for_its_words(void **state) {
    (void)state;
    int entries = 0;
    for (int32_t i = 0; i < PATTERNS; i++) {
        int32_t width, height;
        if (known_patterns[i].level == NOT_IN_ALBUM) {
            assert_in_range(i, 0, FREE_PATTERNS - 1);
            continue;
        }
        glow_text_measure(known_patterns[i].line, &width, &height);
        if (width > LINE_PIXELS) {
            fail_msg("too long: %s", known_patterns[i].line);
        }
        entries++;
    }
    assert_in_range(entries, 1, ALBUM_PLACES);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_has_the_kind_and_the_period_that_are_said),
        cmocka_unit_test(the_first_releases_stamps_are_free_and_read_as_they_did),
        cmocka_unit_test(each_can_be_had_and_the_album_has_room_for_its_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
