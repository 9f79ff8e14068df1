/* Each of the album's patterns is really met on the way to winning its level. */
#include <stdio.h>
#include <string.h>

#include "album/patterns.h"
#include "logic/game.h"
#include "support.h"

enum { SIDE = 48, ORIENTATIONS = 8, PERIOD_MAX = 30, GENERATIONS_MAX = 2000 };

/* One phase in one orientation. It starts a cell in from the corner, to leave room for its rim. */
typedef struct form {
    uint64_t alive[SIDE], near[SIDE];
    int32_t rows, first_column; /* of the first live cell in row 1 */
} form;

static struct {
    form forms[ORIENTATIONS * PERIOD_MAX];
    int32_t count;
} sought;

static struct {
    cells generations[GENERATIONS_MAX];
    int32_t count;
} replay;

static void add_form(const glow_grid *grid, int32_t orientation) {
    const glow_rect box = glow_grid_box(grid);
    form made;
    memset(&made, 0, sizeof made);
    made.rows = 2 + (orientation & 4 ? box.width : box.height);
    for (int32_t i = 0; i < box.width * box.height; i++) {
        const int32_t across = orientation & 1 ? box.width - 1 - i % box.width : i % box.width;
        const int32_t down = orientation & 2 ? box.height - 1 - i / box.width : i / box.width;
        const int32_t x = orientation & 4 ? down : across, y = orientation & 4 ? across : down;
        if (glow_grid_get(grid, box.x + i % box.width, box.y + i / box.width)) {
            made.alive[y + 1] |= 2ULL << x;
            for (int32_t row = y; row <= y + 2; row++) {
                made.near[row] |= 7ULL << x;
            }
        }
    }
    made.first_column = __builtin_ctzll(made.alive[1]);
    for (int32_t i = 0; i < sought.count; i++) {
        if (memcmp(sought.forms[i].alive, made.alive, sizeof made.alive) == 0) {
            return;
        }
    }
    sought.forms[sought.count++] = made;
}

/* What never comes round counts only in its first shape. */
static void seek(int32_t index) {
    const known_pattern *known = &known_patterns[index];
    const bool repeats = known->kind < KIND_SETTLING;
    const glow_pattern pattern = pattern_cells(index);
    uint32_t words[2][GLOW_GRID_WORDS(SIDE, SIDE)];
    glow_grid grids[2];
    glow_grid_init(&grids[0], words[0], SIDE, SIDE);
    glow_grid_init(&grids[1], words[1], SIDE, SIDE);
    glow_pattern_draw(&pattern, &grids[0], (SIDE - pattern.box.width) / 2, SIDE / 3);
    sought.count = 0;
    assert_in_range(known->period, 0, PERIOD_MAX);
    for (int32_t phase = 0; phase < (repeats ? known->period : 1); phase++) {
        for (int32_t orientation = 0; orientation < ORIENTATIONS; orientation++) {
            add_form(&grids[phase % 2], orientation);
        }
        glow_grid_step(&grids[1 - phase % 2], &grids[phase % 2], (glow_rule)GLOW_RULE_LIFE);
    }
}

/* Whether it stands with its rim's corner here, and no other cell touches it. */
static bool stands_at(const cells *room, const form *shape, int32_t x, int32_t y) {
    for (int32_t row = 0; row < shape->rows; row++) {
        if ((room->rows[y + row] >> x & shape->near[row]) != shape->alive[row]) {
            return false;
        }
    }
    return true;
}

static bool holds_sought(const cells *room) {
    for (const form *shape = sought.forms; shape < sought.forms + sought.count; shape++) {
        for (int32_t y = 0; y + shape->rows <= CELLS_HEIGHT; y++) {
            for (uint64_t xs = room->rows[y + 1] >> shape->first_column; xs; xs &= xs - 1) {
                if (stands_at(room, shape, __builtin_ctzll(xs), y)) {
                    return true;
                }
            }
        }
    }
    return false;
}

static void play(int32_t level) {
    static struct game game;
    const struct recording *recording = story_recording(level);
    game_start(&game, story_level(level), 0);
    replay.count = 0;
    for (int32_t frame = 0; frame < recording->frames; frame++) {
        const cells *now = life_now(&game.room.life);
        if (frame == 0 || memcmp(now, &replay.generations[replay.count - 1], sizeof *now) != 0) {
            assert_in_range(replay.count, 0, GENERATIONS_MAX - 1);
            replay.generations[replay.count++] = *now;
        }
        game_step(&game, recording->pads[frame]);
    }
    assert_int_equal(game.outcome, OUTCOME_WON);
}

/* In how many of the pictures that the level's replay goes through, up to `enough`. */
static int32_t sightings(int32_t level, int32_t enough) {
    int32_t count = 0;
    play(level);
    for (int32_t i = 0; i < replay.count && count < enough; i++) {
        count += holds_sought(&replay.generations[i]);
    }
    return count;
}

static void tell_where_it_is(const known_pattern *known) {
    print_error("%s is not in the level with id %d. It is in:", known->name, known->level);
    for (int32_t level = 0; level < story_length(); level++) {
        const int32_t count = sightings(level, GENERATIONS_MAX);
        if (count > 0) {
            print_error(" id %d (%s, %d of %d%s)", story_level(level)->id, story_level(level)->name,
                        count, replay.count,
                        holds_sought(&replay.generations[0]) ? ", from the start" : "");
        }
    }
    print_error("\n");
}

static void each_entry_occurs_in_the_winning_replay_of_its_level(void **state) {
    (void)state;
    int32_t missing = 0;
    for (int32_t i = 0; i < PATTERNS; i++) {
        if (known_patterns[i].level == NOT_IN_ALBUM) {
            continue;
        }
        bool met = false;
        seek(i);
        for (int32_t level = 0; level < story_length(); level++) {
            met |= story_level(level)->id == known_patterns[i].level && sightings(level, 1) > 0;
        }
        if (!met) {
            tell_where_it_is(&known_patterns[i]);
            missing++;
        }
    }
    assert_int_equal(missing, 0);
}

static void the_search_finds_a_turned_phase_but_not_one_that_is_touched(void **state) {
    (void)state;
    cells room = {0};
    seek(0);
    assert_string_equal(known_patterns[0].name, "Glider");
    draw(&room, 58, 43, ".O. OO. O.O");
    assert_true(holds_sought(&room));
    put(&room, 57, 46);
    assert_false(holds_sought(&room));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_search_finds_a_turned_phase_but_not_one_that_is_touched),
        cmocka_unit_test(each_entry_occurs_in_the_winning_replay_of_its_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
