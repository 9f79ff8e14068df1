/* What holds of every level that ships. */
#include "support.h"

#include "logic/outlook.h"
#include "tools/leeway.h"
#include "tools/route.h"

#include <string.h>

enum { SECOND = 60 };

static void check(bool holds, const struct level *level, const char *claim) {
    if (!holds) {
        fail_msg("%s: %s", level->name, claim);
    }
}

static void there_are_thirty_levels_in_four_worlds_and_each_ends_in_a_boss(void **state) {
    (void)state;
    int32_t bosses = 0;
    assert_true(story_length() >= 30);
    for (int32_t i = 0; i < story_length(); i++) {
        const struct level *level = story_level(i);
        const bool last = i == story_length() - 1 || story_level(i + 1)->world != level->world;
        check(level_is_boss(level) == last, level, "a boss, with phases, ends each world");
        bosses += last;
    }
    assert_int_equal(bosses, WORLDS);
}

static void no_two_share_an_id_and_each_released_level_has_one_heir(void **state) {
    (void)state;
    uint64_t ids = 0;
    uint32_t replaced = 0;
    for (int32_t i = 0; i < story_length(); i++) {
        const struct level *level = story_level(i);
        const uint32_t place = level->replaces == REPLACES_NONE ? 0 : 1U << level->replaces;
        check(((ids >> level->id) & 1) == 0 && (replaced & place) == 0, level, "taken already");
        ids |= (uint64_t)1 << level->id;
        replaced |= place;
    }
    assert_int_equal(replaced, 0x3F3F3F);
}

static void each_hint_fits_the_screen(void **state) {
    (void)state;
    for (int32_t i = 0; i <= story_length(); i++) {
        for (int32_t phase = 0; phase < story_level(i)->phase_count; phase++) {
            int32_t width;
            int32_t height;
            assert_int_equal(glow_text_measure(story_level(i)->phases[phase].hint, &width, &height),
                             GLOW_OK);
            check(width > 0 && width <= 238, story_level(i), "a hint is missing, or too wide");
        }
    }
}

static void each_recording_wins_unhurt_with_both_medals_and_meets_no_dead_end(void **state) {
    (void)state;
    for (int32_t i = 0; i < story_length(); i++) {
        const struct level *level = story_level(i);
        const struct recording *recording = story_recording(i);
        struct game game;
        struct outlook outlook;
        uint32_t events = 0;
        game_start(&game, level, 0);
        outlook_start(&outlook);
        for (int32_t frame = 0; frame < recording->frames; frame++) {
            events = game_step(&game, recording->pads[frame]);
            check(outlook_step(&outlook, &game) == PROSPECT_OPEN, level, "called stuck on its way");
        }
        check((events & EVENT_WIN) != 0 && game.hurts == 0, level,
              "its recording does not win unhurt; make firefly-recordings finds another");
        check(game.cells_changed == level->fewest_cells, level, "fewest: is not its recording's");
        check(4 * level->par_frames >= 5 * game.frames && level->par_frames <= 2 * game.frames,
              level, "par: is not 1.25 to 2 times its recording's time");
    }
}

static void the_recordings_last_twelve_minutes_and_a_quarter_at_most_is_waiting(void **state) {
    (void)state;
    int32_t frames = 0;
    int32_t idle = 0;
    for (int32_t i = 0; i < story_length(); i++) {
        const struct recording *recording = story_recording(i);
        frames += recording->frames;
        idle += recording_idle_frames(recording);
        check(5 * recording_idle_frames(recording) <= 2 * recording->frames, story_level(i),
              "over 40% of it is waiting");
    }
    print_message("%d frames, %d of them waiting\n", frames, idle);
    assert_true(frames >= 12 * 60 * SECOND && 4 * idle <= frames);
}

static void each_move_works_from_several_cells_or_moments(void **state) {
    (void)state;
    static struct leeway leeways[LEEWAY_MOVES_MAX];
    int32_t all = 0;
    for (int32_t i = 0; i < story_length(); i++) {
        const int32_t moves = leeway_measure(leeways, story_level(i), story_recording(i));
        check(moves < LEEWAY_MOVES_MAX && (moves > 0 || i >= 5), story_level(i),
              "too many moves, or none in a first lesson");
        for (int32_t move = 0; move < moves; move++, all++) {
            check(leeway_ways(&leeways[move]) >= LEEWAY_WAYS_LEAST, story_level(i),
                  "a move is too exacting; firefly-solve says which");
        }
    }
    print_message("%d moves\n", all);
}

/* Towards the middle of the cell beside that is nearest to the goal. */
static uint16_t downhill(const struct distances *distances, const struct fly *fly) {
    static const int8_t ways[][AXES] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    const struct place at = body_cell(&fly->body);
    struct place best = at;
    for (size_t i = 0; i < sizeof ways / sizeof ways[0]; i++) {
        const struct place to = {(uint8_t)(at.x + ways[i][AXIS_X]),
                                 (uint8_t)(at.y + ways[i][AXIS_Y])};
        best = distances->to[to.y][to.x] < distances->to[best.y][best.x] ? to : best;
    }
    const glow_subpx dx = cell_centre(best.x) - fly->body.at[AXIS_X];
    const glow_subpx dy = cell_centre(best.y) - fly->body.at[AXIS_Y];
    return (uint16_t)((dx > GLOW_SUBPX) * KEY_RIGHT | (dx < -GLOW_SUBPX) * KEY_LEFT |
                      (dy > GLOW_SUBPX) * KEY_DOWN | (dy < -GLOW_SUBPX) * KEY_UP);
}

