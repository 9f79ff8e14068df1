/* Lanterns, medals and skipping, over the real save and a story of four worlds of eight. */
#include "art.h"
#include "progress.h"
#include "save/save_image.h"

enum { LEVELS = WORLDS * WORLD_LEVELS_MAX, LAST = LEVELS - 1, PAR = 1800, FEWEST = 3 };
enum { ALL_MEDALS = MEDAL_PAR | MEDAL_FEWEST | MEDAL_UNHURT, OLD_TIME = 400 };

/* The first edition's levels in order: the place that each had, and the level that replaces it. */
static const int8_t old_places[] = {0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 13, 16, 17, 18, 19, 20, 21};
static const int8_t heirs[] = {0, 1, 2, 3, 4, 5, 8, 9, 10, 11, 12, 13, 24, 25, 26, 27, 28, 29};
enum { OLD_LEVELS = sizeof heirs };

static struct level levels[LEVELS];

#define TWO(n)                                                                                     \
    {&levels[n], NULL}, {                                                                          \
        &levels[(n) + 1], NULL                                                                     \
    }
#define EIGHT(n) TWO(n), TWO((n) + 2), TWO((n) + 4), TWO((n) + 6)
const struct cave story_caves[] = {EIGHT(0), EIGHT(8), EIGHT(16), EIGHT(24)};
const int32_t story_cave_count = LEVELS;

static uint8_t sram[SRAM_BYTES];

uint8_t sram_read(uint32_t address) {
    return sram[address];
}

void sram_write(uint32_t address, uint8_t value) {
    sram[address] = value;
}

static void switch_off_and_on(void) {
    while (save_busy()) {
        save_poll();
    }
    save_start();
}

/* With a version 1 save in which so many levels were won, every other one unhurt. */
static void start(int32_t old_wins) {
    save_progress old = {0};
    for (int32_t i = 0; i < LEVELS; i++) {
        levels[i] = (struct level){.id = (uint8_t)(LEVEL_ID_MAX - i),
                                   .replaces = REPLACES_NONE,
                                   .world = (uint8_t)(i / WORLD_LEVELS_MAX),
                                   .par_frames = PAR,
                                   .fewest_cells = FEWEST};
    }
    for (int32_t i = 0; i < OLD_LEVELS; i++) {
        levels[heirs[i]].replaces = old_places[i];
        old.best_frames[old_places[i]] = i < old_wins ? (uint32_t)(OLD_TIME + i) : 0;
        old.unhurt |= (uint32_t)(i < old_wins && i % 2 == 1) << old_places[i];
    }
    memset(sram, 0xFF, sizeof sram);
    image_put(sram, PROGRESS_PLACE, 1, &old, sizeof old);
    save_start();
}

static uint32_t win(int32_t level, uint16_t frames, uint16_t changed, uint16_t hurts) {
    const struct game game = {.frames = frames, .cells_changed = changed, .hurts = hurts};
    const uint32_t news = progress_record_win(level, &game);
    switch_off_and_on();
    return news;
}

static void a_win_lights_its_lantern_and_opens_only_the_next(void **state) {
    (void)state;
    start(0);
    for (int32_t won = 0; won < LEVELS; won++) {
        assert_int_equal(progress_frontier(), won);
        assert_false(progress_finished());
        for (int32_t i = 0; i < LEVELS; i++) {
            const enum lantern ahead = i == won ? LANTERN_OPEN : LANTERN_LOCKED;
            assert_int_equal(progress_lantern(i), i < won ? LANTERN_LIT : ahead);
        }
        win(won, PAR, FEWEST + 1, 1);
    }
    assert_true(progress_finished());
    assert_int_equal(progress_frontier(), LEVELS);
}

static void medals_are_won_in_separate_runs_and_are_new_only_once(void **state) {
    (void)state;
    start(0);
    assert_int_equal(progress_medals(0), 0);
    assert_int_equal(win(0, PAR + 1, FEWEST + 1, 1), 0);
    assert_int_equal(win(0, PAR + 9, FEWEST, 2), MEDAL_FEWEST);
    assert_int_equal(win(0, PAR, FEWEST + 5, 1), MEDAL_PAR | NEW_BEST_TIME);
    assert_int_equal(win(0, PAR + 9, FEWEST + 5, 0), MEDAL_UNHURT);
    assert_int_equal(win(0, PAR, FEWEST, 0), 0);
    assert_int_equal(win(0, GAME_FRAMES_MAX, 99, 2), 0);
    assert_int_equal(progress_medals(0), ALL_MEDALS);
    assert_int_equal(progress_lantern(0), LANTERN_GOLDEN);
    assert_int_equal(progress_result(0).best_frames, PAR);
    assert_int_equal(progress_result(0).fewest_cells, FEWEST);
    assert_int_equal(win(1, PAR, UINT8_MAX + 1, 1), MEDAL_PAR);
    assert_int_equal(progress_totals(0, WORLD_LEVELS_MAX).lanterns, 2);
    assert_int_equal(progress_totals(0, WORLD_LEVELS_MAX).medals, 4);
    assert_int_equal(progress_totals(1, 1).medals, 1);
}

