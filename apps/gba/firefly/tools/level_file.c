#include "level_file.h"

#include "../logic/figure.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const char *const world_names[WORLDS] = {"moss", "crystal", "tide", "ember"};

enum { RIM = 2, RELEASED_WORLDS = 3, RELEASED_LEVELS = 6 };
enum mode { MODE_STORY, MODE_ENDLESS, MODE_SCENE, MODES };

struct reader {
    struct source source;
    struct level *level;
    struct phase *phase;
    char ground[CELLS_HEIGHT][CELLS_WIDTH]; /* the first map, without its cells and marks */
    int32_t mode, rows, starts, exits;
    bool in_map;
};

static void read_text(const struct source *source, char *to, size_t most, const char *text) {
    for (const char *c = text; *c != '\0'; c++) {
        if (*c < ' ' || *c > 'z' || strchr("\"\\", *c) != NULL) {
            source_fail(source, "the game's font has only plain letters, digits and punctuation");
        }
    }
    if (strlen(text) > most) {
        source_fail(source, "\"%s\" is longer than %zu characters", text, most);
    }
    memcpy(to, text, strlen(text) + 1);
}

struct place level_file_place(const struct source *source, const char *const *words) {
    const int32_t x = source_number(source, words[0], 0, CELLS_WIDTH - 1);
    return (struct place){(uint8_t)x,
                          (uint8_t)source_number(source, words[1], 0, CELLS_HEIGHT - 1)};
}

uint8_t level_file_door(const struct source *source, const char *word) {
    static const char *const letters[LEVEL_DOORS] = {"A", "B", "C", "D", "E", "F"};
    return (uint8_t)source_choice(source, word, letters, LEVEL_DOORS, "a door, from A to F");
}

/* "X Y", then as needed "WIDTH HEIGHT", "for GENERATIONS" and "door LETTER". */
static void read_sensor(struct reader *reader, enum sensor_kind kind) {
    const struct source *source = &reader->source;
    struct words words;
    source_words(source, &words);
    if (reader->phase->sensor_count == PHASE_SENSORS_MAX) {
        source_fail(source, "more than %d sensors", PHASE_SENSORS_MAX);
    }
    struct sensor *sensor = &reader->phase->sensors[reader->phase->sensor_count++];
    *sensor =
        (struct sensor){level_file_place(source, words.at), 1, 1, (uint8_t)kind, NO_DOOR, 1, 0};
    for (int32_t i = 2; i < words.count; i += 2) {
        const char *value = words.at[i + 1];
        if (strcasecmp(words.at[i], "for") == 0) {
            sensor->wait = (uint8_t)source_number(source, value, 1, 100);
        } else if (strcasecmp(words.at[i], "door") == 0 && kind != SENSOR_NEST) {
            sensor->door = level_file_door(source, value);
        } else if (i == 2 && isdigit((unsigned char)*words.at[i])) {
            sensor->width =
                (uint8_t)source_number(source, words.at[i], 1, CELLS_WIDTH - sensor->at.x);
            sensor->height = (uint8_t)source_number(source, value, 1, CELLS_HEIGHT - sensor->at.y);
        } else {
            source_fail(source, "\"%s\" must be \"for\" or, except in a nest, \"door\"",
                        words.at[i]);
        }
    }
}

static uint16_t read_tools(const struct source *source) {
    struct words words;
    uint32_t chosen = 0;
    source_words(source, &words);
    for (int32_t i = 0; i < words.count; i++) {
        uint32_t named = 0;
        for (int32_t tool = TOOL_BLOCK; tool < TOOLS; tool++) {
            named |= (uint32_t)(strcasecmp(words.at[i], tools[tool].name) == 0) << tool;
        }
        if (named == 0) {
            source_fail(source, "\"%s\" must be block, glider or spaceship", words.at[i]);
        }
        chosen |= named;
    }
    return (uint16_t)chosen;
}

