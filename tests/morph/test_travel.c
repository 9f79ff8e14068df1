/* Holds the matcher's total travel against the exact optimum, and prints the figures as a table. */
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>

#include <cmocka.h>

#include "glowlife.h"
#include "optimum.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define ALLOWED 1.10

enum { WIDTH = 1280, HEIGHT = 480, CELL = 8, COLUMNS = 160, ROWS = 60, DOTS = 1000 };

typedef struct picture {
    glow_grid cells;
    uint32_t words[GLOW_GRID_WORDS(COLUMNS, ROWS)];
} picture;

typedef struct score {
    size_t pairs;
    double sum, worst;
    size_t flight_pairs, crossings;
} score;

/* Centres the text, with each of the font's cells as a square of `scale` cells a side. */
static void draw_text(picture *made, const char *text, int32_t scale) {
    int32_t width = 0, height = 0;
    assert_int_equal(glow_text_measure(text, &width, &height), GLOW_OK);
    picture small;
    glow_grid_init(&small.cells, small.words, width, height);
    glow_text_draw(text, &small.cells, 0, 0);
    glow_grid_init(&made->cells, made->words, COLUMNS, ROWS);
    int32_t left = (COLUMNS - width * scale) / 2;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            glow_grid_fill(&made->cells, (glow_rect){left + x * scale, y * scale, scale, scale},
                           glow_grid_get(&small.cells, x, y));
        }
    }
}

static size_t list_places(const glow_grid *cells, place places[DOTS]) {
    assert_in_range(glow_grid_population(cells), 1, DOTS);
    size_t count = 0;
    for (int32_t y = 0; y < cells->height; y++) {
        for (int32_t x = glow_grid_find(cells, 0, y); x < cells->width;
             x = glow_grid_find(cells, x + 1, y)) {
            places[count++] = (place){x, y};
        }
    }
    return count;
}

static int side_of(const glow_dot *flight, glow_point point) {
    int64_t cross = (int64_t)(flight->to.x - flight->head.x) * (point.y - flight->head.y) -
                    (int64_t)(flight->to.y - flight->head.y) * (point.x - flight->head.x);
    return (cross > 0) - (cross < 0);
}

static bool straddles(const glow_dot *a, const glow_dot *b) {
    return side_of(a, b->head) * side_of(a, b->to) < 0;
}

static void score_pair(score *total, const glow_grid *from, const glow_grid *to) {
    static glow_dot dots[DOTS];
    static place starts[DOTS], ends[DOTS];
    const glow_view view = {.cell = CELL};
    glow_morph morph;
    glow_morph_init(&morph, dots, DOTS, WIDTH, HEIGHT);
    assert_int_equal(glow_morph_start(&morph, from, &view), GLOW_OK);
    assert_int_equal(glow_morph_aim(&morph, 0, to, &view), GLOW_OK);
    assert_true(glow_morph_match(&morph, UINT32_MAX));
    double travel = 0;
    for (uint32_t i = 0; i < morph.count; i++) {
        travel += hypot(dots[i].to.x - dots[i].head.x, dots[i].to.y - dots[i].head.y);
        for (uint32_t j = 0; j < i; j++) {
            total->flight_pairs++;
            total->crossings += straddles(&dots[i], &dots[j]) && straddles(&dots[j], &dots[i]);
        }
    }
    travel = ldexp(travel, morph.shift) / (CELL * GLOW_SUBPX);
    double best = optimum_travel(starts, list_places(from, starts), ends, list_places(to, ends));
    assert_true(travel >= best - 1e-6);
    double ratio = travel == 0 ? 1 : travel / best;
    total->pairs++;
    total->sum += ratio;
    total->worst = fmax(total->worst, ratio);
}

static void report(const char *name, const score *total) {
    double crossing = (double)total->crossings / (double)total->flight_pairs;
    printf("| %s | %zu | %.1f%% | %.1f%% | %.2f%% |\n", name, total->pairs,
           100 * (total->sum / (double)total->pairs - 1), 100 * (total->worst - 1), 100 * crossing);
    assert_true(crossing < 0.02);
}

