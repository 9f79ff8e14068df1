#include "level_file.h"

#include "source.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const char *const world_names[WORLDS] = {"moss", "crystal", "ember"};

enum { RIM = 2 };

struct reader {
    struct source source;
    struct level *level;
    glow_grid cells, rock;
    int32_t wave, starts, exits;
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

static uint8_t read_choice(const struct source *source, const char *text, const char *const *names,
                           int32_t count, const char *choices) {
    for (int32_t i = 0; i < count; i++) {
        if (strcasecmp(text, names[i]) == 0) {
            return (uint8_t)i;
        }
    }
    source_fail(source, "\"%s\" must be %s", text, choices);
}

static void read_setting(struct reader *reader) {
    static const char *const modes[] = {"story", "endless"};
    const struct source *source = &reader->source;
    struct level *level = reader->level;
    const char *value = source_after_colon(source);
    if (source_is(source, "name")) {
        read_text(source, level->name, LEVEL_NAME_MAX, value);
    } else if (source_is(source, "hint")) {
        read_text(source, level->hint, LEVEL_HINT_MAX, value);
    } else if (source_is(source, "world")) {
        level->world = read_choice(source, value, world_names, WORLDS, "moss, crystal or ember");
    } else if (source_is(source, "mode")) {
        level->endless = read_choice(source, value, modes, 2, "story or endless") != 0;
    } else if (source_is(source, "period")) {
        level->period = (uint8_t)source_number(source, value, LEVEL_PERIOD_MIN, LEVEL_PERIOD_MAX);
    } else if (source_is(source, "wave")) {
        reader->wave = source_number(source, value, 1, 1000);
    } else {
        source_fail(source, "expected name:, hint:, world:, mode:, period:, wave: or map:");
    }
}

static void add_spark(struct reader *reader, struct place at, int32_t waves) {
    struct level *level = reader->level;
    if (level->spark_count == LEVEL_SPARKS_MAX) {
        source_fail(&reader->source, "more than %d sparks", LEVEL_SPARKS_MAX);
    }
    if (waves > 0 && reader->wave == 0) {
        source_fail(&reader->source, "a numbered spark needs a wave: line above the map");
    }
    level->sparks[level->spark_count++] = (struct spark){at, (uint16_t)(waves * reader->wave)};
}

static enum ground read_mark(struct reader *reader, char mark, struct place at) {
    struct level *level = reader->level;
    switch (toupper((unsigned char)mark)) {
    case '#':
        glow_grid_set(&reader->rock, at.x, at.y, true);
        return GROUND_ROCK;
    case '=':
        return GROUND_GRATE;
    case '^':
        return GROUND_THORN;
    case '.':
        break;
    case 'O':
        glow_grid_set(&reader->cells, at.x, at.y, true);
        break;
    case '@':
        level->start = at;
        reader->starts++;
        break;
    case 'X':
        level->exit = at;
        reader->exits++;
        break;
    case '+':
        if (level->ring_count == LEVEL_RINGS_MAX) {
            source_fail(&reader->source, "more than %d rings", LEVEL_RINGS_MAX);
        }
        level->rings[level->ring_count++] = at;
        break;
    default:
        if (mark != '*' && (mark < '1' || mark > '9')) {
            source_fail(&reader->source, "column %d: a map has only # = ^ . O * 1-9 + @ X",
                        at.x + 1);
        }
        add_spark(reader, at, mark == '*' ? 0 : mark - '0');
    }
    return GROUND_AIR;
}

static void read_row(struct reader *reader) {
    const struct source *source = &reader->source;
    struct level *level = reader->level;
    const size_t width = strlen(source->line);
    if (level->height == 0) {
        if (width < LEVEL_WIDTH_MIN || width > LEVEL_WIDTH_MAX) {
            source_fail(source, "the map is %zu wide, and must be %d to %d", width, LEVEL_WIDTH_MIN,
                        LEVEL_WIDTH_MAX);
        }
        level->width = (uint8_t)width;
        glow_grid_init(&reader->cells, level->cells, level->width, LEVEL_HEIGHT_MAX);
        glow_grid_init(&reader->rock, level->rock, level->width, LEVEL_HEIGHT_MAX);
    }
    if (width != level->width) {
        source_fail(source, "this row is %zu wide, but the first is %d", width, level->width);
    }
    if (level->height == LEVEL_HEIGHT_MAX) {
        source_fail(source, "the map has more than %d rows", LEVEL_HEIGHT_MAX);
    }
    for (uint8_t x = 0; x < level->width; x++) {
        const struct place at = {x, level->height};
        level->ground[at.y][x] = (uint8_t)read_mark(reader, source->line[x], at);
    }
    level->height++;
}

static void check_whole(const struct reader *reader) {
    const struct source *source = &reader->source;
    const struct level *level = reader->level;
    if (level->name[0] == '\0' || level->world == WORLDS || level->period == 0) {
        source_fail(source, "a level needs name:, world: and period: lines");
    }
    if (level->height < LEVEL_HEIGHT_MIN) {
        source_fail(source, "a level needs a map: line and then %d rows or more", LEVEL_HEIGHT_MIN);
    }
    if (reader->starts != 1 || level->spark_count == 0) {
        source_fail(source, "the map needs one start (@) and at least one spark (*)");
    }
    if (reader->exits != (level->endless ? 0 : 1)) {
        source_fail(source, "the map needs one exit (X), or none if it is endless");
    }
    for (int32_t y = 0; y < level->height; y++) {
        for (int32_t x = 0; x < level->width; x++) {
            const bool rim =
                x < RIM || y < RIM || x >= level->width - RIM || y >= level->height - RIM;
            if (rim && !level_solid(level, x, y)) {
                source_fail(source,
                            "map row %d, column %d: the outer %d cells must be # or =", y + 1,
                            x + 1, RIM);
            }
        }
    }
}

void level_file_read(struct level *level, const char *path) {
    struct reader reader = {.level = level};
    struct source *source = &reader.source;
    *level = (struct level){.world = WORLDS};
    source_open(source, path, "firefly");
    bool in_map = false;
    while (source_next(source)) {
        if (in_map) {
            read_row(&reader);
        } else if (source_is(source, "map")) {
            in_map = true;
        } else {
            read_setting(&reader);
        }
    }
    check_whole(&reader);
}
