#include "support.h"

static void every_spelling_reads_as_the_usual_one(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"", "B3/S23"},
        {"Life", "B3/S23"},
        {"LIFE:t30,20", "B3/S23:T30,20"},
        {"b3s23", "B3/S23"},
        {"23/36", "B36/S23"},
        {"S23/B36", "B36/S23"},
        {"s32b63", "B36/S23"},
        {"B2/S", "B2/S"},
        {"/2", "B2/S"},
        {"B2", "B2/S"},
        {"B3/", "B3/S"},
        {"B3/23", "B3/S23"},
        {"B3_S23,", "B3/S23"},
        {"LifeHistory", "B3/S23"},
        {"23/36/2", "B36/S23"},
        {"B/S", "B/S"},
        {"B/S012345678", "B/S012345678"},
        {" B3 / S23 : P 100, 7 ", "B3/S23:P100,7"},
        {"B3/S23:T30", "B3/S23:T30,30"},
        {"B3/S23:T0,0", "B3/S23"},
        {"B12345678/S012345678:P16384,10000", "B12345678/S012345678:P16384,10000"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        glow_rule rule;
        glow_bounds bounds;
        char text[GLOW_RULE_TEXT_BYTES];
        assert_int_equal(glow_rule_parse(cases[i][0], &rule, &bounds), GLOW_OK);
        glow_rule_format(rule, &bounds, text);
        assert_string_equal(text, cases[i][1]);
    }
}

static void bit_n_stands_for_n_neighbours(void **state) {
    (void)state;
    glow_rule rule;
    glow_bounds bounds;
    char text[GLOW_RULE_TEXT_BYTES];
    assert_int_equal(glow_rule_parse("B18/S04:T5,9", &rule, &bounds), GLOW_OK);
    assert_int_equal(rule.birth, 0x102);
    assert_int_equal(rule.survival, 0x011);
    assert_true(bounds.width == 5 && bounds.height == 9 && bounds.torus);
    assert_int_equal(glow_rule_parse("B18/S04:T5,9", &rule, NULL), GLOW_OK);
    glow_rule_format(rule, NULL, text);
    assert_string_equal(text, "B18/S04");
    assert_int_equal(glow_rule_parse("B/S", &rule, &bounds), GLOW_OK);
    assert_memory_equal(&rule, &(glow_rule)GLOW_RULE_EMPTY, sizeof rule);
}

static void assert_refused(const char *texts, glow_status expected) {
    char *list = strdup(texts);
    for (char *text = strtok(list, " "); text != NULL; text = strtok(NULL, " ")) {
        glow_rule rule = {7, 7};
        glow_bounds bounds = {7, 7, false};
        glow_status status = glow_rule_parse(text, &rule, &bounds);
        if (status != expected) {
            fail_msg("%s: %s", text, glow_status_text(status));
        }
        assert_true(rule.birth == 7 && bounds.width == 7);
    }
    free(list);
}

static void other_rules_are_refused_with_their_cause(void **state) {
    (void)state;
    assert_refused("B39/S23 B3/S233 23 B3/B3 S23/S3 B3,S23", GLOW_ERR_RULE);
    assert_refused("B03/S23 23/03 B2n3/S23-q B2/S34H B2/S013V 345/2/4 /2/3 B2/S/C3 LifeSuper "
                   "WireWorld R5,C0,M1,S34..58,B34..45,NM W110",
                   GLOW_ERR_RULE_FAMILY);
    assert_refused("23/3:K20*,14 23/3:T0,20 23/3:T30+5,20 23/3:S30 23/3:C9,9 23/3:P30, 23/3:",
                   GLOW_ERR_GRID_KIND);
    assert_refused("23/3:P16385,1 23/3:T1,99999999999999999999", GLOW_ERR_TOO_LARGE);
}

static void each_status_has_its_own_text(void **state) {
    (void)state;
    for (int a = GLOW_OK; a <= GLOW_ERR_UTF8; a++) {
        for (int b = a + 1; b <= GLOW_ERR_UTF8 + 1; b++) {
            assert_string_not_equal(glow_status_text((glow_status)a),
                                    glow_status_text((glow_status)b));
        }
    }
}

static void the_numbers_of_the_version_spell_its_text(void **state) {
    (void)state;
    char text[32];
    (void)snprintf(text, sizeof text, "%d.%d.%d", GLOW_VERSION_MAJOR, GLOW_VERSION_MINOR,
                   GLOW_VERSION_PATCH);
    assert_string_equal(text, GLOW_VERSION);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_reads_as_the_usual_one),
        cmocka_unit_test(bit_n_stands_for_n_neighbours),
        cmocka_unit_test(other_rules_are_refused_with_their_cause),
        cmocka_unit_test(each_status_has_its_own_text),
        cmocka_unit_test(the_numbers_of_the_version_spell_its_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
