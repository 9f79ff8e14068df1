#include "expect.h"

#include <string.h>

static bool try_text(struct pattern *pattern, const char *text, const char *rule,
                     struct failure *error) {
    struct rule chosen;
    assert_true(rule == NULL || rule_parse(&chosen, rule, error));
    const struct pattern_options options = {.rule = rule == NULL ? NULL : &chosen};
    return pattern_read(pattern, text, strlen(text), &options, error);
}

struct pattern read_text(const char *text, const char *rule) {
    struct pattern pattern;
    struct failure error;
    if (!try_text(&pattern, text, rule, &error)) {
        fail_msg("%s\nwas refused: %s", text, error.text);
    }
    return pattern;
}

void expect_cells_under(const char *rule, const char *text, const char *picture) {
    struct pattern pattern = read_text(text, rule);
    char found[512] = "";
    const int64_t stride = pattern.box.width + 1;
    assert_in_range(stride * pattern.box.height, 0, sizeof found);
    for (int64_t i = 0; i + 1 < stride * pattern.box.height; i++) {
        found[i] = i % stride == pattern.box.width ? '/' : '.';
    }
    int64_t population = 0;
    for (size_t i = 0; i < pattern.run_count; i++) {
        const struct pattern_run run = pattern.runs[i];
        memset(found + (run.y - pattern.box.y) * stride + (run.x - pattern.box.x),
               'A' + run.state - 1, run.length);
    }
    for (const char *cell = picture; *cell != '\0'; cell++) {
        population += *cell != '.' && *cell != '/';
    }
    if (strcmp(found, picture) != 0) {
        fail_msg("%s\nwas read as %s, not as %s", text, found, picture);
    }
    assert_int_equal(pattern.population, population);
    pattern_free(&pattern);
}

void expect_cells(const char *text, const char *picture) {
    expect_cells_under(NULL, text, picture);
}

void expect_rule_under(const char *rule, const char *text, const char *spelling) {
    struct pattern pattern = read_text(text, rule);
    assert_string_equal(pattern.rule.text, spelling);
    pattern_free(&pattern);
}

void expect_corner_under(const char *rule, const char *text, int64_t x, int64_t y) {
    struct pattern pattern = read_text(text, rule);
    assert_int_equal(pattern.box.x, x);
    assert_int_equal(pattern.box.y, y);
    pattern_free(&pattern);
}

void expect_warning(const char *text, const char *words) {
    struct pattern pattern = read_text(text, NULL);
    if (words == NULL ? pattern.warning[0] != '\0' : strstr(pattern.warning, words) == NULL) {
        fail_msg("%s\nhas the warning \"%s\"", text, pattern.warning);
    }
    pattern_free(&pattern);
}

void expect_words(const struct failure *error, const char *words) {
    if (strstr(error->text, words) == NULL) {
        fail_msg("\"%s\" lacks \"%s\"", error->text, words);
    }
}

void expect_refusal_under(const char *rule, const char *text, const char *words) {
    struct pattern pattern;
    struct failure error;
    if (try_text(&pattern, text, rule, &error)) {
        fail_msg("%s\nwas read, under %s", text, pattern.rule.text);
    }
    expect_words(&error, words);
}

void expect_refusal(const char *text, const char *words) {
    expect_refusal_under(NULL, text, words);
}

void expect_bytes_refused(const void *bytes, size_t size, const char *words) {
    struct pattern pattern;
    struct failure error;
    assert_false(pattern_unpack(&pattern, bytes, size, NULL, &error));
    expect_words(&error, words);
}
