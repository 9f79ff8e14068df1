/* Rules and their bounds, to and from text. */
#include "rule.h"

#include <stdio.h>
#include <string.h>

#include "hensel.h"
#include "lines.h"
#include "phrase.h"
#include "rule_names.h"

enum { QUOTE_BYTES = 64, LETTERS_PER_SLIP = 4 };

struct parser {
    struct line line; /* the part before any ':', with no blanks */
    struct hensel_set birth, survival;
    int64_t states;
    bool history;
    char quote[QUOTE_BYTES]; /* the start of the text, for messages */
    const char *fault;       /* what is misspelt */
};

static struct line line_over(const char *start, const char *end) {
    return (struct line){.start = start, .at = start, .end = end};
}

/* ---- Reading ------------------------------------------------------------------------------- */

static bool misspelt(struct parser *parser, const char *fault) {
    parser->fault = fault;
    return false;
}

/* Takes what follows a count: nothing, or letters such as "ak" or "-ak". */
static bool take_letters(struct parser *parser, int count, uint16_t *chosen) {
    struct line *line = &parser->line;
    const bool negated = line_take(line, "-");
    const char *letters = hensel_letters(count);
    unsigned bits = 0;
    for (; !line_is_done(line) && strchr(hensel_letters(4), to_lower(*line->at)); line->at++) {
        const char *letter = strchr(letters, to_lower(*line->at));
        if (letter == NULL) {
            return misspelt(parser, "a Hensel letter that its count does not have");
        }
        bits |= 1U << (letter - letters);
    }
    if (negated && bits == 0) {
        return misspelt(parser, "no Hensel letter after '-'");
    }
    *chosen = (uint16_t)(negated || bits == 0 ? hensel_all(count) & ~bits : bits);
    return true;
}

static bool take_counts(struct parser *parser, struct hensel_set *set) {
    unsigned seen = 0;
    while (is_digit(line_peek(&parser->line))) {
        const int count = *parser->line.at++ - '0';
        if (count >= HENSEL_COUNTS) {
            return misspelt(parser, "9 neighbours, where a cell has 8");
        }
        if ((seen >> count & 1) != 0) {
            return misspelt(parser, "a count of neighbours comes twice");
        }
        seen |= 1U << count;
        if (!take_letters(parser, count, &set->letters[count])) {
            return false;
        }
    }
    return true;
}

static bool take_divider(struct line *line) {
    return line_take(line, "/") || line_take(line, "_");
}

/* Takes 'b' or 's' and returns it; 0 if neither is next. */
static int take_label(struct line *line) {
    const int label = to_lower(line_peek(line));
    if (label != 'b' && label != 's') {
        return 0;
    }
    line->at++;
    return label;
}

/* With no labels, survival is first. One label is enough to tell the order. */
static bool take_halves(struct parser *parser) {
    struct hensel_set first = {{0}};
    struct hensel_set second = {{0}};
    const int first_label = take_label(&parser->line);
    if (!take_counts(parser, &first)) {
        return false;
    }
    const bool divided = take_divider(&parser->line);
    const int second_label = take_label(&parser->line);
    if (!take_counts(parser, &second)) {
        return false;
    }
    const bool birth_first = first_label == 'b' || second_label == 's';
    parser->birth = birth_first ? first : second;
    parser->survival = birth_first ? second : first;
    return first_label != 0 ? first_label != second_label : divided;
}

static bool take_transitions(struct parser *parser) {
    struct line *line = &parser->line;
    if (line_is_done(line) || line_take(line, "life")) {
        parser->birth.letters[3] = parser->survival.letters[3] = hensel_all(3);
        parser->survival.letters[2] = hensel_all(2);
        return true;
    }
    if (line_take(line, "g")) { /* Catagolue's g4b2s345 */
        return line_take_count(line, &parser->states) && take_halves(parser);
    }
    if (!take_halves(parser)) {
        return false;
    }
    if (!take_divider(line)) {
        return true;
    }
    (void)(line_take(line, "c") || line_take(line, "g"));
    return line_take_count(line, &parser->states);
}

static bool take_rule(struct parser *parser) {
    if (!take_transitions(parser)) {
        return false;
    }
    if (parser->states < 2 || parser->states > RULE_STATES_MAX) {
        return misspelt(parser, "Generations has 2 to 256 states");
    }
    parser->history = parser->states == 2 && line_take(&parser->line, "history");
    return line_is_done(&parser->line);
}

/* ---- Naming what is refused ---------------------------------------------------------------- */

static bool starts_with_numbered(struct line line, const char *letter) {
    return line_take(&line, letter) && is_digit(line_peek(&line));
}

/* Whether it starts as B3/S23, B/S2, 23/3 and /2/3 do, and not as a name. */
static bool starts_as_counts(struct line line) {
    (void)(line_take(&line, "g") || take_label(&line) != 0);
    return !is_letter(line_peek(&line));
}

static const char rule_table[] = "rule table";

/* The family of a rule that could not be read; NULL if it is one of ours, misspelt. */
static const char *family_of(struct line line) {
    const size_t length = (size_t)(line.end - line.at);
    if (starts_with_numbered(line, "r") ||
        (is_digit(line_peek(&line)) && memchr(line.at, ',', length) != NULL &&
         memchr(line.at, '/', length) == NULL)) {
        return "Larger than Life";
    }
    if (starts_with_numbered(line, "w")) {
        return "one-dimensional Wolfram rule";
    }
    if (!starts_as_counts(line)) {
        return length > 8 && line_take(&line, "map") ? "MAP rule" : rule_table;
    }
    switch (to_lower(line.end[-1])) {
    case 'h':
        return "hexagonal neighbourhood";
    case 'v':
        return "von Neumann neighbourhood";
    case 'l':
        return "triangular neighbourhood";
    default:
        return memchr(line.at, '|', length) != NULL ? "alternating rules" : NULL;
    }
}

