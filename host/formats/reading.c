#include "reading.h"

#include "phrase.h"

/* In LifeHistory, odd states are alive and this one kills its neighbours. */
enum { HISTORY_BOUNDARY = 6, HISTORY_STATES = 7 };

void reading_point_at(struct reading *reading, const struct line *line) {
    reading->line = line->number;
    reading->column = line_column(line);
}

void reading_make_warning(struct reading *reading) {
    struct phrase warning = phrase_in(reading->pattern->warning, PATTERN_WARNING_BYTES);
    phrase_add(&warning, warning.length != 0 ? "; " : "");
    phrase_add(&warning, reading->failure->text);
    reading->failure->text[0] = '\0';
}

/* ---- The rule ------------------------------------------------------------------------------ */

void reading_set_bounds(struct reading *reading, struct bounds bounds) {
    const struct rule *chosen = reading->chosen_rule;
    reading->own_bounds = bounds;
    if (chosen == NULL || !bounds_exist(&chosen->bounds)) {
        rule_set_bounds(&reading->pattern->rule, bounds);
    }
}

bool reading_set_rule(struct reading *reading, const char *text) {
    const struct rule *chosen = reading->chosen_rule;
    struct rule *rule = &reading->pattern->rule;
    struct failure cause;
    const bool known = rule_parse(rule, text, &cause);
    if (!known && chosen == NULL) {
        return REFUSE(reading, "%s; --rule can replace it", cause.text);
    }
    reading->has_rule = chosen != NULL || *text != '\0';
    const struct rule *written = chosen != NULL && (!known || *text == '\0') ? chosen : rule;
    reading->history = written->history;
    reading->own_states = written->history ? HISTORY_STATES : written->states;
    if (!known) {
        reading->own_states = RULE_STATES_MAX;
    }
    struct bounds bounds;
    if (!bounds_parse(&bounds, text, &cause) && chosen != NULL && !bounds_exist(&chosen->bounds)) {
        return REFUSE(reading, "%s", cause.text);
    }
    if (chosen != NULL) {
        *rule = *chosen;
    }
    reading_set_bounds(reading, bounds);
    return true;
}

bool reading_set_rule_line(struct reading *reading, struct line line) {
    char text[2 * RULE_TEXT_BYTES] = ""; /* a line that is cut here is too long to be read */
    if (!line_is_done(&line)) {
        struct phrase phrase = phrase_in(text, sizeof text);
        phrase_add_bytes(&phrase, line.at, (size_t)(line.end - line.at));
        reading_mark(reading, &line);
    }
    return reading_set_rule(reading, text);
}

static bool take_rule_tag(struct line *line, enum pattern_format format) {
    if (line_take_word(line, "#rule")) {
        (void)(line_take(line, ":") || line_take(line, "="));
        return true;
    }
    if (line_take(line, "!")) {
        return line_take(line, "rule") && (line_take(line, ":") || line_take(line, "="));
    }
    if (format == PATTERN_PLAINTEXT || format == PATTERN_APGCODE) {
        return line_take_word(line, "#r"); /* these have no such tag, so "#Remark" is a comment */
    }
    return format != PATTERN_RLE && line_take(line, "#r"); /* in RLE, the library reads it */
}

bool reading_find_rule(struct reading *reading) {
    static const char normal[] = "Life";
    struct line rule = {0};
    for (struct line line = lines_of(reading->text, reading->size); line_next(&line);) {
        if (line_peek(&line) != '#' && line_peek(&line) != '!') {
            continue;
        }
        if (take_rule_tag(&line, reading->pattern->format)) {
            rule = line;
        } else if (line_take_word(&line, "#n") && line_is_done(&line)) {
            rule = (struct line){.start = normal, .at = normal, .end = normal + sizeof normal - 1};
        }
    }
    return reading_set_rule_line(reading, rule);
}

/* ---- Cells --------------------------------------------------------------------------------- */

bool reading_map_state(struct reading *reading, int64_t *state) {
    if (reading->history && *state == HISTORY_BOUNDARY) {
        return REFUSE(reading, "unsupported state: LifeHistory's state 6, which kills neighbours");
    }
    if (reading->history && *state < HISTORY_STATES) {
        *state %= 2;
    }
    const struct rule *rule = &reading->pattern->rule;
    return *state < rule->states ||
           REFUSE(reading, "the rule %s has no state %lld", rule->text, (long long)*state);
}

static bool measure(struct reading *reading, struct region box, int64_t population) {
    struct pattern *pattern = reading->pattern;
    pattern->population += population;
    if (pattern->population > reading->population_max) {
        reading->too_large = true;
        return REFUSE(reading, "population too large: the limit is %lld cells",
                      (long long)reading->population_max);
    }
    const int64_t most = PATTERN_COORDINATE_MAX;
    if (box.x < -most || box.y < -most || box.x + box.width - 1 > most ||
        box.y + box.height - 1 > most) {
        return REFUSE(reading, "coordinate too large: the limit is %lld either side of 0",
                      PATTERN_COORDINATE_MAX);
    }
    pattern->box = region_join(pattern->box, box);
    return true;
}

bool reading_measure(struct reading *reading, struct region box, int64_t population) {
    reading->pattern->run_count += (size_t)population;
    return measure(reading, box, population);
}

static void store(struct pattern *pattern, struct pattern_run run) {
    if (pattern->run_count > 0) {
        struct pattern_run *last = &pattern->runs[pattern->run_count - 1];
        if (last->y == run.y && last->x + last->length == run.x && last->state == run.state) {
            last->length += run.length;
            return;
        }
    }
    pattern->runs[pattern->run_count++] = run;
}

void reading_add_envelope(struct reading *reading, int64_t x, int64_t y, int64_t length) {
    struct pattern *pattern = reading->pattern;
    if (pattern->rule.history && (reading->envelope_cells += length) <= PATTERN_ENVELOPE_MAX) {
        if (reading->storing) {
            pattern->envelope[pattern->envelope_count] = (struct pattern_run){
                x + reading->shift_x, y + reading->shift_y, (uint32_t)length, 1};
        }
        pattern->envelope_count++;
    }
}

bool reading_add(struct reading *reading, int64_t x, int64_t y, int64_t length, int64_t state) {
    if (state == 0) {
        return true;
    }
    if (!reading->storing) {
        reading->pattern->run_count++;
        return measure(reading, (struct region){x, y, length, 1}, length);
    }
    store(reading->pattern, (struct pattern_run){x + reading->shift_x, y + reading->shift_y,
                                                 (uint32_t)length, (uint8_t)state});
    return true;
}
