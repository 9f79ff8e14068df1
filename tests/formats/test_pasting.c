/* Patterns as people paste them. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "expect.h"

#define HEADER "x = 3, y = 3, rule = B3/S23"
#define CELLS "bo$2bo$3o!"
#define ROWS ".O.\n..O\nOOO\n"

static void expect_gliders(const char *const *texts) {
    for (; *texts != NULL; texts++) {
        expect_cells(*texts, GLIDER);
        expect_warning(*texts, NULL);
    }
}

#define GLIDERS(...) expect_gliders((const char *const[]){__VA_ARGS__, NULL})

TEST(fences_and_tags_are_passed_over) {
    GLIDERS("```rle\n" HEADER "\n" CELLS "\n```\n", "~~~\n" ROWS "~~~",
            "```" HEADER "\n" CELLS "```", "`" CELLS "`", "`.O.`\n`..O`\n`OOO`\n",
            "[code]" ROWS "[/code]", "[quote=\"a b\"][CODE]" HEADER "\nbo$2bo$3o[/CODE][/quote]",
            "<pre class=\"rle\">" CELLS "</pre>", ".O.<br>\n..O<br />\nOOO<br>\n",
            "```\n#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n```\n2 likes",
            "```text\n1 0\n2 1\n0 2\n1 2\n2 2\n```", "```\n#P 0 0\n.*\n..*\n#P 0 2\n***\n```",
            "[code][M2] (golly 3.3)\n.*$..*$***$\n4 0 0 0 1[/code]",
            "Try:\n#MCell 4.20\n#L .A$2.A$3A\nThanks.");
    expect_cells("```\n***\n```", "AAA");
}

TEST(quoting_is_passed_over_however_deep) {
    GLIDERS("Ann wrote:\n> > " HEADER "\n> > " CELLS "\n> Nice.\nIt is.", ">>.O.\n>>..O\n>>OOO",
            ">  O\n>   O\n> OOO\n", "// " HEADER "\n// " CELLS, "| .O.\n| ..O\n| OOO",
            "> ```\n> bo$2b\n> o$3o!\n> ```");
    expect_cells("> OO\n>\n> OO\n", "AA/../AA");
}

TEST(prose_may_come_before_and_after) {
    GLIDERS("Look at this!\n\nCode: Select all\n" HEADER "\n" CELLS, "Try " CELLS " and see",
            "It costs US$5, bob\nRLE:" CELLS, "At x = 3, y = 4 it lands.\nx = 3, y = 3\n" CELLS,
            HEADER "\nbo$2bo$3o\nThanks", HEADER "\nbo$2bo$3o\n\nCheers!\n-- \nAnn",
            HEADER "\nbo$2bo$3o\nLOL", "See\nbo$2bo$3o\nI like it", "See\n2\n\nbo$2bo$\n3o!",
            "A glider\n--------\n" ROWS "\n***\n\nAny thoughts...", "## Glider\n" ROWS "Nice, no?",
            "So\n O\n  O\nOOO\n\n...\n0\nvotes", "Yo!\n" HEADER "\n" CELLS, "Boo!\n" ROWS,
            "1. " CELLS, "**" CELLS "**", "The xq4_153 again:\n" HEADER "\n" CELLS);
    expect_cells("A block\n2o$2o\n", "AA/AA");
    expect_cells("So\n#Life 1.05\n#P 0 0\n**\n\n* Thanks.\n3 likes.", "AA");
    expect_cells("A blinker\nOOO\n", "AAA");
    expect_cells("Wrapped:\n2ob\n2o$o!", "AA.AA/A....");
}

TEST(there_is_no_limit_to_the_prose_above) {
    enum { LINES = 5000 };
    static const char line[] = "This is one more line of words, 3 or so.\n";
    static char text[LINES * sizeof line + sizeof CELLS];
    char *end = text;
    for (int i = 0; i < LINES; i++) {
        end += sprintf(end, "%s", line);
    }
    (void)sprintf(end, CELLS);
    expect_cells(text, GLIDER);
}

TEST(a_whole_page_has_its_pattern_found) {
    GLIDERS("Home | Forums | Wiki\nPage 1 of 12\n1\n2\n...\n12\n#1 Re: a ship\nPosts: 1011\n"
            "Joined: 2019-01-10, 10:01\n* * *\nCode: Select all\n\n#C [[ ZOOM 8 ]]\n" HEADER
            "\n" CELLS "\nTop\nBen wrote:\n> " HEADER "\n> " CELLS
            "\nA 2x2 block seeds it.\n\xC2\xA9 2020 https://example.com/\n");
}

TEST(a_pasted_pattern_keeps_its_notes_and_its_place) {
    const char *texts[] = {
        "Mine:\n```\n#N Ann\xE2\x80\x99s [ship]\n#CXRLE Pos=5,6\n#C `Fast`\n" HEADER "\n" CELLS,
        "#N Ann\xE2\x80\x99s [ship] #CXRLE Pos=5,6 #C `Fast` " HEADER " " CELLS,
        "#N Ann\xE2\x80\x99s [ship] #CXRLE Pos=5,6 #C `Fast` " HEADER " bo$\n2bo$3o!",
        "Mine:\n#N Ann\xE2\x80\x99s [ship]\n#CXRLE Pos=5,6\n" HEADER "\n" CELLS "\nBye\n#C `Fast`"};
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        struct pattern pattern = read_text(texts[i], NULL);
        assert_string_equal(pattern.name, "Ann\xE2\x80\x99s [ship]");
        assert_string_equal(pattern.comments, "`Fast`");
        pattern_free(&pattern);
        expect_cells(texts[i], GLIDER);
        expect_corner_under(NULL, texts[i], 5, 6);
    }
}

TEST(a_script_has_its_strings_read) {
    GLIDERS("glider = g.parse(\"" CELLS "\", 0, 0)", "rle = '" HEADER "\\n" CELLS "';",
            "s = \"\"\"" HEADER "\nbo$2bo$3o\"\"\"\nrun(s)", "s = \"bo$2bo$\" +\n    \"3o!\";",
            "local s = \"bo$2bo$\"..\n\"3o!\"", "local s = [[" CELLS "]]",
            "echo \"bo\\$2bo\\$3o!\"", "s = \"bo$2bo$\\\n3o!\"", "[\".O.\", \"..O\", \"OOO\"]",
            "\".O.\\r\\n\"\n\"..O\\r\\n\"\n\"OOO\\r\\n\"", "grid = [[0,1,0],[0,0,1],[1,1,1]]",
            "{\n  {0, 1, 0},\n  {0, 0, 1},\n  {1, 1, 1}\n};", HEADER "\nbo$2bo$3o\n[[ GPS 8 ]]");
    expect_cells("\"OO\\n\\nOO\"", "AA/../AA");
}

TEST(a_picture_may_use_other_marks) {
    GLIDERS(".#.\n..#\n###", " #\n  #\n###", "010\n001\n111", "-@-\n--@\n@@@", "_x_\n__x\nxxx",
            ". O .\n. . O\nO O O", "0;1;0\r\n0;0;1\r\n1;1;1", ",1,\n,,1\n1,1,1",
            "\tx\n\t\tx\nx\tx\tx", "a,b,c\n0,1,0\n0,0,1\n1,1,1",
            "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n\"1\",\"1\",\"1\"", " O\n  O\nOOO\n---");
    GLIDERS("#####\n# A #\n#####\n" ROWS);
    expect_cells("\xE2\x96\xA1\xE2\x96\xA0\n\xE2\x96\xA0\xE2\x96\xA1", ".A/A.");
    expect_cells("So\n0,1,1,0\n0,0,0,0\n", "AA");
    expect_cells("###\n...\n###", "AAA/.../AAA");
    expect_cells("###\n# #\n###", "AAA/A.A/AAA");
    expect_cells("Two:\n#.#\n\n...\n\n#.#\n", "A.A/.../.../.../A.A");
}

TEST(invisible_characters_are_passed_over) {
    GLIDERS("\xE2\x80\x8E" HEADER "\nbo$2b\xC2\xADo$3o!",
            "x\xE2\x80\xAF= 3,\xE2\x80\x89y = 3\xE2\x80\xA8" CELLS,
            ".\xE2\x80\x8BO.\n\xEF\xBB\xBF..O\xE2\x81\xA0\nOOO", "\xE2\x80\x8B> " CELLS);
    expect_cells("1\xE2\x80\x8B"
                 "2o!",
                 "AAAAAAAAAAAA");
}

TEST(a_catagolue_address_gives_its_object_and_its_rule) {
    static const char *const texts[] = {
        "https://catagolue.hatsya.com/object/xq4_456/b36s23",
        "See <https://catagolue.appspot.com/object/xq4_456/b36s23/>.",
        "[it](https://catagolue.hatsya.com/object/xq4_456/b36s23?x=1#top)",
        "catagolue.hatsya.com/object?apgcode=xq4_456&rule=b36s23"};
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        expect_cells(texts[i], GLIDER);
        expect_rule_under(NULL, texts[i], "B36/S23");
    }
    expect_rule_under(NULL, "https://catagolue.hatsya.com/object/xs4_33/b3s2-i34q", "B3/S2-i34q");
    expect_refusal("https://catagolue.hatsya.com/object/xs4_33/b2s34h", "column 44: unsupported");
    expect_refusal("https://catagolue.hatsya.com/object/yl144_1_16_af/b3s23", "only xs, xp and xq");
}

TEST(a_rule_may_stand_alone_above_the_cells) {
    expect_rule_under(NULL, "Look\nrule = 23/36\n" CELLS, "B36/S23");
    expect_rule_under(NULL, "rule = B36/S23 " CELLS, "B36/S23");
    expect_rule_under(NULL, "Rule: Day & Night\n```\n" ROWS "```", "B3678/S34678");
    expect_rule_under(NULL, "x = 3, y = 3, rule = Brian\xE2\x80\x99s Brain\n" CELLS, "/2/3");
    expect_refusal("rule = WireWorld\n" CELLS, "line 1, column 1: unsupported rule family");
}

TEST(a_rule_that_only_the_prose_names_is_not_guessed_at) {
    const char *text = "This one is HighLife:\nx = 3, y = 1\n3o!";
    expect_refusal(text, "line 1, column 13: this may be the pattern's rule");
    expect_rule_under("HighLife", text, "B36/S23");
    expect_refusal("Run it in b36s23: " CELLS, "column 11");
    expect_refusal("Look\n" ROWS "It needs B3/S23-q.", "line 5, column 10");
    expect_refusal("In highlife: " CELLS, "column 4");
    expect_rule_under(NULL, "Not HighLife:\n" HEADER "\n" CELLS, "B3/S23");
    GLIDERS("In B3/S23, or Life, it seeds a 2x2 block and has a long life:\n" CELLS);
}

TEST(of_two_patterns_one_that_starts_as_a_file_is_read_with_a_warning) {
    static const char *const cases[][2] = {
        {HEADER "\n" CELLS "\nx = 2, y = 1\n2o!", "at lines 1 and 3: the former is used"},
        {CELLS "\n2o$2o!", "at lines 1 and 2"},
        {"One\n" HEADER "\n" CELLS "\nTwo\n" HEADER "\n2o$2o!", "at lines 2 and 5"},
        {"So\nOO\nOO\nbecomes\n" HEADER "\n" CELLS, "at lines 5 and 2"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        expect_cells(cases[i][0], GLIDER);
        expect_warning(cases[i][0], cases[i][1]);
    }
}

TEST(two_patterns_with_nothing_to_choose_between_are_refused) {
    expect_refusal("a = \"" CELLS "\"\nb = \"2o$2o!\"", "at lines 1 and 2: paste one alone");
    expect_refusal("```\n" ROWS "```\n\n```\nOO\nOO\n```", "at lines 2 and 8");
    expect_refusal("xq4_456\nxs4_33\n", "at lines 1 and 2");
    expect_refusal("Is it xq4_456, or xs4_33?", "more than one pattern");
}

TEST(marks_that_could_be_read_either_way_are_pointed_out) {
    static const char *const texts[] = {"XOX\nXXO\nOOO",
                                        "o O o\no o O\nO O O",
                                        "Look\n.0.\n..0\n000",
                                        "Look\n#*#\n##*\n***",
                                        ".#.\nO.O",
                                        "\xE2\xAC\x9B\xE2\xAC\x9C\n\xE2\xAC\x9C\xE2\xAC\x9B"};
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        expect_refusal(texts[i], "unclear which of the picture's marks is alive");
    }
    expect_warning("0 1\n1 1\n", "could be a picture");
    expect_warning("#Life 1.06\n0 1\n1 1\n", NULL);
}

TEST(damage_is_refused_at_its_place_in_the_users_text) {
    static const char *const cases[][2] = {
        {"Code:\nx=1,y=1,rule=Life\n?", "line 3, column 1"},
        {"Ol\xC3\xA9: [code]bo$2b?o$3o![/code]", "line 1, column 17"},
        {"Hi\r\n> > " HEADER "\r\n> > bo$\xE2\x80\x8B"
         "2b?o!",
         "line 3, column 11"},
        {"s = \"x = 3, y = 3, rule = Wires\\n" CELLS "\"", "line 1, column 27: unsupported"},
        {HEADER "\nbo$2bo$\nPage two\n3o!", "line 3"},
        {"Look\n.O.\n..?\nOOO", "line 3, column 3"},
        {"Look\n?O.\n..O\nOOO", "line 2, column 1"},
        {"Look\n.O.\n..O\nOOO <- the front", "line 4, column 4"},
        {"0,1,0\n0,2,1\n1,1,1", "line 2, column 3"},
        {"#.#\n#?#\n###", "line 2, column 2"},
        {"Look\n#Life 1.06\n1 2\nand\n3 4\n", "line 4, column 1"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
        expect_refusal(cases[i][0], cases[i][1]);
    }
}

TEST(text_with_no_pattern_is_told_what_it_looks_like) {
    static const char *const texts[] = {"Dear diary",
                                        "$5.",
                                        "101",
                                        "It costs $10, or US$11!",
                                        "One\n\n***\n\nTwo...\n",
                                        "Pages\n10\n11",
                                        "---",
                                        "x marks it",
                                        "List\n*\n*\n*",
                                        "echo $ob",
                                        "See\n$Id$",
                                        "![Logo](a.png)\nHello",
                                        "Terms\n.\n1.1. Each of them\n.\n10. All",
                                        "So\n************************\n************************",
                                        "int x = 3;\nreturn $x;",
                                        "Try /tmp/box_1, o.O"};
    for (size_t i = 0; i < sizeof texts / sizeof texts[0]; i++) {
        expect_refusal(texts[i], "it looks like prose. Paste RLE");
    }
    expect_refusal("https://example.org/wiki/Glider\n", "web address. Nothing is fetched");
    expect_refusal("www.example.org", "web address");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fences_and_tags_are_passed_over),
        cmocka_unit_test(quoting_is_passed_over_however_deep),
        cmocka_unit_test(prose_may_come_before_and_after),
        cmocka_unit_test(there_is_no_limit_to_the_prose_above),
        cmocka_unit_test(a_whole_page_has_its_pattern_found),
        cmocka_unit_test(a_pasted_pattern_keeps_its_notes_and_its_place),
        cmocka_unit_test(a_script_has_its_strings_read),
        cmocka_unit_test(a_picture_may_use_other_marks),
        cmocka_unit_test(invisible_characters_are_passed_over),
        cmocka_unit_test(a_catagolue_address_gives_its_object_and_its_rule),
        cmocka_unit_test(a_rule_may_stand_alone_above_the_cells),
        cmocka_unit_test(a_rule_that_only_the_prose_names_is_not_guessed_at),
        cmocka_unit_test(of_two_patterns_one_that_starts_as_a_file_is_read_with_a_warning),
        cmocka_unit_test(two_patterns_with_nothing_to_choose_between_are_refused),
        cmocka_unit_test(marks_that_could_be_read_either_way_are_pointed_out),
        cmocka_unit_test(damage_is_refused_at_its_place_in_the_users_text),
        cmocka_unit_test(text_with_no_pattern_is_told_what_it_looks_like),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