static bool refuse_rule(const struct parser *parser, struct failure *failure) {
    const struct line line = line_over(parser->line.start, parser->line.end);
    const char *family = family_of(line);
    if (family == rule_table) { /* which any name may be */
        size_t edits = 0;
        const char *nearest = rule_name_nearest(line, &edits)->name;
        const bool slip = edits * LETTERS_PER_SLIP <= (size_t)(line.end - line.at);
        return fail(failure, "%s (%s): the nearest known name is %s",
                    slip ? "unknown rule" : "unsupported rule family: rule table", parser->quote,
                    nearest);
    }
    if (family != NULL) {
        return fail(failure, "unsupported rule family: %s (%s)", family, parser->quote);
    }
    return fail(failure, "invalid rule: %s (%s)", parser->fault, parser->quote);
}

/* ---- Bounds -------------------------------------------------------------------------------- */

void rule_set_bounds(struct rule *rule, struct bounds bounds) {
    rule->bounds = bounds;
    const size_t length = strcspn(rule->text, ":");
    bounds_spell(&bounds, rule->text + length, sizeof rule->text - length);
}

/* ---- Writing ------------------------------------------------------------------------------- */

/* Letters are negated where that is shorter. */
static void spell_letters(struct phrase *text, int count, unsigned chosen) {
    const char *letters = hensel_letters(count);
    const bool negated = __builtin_popcount(chosen) > (int)(strlen(letters) + 1) / 2;
    phrase_add(text, negated ? "-" : "");
    for (int i = 0; letters[i] != '\0'; i++) {
        if (((chosen >> i & 1) != 0) != negated) {
            phrase_add_char(text, letters[i]);
        }
    }
}

static void spell_counts(struct phrase *text, const char *before, const struct hensel_set *set) {
    phrase_add(text, before);
    for (int count = 0; count < HENSEL_COUNTS; count++) {
        if (set->letters[count] != 0) {
            phrase_add_char(text, (char)('0' + count));
            if (set->letters[count] != hensel_all(count)) {
                spell_letters(text, count, set->letters[count]);
            }
        }
    }
}

static void spell(struct rule *rule, const struct parser *parser) {
    struct phrase text = phrase_in(rule->text, sizeof rule->text);
    const glow_rule life = GLOW_RULE_LIFE;
    if (rule->states > 2) {
        spell_counts(&text, "", &parser->survival);
        spell_counts(&text, "/", &parser->birth);
        phrase_add_char(&text, '/');
        (void)snprintf(text.text + text.length, text.capacity - text.length, "%d", rule->states);
    } else if (rule->history && rule->life_like && rule->masks.birth == life.birth &&
               rule->masks.survival == life.survival) {
        phrase_add(&text, "Life");
    } else {
        spell_counts(&text, "B", &parser->birth);
        spell_counts(&text, "/S", &parser->survival);
    }
    phrase_add(&text, rule->history ? "History" : "");
}

/* Returns whether whole counts say all that the set does. */
static bool as_mask(const struct hensel_set *set, uint16_t *mask) {
    bool whole = true;
    for (int count = 0; count < HENSEL_COUNTS; count++) {
        if (set->letters[count] != 0) {
            *mask |= (uint16_t)(1U << count);
            whole &= set->letters[count] == hensel_all(count);
        }
    }
    return whole;
}

static void build(struct rule *rule, const struct parser *parser) {
    *rule = (struct rule){.states = (int32_t)parser->states, .history = parser->history};
    hensel_mark(&parser->birth, 0, rule->next);
    hensel_mark(&parser->survival, RULE_CENTRE, rule->next);
    glow_rule masks = {0};
    rule->life_like =
        as_mask(&parser->birth, &masks.birth) && as_mask(&parser->survival, &masks.survival);
    if (rule->life_like) {
        rule->masks = (masks.birth | masks.survival) != 0 ? masks : (glow_rule)GLOW_RULE_EMPTY;
    }
    spell(rule, parser);
}

bool rule_parse(struct rule *rule, const char *text, struct failure *failure) {
    struct parser parser = {.states = 2, .fault = "expected one like B3/S23"};
    struct phrase quote = phrase_in(parser.quote, sizeof parser.quote);
    phrase_add(&quote, text);

    char packed[RULE_TEXT_BYTES] = "";
    size_t length = 0;
    for (const char *c = text; *c != '\0' && *c != ':'; c++) {
        if (length == sizeof packed) {
            return fail(failure, "invalid rule: too long (%s...)", parser.quote);
        }
        packed[length] = *c;
        length += *c != ' ' && *c != '\t';
    }
    /* Some programs end the header with a comma. */
    length -= length > 1 && packed[length - 1] == ',';
    parser.line = line_over(packed, packed + length);
    const struct rule_name *named = rule_name_find(parser.line);
    if (named != NULL) {
        parser.line = line_over(named->rule, named->rule + strlen(named->rule));
    }
    if (!take_rule(&parser)) {
        return refuse_rule(&parser, failure);
    }
    if (parser.birth.letters[0] != 0) {
        return fail(failure, "unsupported rule family: B0, where empty space is born (%s)",
                    parser.quote);
    }
    struct bounds bounds;
    if (!bounds_parse(&bounds, text, failure)) {
        return false;
    }
    build(rule, &parser);
    rule_set_bounds(rule, bounds);
    return true;
}
