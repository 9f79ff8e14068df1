/* Taking and placing cells, what answers to that, and what is said of it: each in a small cave. */
#include "support.h"

#include "logic/forecast.h"
#include "logic/history.h"
#include "logic/outlook.h"

enum { BEAT = 24, SECOND = 60 };

static const char block[] = "OO OO";
static const char hive[] = ".OO. O..O .OO.";

static struct level level;
static struct game game;
static struct forecast forecast;
static struct history history;
static struct outlook outlook;
static enum prospect prospect;

static cells *seeds(void) {
    return &level.phases[0].seeds;
}

static int clear_level(void **state) {
    (void)state;
    level = empty_level();
    return 0;
}

static void start(uint8_t carried) {
    level.phases[0].carry = carried;
    level.hand = carried > level.hand ? carried : level.hand;
    game_start(&game, &level, 0);
    history_start(&history, &game);
    outlook_start(&outlook);
}

/* As the screen plays a frame. */
static uint32_t play(int32_t pad, int32_t frames) {
    uint32_t all = 0;
    while (frames-- > 0) {
        const uint32_t events = game_step(&game, (uint16_t)pad);
        forecast_follow(&forecast, &game, events);
        history_follow(&history, &game, events);
        prospect = outlook_step(&outlook, &game);
        all |= events;
    }
    return all;
}

static uint32_t tap(int32_t key) {
    return play(PAD_AIM | key, 1) | play(PAD_AIM, 1);
}

static enum touch aim(int32_t x, int32_t y) {
    play(PAD_AIM, LIFE_HALT_FRAMES);
    for (int32_t i = 0; i < HAND_SIDE; i++) {
        const struct place at = game.hand.cursor;
        tap((at.x < x) * KEY_RIGHT | (at.x > x) * KEY_LEFT | (at.y < y) * KEY_DOWN |
            (at.y > y) * KEY_UP);
    }
    return hand_touch(&game.hand, &game.fly, &game.room);
}

static uint32_t touch(int32_t x, int32_t y) {
    aim(x, y);
    return tap(PAD_TOUCH) & (EVENTS_MOVE | EVENT_REFUSE);
}

static enum verdict verdict(void) {
    while (!forecast.done) {
        forecast_step(&forecast);
    }
    return forecast_verdict(&forecast);
}

static int32_t alive(void) {
    return population(life_now(&game.room.life));
}

static void add_sensor(int32_t phase, struct sensor sensor) {
    level.phases[phase].sensors[level.phases[phase].sensor_count++] = sensor;
}

static void life_waits_and_nothing_harms_while_the_player_aims(void **state) {
    (void)state;
    draw(seeds(), 19, 19, "OOO");
    start(0);
    play(0, 2);
    assert_int_equal(play(PAD_AIM | KEY_RIGHT, 300), EVENT_GENERATION | EVENT_AIM);
    assert_true(cells_has(life_now(&game.room.life), 20, 20));
    assert_int_equal(game.fly.body.at[AXIS_X], cell_centre(20));
    assert_int_equal(play(0, 1), EVENT_RELEASE | EVENT_BURN);
}

static void the_cursor_starts_on_a_mark_or_a_cell_to_take_and_never_in_a_wall(void **state) {
    (void)state;
    draw(seeds(), 16, 17, block);
    level.marks[level.mark_count++] = (struct place){23, 23};
    level.marks[level.mark_count++] = (struct place){22, 21};
    level.mark_phases[0] = 1;
    level.mark_phases[1] = 2; /* nearer, but of another phase */
    for (uint8_t carried = 0; carried < 2; carried++) {
        start(carried);
        play(PAD_AIM, 1);
        assert_int_equal(game.hand.cursor.x, carried > 0 ? 23 : 17);
        assert_int_equal(game.hand.cursor.y, carried > 0 ? 23 : 18);
    }
    level = empty_level();
    draw(&level.bounds, 21, 19, "OO OO OO");
    start(0);
    play(PAD_AIM, 1);
    assert_int_equal(hand_touch(&game.hand, &game.fly, &game.room), TOUCH_EMPTY);
}

