/* firefly-solve LEVEL PLAN: prints a recording that follows the plan and wins the level unhurt, and
 * reports on it; or fails, and shows the cave as it then is. docs/firefly-levels.md has the steps.
 */
#include "leeway.h"
#include "level_file.h"
#include "pilot.h"
#include "tools/finish.h"

#include <stdlib.h>
#include <strings.h>

enum { WAIT_MAX = 400 /* generations */ };

static struct pilot pilot;

static char symbol_at(const struct game *game, int32_t x, int32_t y) {
    const struct level *level = game_level(game);
    const struct place fly = body_cell(&game->fly.body);
    const bool misty = cells_has(&level->mist, x, y);
    if (x == fly.x && y == fly.y) {
        return '@';
    }
    if (cells_has(life_now(&game->room.life), x, y)) {
        return misty ? '%' : 'O';
    }
    if (cells_has(&level->bounds, x, y)) {
        return cells_has(&level->rock, x, y) ? '#' : '=';
    }
    if (cells_has(&game->room.walls, x, y)) {
        return '|';
    }
    if (cells_has(&level->thorns, x, y)) {
        return '^';
    }
    return misty ? '~' : '.';
}

static void show(const struct game *game) {
    const struct level *level = game_level(game);
    const struct room *room = &game->room;
    fprintf(stderr, "phase %d, generation %u, %d in hand, sensors on: ", room->phase + 1,
            room->life.generation, game->hand.carried);
    for (int32_t i = 0; i < room_phase(room)->sensor_count; i++) {
        fputc((room->sensors_on >> i) & 1 ? 'y' : 'n', stderr);
    }
    for (int32_t y = -1; y < level->height; y++) {
        fprintf(stderr, y < 0 ? "\n   " : "\n%2d ", y);
        for (int32_t x = 0; x < level->width; x++) {
            fputc(y < 0 ? '0' + x % 10 : symbol_at(game, x, y), stderr);
        }
    }
    fputc('\n', stderr);
}

static void require(bool done, const struct source *source, const char *cause) {
    if (!done) {
        show(&pilot.game);
        source_fail(source, "%s", pilot.game.room.spoilt ? "a nest is spoilt" : cause);
    }
}

static int32_t read_tool(const struct source *source, const char *name, const char *way) {
    static const char *const ways[] = {"nw", "n", "ne", "w", "", "e", "sw", "s", "se"};
    for (int32_t tool = 0; tool < TOOLS; tool++) {
        const struct figure *figure = &tools[tool];
        if (strcasecmp(*name == '\0' ? "cell" : name, figure->name) == 0 &&
            strcasecmp(way, ways[3 * figure->way[1] + figure->way[0] + 4]) == 0) {
            return tool;
        }
    }
    source_fail(source,
                "expected block, glider and ne, se, sw or nw, or spaceship and n, e, s or w");
}

static void touch(const struct source *source, const struct words *words, enum touch wanted) {
    static const char *const causes[] = {[TOUCH_TAKE] = "a cell is there",
                                         [TOUCH_PLACE] = "no cell is there",
                                         [TOUCH_FULL] = "the hand is full",
                                         [TOUCH_EMPTY] = "the hand has too few cells",
                                         [TOUCH_FAR] = "it is beyond reach, or in or behind a wall",
                                         [TOUCH_MIST] = "it is in mist",
                                         [TOUCH_CROWDED] = "the firefly or a cell is in the way",
                                         [TOUCH_BARREN] = "the next phase has not begun"};
    const struct game *game = &pilot.game;
    const struct place at = level_file_place(source, words->at);
    require(pilot_aim(&pilot, at, read_tool(source, words->at[2], words->at[3])), source,
            "the cursor does not go that far, or the level has no such tool");
    const enum touch offered = hand_touch(&game->hand, &game->fly, &game->room);
    require(wanted != TOUCH_TAKE || cells_has(life_now(&game->room.life), at.x, at.y), source,
            causes[TOUCH_PLACE]);
    require(offered == wanted, source, causes[offered]);
    pilot_touch(&pilot);
}

