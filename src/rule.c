/* Life-like rules and their bounds, to and from text. */
#include "glow_private/ascii.h"

enum { NEIGHBOURS = 8, MISSPELT = 1 << 9 };

/* Takes a list of neighbour counts. A 9 sets MISSPELT, and so does a digit that comes twice. */
static uint16_t scan_counts(const char **text) {
    uint32_t counts = 0;
    for (; is_digit(glow_scan_peek(text)); ++*text) {
        uint32_t bit = 1U << (**text - '0');
        counts |= (counts & bit) != 0 ? (uint32_t)MISSPELT : bit;
    }
    return (uint16_t)counts;
}

static bool at_rule_end(const char **text) {
    int next = glow_scan_peek(text);
    return next == '\0' || next == ':';
}

/* Takes either of two characters and returns it; 0 if neither is next. */
static int scan_either(const char **text, int one, int other) {
    const int next = glow_scan_peek(text);
    *text += next == one || next == other;
    return next == one || next == other ? next : 0;
}

/* With no labels, survival is first. One label is enough to tell the order. */
static bool scan_halves(const char **text, glow_rule *rule) {
    const int first_label = scan_either(text, 'b', 's');
    const uint16_t first = scan_counts(text);
    const bool divided = scan_either(text, '/', '_');
    const int second_label = scan_either(text, 'b', 's');
    const uint16_t second = scan_counts(text);
    const bool birth_first = first_label == 'b' || second_label == 's';
    *rule = birth_first ? (glow_rule){first, second} : (glow_rule){second, first};
    return (first_label ? first_label != second_label : divided) &&
           ((first | second) & MISSPELT) == 0;
}

/* A Generations rule with two states is Life-like. */
static bool scan_two_states(const char **text) {
    while (glow_scan_word(text, "0")) {
    }
    return scan_counts(text) == 1U << 2;
}

static bool scan_rule(const char **text, glow_rule *rule) {
    *rule = (glow_rule)GLOW_RULE_LIFE;
    if (at_rule_end(text) || glow_scan_word(text, "life")) {
        return true;
    }
    if (glow_scan_word(text, "g")) {
        return scan_two_states(text) && scan_halves(text, rule);
    }
    const bool read = scan_halves(text, rule);
    if (!scan_either(text, '/', '_')) {
        return read;
    }
    scan_either(text, 'c', 'g');
    return read && scan_two_states(text);
}

/* Other families have more letters than B and S, or a third part. */
static glow_status diagnose(const char *text) {
    int slashes = 0;
    for (; !at_rule_end(&text); text++) {
        int c = to_lower(*text);
        slashes += c == '/' || c == '_';
        if (slashes > 1 || (is_letter(c) && c != 'b' && c != 's')) {
            return GLOW_ERR_RULE_FAMILY;
        }
    }
    return GLOW_ERR_RULE;
}

static glow_status parse_bounds(const char *text, glow_bounds *bounds) {
    bool torus = glow_scan_word(&text, "t");
    if (!torus && !glow_scan_word(&text, "p")) {
        return GLOW_ERR_GRID_KIND;
    }
    int32_t width = glow_scan_number(&text);
    int32_t height = glow_scan_word(&text, ",") ? glow_scan_number(&text) : width;
    glow_scan_word(&text, ",");
    if (glow_scan_peek(&text) != '\0' || width < 0 || height < 0 || (width == 0) != (height == 0)) {
        return GLOW_ERR_GRID_KIND;
    }
    if (width > GLOW_GRID_MAX || height > GLOW_GRID_MAX) {
        return GLOW_ERR_TOO_LARGE;
    }
    bounds->width = width;
    bounds->height = height;
    bounds->torus = torus && width != 0;
    return GLOW_OK;
}

glow_status glow_rule_parse(const char *text, glow_rule *rule, glow_bounds *bounds) {
    GLOW_NEED_OR(text && rule, GLOW_ERR_ARGUMENT);
    const char *rest = text;
    glow_rule found;
    const bool read = scan_rule(&rest, &found);
    glow_scan_word(&rest, "history");
    glow_scan_word(&rest, ","); /* some programs end a header with one */
    if (!read || !at_rule_end(&rest)) {
        return diagnose(text);
    }
    if ((found.birth & 1U) != 0) {
        return GLOW_ERR_RULE_FAMILY;
    }
    glow_bounds unwanted;
    glow_status status =
        parse_bounds(glow_scan_word(&rest, ":") ? rest : "p0", bounds ? bounds : &unwanted);
    if (status == GLOW_OK) {
        *rule = (found.birth | found.survival) != 0 ? found : (glow_rule)GLOW_RULE_EMPTY;
    }
    return status;
}

static char *put_counts(char *text, char letter, uint32_t counts) {
    *text++ = letter;
    for (int n = 0; n <= NEIGHBOURS; n++) {
        if (((counts >> n) & 1U) != 0) {
            *text++ = (char)('0' + n);
        }
    }
    return text;
}

/* A side has at most five digits. Subtracting spares small chips a division routine. */
static char *put_side(char *text, char before, int32_t side) {
    static const int16_t powers[] = {10000, 1000, 100, 10, 1};
    *text++ = before;
    int32_t rest = side < GLOW_GRID_MAX ? side : GLOW_GRID_MAX;
    for (size_t i = 0; i < sizeof powers / sizeof powers[0]; i++) {
        for (*text = '0'; rest >= powers[i]; rest -= powers[i]) {
            ++*text;
        }
        text += side >= powers[i] || powers[i] == 1;
    }
    return text;
}

void glow_rule_format(glow_rule rule, const glow_bounds *bounds, char text[GLOW_RULE_TEXT_BYTES]) {
    GLOW_NEED(text);
    char *end = put_counts(text, 'B', rule.birth);
    *end++ = '/';
    end = put_counts(end, 'S', rule.survival);
    if (bounds != NULL && bounds->width != 0) {
        *end++ = ':';
        end = put_side(end, bounds->torus ? 'T' : 'P', bounds->width);
        end = put_side(end, ',', bounds->height);
    }
    *end = '\0';
}