static int8_t read_released_level(const struct source *source, const char *text) {
    if (strlen(text) != 3 || text[0] < '1' || text[0] > '0' + RELEASED_WORLDS || text[1] != '-' ||
        text[2] < '1' || text[2] > '0' + RELEASED_LEVELS) {
        source_fail(source, "\"%s\" must be a level of the first edition, from 1-1 to 3-6", text);
    }
    return (int8_t)((text[0] - '1') * WORLD_LEVELS_MAX + text[2] - '1');
}

static bool read_phase_setting(struct reader *reader) {
    static const char *const kinds[SENSOR_KINDS] = {"bud", "plate", "shade", "heart", "nest"};
    const struct source *source = &reader->source;
    const char *value = source_after_colon(source);
    for (enum sensor_kind kind = 0; kind < SENSOR_KINDS; kind++) {
        if (source_is(source, kinds[kind])) {
            read_sensor(reader, kind);
            return true;
        }
    }
    if (source_is(source, "hint")) {
        read_text(source, reader->phase->hint, LEVEL_HINT_MAX, value);
    } else if (source_is(source, "carry")) {
        reader->phase->carry = (uint8_t)source_number(source, value, 0, LEVEL_HAND_MAX);
    } else {
        return false;
    }
    return true;
}

static void read_level_setting(struct reader *reader) {
    static const char *const modes[MODES] = {"story", "endless", "scene"};
    const struct source *source = &reader->source;
    struct level *level = reader->level;
    const char *value = source_after_colon(source);
    if (source_is(source, "name")) {
        read_text(source, level->name, LEVEL_NAME_MAX, value);
    } else if (source_is(source, "id")) {
        level->id = (uint8_t)source_number(source, value, 1, LEVEL_ID_MAX);
    } else if (source_is(source, "replaces")) {
        level->replaces = read_released_level(source, value);
    } else if (source_is(source, "world")) {
        level->world = (uint8_t)source_choice(source, value, world_names, WORLDS,
                                              "moss, crystal, tide or ember");
    } else if (source_is(source, "mode")) {
        reader->mode = source_choice(source, value, modes, MODES, "story, endless or scene");
    } else if (source_is(source, "beats")) {
        level->beats = (uint8_t)source_number(source, value, 1, 4);
    } else if (source_is(source, "par")) {
        /* The last frame on which the clock shows just that many seconds. */
        const int32_t tenths = 10 * source_number(source, value, 1, 599);
        level->par_frames = (uint16_t)((((tenths + 1) << 16) - 1) / TENTHS_A_FRAME_Q16);
    } else if (source_is(source, "fewest")) {
        level->fewest_cells = (uint8_t)source_number(source, value, 0, 99);
    } else if (source_is(source, "hand")) {
        level->hand = (uint8_t)source_number(source, value, 1, LEVEL_HAND_MAX);
    } else if (source_is(source, "tools")) {
        level->tools = read_tools(source);
    } else {
        source_fail(source, "this is no line of a level: docs/firefly-levels.md lists them");
    }
}

static void add_place(const struct source *source, struct place *list, uint8_t *count, int32_t most,
                      struct place at, const char *what) {
    if (*count == most) {
        source_fail(source, "more than %d %s", most, what);
    }
    list[(*count)++] = at;
}

static void read_ground(struct reader *reader, int symbol, struct place at) {
    const struct source *source = &reader->source;
    struct level *level = reader->level;
    if (symbol == '#' || symbol == '=') {
        cells_flip(&level->bounds, at.x, at.y);
    } else if (symbol == '^') {
        cells_flip(&level->thorns, at.x, at.y);
    } else if (symbol >= 'A' && symbol < 'A' + LEVEL_DOORS) {
        cells_flip(&level->doors[symbol - 'A'], at.x, at.y);
    } else if (symbol == '@') {
        level->start = at;
        reader->starts++;
    } else if (symbol == 'X') {
        level->exit = at;
        reader->exits++;
    } else if (symbol == '*') {
        add_place(source, level->sparks, &level->spark_count, LEVEL_SPARKS_MAX, at, "sparks");
    } else if (symbol != '.' && symbol != '~') {
        source_fail(source, "column %d: a map has only . # = ^ ~ O %% A-F * + @ X", at.x);
    }
    if (symbol == '#') {
        cells_flip(&level->rock, at.x, at.y);
    }
    if (symbol == '~' ||
        (strchr("^*@X", symbol) != NULL && cells_has(&level->mist, at.x - 1, at.y))) {
        cells_flip(&level->mist, at.x, at.y);
    }
}