/* Until one of these events, with these doors open. */
static int32_t generations_until(const struct source *source, uint32_t events, uint32_t doors) {
    struct room room = pilot.game.room;
    int32_t generations = 0;
    bool comes = doors != 0 && (room.doors_open & doors) != 0;
    for (; !comes && generations < WAIT_MAX; generations++) {
        comes = (room_advance(&room) & events) != 0 && (room.doors_open & doors) == doors;
    }
    require(comes, source, "that does not come");
    return generations;
}

static void wait(const struct source *source, const struct words *words) {
    const struct room *room = &pilot.game.room;
    int32_t generations;
    int32_t cycle = 0;
    if (strcasecmp(words->at[0], "door") == 0) {
        generations = generations_until(source, EVENT_DOOR_OPENS,
                                        1U << level_file_door(source, words->at[1]));
    } else if (strcasecmp(words->at[0], "sensor") == 0) {
        generations = generations_until(source, EVENT_SENSOR_ON, 0);
    } else if (strcasecmp(words->at[0], "phase") == 0) {
        generations = generations_until(source, EVENT_PHASE_BEGINS, 0);
    } else if (strcasecmp(words->at[1], "of") == 0) {
        cycle = source_number(source, words->at[2], 1, WAIT_MAX);
        const int32_t first = (int32_t)room->life.generation + 1;
        generations = source_number(source, words->at[0], 0, cycle - 1);
        generations = 1 + (generations + cycle - first % cycle) % cycle;
    } else {
        generations = source_number(source, words->at[0], 1, WAIT_MAX);
    }
    require(pilot_wait(&pilot, generations, cycle), source, "found no safe way to wait here");
}

static void follow(const struct source *source) {
    struct words words;
    source_words(source, &words);
    if (source_is(source, "fly")) {
        const struct goal goal = {level_file_place(source, words.at),
                                  .reach = CELL * GLOW_SUBPX / 2};
        require(pilot_fly(&pilot, &goal), source, "found no safe way there");
    } else if (source_is(source, "take") || source_is(source, "place")) {
        touch(source, &words, source_is(source, "take") ? TOUCH_TAKE : TOUCH_PLACE);
    } else if (source_is(source, "wait")) {
        wait(source, &words);
    } else if (source_is(source, "show")) {
        show(&pilot.game);
    } else {
        source_fail(source, "expected fly:, take:, place:, wait: or show:");
    }
}

static void report(const struct level *level) {
    static struct leeway leeways[LEEWAY_MOVES_MAX];
    const struct recording *recording = &pilot.recording;
    const int32_t moves = leeway_measure(leeways, level, recording);
    for (const struct leeway *move = leeways; move < leeways + moves; move++) {
        fprintf(stderr, "the move at %d %d works in %d places and at %d moments%s. \"%s\"\n",
                move->at.x, move->at.y, move->places, move->moments,
                leeway_ways(move) < LEEWAY_WAYS_LEAST ? ", which is too few" : "",
                verdict_texts[move->verdict]);
    }
    fprintf(stderr, "%s: won in %.1f s, %.1f s of it waiting, with %d cells changed\n", level->name,
            recording->frames / 60.0, recording_idle_frames(recording) / 60.0,
            pilot.game.cells_changed);
}

int main(int argc, char **argv) {
    static struct level level;
    struct source plan;
    if (argc != 3) {
        fputs("usage: firefly-solve LEVEL PLAN > RECORDING\n", stderr);
        return 2;
    }
    level_file_read(&level, argv[1]);
    game_start(&pilot.game, &level, 0);
    source_open(&plan, argv[2], "plan", "1");
    while (source_next(&plan)) {
        follow(&plan);
    }
    require(pilot_finish(&pilot), &plan, "found no safe way on to the sparks and the exit");
    require(pilot.game.hurts == 0, &plan, "the firefly is hurt");
    report(&level);
    recording_write(&pilot.recording, stdout);
    return finish_printing(EXIT_SUCCESS);
}