static void a_touch_is_refused_with_its_cause_and_changes_nothing(void **state) {
    (void)state;
    draw(seeds(), 17, 17, block);
    draw(&level.mist, 17, 17, "O");
    draw(&level.bounds, 22, 16, "O O O O O O O O O");
    start(0);
    assert_int_equal(aim(20, 22), TOUCH_EMPTY);
    assert_int_equal(aim(17, 17), TOUCH_MIST);
    assert_int_equal(touch(17, 17), EVENT_REFUSE);
    assert_int_equal(touch(18, 18), EVENT_TAKE);
    assert_int_equal(aim(18, 17), TOUCH_FULL);
    assert_int_equal(aim(20, 20), TOUCH_CROWDED);
    assert_int_equal(aim(22, 20), TOUCH_FAR);
    assert_int_equal(aim(23, 20), TOUCH_FAR);
    assert_int_equal(touch(23, 20), EVENT_REFUSE);
    assert_int_equal(aim(10, 30), TOUCH_PLACE);
    assert_memory_equal(&game.hand.cursor, (&(struct place){16, 24}), sizeof(struct place));
    assert_true(alive() == 3 && game.hand.carried == 1 && game.cells_changed == 1);
}

static void each_figure_costs_its_cells_and_goes_the_way_that_it_says(void **state) {
    (void)state;
    level.tools = UINT16_MAX;
    for (int32_t tool = TOOL_BLOCK; tool < TOOLS; tool++) {
        const struct figure *figure = &tools[tool];
        start(LEVEL_HAND_MAX);
        play(PAD_AIM, 1);
        for (int32_t i = 0; i < tool; i++) {
            tap(KEY_R);
        }
        assert_int_equal(touch(24, 24), EVENT_PLACE);
        assert_int_equal(game.hand.carried, LEVEL_HAND_MAX - figure->count);
        assert_int_equal(game.cells_changed, figure->count);
        const glow_grid now = cells_grid(life_now(&game.room.life));
        const glow_rect from = glow_grid_box(&now);
        const int32_t cells_in_eight = tool < TOOL_SPACESHIP ? 2 : 4;
        for (int32_t generation = 0; generation < 8; generation++) {
            room_advance(&game.room);
        }
        assert_int_equal(alive(), figure->count);
        assert_int_equal(glow_grid_box(&now).x - from.x, cells_in_eight * figure->way[AXIS_X]);
        assert_int_equal(glow_grid_box(&now).y - from.y, cells_in_eight * figure->way[AXIS_Y]);
    }
}

static void the_ghost_names_each_kind_of_move_and_shows_what_life_then_does(void **state) {
    (void)state;
    static const struct {
        const char *picture;
        uint8_t x, y, carried, verdict;
        uint8_t left; /* after 20 generations */
    } moves[] = {
        {"", 22, 17, 1, VERDICT_FADES, 0},        {block, 22, 17, 0, VERDICT_HEALS, 4},
        {block, 21, 17, 1, VERDICT_CLEARS, 0},    {hive, 22, 18, 0, VERDICT_CLEARS, 0},
        {"OO", 24, 17, 1, VERDICT_LIVES, 3},      {hive, 21, 18, 1, VERDICT_LIVES, 24},
        {hive, 22, 17, 1, VERDICT_LIVES, 24},     {".OO OO.", 23, 19, 1, VERDICT_EXPLODES, 32},
        {".OO O.O", 24, 19, 1, VERDICT_MOVES, 5}, {block, 20, 23, 0, VERDICT_NONE, 4}};
    for (size_t i = 0; i < sizeof moves / sizeof moves[0]; i++) {
        clear_level(NULL);
        draw(seeds(), 22, 17, moves[i].picture);
        start(moves[i].carried);
        aim(moves[i].x, moves[i].y);
        assert_int_equal(verdict(), moves[i].verdict);
        uint64_t lost = 0;
        for (int32_t y = 0; y < CELLS_HEIGHT; y++) {
            lost |= forecast_lost(&forecast, y);
        }
        assert_true(moves[i].verdict != VERDICT_CLEARS || lost != 0);
        assert_true(moves[i].verdict != VERDICT_HEALS || lost == 0);
        tap(PAD_TOUCH);
        for (int32_t generation = 0; generation < 20; generation++) {
            room_advance(&game.room);
        }
        assert_int_equal(alive(), moves[i].left);
    }
}

