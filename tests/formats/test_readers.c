#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "expect.h"

/* One glider in each format, under HighLife. */
static const struct {
    enum pattern_format format;
    const char *text;
} gliders[] = {
    {PATTERN_RLE, "#C x\nx = 3, y = 3, rule = B36/S23\nbo$2bo$\n3o!\n"},
    {PATTERN_RLE, "#Rule B36/S23\nbo$2bo$3o!\n"},
    {PATTERN_PLAINTEXT, "!Rule: 23/36\n.O\n..O\nOOO\n"},
    {PATTERN_LIFE_105, "#Life 1.05\n#R 23/36\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n"},
    {PATTERN_LIFE_105, "#R 23/36\n#P\n.*\n\n..*\n***\n"},
    {PATTERN_LIFE_106, "#Life 1.06\n#R B36/S23\n0 -1\n1 0\n-1 1\n0 1\n1 1\n"},
    {PATTERN_LIFE_106, "#R B36/S23\n0,-1\n+1, 0\n-1\t1\n0 1\n1 1\n"},
    {PATTERN_MACROCELL, "[M2] (golly 3.3)\n#R B36/S23\n.*$..*$***$\n4 0 0 0 1\n"},
    {PATTERN_MCELL, "#MCell 4.20\n#GAME Life\n#RULE 23/36\n#L .A$2.A$3\n#L A\n"},
    {PATTERN_APGCODE, "xq4_456/b36s23\n"},
};

struct habit {
    const char *start, *indent, *line_end, *finish;
    int (*letter)(int);
};

static void retype(char *to, const char *text, const struct habit *habit) {
    to += sprintf(to, "%s%s", habit->start, habit->indent);
    for (; text[1] != '\0'; text++) {
        if (*text == '\n') {
            to += sprintf(to, "%s%s", habit->line_end, habit->indent);
        } else {
            /* In MCell, the case of a cell's letter has a meaning. */
            *to++ = (char)(habit->letter == NULL || *text == 'A' ? *text : habit->letter(*text));
        }
    }
    (void)sprintf(to, "%s", habit->finish);
}

TEST(every_format_reads_the_same_however_it_was_saved) {
    static const struct habit habits[] = {
        {"", "", "\n", "", NULL},
        {"\xEF\xBB\xBF", "", "\r\n", "\r\n\x1A", NULL},
        {"", "", "\r", "\r", toupper},
        {"", "", "\r\r\n", "\r\r\n", tolower},
        {"\n \n", "    ", " \t\n", "\n\n\n", NULL},
        {"", "\t", "\n", "\n", NULL},
        {"", "\xC2\xA0 ", "\xC2\xA0\n", "\n", NULL},
    };
    for (size_t i = 0; i < sizeof gliders / sizeof gliders[0]; i++) {
        for (size_t j = 0; j < sizeof habits / sizeof habits[0]; j++) {
            char text[256];
            retype(text, gliders[i].text, &habits[j]);
            struct pattern pattern = read_text(text, NULL);
            assert_int_equal(pattern.format, gliders[i].format);
            assert_string_equal(pattern.rule.text, "B36/S23");
            pattern_free(&pattern);
            expect_cells(text, GLIDER);
        }
    }
}

TEST(a_callers_rule_replaces_the_files_in_every_format) {
    for (size_t i = 0; i < sizeof gliders / sizeof gliders[0]; i++) {
        expect_rule_under("/2/3:T9,8", gliders[i].text, "/2/3:T9,8");
        expect_corner_under("/2/3:T9,8", gliders[i].text, -1, -1);
    }
}

TEST(a_file_keeps_its_bounds_unless_the_caller_names_some) {
    const char *text = "#CXRLE Pos=-4,1\nx=2,y=1,rule=B3/S23:P9,9\n2o!";
    expect_rule_under("B2/S", text, "B2/S:P9,9");
    expect_rule_under("B2/S:T20,20", text, "B2/S:T20,20");
    expect_corner_under("B2/S:T20,20", text, -4, 1);
    expect_refusal_under("B2/S:T6,6", text, "outside the grid");
}

