#include "rule_names.h"

#include <string.h>

enum { NAME_BYTES = 24 };

static const char life[] = "B3/S23";

const struct rule_name rule_names[] = {
    {"Life", life},
    {"Conway", life},
    {"Conway's Life", life},
    {"Conway's Game of Life", life},
    {"Game of Life", life},
    {"HighLife", "B36/S23"},
    {"Day & Night", "B3678/S34678"},
    {"Day and Night", "B3678/S34678"},
    {"Seeds", "B2/S"},
    {"2x2", "B36/S125"},
    {"34 Life", "B34/S34"},
    {"Amoeba", "B357/S1358"},
    {"Anneal", "B4678/S35678"},
    {"Coral", "B3/S45678"},
    {"Diamoeba", "B35678/S5678"},
    {"DryLife", "B37/S23"},
    {"EightLife", "B3/S238"},
    {"Flock", "B3/S12"},
    {"Gnarl", "B1/S1"},
    {"HoneyLife", "B38/S238"},
    {"Life without Death", "B3/S012345678"},
    {"Live Free or Die", "B2/S0"},
    {"LongLife", "B345/S5"},
    {"Maze", "B3/S12345"},
    {"Mazectric", "B3/S1234"},
    {"Morley", "B368/S245"},
    {"Move", "B368/S245"},
    {"Pedestrian Life", "B38/S23"},
    {"Replicator", "B1357/S1357"},
    {"Serviettes", "B234/S"},
    {"tlife", "B3/S2-i34q"},
    {"Just Friends", "B2-a/S12"},
    {"Brian's Brain", "/2/3"},
    {"Star Wars", "345/2/4"},
    {"Frogs", "12/34/3"},
    {NULL, NULL},
};

/* Moves to the next letter or digit and gives it in lower case; -1 if there is none. */
static int next_character(struct line *line) {
    while (!line_is_done(line) && !is_alphanumeric(*line->at)) {
        line->at++;
    }
    return to_lower(line_peek(line));
}

static bool take_name(struct line *line, const char *name) {
    for (; *name != '\0'; name++) {
        if (is_alphanumeric(*name)) {
            if (next_character(line) != to_lower(*name)) {
                return false;
            }
            line->at++;
        }
    }
    return !is_alphanumeric(line_peek(line));
}

const struct rule_name *rule_name_find(struct line line) {
    for (const struct rule_name *known = rule_names; known->name != NULL; known++) {
        struct line rest = line;
        if (take_name(&rest, known->name) && next_character(&rest) < 0) {
            return known;
        }
    }
    return NULL;
}

/* Levenshtein's distance, in letters and digits. costs[i] is that of the line so far from the
 * name's first i. */
static size_t edits_between(struct line line, const char *name) {
    int letters[NAME_BYTES];
    size_t costs[NAME_BYTES] = {0};
    size_t length = 0;
    for (; *name != '\0'; name++) {
        if (is_alphanumeric(*name)) {
            letters[length++] = to_lower(*name);
            costs[length] = length;
        }
    }
    for (int c = 0; (c = next_character(&line)) >= 0; line.at++) {
        size_t diagonal = costs[0];
        size_t cost = ++costs[0];
        for (size_t i = 0; i < length; i++) {
            const size_t changed = diagonal + (c != letters[i]);
            diagonal = costs[i + 1];
            const size_t added = (cost < diagonal ? cost : diagonal) + 1;
            cost = changed < added ? changed : added;
            costs[i + 1] = cost;
        }
    }
    return costs[length];
}

const struct rule_name *rule_name_nearest(struct line line, size_t *edits) {
    const struct rule_name *nearest = rule_names;
    *edits = SIZE_MAX;
    for (const struct rule_name *known = rule_names; known->name != NULL; known++) {
        const size_t count = edits_between(line, known->name);
        if (count < *edits) {
            *edits = count;
            nearest = known;
        }
    }
    return nearest;
}

/* As B36/S23, b2n3s23 and B3/S23:T9 do, but not Life itself. */
static bool starts_as_other_rule(struct line line) {
    struct line rest = line;
    if (take_name(&rest, life)) {
        return line_peek(&rest) == '-' || (line_take(&rest, ":t") && is_digit(line_peek(&rest)));
    }
    if (!line_take(&line, "b") || !is_digit(line_peek(&line))) {
        return false;
    }
    while (is_alphanumeric(line_peek(&line)) && to_lower(*line.at) != 's') {
        line.at++;
    }
    return line_take(&line, "s") || line_take(&line, "/s") || line_take(&line, "-");
}

bool rule_is_mentioned(struct line line) {
    const int first = line_peek(&line);
    for (const struct rule_name *known = rule_names; known->name != NULL; known++) {
        if (to_lower(first) != to_lower(*known->name) || known->rule == life) {
            continue;
        }
        /* "seeds", "a long life" and "a 2x2 block" are only words, but "highlife" is not. */
        struct line rest = line;
        if (take_name(&rest, known->name) &&
            (first != to_lower(first) ||
             (rest.at == line.at + strlen(known->name) && memcmp(rest.at - 3, "ife", 3) == 0))) {
            return true;
        }
    }
    return starts_as_other_rule(line) || (line_take(&line, "rule") && line_take(&line, "="));
}