static void check_texts(const char *name, const char *const *texts, size_t count, int32_t scale) {
    score total = {0};
    picture from, to;
    for (size_t i = 0; i < count; i++) {
        draw_text(&from, texts[i], scale);
        for (size_t j = 0; j < i; j++) {
            draw_text(&to, texts[j], scale);
            bool forward = (i + j) % 2 == 0;
            score_pair(&total, forward ? &from.cells : &to.cells,
                       forward ? &to.cells : &from.cells);
        }
    }
    report(name, &total);
    assert_true(total.worst <= ALLOWED);
}

static const char *const glyphs[] = {
    "0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "A", "B", "C", "D", "E", "F", "G", "H",
    "I", "J", "K", "L", "M", "N", "O", "P", "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p", "q", "r",
    "s", "t", "u", "v", "w", "x", "y", "z", "Ж", "Щ", "Ю", "Я", "ф", "д", "?", "."};

static const char *const words[] = {
    "Hello",  "Мир",  "world", "Glowlife",  "12:59",  "13:00",   "13:01",   "Life",     "light",
    "Привет", "I",    "morph", "GAME OVER", "Conway", "Dots",    "Morning", "09:41",    "23:17",
    "Жизнь",  "свет", "PAUSE", "glider",    "Pulsar", "Thanks!", "2048",    "quick fox"};

enum { LARGE_WORDS = 14 }; /* the exact solver's time is cubic in the dots */

static void the_exact_solver_equals_trying_every_assignment(void **state) {
    (void)state;
    enum { MANY = 6, FEW_MAX = 5 };
    for (size_t few = 1; few <= FEW_MAX; few++) {
        place a[MANY], b[FEW_MAX];
        size_t choices = 1;
        for (size_t i = 0; i < MANY; i++) {
            a[i] = (place){(double)((i * 7 + few) % 11), (double)(i * i * few % 5)};
            b[i % few] = (place){(double)(i * 5 % 13), (double)((i * 3 + few) % 7)};
            choices *= few;
        }
        double best = INFINITY;
        for (size_t choice = 0; choice < choices; choice++) {
            double travel = 0;
            uint32_t reached = 0;
            for (size_t i = 0, rest = choice; i < MANY; i++, rest /= few) {
                travel += hypot(a[i].x - b[rest % few].x, a[i].y - b[rest % few].y);
                reached |= 1U << (rest % few);
            }
            best = reached == (1U << few) - 1 ? fmin(best, travel) : best;
        }
        assert_true(fabs(optimum_travel(a, MANY, b, few) - best) < 1e-9);
    }
}

static void every_glyph_pair_is_within_a_tenth_of_the_optimum(void **state) {
    (void)state;
    check_texts("glyphs", glyphs, COUNT(glyphs), 1);
}

static void every_pair_of_large_digits_is_within_a_tenth_of_the_optimum(void **state) {
    (void)state;
    check_texts("digits, 2 times the size", glyphs, 10, 2);
    check_texts("digits, 5 times the size", glyphs, 10, 5);
}

static void every_word_pair_is_within_a_tenth_of_the_optimum(void **state) {
    (void)state;
    check_texts("words", words, COUNT(words), 1);
    check_texts("words, 2 times the size", words, LARGE_WORDS, 2);
}

static void soups_are_within_a_tenth_of_the_optimum_on_average(void **state) {
    (void)state;
    score total = {0};
    picture from, to;
    glow_grid_init(&from.cells, from.words, 42, 39);
    glow_grid_init(&to.cells, to.words, 42, 39);
    for (uint32_t seed = 1; seed <= 8; seed++) {
        glow_grid_soup(&from.cells, seed, 35);
        glow_grid_soup(&to.cells, 100 + seed, seed <= 4 ? 35 : 5 * (seed - 3));
        score_pair(&total, &from.cells, &to.cells);
    }
    report("42x39 soups", &total);
    assert_true(total.sum / (double)total.pairs <= ALLOWED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_exact_solver_equals_trying_every_assignment),
        cmocka_unit_test(every_glyph_pair_is_within_a_tenth_of_the_optimum),
        cmocka_unit_test(every_pair_of_large_digits_is_within_a_tenth_of_the_optimum),
        cmocka_unit_test(every_word_pair_is_within_a_tenth_of_the_optimum),
        cmocka_unit_test(soups_are_within_a_tenth_of_the_optimum_on_average),
    };
    printf("| pictures | pairs | mean excess | worst excess | pairs of flights that cross |\n"
           "|---|---|---|---|---|\n");
    return cmocka_run_group_tests(tests, NULL, NULL);
}