TEST(an_infinite_side_holds_any_length) {
    expect_corner_under(NULL, "x=30,y=3,rule=Life:T0,9\n30o!", -15, -1);
    expect_corner_under(NULL, "x=30,y=10,rule=Life:T0,9\n30o!", 0, -4);
    expect_corner_under(NULL, "x=3,y=30,rule=Life:P9,0\n3o!", -1, -15);
    expect_corner_under("Life:P0,1", "30o!", -15, 0);
    expect_refusal_under("Life:P29,0", "30o!", "outside the grid");
}

TEST(cells_beyond_their_own_grid_are_left_out_with_a_warning) {
    static const char *const cases[][3] = {
        {"x=6,y=3,rule=Life:T4,2\nb5o$o$o!", ".AAA/A...", "3 of 7 cells are outside the grid"},
        {"x=6,y=3,rule=Life:T0,2\n6o$o$o!", "AAAAAA/A.....", "1 of 8"},
        {"#CXRLE Pos=-3,0\nx=6,y=1,rule=Life:K4*,4\n6o!", "AAA", "3 of 6"},
        {"#CXRLE Pos=9,9\nx=1,y=1,rule=Life:S4\no!", "", "1 of 1"},
        {"#Life 1.06\n#R Life:P4,0\n1 9\n2 9\n2 9\n", "A", "1 of 2"},
        {"!Rule: Life:C3,3\nOO.OO\n", "A.A", "2 of 4"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        expect_cells(cases[i][0], cases[i][1]);
        expect_warning(cases[i][0], cases[i][2]);
    }
    expect_cells_under("HighLife", cases[0][0], cases[0][1]);
    expect_warning("x=4,y=1,rule=Life:T4,1\n4o!", NULL);
}

TEST(what_looks_cut_off_is_read_with_a_warning) {
    expect_cells("x = 3, y = 3\nbo$2bo$", "A./.A");
    expect_warning("x = 3, y = 3\nbo$2bo$", "cut off: it has 2 of 3 rows, and no '!'");
    expect_warning("x = 3, y = 3\nbo$2bo\nSent from my phone", "2 of 3 rows");
    expect_warning("xq4_6f", "cut off: its period is not 4");
    expect_warning("xp2_33", "its period is not 2");
    expect_warning("xs4_3", "cut off: its population is not 4");
    expect_warning("xs4_0", "its population is not 4");
    expect_warning("xp2_7/b3s2-i34q", "under this rule");
    static const char *const whole[] = {"x = 3, y = 3\nbo$2bo$3o",
                                        "x = 3, y = 9\n3o!",
                                        "xs4_33",
                                        "xp2_7",
                                        "xq4_6frc",
                                        "xp15_4r4z4r4",
                                        "xp30_w33z8kqrqk8zzzx33",
                                        "xq4_153/b3s23:T9,9"};
    for (size_t i = 0; i < sizeof whole / sizeof whole[0]; i++) {
        expect_warning(whole[i], NULL);
    }
}

TEST(a_caller_can_replace_what_would_be_refused) {
    expect_cells_under("Life", "x=2,y=1,rule=Custom\n2o!", "AA");
    expect_refusal_under("Life", "x=2,y=1,rule=WireWorld\nAC!", "no state 3");
    expect_refusal("x=2,y=1,rule=HighLif\n2o!", "HighLife; --rule can replace it");
    expect_refusal_under("Life", "x=2,y=1,rule=B3/S23:Q9,9\n2o!", "invalid grid");
    expect_cells_under("Life:T9,9", "x=2,y=1,rule=B3/S23:Q9,9\n2o!", "AA");
}

TEST(states_are_read_under_the_rule_that_they_were_written_in) {
    expect_cells("x=3,y=1,rule=/2/30\nApA.B!", "AY.B");
    expect_cells("x=5,y=1,rule=LifeHistory\nABCDE!", "A.A.A");
    expect_cells_under("B36/S23", "x=5,y=1,rule=LifeHistory\nABCDE!", "A.A.A");
    expect_cells_under("/2/3", "x=2,y=1\nAB!", "AB");
    expect_cells_under("/2/3", "x=3,y=1,rule=Life\nOBO!", "A.A");
    expect_cells("[M2]\n#R 345/2/4\n1 1 2 0 3\n2 1 0 0 0\n", "AB/.C");
    expect_cells("[M2]\n#R LifeHistory\n1 1 2 0 3\n2 1 0 0 0\n", "A./.A");
    expect_cells("#MCell\n#GAME Generations\n#RULE /2/30\n#L Ba\n#L A\n", "BY");
    expect_cells("#MCell\n#GAME Life\n#RULE 23/3\n#CCOLORS 9\n#L ABH\n", "AAA");
    expect_refusal("x=2,y=1,rule=/2/3\nAC!", "line 2, column 2: the rule /2/3 has no state 3");
    expect_refusal("x=2,y=1,rule=LifeHistory\nAF!", "line 2, column 2: unsupported state");
    expect_refusal("[M2]\n#R LifeHistory\n1 1 6 0 0\n", "state 6");
    expect_refusal_under("Life", "x=2,y=1,rule=/2/3\nAB!", "no state 2");
}

TEST(no_format_runs_an_unsupported_rule_as_life) {
    expect_refusal("#r WireWorld\n3o$!", "rule table");
    expect_refusal("!Rule: B2/S34H\nOO\n", "line 1, column 8: unsupported rule family: hexagonal");
    expect_refusal("#Life 1.05\n#P\n**\n#R 1/03\n", "B0");
    expect_refusal("#Life 1.06\n#R Foo\n0 0\n", "rule table");
    expect_refusal("[M2]\n#RJvN29\n1 1 0 0 0\n", "rule table (JvN29)");
    expect_refusal("#MCell\n#GAME Cyclic CA\n#RULE 2/3\n#L A\n", "MCell's Cyclic CA");
    expect_refusal("#MCell\n#GAME Generations\n#L A\n", "needs a #RULE");
    expect_refusal("#MCell\n#GAME Rules table\n#GOLLY WireWorld\n#L A\n", "(WireWorld)");
    expect_refusal("xq4_153/r2b3t4s2t3", "Larger than Life");
}

TEST(a_picture_keeps_its_empty_rows_and_may_use_blanks_for_dead_cells) {
    expect_cells("!\nO\n\n\n.o*X\n", "A.../..../..../.AAA");
    expect_cells(" O\n  O\nOOO\n", GLIDER);
    expect_cells(".O.\n    ..O\n    OOO\n", GLIDER);
    expect_refusal(".O.\n. . O\n", "line 2, column 2");
}

TEST(a_cell_that_is_named_twice_counts_once) {
    expect_cells("#Life 1.06\n1 0\n0 0\n1 0\n3 0\n", "AA.A");
    expect_cells("#Life 1.05\n#P 0 0\n***\n#P 1 0\n*.**\n#P 0 0\n**\n", "AAAAA");
}

TEST(an_apgcode_has_three_kinds_of_gap) {
    expect_cells("xs4_1w1x1y11", "A..A...A.....A");
    expect_cells("xs3_1yz1", "A.......................................A");
    expect_cells("xs2_gz1", "A/A");
}

TEST(a_pattern_may_have_no_cells) {
    expect_cells("x = 0, y = 0, rule = B3/S23\n!", "");
    expect_cells("[M2]\n#R B3/S23\n", "");
    expect_cells("#Life 1.06\n", "");
    expect_cells("xs0_0", "");
}

TEST(a_fault_is_given_with_its_line_and_column) {
    static const char *const cases[][2] = {
        {"x=3,y=3\r\nbo$\r\n2b?o!", "line 3, column 3"},
        {"!a\r.O\r.O?", "line 3, column 3"},
        {"#Life 1.05\n#P 3\n*", "line 2, column 5"},
        {"#Life 1.06\n1 2\n3 4.5\n", "line 3, column 4"},
        {"[M2]\n.........*$\n", "line 2, column 9"},
        {"[M2]\n*$\n4 1 2 0 0\n", "line 3, column 5: node 2 is used before"},
        {"[M2]\n*$\n5 1 0 0 0\n", "line 3, column 3: node 1 is the wrong size"},
        {"[M2]\n*$\n4 1 0\n", "line 3, column 6"},
        {"[M2]\n*$\n4 1 0 0 0\n.*$\n", "truncated"},
        {"#MCell\n#L 2A3", "line 2, column 6: truncated"},
        {"#MCell\n#L 2A?", "line 2, column 6"},
        {"#MCell\n#BOARD 0x5\n", "line 2"},
        {"xq4_15?3", "line 1, column 7"},
        {"xq4_15y", "truncated"},
        {"xq1_3_c", "more than two states"},
        {"yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "only xs, xp and xq"},
        {"!a\n.\033[31mO\n", "line 2, column 2: a terminal's escape code"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        expect_refusal(cases[i][0], cases[i][1]);
    }
}

TEST(what_is_no_pattern_is_named) {
    expect_refusal(" \r\n", "empty file");
    expect_refusal("#C only words\n", "no cells");
    expect_refusal("Dear diary", "not a pattern");
    expect_refusal("<!DOCTYPE html>\n<p>", "web page");
    expect_refusal("@RULE Foo\n@TABLE\n", "rule table");
    expect_refusal("PK\3\4", "zip archive");
    expect_bytes_refused("\xFF\xFEx\0 \0", 6, "UTF-16");
    expect_bytes_refused("\0\1\2\3", 4, "binary");
}

TEST(names_and_comments_lose_all_that_could_drive_a_terminal) {
    struct pattern pattern = read_text("#N a\033[2J\x7F\xC2\x9B\x9B\xE2\x80\xAE\xC3\xA9\tz\n"
                                       "#O Ren\xE9\n#CXRLE Gen=1\n#C \xC0\x9B\a.\nx=1,y=1\no!",
                                       NULL);
    assert_string_equal(pattern.name, "a?[2J????\xC3\xA9 z");
    assert_string_equal(pattern.comments, "Ren?\n???.");
    pattern_free(&pattern);
    expect_refusal("x=1,y=1,rule=Life\n#C \033\n?", "line 3");
    expect_refusal("[M2]\n#R a\xC2\x9Bz\n", "(a?z)");
}

TEST(a_long_name_is_cut_between_characters) {
    char text[1024] = "!Name: ";
    char *end = text + strlen(text);
    for (int i = 0; i < 200; i++) {
        end += sprintf(end, "\xD0\x96");
    }
    (void)sprintf(end, "\nO\n");
    struct pattern pattern = read_text(text, NULL);
    assert_int_equal(strlen(pattern.name), sizeof pattern.name - 2);
    pattern_free(&pattern);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_format_reads_the_same_however_it_was_saved),
        cmocka_unit_test(a_callers_rule_replaces_the_files_in_every_format),
        cmocka_unit_test(a_file_keeps_its_bounds_unless_the_caller_names_some),
        cmocka_unit_test(an_infinite_side_holds_any_length),
        cmocka_unit_test(cells_beyond_their_own_grid_are_left_out_with_a_warning),
        cmocka_unit_test(what_looks_cut_off_is_read_with_a_warning),
        cmocka_unit_test(a_caller_can_replace_what_would_be_refused),
        cmocka_unit_test(states_are_read_under_the_rule_that_they_were_written_in),
        cmocka_unit_test(no_format_runs_an_unsupported_rule_as_life),
        cmocka_unit_test(a_picture_keeps_its_empty_rows_and_may_use_blanks_for_dead_cells),
        cmocka_unit_test(a_cell_that_is_named_twice_counts_once),
        cmocka_unit_test(an_apgcode_has_three_kinds_of_gap),
        cmocka_unit_test(a_pattern_may_have_no_cells),
        cmocka_unit_test(a_fault_is_given_with_its_line_and_column),
        cmocka_unit_test(what_is_no_pattern_is_named),
        cmocka_unit_test(names_and_comments_lose_all_that_could_drive_a_terminal),
        cmocka_unit_test(a_long_name_is_cut_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