static void a_result_follows_its_level_to_another_place_in_the_story(void **state) {
    (void)state;
    start(0);
    win(0, PAR, FEWEST, 0);
    levels[5].id = levels[0].id;
    levels[0].id = 1;
    assert_int_equal(progress_lantern(0), LANTERN_OPEN);
    assert_int_equal(progress_medals(5), ALL_MEDALS);
}

static void every_level_but_the_last_can_be_skipped_and_won_later(void **state) {
    (void)state;
    start(0);
    for (int32_t level = 0; level < LAST; level++) {
        assert_true(progress_can_skip(level));
        progress_skip(level);
        switch_off_and_on();
        assert_int_equal(progress_lantern(level), LANTERN_SKIPPED);
        assert_int_equal(progress_lantern(level + 1), LANTERN_OPEN);
        assert_int_equal(progress_frontier(), level + 1);
    }
    assert_int_equal(progress_totals(0, LEVELS).lanterns + progress_totals(0, LEVELS).medals, 0);
    assert_false(progress_can_skip(LAST) || progress_can_skip(LEVELS));
    progress_skip(LAST);
    assert_int_equal(progress_lantern(LAST), LANTERN_OPEN);
    assert_false(progress_finished());
    assert_int_equal(win(3, PAR, FEWEST, 0), ALL_MEDALS);
    progress_skip(3);
    assert_int_equal(progress_medals(3), ALL_MEDALS);
    assert_false(progress_result(3).skipped);
}

static void no_first_edition_player_loses_ground_or_is_given_a_time(void **state) {
    (void)state;
    for (int32_t wins = 0; wins <= OLD_LEVELS; wins++) {
        start(wins);
        for (int32_t i = 0; i < wins; i++) {
            assert_int_equal(progress_lantern(heirs[i]), i % 2 ? LANTERN_GOLDEN : LANTERN_LIT);
            assert_int_not_equal(progress_lantern(heirs[i] + 1), LANTERN_LOCKED);
            assert_int_equal(progress_first_edition(heirs[i]).best_frames, OLD_TIME + i);
            assert_false(progress_result(heirs[i]).won);
            assert_int_equal(progress_medals(heirs[i]), i % 2 ? MEDAL_UNHURT : 0);
        }
        for (int32_t i = wins; i < OLD_LEVELS; i++) {
            assert_int_equal(progress_lantern(heirs[i]), i == wins ? LANTERN_OPEN : LANTERN_LOCKED);
        }
        assert_int_equal(progress_lantern(2 * WORLD_LEVELS_MAX), LANTERN_LOCKED);
        assert_int_equal(progress_frontier(), 0); /* the new moves are taught from the start */
        assert_false(progress_finished());
    }
}

static void a_win_in_a_rebuilt_level_has_its_own_time_beside_the_old(void **state) {
    (void)state;
    start(2);
    assert_int_equal(win(1, PAR + 1, FEWEST, 1), MEDAL_FEWEST);
    assert_int_equal(progress_result(1).best_frames, PAR + 1);
    assert_int_equal(progress_first_edition(1).best_frames, OLD_TIME + 1);
    assert_int_equal(progress_lantern(1), LANTERN_GOLDEN);
}

static void only_a_higher_score_is_kept(void **state) {
    (void)state;
    start(0);
    assert_true(progress_record_score(7));
    assert_false(progress_record_score(7) || progress_record_score(3));
    switch_off_and_on();
    assert_int_equal(save_get_high_score(), 7);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_win_lights_its_lantern_and_opens_only_the_next),
        cmocka_unit_test(medals_are_won_in_separate_runs_and_are_new_only_once),
        cmocka_unit_test(a_result_follows_its_level_to_another_place_in_the_story),
        cmocka_unit_test(every_level_but_the_last_can_be_skipped_and_won_later),
        cmocka_unit_test(no_first_edition_player_loses_ground_or_is_given_a_time),
        cmocka_unit_test(a_win_in_a_rebuilt_level_has_its_own_time_beside_the_old),
        cmocka_unit_test(only_a_higher_score_is_kept)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