/* Round the cells that stay, if there is such a way; else at them, and at the doors. */
static void plan_way(struct distances *distances, const struct game *game) {
    const struct level *level = game_level(game);
    const struct place at = body_cell(&game->fly.body);
    struct place goal = level->exit;
    cells obstacles;
    for (int32_t i = 0; i < level->spark_count; i++) {
        goal = game_spark_shows(game, i) ? level->sparks[i] : goal;
    }
    route_obstacles(&obstacles, &game->room);
    route_measure(distances, &obstacles, goal);
    if (distances->to[at.y][at.x] == ROUTE_UNREACHABLE) {
        route_measure(distances, &level->bounds, goal);
    }
}

/* It takes the shortest way, never changes a cell, and has all the hearts that it cares to spend.
 */
static bool bot_wins(const struct level *level) {
    struct distances distances;
    struct game game;
    game_start(&game, level, 0);
    for (uint32_t events = EVENT_SPARK;
         game.outcome == OUTCOME_PLAYING && game.fruitless < 30 * SECOND;) {
        if ((events & EVENT_SPARK) != 0) {
            plan_way(&distances, &game);
        }
        game.fly.health = FLY_HEALTH;
        events = game_step(&game, downhill(&distances, &game.fly));
    }
    return game.outcome == OUTCOME_WON;
}

static void a_bot_that_changes_no_cell_wins_under_a_third(void **state) {
    (void)state;
    int32_t wins = 0;
    for (int32_t i = 0; i < story_length(); i++) {
        struct level bare = *story_level(i);
        wins += bot_wins(&bare);
        memset(bare.doors, 0, sizeof bare.doors);
        memset(bare.phases, 0, sizeof bare.phases);
        bare.phase_count = 1;
        check(bot_wins(&bare), &bare, "the bot cannot win it even with no cells or doors");
    }
    print_message("it wins %d of %d\n", wins, story_length());
    assert_true(3 * wins < story_length());
}

static void each_phase_of_a_boss_is_a_machine_that_runs_for_ever_if_left_alone(void **state) {
    (void)state;
    for (int32_t i = 0; i < story_length(); i++) {
        struct level level = *story_level(i);
        for (int32_t phase = 0; phase < level.phase_count && level_is_boss(&level); phase++) {
            struct room room;
            level.phases[0] = story_level(i)->phases[phase];
            room_start(&room, &level);
            while (room.life.generation < 600 && room.phase == 0) {
                room_advance(&room);
            }
            check(room.phase == 0 && room.life.calm == 0, &level, "a phase stops by itself");
        }
    }
}

static void nothing_is_lost_by_reading_the_hint_and_thinking(void **state) {
    (void)state;
    for (int32_t i = 0; i < story_length(); i++) {
        struct game game;
        struct outlook outlook;
        game_start(&game, story_level(i), 0);
        outlook_start(&outlook);
        hold(&game, 0, 6 * SECOND);
        check(game.hurts == 0, story_level(i), "burnt at the start");
        while (game.frames < 60 * SECOND) {
            game.fly.safe = FLY_SAFE_FRAMES;
            game_step(&game, 0);
            check(game.outcome == OUTCOME_PLAYING &&
                      outlook_step(&outlook, &game) != PROSPECT_DEAD_END,
                  story_level(i), "it ends by itself");
        }
    }
}

static void random_keys_never_put_the_firefly_in_a_wall_or_a_cell_in_rock(void **state) {
    (void)state;
    uint32_t random = 1;
    uint16_t pad = 0;
    for (int32_t i = 0; i <= story_length(); i++) {
        const struct level *level = story_level(i);
        struct game game = {.outcome = OUTCOME_LOST};
        for (int32_t frame = 0; frame < 10000; frame++) {
            if (game.outcome != OUTCOME_PLAYING) {
                game_start(&game, level, random);
            }
            pad = random_pad(&random, pad);
            const bool changed = (game_step(&game, pad) & EVENTS_CELLS) != 0;
            check(!body_in_wall(&game.fly.body, &level->bounds), level, "in a wall");
            check(game.hand.carried <= level->hand, level, "too many in hand");
            for (int32_t y = 0; changed && y < CELLS_HEIGHT; y++) {
                check((life_now(&game.room.life)->rows[y] & level->rock.rows[y]) == 0, level,
                      "a cell in rock");
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_are_thirty_levels_in_four_worlds_and_each_ends_in_a_boss),
        cmocka_unit_test(no_two_share_an_id_and_each_released_level_has_one_heir),
        cmocka_unit_test(each_hint_fits_the_screen),
        cmocka_unit_test(each_recording_wins_unhurt_with_both_medals_and_meets_no_dead_end),
        cmocka_unit_test(the_recordings_last_twelve_minutes_and_a_quarter_at_most_is_waiting),
        cmocka_unit_test(each_move_works_from_several_cells_or_moments),
        cmocka_unit_test(a_bot_that_changes_no_cell_wins_under_a_third),
        cmocka_unit_test(each_phase_of_a_boss_is_a_machine_that_runs_for_ever_if_left_alone),
        cmocka_unit_test(nothing_is_lost_by_reading_the_hint_and_thinking),
        cmocka_unit_test(random_keys_never_put_the_firefly_in_a_wall_or_a_cell_in_rock),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
