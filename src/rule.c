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

static bool scan_rule(const char **text, glow_rule *rule) {
    if (at_rule_end(text) || glow_scan_word(text, "life")) {
        *rule = (glow_rule)GLOW_RULE_LIFE;
        return true;
    }
    bool birth_first = glow_scan_word(text, "b");
    bool lettered = birth_first || glow_scan_word(text, "s");
    uint16_t first = scan_counts(text);
    bool divided = glow_scan_word(text, "/");
    if (lettered) {
        divided = glow_scan_word(text, birth_first ? "s" : "b");
    }
    uint16_t second = scan_counts(text);
    rule->birth = birth_first ? first : second;
    rule->survival = birth_first ? second : first;
    return divided && ((first | second) & MISSPELT) == 0;
}

/* Other families have more letters than B and S, or a third part. */
static glow_status diagnose(const char *text) {
    int slashes = 0;
    for (; !at_rule_end(&text); text++) {
        int c = to_lower(*text);
        slashes += c == '/';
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
    const char *rest = text;
    glow_rule found;
    if (!scan_rule(&rest, &found) || !at_rule_end(&rest)) {
        return diagnose(text);
    }
    if ((found.birth & 1U) != 0) {
        return GLOW_ERR_RULE_FAMILY;
    }
    glow_status status = parse_bounds(glow_scan_word(&rest, ":") ? rest : "p0", bounds);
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