static void the_ghost_is_the_true_future_of_any_move_in_a_soup(void **state) {
    (void)state;
    uint32_t random = 1;
    int32_t explosions = 0;
    for (uint32_t seed = 0; seed < 40; seed++) {
        clear_level(NULL);
        for (int32_t i = 0; i < 14; i++) {
            put(seeds(), 22 + random_below(&random, 5), 17 + random_below(&random, 5));
        }
        start(1);
        level.hand = 2;
        aim(22 + random_below(&random, 3), 17 + random_below(&random, 5));
        explosions += verdict() == VERDICT_EXPLODES;
        const struct forecast foreseen = forecast;
        struct room unmoved = game.room;
        assert_true(tap(PAD_TOUCH) & EVENTS_MOVE);
        assert_int_equal(verdict(), forecast_verdict(&foreseen));
        while (game.room.life.generation < foreseen.generations) {
            game.fly.safe = FLY_SAFE_FRAMES;
            if (play(PAD_HURRY, 1) & EVENT_GENERATION) {
                room_advance(&unmoved);
            }
        }
        for (int32_t y = 0; y < CELLS_HEIGHT; y++) {
            assert_int_equal(foreseen.gained.rows[y], life_now(&game.room.life)->rows[y] &
                                                          ~life_now(&unmoved.life)->rows[y]);
        }
    }
    assert_in_range(explosions, 1, 39);
}

static void a_bud_needs_a_cell_that_life_has_made_and_then_holds_its_door(void **state) {
    (void)state;
    draw(&level.doors[1], 15, 19, "O O O");
    add_sensor(0, (struct sensor){{23, 20}, 1, 1, SENSOR_BUD, 1, 1, 0});
    start(4);
    touch(23, 20);
    assert_int_equal(play(KEY_LEFT, 3 * BEAT), EVENT_RELEASE | EVENT_GENERATION);
    assert_int_equal(body_cell(&game.fly.body).x, 16);
    play(KEY_RIGHT, 25);
    touch(22, 19);
    touch(22, 20);
    aim(22, 21);
    assert_int_equal(verdict(), VERDICT_OPENS);
    tap(PAD_TOUCH);
    assert_int_equal(play(KEY_LEFT, 4 * BEAT) & ~(uint32_t)(EVENT_RELEASE | EVENT_GENERATION),
                     EVENT_SENSOR_ON | EVENT_DOOR_OPENS);
    assert_true(body_cell(&game.fly.body).x < 15);
}

static void a_door_needs_all_its_sensors_and_follows_a_plate_and_a_shade(void **state) {
    (void)state;
    draw(seeds(), 22, 17, hive);
    draw(seeds(), 16, 22, hive);
    draw(&level.doors[0], 30, 30, "O");
    add_sensor(0, (struct sensor){{22, 17}, 4, 3, SENSOR_PLATE, 0, 2, 0});
    add_sensor(0, (struct sensor){{16, 22}, 4, 3, SENSOR_SHADE, 0, 5, 0});
    level.hand = 2;
    start(0);
    assert_int_equal(play(0, BEAT) & EVENT_SENSOR_ON, 0);
    assert_int_equal(play(0, BEAT) & (EVENT_SENSOR_ON | EVENT_DOOR_OPENS), EVENT_SENSOR_ON);
    aim(17, 22);
    assert_int_equal(verdict(), VERDICT_OPENS);
    tap(PAD_TOUCH);
    while (alive() > 6) {
        play(0, 1);
    }
    assert_false(play(0, 4 * BEAT - 1) & EVENT_DOOR_OPENS);
    assert_true(play(0, 1) & EVENT_DOOR_OPENS);
    assert_false(cells_has(&game.room.walls, 30, 30));
    touch(22, 18);
    assert_true(play(0, 5 * BEAT) & EVENT_DOOR_SHUTS);
    assert_true(cells_has(&game.room.walls, 30, 30));
}

