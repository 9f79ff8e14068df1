#include <string.h>

#include "expect.h"
#include "two_parsers.h"

static struct rule parsed(const char *text) {
    struct rule rule;
    struct failure error;
    if (!rule_parse(&rule, text, &error)) {
        fail_msg("%s: %s", text, error.text);
    }
    return rule;
}

TEST(every_spelling_gives_the_usual_one) {
    static const char *const cases[][2] = {
        {"", "B3/S23"},
        {"LIFE", "B3/S23"},
        {"23/3", "B3/S23"},
        {"b3s23", "B3/S23"},
        {"S32/B63", "B36/S23"},
        {"s23b3", "B3/S23"},
        {" B3 / S23 ,", "B3/S23"},
        {"B3_S23", "B3/S23"},
        {"B3/23", "B3/S23"},
        {"B2/S", "B2/S"},
        {"B234", "B234/S"},
        {"/2", "B2/S"},
        {"B/S", "B/S"},
        {"/2/3", "/2/3"},
        {"B2/S/C3", "/2/3"},
        {"B2/S345/G4", "345/2/4"},
        {"B2/S345/4", "345/2/4"},
        {"g4b2s345", "345/2/4"},
        {"23/3/2", "B3/S23"},
        {"2ka/3-j/256", "2ak/3-j/256"},
        {"b2n3s23-q", "B2n3/S23-q"},
        {"23-Q/2N3", "B2n3/S23-q"},
        {"B2ceikn/S1ce", "B2-a/S1"},
        {"lifehistory", "LifeHistory"},
        {"B3/S23History", "LifeHistory"},
        {"B36/S23History", "B36/S23History"},
        {"23/3:t30,20", "B3/S23:T30,20"},
        {"Life:P7", "B3/S23:P7,7"},
        {"B3/S23:T0,0", "B3/S23"},
        {"Life:t20+3,12", "B3/S23:T20+3,12"},
        {"Life:T0,14", "B3/S23:T0,14"},
        {"Life:P14,0", "B3/S23:P14,0"},
        {"Life:k20*,14", "B3/S23:K20*,14"},
        {"Life:C20,14", "B3/S23:C20,14"},
        {"Life:S20", "B3/S23:S20"},
        {"high life", "B36/S23"},
        {"HIGH-LIFE:T30,20", "B36/S23:T30,20"},
        {"Day&Night", "B3678/S34678"},
        {"day_and_night", "B3678/S34678"},
        {"BriansBrain", "/2/3"},
        {"Brian\xE2\x80\x99s brain", "/2/3"},
        {"2 X 2", "B36/S125"},
        {"3-4 Life", "B34/S34"},
        {"LifeWithoutDeath", "B3/S012345678"},
        {"Mazectric", "B3/S1234"},
        {"LifeHistory:T2000000000,1", "LifeHistory:T2000000000,1"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        assert_string_equal(parsed(cases[i][0]).text, cases[i][1]);
        assert_true(parsers_agree(cases[i][0]));
    }
}

TEST(each_name_gives_its_own_rule_and_is_nearest_to_itself) {
    for (const struct rule_name *known = rule_names; known->name != NULL; known++) {
        assert_string_equal(parsed(known->name).text, known->rule);
        size_t edits = 1;
        const struct line name = {.at = known->name, .end = known->name + strlen(known->name)};
        assert_ptr_equal(rule_name_nearest(name, &edits), known);
        assert_int_equal(edits, 0);
    }
}

TEST(what_is_refused_is_named) {
    static const char *const cases[][2] = {
        {"WireWorld", "rule table (WireWorld)"},
        {"HighLfie", "unknown rule (HighLfie): the nearest known name is HighLife"},
        {"star war", "unknown rule (star war): the nearest known name is Star Wars"},
        {"BrainsBrain:T9", "is Brian's Brain"},
        {"Day n Nite", "is Day & Night"},
        {"LifeSuper", "rule table"},
        {"Banks-I:T5,5", "rule table"},
        {"R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"},
        {"5,34,45,34,58", "Larger than Life"},
        {"B2/S34H", "hexagonal"},
        {"B2o/S2m34H", "hexagonal"},
        {"12/2/4V", "von Neumann"},
        {"W110", "Wolfram"},
        {"MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAA"
         "A",
         "MAP rule"},
        {"B013/S23", "B0"},
        {"1/03/4", "B0"},
        {"B39/S23", "9 neighbours"},
        {"B33/S23", "twice"},
        {"B1k/S", "Hensel letter"},
        {"B3/S8c", "Hensel letter"},
        {"B3-/S", "after '-'"},
        {"B3/B3", "invalid rule"},
        {"23", "invalid rule"},
        {"B3/S23/", "invalid rule"},
        {"/2/1", "2 to 256 states"},
        {"/2/257", "2 to 256 states"},
        {"B3/S23:K20*,14*", "only one"},
        {"B3/S23:C0,14", "infinite side"},
        {"B3/S23:S20,14", "a sphere is square"},
        {"B3/S23:T20+1,14-2", "only one"},
        {"B3/S23:T20x14", "invalid grid"},
        {"B3/S23:", "invalid grid"},
        {"B3/S23:T2000000001,5", "grid too large"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        struct rule rule;
        struct failure error;
        assert_false(rule_parse(&rule, cases[i][0], &error));
        expect_words(&error, cases[i][1]);
        assert_true(parsers_agree(cases[i][0]));
    }
}

TEST(a_life_like_table_and_its_masks_count_neighbours) {
    for (unsigned count = 1; count <= 8; count++) {
        const char text[] = {'B', (char)('0' + count), '/', 'S', (char)('0' + count - 1), '\0'};
        const struct rule rule = parsed(text);
        assert_true(rule.life_like);
        assert_int_equal(rule.masks.birth, 1U << count);
        assert_int_equal(rule.masks.survival, 1U << (count - 1));
        /* A survivor and its neighbours are as many as a birth's parents. */
        for (unsigned cells = 0; cells < RULE_NEIGHBOURHOODS; cells++) {
            assert_int_equal(rule.next[cells], (unsigned)__builtin_popcount(cells) == count);
        }
    }
}

TEST(letters_make_a_rule_not_life_like) {
    assert_false(parsed("B3/S23-q").life_like);
    assert_false(parsed("B2n3/S23").life_like);
    assert_true(parsed("B1ce/S").life_like);
}

TEST(the_empty_rule_is_not_a_default) {
    assert_int_not_equal(parsed("B/S").masks.birth, 0);
}

TEST(the_longest_rule_keeps_its_bounds) {
    const char *text = "01c2ace3aceij4aceijkn5aceij6ace7c8/1c2ace3aceij4aceijkn5aceij6ace7c8/256"
                       ":T2000000000,2000000000";
    assert_string_equal(parsed(text).text, text);
}

TEST(the_library_gives_the_same_answer_for_any_five_words) {
    static const char *const words[] = {"",  "B", "s", "/", "_", "0",    "2",       "36",
                                        "9", "g", "C", ",", " ", "Life", "History", ":T5"};
    enum { WORDS = sizeof words / sizeof words[0], BITS = 4, LENGTH = 5 };
    _Static_assert(WORDS == 1 << BITS, "each number picks other words");
    for (unsigned choice = 0; choice < 1U << (BITS * LENGTH); choice++) {
        char text[LENGTH * sizeof "History"];
        size_t length = 0;
        for (unsigned i = 0; i < LENGTH; i++) {
            const char *word = words[(choice >> (BITS * i)) % WORDS];
            memcpy(text + length, word, strlen(word) + 1);
            length += strlen(word);
        }
        if (!parsers_agree(text)) {
            fail_msg("the parsers differ on '%s'", text);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_spelling_gives_the_usual_one),
        cmocka_unit_test(each_name_gives_its_own_rule_and_is_nearest_to_itself),
        cmocka_unit_test(what_is_refused_is_named),
        cmocka_unit_test(a_life_like_table_and_its_masks_count_neighbours),
        cmocka_unit_test(letters_make_a_rule_not_life_like),
        cmocka_unit_test(the_empty_rule_is_not_a_default),
        cmocka_unit_test(the_longest_rule_keeps_its_bounds),
        cmocka_unit_test(the_library_gives_the_same_answer_for_any_five_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