static void add_mark(const struct source *source, struct level *level, struct place at) {
    int32_t index = 0;
    while (index < level->mark_count && memcmp(&level->marks[index], &at, sizeof at) != 0) {
        index++;
    }
    if (index == level->mark_count) {
        add_place(source, level->marks, &level->mark_count, LEVEL_MARKS_MAX, at, "marks");
    }
    level->mark_phases[index] |= (uint8_t)(1U << level->phase_count);
}

static void read_symbol(struct reader *reader, int symbol, struct place at) {
    char *ground = &reader->ground[at.y][at.x];
    if (symbol == 'O' || symbol == '%') {
        cells_flip(&reader->phase->seeds, at.x, at.y);
        symbol = symbol == 'O' ? '.' : '~';
    } else if (symbol == '+') {
        add_mark(&reader->source, reader->level, at);
        symbol = '.';
    }
    if (reader->phase == reader->level->phases) {
        *ground = (char)symbol;
        read_ground(reader, symbol, at);
    } else if (symbol != *ground) {
        source_fail(&reader->source,
                    "column %d: a later map may differ only in its cells and marks", at.x);
    }
}

static void read_row(struct reader *reader) {
    const struct source *source = &reader->source;
    struct level *level = reader->level;
    const size_t width = strlen(source->line);
    if (level->width == 0) {
        if (width < LEVEL_WIDTH_MIN || width > CELLS_WIDTH) {
            source_fail(source, "the map is %zu wide, and must be %d to %d", width, LEVEL_WIDTH_MIN,
                        CELLS_WIDTH);
        }
        level->width = (uint8_t)width;
    }
    if (width != level->width) {
        source_fail(source, "this row is %zu wide, but the first is %d", width, level->width);
    }
    if (reader->rows == CELLS_HEIGHT) {
        source_fail(source, "the map has more than %d rows", CELLS_HEIGHT);
    }
    for (uint8_t x = 0; x < level->width; x++) {
        read_symbol(reader, toupper((unsigned char)source->line[x]),
                    (struct place){x, (uint8_t)reader->rows});
    }
    reader->rows++;
}

static void end_phase(struct reader *reader) {
    const struct source *source = &reader->source;
    struct level *level = reader->level;
    const struct phase *phase = reader->phase;
    if (reader->rows < LEVEL_HEIGHT_MIN) {
        source_fail(source, "a level needs a map: line and then %d rows or more", LEVEL_HEIGHT_MIN);
    }
    if (level->height != 0 && reader->rows != level->height) {
        source_fail(source, "this map has %d rows, but the first has %d", reader->rows,
                    level->height);
    }
    level->height = (uint8_t)reader->rows;
    for (const struct sensor *at = phase->sensors; at < phase->sensors + phase->sensor_count;
         at++) {
        if (at->at.x + at->width > level->width || at->at.y + at->height > level->height) {
            source_fail(source, "the sensor at %d %d goes off the map", at->at.x, at->at.y);
        }
    }
    if (phase->carry > level->hand) {
        source_fail(source, "carry: is more than hand:");
    }
    level->phase_count++;
    reader->phase++;
    reader->rows = 0;
    reader->in_map = false;
}

static void read_line(struct reader *reader) {
    const struct source *source = &reader->source;
    if (source_is(source, "phase")) {
        end_phase(reader);
        if (reader->level->phase_count == LEVEL_PHASES_MAX) {
            source_fail(source, "more than %d phases", LEVEL_PHASES_MAX);
        }
    } else if (source_is(source, "map")) {
        reader->in_map = true;
    } else if (reader->in_map && strchr(source->line, ':') == NULL) {
        read_row(reader);
    } else if (!read_phase_setting(reader)) {
        read_level_setting(reader);
    }
}