static void the_ghost_counts_a_sensor_only_if_it_stays_on(void **state) {
    (void)state;
    draw(seeds(), 23, 17, hive);
    add_sensor(0, (struct sensor){{22, 16}, 1, 5, SENSOR_PLATE, NO_DOOR, 1, 0});
    for (int32_t round = 0; round < 2; round++) {
        start(1);
        aim(22, 18);
        assert_int_equal(verdict(), round == 0 ? VERDICT_LIVES : VERDICT_SENSOR);
        level.phases[0].sensors[0].kind = SENSOR_BUD;
    }
}

static void a_door_that_shuts_on_the_firefly_lets_it_out(void **state) {
    (void)state;
    draw(&level.doors[0], 19, 19, "OOO OOO OOO");
    start(0);
    play(KEY_RIGHT, SECOND);
    assert_true(body_cell(&game.fly.body).x > 22);
    play(KEY_LEFT, 2 * SECOND);
    assert_int_equal(body_cell(&game.fly.body).x, 22);
}

static void the_ghost_warns_of_a_nest_and_a_rewind_takes_back_its_loss(void **state) {
    (void)state;
    draw(seeds(), 23, 17, hive);
    add_sensor(0, (struct sensor){{28, 16}, 3, 5, SENSOR_NEST, NO_DOOR, 1, 0});
    start(1);
    play(0, 10 * BEAT);
    aim(22, 18);
    assert_int_equal(verdict(), VERDICT_NEST);
    tap(PAD_TOUCH);
    assert_int_equal(play(KEY_LEFT, 20 * BEAT) & (EVENT_NEST | EVENT_LOSE),
                     EVENT_NEST | EVENT_LOSE);
    history_rewind(&history, &game, prospect);
    assert_true(game.outcome == OUTCOME_PLAYING && game.hand.carried == 1);
    assert_true(game.cells_changed == 0 && game.room.life.generation == 10);
    assert_memory_equal(life_now(&game.room.life), seeds(), sizeof(cells));
}

static void the_ghost_tells_a_move_that_saves_a_nest_from_one_that_does_not(void **state) {
    (void)state;
    draw(seeds(), 22, 17, ".O. ..O OOO");
    draw(seeds(), 16, 22, hive);
    add_sensor(0, (struct sensor){{28, 23}, 4, 4, SENSOR_NEST, NO_DOOR, 1, 0});
    start(0);
    aim(17, 22);
    assert_int_equal(verdict(), VERDICT_DOOMED);
    aim(23, 19);
    assert_int_equal(verdict(), VERDICT_SAVES);
}

static void each_rewind_goes_back_one_move_for_fifteen_moves(void **state) {
    (void)state;
    draw(seeds(), 22, 17, block);
    start(0);
    for (int32_t move = 0; move < 20; move++) {
        assert_int_equal(touch(22, move % 2 ? 23 : 17), move % 2 ? EVENT_PLACE : EVENT_TAKE);
        play(0, 2 * BEAT);
        aim(20, 22); /* a look, which is no move */
        play(0, 1);
    }
    for (int32_t back = 1; back < 20; back++) {
        history_rewind(&history, &game, prospect);
        assert_int_equal(game.cells_changed, back < HISTORY_SLOTS ? 20 - back : 5);
        play(0, 10);
    }
}