/* Holds the rim solid, and makes rock of all beyond it. */
static void close_in(const struct source *source, struct level *level) {
    for (int32_t i = 0; i < CELLS_WIDTH * CELLS_HEIGHT; i++) {
        const int32_t x = i % CELLS_WIDTH;
        const int32_t y = i / CELLS_WIDTH;
        const bool rim = x < RIM || y < RIM || x >= level->width - RIM || y >= level->height - RIM;
        if (x >= level->width || y >= level->height) {
            cells_flip(&level->rock, x, y);
            cells_flip(&level->bounds, x, y);
        } else if (rim && !cells_has(&level->bounds, x, y)) {
            source_fail(source, "at %d %d: the outer %d cells of the map must be # or =", x, y,
                        RIM);
        }
    }
}

static void check_doors(const struct source *source, const struct level *level) {
    uint32_t worked = 0;
    for (int32_t i = 0; i < level->phase_count * PHASE_SENSORS_MAX; i++) {
        const struct sensor *sensor =
            &level->phases[i / PHASE_SENSORS_MAX].sensors[i % PHASE_SENSORS_MAX];
        worked |= (uint32_t)(sensor->width > 0) << sensor->door;
    }
    for (int32_t door = 0; door < LEVEL_DOORS; door++) {
        const glow_grid grid = cells_grid(&level->doors[door]);
        if ((glow_grid_population(&grid) > 0) != ((worked >> door) & 1)) {
            source_fail(source, "door %c needs both a place on the map and a sensor", 'A' + door);
        }
    }
}

static void time_heart(const struct source *source, const struct level *level, const cells *seeds,
                       struct sensor *heart) {
    cells generations[2] = {*seeds};
    for (; heart->swing < heart->wait; heart->swing++) {
        cells *next = &generations[1 - heart->swing % 2];
        cells_step(next, &generations[heart->swing % 2], &level->rock, level->width, level->height);
        if (!sensor_covers(heart, seeds, next)) {
            return;
        }
    }
    source_fail(source, "the machine in the heart at %d %d does not come round within its wait",
                heart->at.x, heart->at.y);
}

static void time_hearts(const struct source *source, struct level *level) {
    for (struct phase *phase = level->phases; phase < level->phases + level->phase_count; phase++) {
        for (int32_t i = 0; i < phase->sensor_count; i++) {
            if (phase->sensors[i].kind == SENSOR_HEART) {
                time_heart(source, level, &phase->seeds, &phase->sensors[i]);
            }
        }
    }
}

static void check_whole(const struct reader *reader) {
    const struct source *source = &reader->source;
    const struct level *level = reader->level;
    if (level->name[0] == '\0' || level->world == WORLDS) {
        source_fail(source, "a level needs name: and world: lines");
    }
    if (reader->mode == MODE_STORY && (level->id == 0 || level->par_frames == 0)) {
        source_fail(source, "a level of the story needs id: and par: lines");
    }
    if (reader->mode != MODE_SCENE && reader->starts != 1) {
        source_fail(source, "the map needs one start (@)");
    }
    if (reader->mode != MODE_SCENE && reader->exits != (level->endless ? 0 : 1)) {
        source_fail(source, "the map needs one exit (X), or none if it is endless");
    }
    check_doors(source, level);
}

void level_file_read(struct level *level, const char *path) {
    struct reader reader = {.level = level, .phase = level->phases};
    memset(level, 0, sizeof *level);
    level->world = WORLDS;
    level->replaces = REPLACES_NONE;
    level->beats = level->hand = 1;
    source_open(&reader.source, path, "firefly", "2");
    while (source_next(&reader.source)) {
        read_line(&reader);
    }
    end_phase(&reader);
    level->endless = reader.mode == MODE_ENDLESS;
    check_whole(&reader);
    close_in(&reader.source, level);
    time_hearts(&reader.source, level);
}