static void a_boss_is_beaten_phase_by_phase_and_not_by_litter(void **state) {
    (void)state;
    level.phase_count = 2;
    level.spark_count = 0;
    level.hand = 4;
    level.exit = level.start;
    level.phases[1].carry = 4;
    for (int32_t phase = 0; phase < 2; phase++) {
        draw(&level.phases[phase].seeds, 22, 17, "OOO");
        add_sensor(phase, (struct sensor){{16, 16}, 10, 3, SENSOR_HEART, NO_DOOR, 3, 0});
    }
    start(3);
    touch(16, 16);
    touch(17, 16);
    touch(16, 17);
    assert_int_equal(play(0, 10 * BEAT), EVENT_RELEASE | EVENT_GENERATION);
    touch(23, 17);
    assert_true(play(0, 4 * BEAT) & EVENT_PHASE_ENDS);
    assert_int_equal(aim(20, 23), TOUCH_BARREN);
    assert_int_equal(play(0, 10 * BEAT) & (EVENT_PHASE_BEGINS | EVENT_WIN), EVENT_PHASE_BEGINS);
    assert_true(alive() == 3 && game.hand.carried == 4);
    touch(20, 23);
    touch(23, 17);
    assert_true(play(0, 4 * BEAT) & EVENT_WIN);
}

/* A wall across the cave, with a block in mist in its one gap. */
static void lock_exit(void) {
    for (int32_t y = 0; y < level.height; y++) {
        if (y != 20 && y != 21) {
            put_rock(&level, 24, y);
        }
    }
    draw(seeds(), 24, 20, block);
    draw(&level.mist, 24, 20, "OOO OOO");
}

static void a_dead_end_is_told_within_seconds_and_only_when_it_is_one(void **state) {
    (void)state;
    lock_exit();
    draw(seeds(), 16, 17, hive);
    start(0);
    play(0, 5 * SECOND);
    assert_int_equal(prospect, PROSPECT_OPEN);
    touch(17, 17);
    play(0, 5 * SECOND);
    assert_int_equal(prospect, PROSPECT_OPEN);
    const struct game holding = game;
    touch(20, 23);
    play(0, 2 * SECOND);
    assert_int_equal(prospect, PROSPECT_DEAD_END);
    game = holding;
    outlook_start(&outlook);
    touch(23, 20);
    play(0, 5 * SECOND);
    assert_true(prospect == PROSPECT_OPEN && alive() == 0);
}

static const char pentadecathlon[] = "..O....O.. OO.OOOO.OO ..O....O..";

static void a_machine_beyond_the_lock_does_not_hide_a_dead_end(void **state) {
    (void)state;
    lock_exit();
    draw(seeds(), 32, 30, pentadecathlon);
    start(0);
    play(0, 15 * SECOND);
    assert_int_equal(prospect, PROSPECT_DEAD_END);
}

static void what_cannot_be_proved_is_doubted_until_there_is_progress(void **state) {
    (void)state;
    lock_exit();
    draw(seeds(), 5, 30, pentadecathlon);
    level.sparks[0] = (struct place){16, 20};
    start(0);
    play(0, OUTLOOK_DOUBT_FRAMES - 1);
    play(PAD_AIM, 30 * SECOND);
    assert_int_equal(prospect, PROSPECT_OPEN);
    play(0, 1);
    assert_int_equal(prospect, PROSPECT_DOUBT);
    assert_true(play(KEY_LEFT, SECOND) & EVENT_SPARK);
    assert_int_equal(prospect, PROSPECT_OPEN);
}

static void an_undone_touch_is_not_counted(void **state) {
    (void)state;
    draw(seeds(), 22, 17, block);
    start(0);
    assert_int_equal(touch(22, 17), EVENT_TAKE);
    assert_int_equal(tap(PAD_TOUCH), EVENT_PLACE);
    assert_true(game.cells_changed == 0 && alive() == 4);
    assert_int_equal(verdict(), VERDICT_HEALS);
    assert_int_equal(tap(PAD_TOUCH), EVENT_TAKE);
    assert_int_equal(game.cells_changed, 1);
}

static void a_rewind_from_a_dead_end_passes_the_sparks_that_came_after_its_cause(void **state) {
    (void)state;
    lock_exit();
    level.sparks[0] = (struct place){16, 20};
    start(1);
    touch(20, 23);
    assert_true(play(KEY_LEFT, SECOND) & EVENT_SPARK);
    play(0, 3 * SECOND);
    assert_int_equal(prospect, PROSPECT_DEAD_END);
    history_rewind(&history, &game, prospect);
    assert_true(game.hand.carried == 1 && game.score == 0);
}

static void a_spark_is_rewound_to_even_when_the_clock_has_stopped(void **state) {
    (void)state;
    level.sparks[0] = (struct place){16, 20};
    start(3);
    game.frames = GAME_FRAMES_MAX;
    assert_true(play(KEY_LEFT, 3 * SECOND) & EVENT_SPARK);
    for (int32_t score = 1; score >= 0; score--) {
        history_rewind(&history, &game, prospect);
        assert_int_equal(game.score, score);
    }
}

static void a_phase_that_ends_as_the_cursor_comes_out_is_rewound_to(void **state) {
    (void)state;
    level.phase_count = 2;
    add_sensor(0, (struct sensor){{16, 16}, 1, 1, SENSOR_SHADE, NO_DOOR, 1, 0});
    start(3);
    play(0, BEAT - 1);
    assert_int_equal(play(PAD_AIM, 1),
                     EVENT_GENERATION | EVENT_AIM | EVENT_SENSOR_ON | EVENT_PHASE_ENDS);
    play(0, OUTLOOK_DOUBT_FRAMES + 4 * SECOND);
    assert_int_equal(prospect, PROSPECT_DOUBT);
    history_rewind(&history, &game, prospect);
    assert_true(game.room.phase == 1 && !game.hand.aiming);
}

int main(void) {
#define TEST(name) cmocka_unit_test_setup(name, clear_level)
    const struct CMUnitTest tests[] = {
        TEST(life_waits_and_nothing_harms_while_the_player_aims),
        TEST(the_cursor_starts_on_a_mark_or_a_cell_to_take_and_never_in_a_wall),
        TEST(a_touch_is_refused_with_its_cause_and_changes_nothing),
        TEST(each_figure_costs_its_cells_and_goes_the_way_that_it_says),
        TEST(the_ghost_names_each_kind_of_move_and_shows_what_life_then_does),
        TEST(the_ghost_is_the_true_future_of_any_move_in_a_soup),
        TEST(a_bud_needs_a_cell_that_life_has_made_and_then_holds_its_door),
        TEST(a_door_needs_all_its_sensors_and_follows_a_plate_and_a_shade),
        TEST(the_ghost_counts_a_sensor_only_if_it_stays_on),
        TEST(a_door_that_shuts_on_the_firefly_lets_it_out),
        TEST(the_ghost_warns_of_a_nest_and_a_rewind_takes_back_its_loss),
        TEST(the_ghost_tells_a_move_that_saves_a_nest_from_one_that_does_not),
        TEST(each_rewind_goes_back_one_move_for_fifteen_moves),
        TEST(a_boss_is_beaten_phase_by_phase_and_not_by_litter),
        TEST(a_dead_end_is_told_within_seconds_and_only_when_it_is_one),
        TEST(a_machine_beyond_the_lock_does_not_hide_a_dead_end),
        TEST(what_cannot_be_proved_is_doubted_until_there_is_progress),
        TEST(an_undone_touch_is_not_counted),
        TEST(a_rewind_from_a_dead_end_passes_the_sparks_that_came_after_its_cause),
        TEST(a_spark_is_rewound_to_even_when_the_clock_has_stopped),
        TEST(a_phase_that_ends_as_the_cursor_comes_out_is_rewound_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
