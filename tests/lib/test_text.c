#include "support.h"

static glow_grid new_text(const char *text) {
    int32_t width = 0;
    int32_t height = 0;
    assert_int_equal(glow_text_measure(text, &width, &height), GLOW_OK);
    glow_grid grid = new_grid(width, height, false);
    glow_text_draw(text, &grid, 0, 0);
    return grid;
}

/* Frees them. */
static bool are_alike(glow_grid first, glow_grid second) {
    const size_t bytes = GLOW_GRID_WORDS(first.width, first.height) * sizeof(uint32_t);
    const bool same = first.width == second.width && first.height == second.height &&
                      memcmp(first.words, second.words, bytes) == 0;
    free(first.words);
    free(second.words);
    return same;
}

static glow_grid new_paragraph(const char *text) {
    const glow_paragraph paragraph = {.text = text};
    glow_rect box;
    assert_int_equal(glow_paragraph_measure(&paragraph, &box.width, &box.height), GLOW_OK);
    glow_grid grid = new_grid(box.width, box.height, false);
    glow_paragraph_draw(&paragraph, &grid, 0, 0);
    return grid;
}

static bool look_alike(const char *a, const char *b) {
    return are_alike(new_text(a), new_text(b));
}

static bool read_alike(const char *a, const char *b) {
    return are_alike(new_paragraph(a), new_paragraph(b));
}

static void assert_size(const char *text, int32_t width, int32_t height) {
    glow_rect box;
    assert_int_equal(glow_text_measure(text, &box.width, &box.height), GLOW_OK);
    assert_int_equal(box.width, width);
    assert_int_equal(box.height, height);
}

static void letters_stand_one_cell_apart(void **state) {
    (void)state;
    const glow_grid grid = new_text("Hi");
    assert_cells(&grid, "o3bobo$o3bo$o3bobo$5obo$o3bobo$o3bobo$o3bobo!");
    free(grid.words);
}

static void lines_end_at_a_line_feed(void **state) {
    (void)state;
    assert_size("", 0, 0);
    assert_size("H", 5, GLOW_FONT_HEIGHT);
    assert_size("H\n", 5, GLOW_FONT_HEIGHT);
    assert_size("H\n\nHH", 11, 2 * GLOW_FONT_LINE_PITCH + GLOW_FONT_HEIGHT);
    assert_true(look_alike("\xef\xbb\xbfH\r\ni\ti\r\n", "H\ni i"));
}

static void digits_have_one_width(void **state) {
    (void)state;
    for (char digit[] = "0"; digit[0] <= '9'; digit[0]++) {
        assert_size(digit, 5, GLOW_FONT_HEIGHT);
    }
}

/* Each letter takes so many bytes. The last character of `letters` is one the font lacks. */
static void assert_all_differ(const char *letters, size_t bytes) {
    for (const char *a = letters; *a != '\0'; a += bytes) {
        for (const char *b = letters; b < a; b += bytes) {
            char first[5] = "";
            char second[5] = "";
            memcpy(first, a, bytes);
            memcpy(second, b, bytes);
            if (read_alike(first, second)) {
                fail_msg("%s looks like %s", first, second);
            }
        }
    }
}

static void each_letter_of_an_alphabet_has_its_own_glyph(void **state) {
    (void)state;
    char ascii[97] = "";
    for (int i = 0; i < 96; i++) {
        ascii[i] = (char)(' ' + i);
    }
    assert_all_differ(ascii, 1);
    assert_all_differ("АБВГҐДЕЁЄЖЗИІЇЙКЛМНОПРСТУЎФХЦЧШЩЪЫЬЭЮЯա", 2);
    assert_all_differ("абвгґдеёєжзиіїйклмнопрстуўфхцчшщъыьэюяա", 2);
    assert_all_differ("°ßàáâãäçèéêëìíîïñòóôõöùúûüÄÇÉա", 2);
    assert_all_differ("ΑΆΒΓΔΕΈΖΗΉΘΙΊΪΚΛΜΝΞΟΌΠΡΣΤΥΎΫΦΧΨΩΏա", 2);
    assert_all_differ("αάβγδεέζηήθιίϊΐκλμνξοόπρσςτυύϋΰφχψωώա", 2);
    assert_all_differ("áãåāăąæćċčďđðéēėęěğġģħíīįıĺļľłńņňŋóõöøőœŕřśşšșțťŧþúūůűųýźżžա", 2);
    assert_all_differ("€…•™←↑→↓★♥♪✓„日", 3);
}

static void a_missing_glyph_is_a_hollow_box(void **state) {
    (void)state;
    const glow_grid grid = new_text("\xf4\x8f\xbf\xbf");
    assert_cells(&grid, "5o$o3bo$o3bo$o3bo$o3bo$o3bo$5o!");
    free(grid.words);
    assert_true(look_alike("Ω日\x01", "😀😀😀"));
}

static void combining_accents_equal_composed_letters(void **state) {
    (void)state;
    assert_true(look_alike("и\u0306Е\u0308e\u0301i\u0302c\u0327И\u0306", "йЁéîçЙ"));
    assert_true(look_alike("a\u0363", "a"));
}

static uint32_t first_lacking(const char *text) {
    glow_letter letter = {0};
    glow_paragraph rest = {.text = text};
    while (letter.lacking == 0 && glow_paragraph_take_letter(&rest, &letter)) {
    }
    return letter.lacking;
}

static void paragraphs_have_latin_greek_and_signs(void **state) {
    (void)state;
    static const uint32_t ranges[][2] = {
        {0xa0, 0x17f}, {0x388, 0x38a}, {0x38e, 0x3a1}, {0x3a3, 0x3ce}, {0x410, 0x44f}};
    for (size_t i = 0; i < COUNT(ranges); i++) {
        for (uint32_t code = ranges[i][0]; code <= ranges[i][1]; code++) {
            const char text[] = {(char)(0xc0 | code >> 6), (char)(0x80 | (code & 0x3f)), '\0'};
            assert_int_equal(first_lacking(text), 0);
        }
    }
    assert_int_equal(first_lacking("ΆΌȘț€…–—‘’‚“”„‹›•™←↑→↓★♥❤\n"), 0);
    assert_int_equal(first_lacking("a中文"), 0x4e2d);
    assert_int_equal(first_lacking("e\u0323\u0302"), 0x323);
    assert_true(are_alike(new_paragraph("Grüße «Ўй» — “é”"), new_text("Grüße «Ўй» — “é”")));
}

static void paragraphs_skip_the_invisible_and_know_every_space(void **state) {
    (void)state;
    assert_true(read_alike("I ❤\ufe0f U", "I ♥ U"));
    assert_true(read_alike("\ufeffa\u00ad\u200b\u200d\u200f\u2060\U000e0100b", "ab"));
    assert_true(read_alike("a\u202fb\u2009c\u3000d\te\rf\u00a0g", "a b c d e f g"));
    assert_true(read_alike("a\r\nb\u2028c\fd\r\n", "a\nb\nc\nd"));
    assert_false(read_alike("a b", "ab"));
}

static void a_letter_is_taken_with_its_accents(void **state) {
    (void)state;
    glow_paragraph rest = {.text = "\u200bι\u0308\u0301i\x80"};
    glow_letter letter;
    assert_true(glow_paragraph_take_letter(&rest, &letter));
    assert_string_equal(rest.text, "i\x80");
    assert_true(glow_paragraph_take_letter(&rest, &letter));
    assert_int_equal(letter.width, 1);
    assert_memory_equal(letter.rows, ((uint8_t[]){1, 0, 1, 1, 1, 1, 1, 0, 0}), GLOW_FONT_HEIGHT);
    assert_false(glow_paragraph_take_letter(&rest, &letter));
    assert_string_equal(rest.text, "");
    assert_false(glow_paragraph_take_letter(&rest, &letter));
    assert_false(glow_paragraph_take_letter(NULL, &letter));
    assert_false(glow_paragraph_take_letter(&(glow_paragraph){.text = "a"}, NULL));
}

static void invalid_utf8_is_refused_and_drawing_stops_there(void **state) {
    (void)state;
    static const char *const broken[] = {
        "H\x80H",         "H\xc0\xafH",         "H\xc1\xbfH",         "H\xd0",
        "H\xd0H",         "H\xe0\x9f\xbfH",     "H\xe2\x82",          "H\xed\xa0\x80H",
        "H\xed\xbf\xbfH", "H\xf0\x8f\xbf\xbfH", "H\xf4\x90\x80\x80H", "H\xf8\x88\x80\x80\x80H",
    };
    for (size_t i = 0; i < COUNT(broken); i++) {
        glow_grid grid = new_grid(32, GLOW_FONT_HEIGHT, false);
        glow_rect box;
        assert_int_equal(glow_text_measure(broken[i], &box.width, &box.height), GLOW_ERR_UTF8);
        glow_text_draw(broken[i], &grid, 0, 0);
        assert_cells(&grid, "o3bo$o3bo$o3bo$5o$o3bo$o3bo$o3bo!");
        free(grid.words);
    }
}

static void text_is_added_and_clipped(void **state) {
    (void)state;
    glow_grid grid = new_grid(4, 3, false);
    glow_grid_set(&grid, 3, 0, true);
    glow_text_draw("H", &grid, -2, -2);
    assert_cells(&grid, "2b2o$3o$2bo!");
    free(grid.words);
}

static void text_wider_than_any_field_is_refused(void **state) {
    (void)state;
    char text[GLOW_GRID_MAX / 6 + 2] = "";
    memset(text, 'H', sizeof text - 1);
    glow_rect box;
    assert_int_equal(glow_text_measure(text, &box.width, &box.height), GLOW_ERR_TOO_LARGE);
    assert_int_equal(glow_text_measure(text + 1, &box.width, &box.height), GLOW_OK);
}

static void a_paragraph_breaks_at_spaces_hyphens_and_in_long_words(void **state) {
    (void)state;
    /* A capital and its gap are 6 cells, so 17 hold three. */
    static const struct {
        glow_paragraph paragraph;
        const char *lines;
    } cases[] = {
        {{"AB CD\n\nE", .width = 0}, "AB CD||E|"},
        {{"ABC DEF", .width = 17}, "ABC|DEF|"},
        {{"A B CD", .width = 17}, "A B|CD|"},
        {{"AB-CD", .width = 17}, "AB-|CD|"},
        {{"ABCDEFG H", .width = 17}, "ABCDEFG|H|"},
        {{"ABCDEFG H", .width = 17, .word_max = 17}, "ABC|DEF|G H|"},
        {{"AB", .width = 1, .word_max = 1}, "A|B|"},
        {{"ЖЖ i ii-iii", .width = 4, .in_letters = true}, "ЖЖ i|ii-iii|"},
        {{"e\u0301e\u0301e", .width = 2, .word_max = 2, .in_letters = true}, "e\u0301e\u0301|e|"},
        {{"AB\tCD\u2003EF\u202fG\r\nH", .width = 17}, "AB|CD|EF\u202fG|H|"},
        {{"a\u200b b\ufe0f c", .width = 3, .in_letters = true}, "a\u200b b\ufe0f|c|"},
        {{"A\x80\nB", .width = 0}, "A|"},
    };
    for (size_t i = 0; i < COUNT(cases); i++) {
        char lines[64] = "";
        int length = 0;
        for (glow_paragraph rest = cases[i].paragraph; *rest.text != '\0';) {
            const char *line = rest.text;
            length += snprintf(lines + length, sizeof lines - (size_t)length, "%.*s|",
                               (int)glow_paragraph_take_line(&rest), line);
        }
        assert_string_equal(lines, cases[i].lines);
    }
}

static void a_paragraph_is_drawn_as_its_lines_are(void **state) {
    (void)state;
    for (int32_t centered = 0; centered < 2; centered++) {
        const glow_paragraph paragraph = {"H HHH", .width = 17, .centered = centered};
        glow_rect box;
        assert_int_equal(glow_paragraph_measure(&paragraph, &box.width, &box.height), GLOW_OK);
        assert_true(box.width == 17 && box.height == GLOW_FONT_LINE_PITCH + GLOW_FONT_HEIGHT);
        glow_grid drawn = new_grid(32, 32, false);
        glow_grid expected = new_grid(32, 32, false);
        glow_paragraph_draw(&paragraph, &drawn, 3, 2);
        glow_text_draw("H", &expected, 3 + 6 * centered, 2);
        glow_text_draw("HHH", &expected, 3, 2 + GLOW_FONT_LINE_PITCH);
        assert_same_field(&drawn, &expected);
        free(drawn.words);
        free(expected.words);
    }
}

static void a_paragraph_is_refused_as_a_text_is(void **state) {
    (void)state;
    char text[GLOW_GRID_MAX / 6 + 2] = "";
    memset(text, 'H', sizeof text - 1);
    static const glow_status by_width[] = {GLOW_ERR_TOO_LARGE, GLOW_ERR_TOO_LARGE, GLOW_OK};
    int32_t size;
    for (int32_t i = 0; i < 3; i++) {
        const glow_paragraph paragraph = {text, .width = 6 * i, .word_max = 6 * i};
        assert_int_equal(glow_paragraph_measure(&paragraph, &size, &size), by_width[i]);
    }
    assert_int_equal(glow_paragraph_measure(&(glow_paragraph){.text = "A\nB\x80"}, &size, &size),
                     GLOW_ERR_UTF8);
}

static void each_part_of_a_clock_keeps_to_its_place(void **state) {
    (void)state;
    for (int stacked = 0; stacked < 2; stacked++) {
        glow_grid face = new_grid(40, 24, false);
        glow_clock_draw("8888", stacked, &face, 3, 2);
        const glow_rect box = glow_grid_box(&face);
        const glow_rect whole = {3, 2, GLOW_CLOCK_COLUMNS(stacked), GLOW_CLOCK_ROWS(stacked)};
        assert_memory_equal(&box, &whole, sizeof box);

        glow_grid expected = new_grid(40, 24, false);
        for (int32_t i = 0; i < GLOW_CLOCK_DIGITS; i++) {
            const glow_rect part = glow_clock_part(i, stacked);
            glow_text_draw((char[]){" 941"[i], '\0'}, &expected, part.x, part.y);
            assert_true(part.width == 5 && part.height == 7);
        }
        const glow_rect colon = glow_clock_part(GLOW_CLOCK_DIGITS, stacked);
        glow_grid_clear(&face);
        glow_clock_draw(" 941", stacked, &face, 0, 0);
        assert_int_equal(glow_grid_population(&face),
                         glow_grid_population(&expected) + (stacked ? 0 : 2));
        glow_grid_fill(&face, colon, false);
        assert_same_field(&face, &expected);
        free(face.words);
        free(expected.words);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(letters_stand_one_cell_apart),
        cmocka_unit_test(lines_end_at_a_line_feed),
        cmocka_unit_test(digits_have_one_width),
        cmocka_unit_test(each_letter_of_an_alphabet_has_its_own_glyph),
        cmocka_unit_test(a_missing_glyph_is_a_hollow_box),
        cmocka_unit_test(combining_accents_equal_composed_letters),
        cmocka_unit_test(paragraphs_have_latin_greek_and_signs),
        cmocka_unit_test(paragraphs_skip_the_invisible_and_know_every_space),
        cmocka_unit_test(a_letter_is_taken_with_its_accents),
        cmocka_unit_test(invalid_utf8_is_refused_and_drawing_stops_there),
        cmocka_unit_test(text_is_added_and_clipped),
        cmocka_unit_test(text_wider_than_any_field_is_refused),
        cmocka_unit_test(a_paragraph_breaks_at_spaces_hyphens_and_in_long_words),
        cmocka_unit_test(a_paragraph_is_drawn_as_its_lines_are),
        cmocka_unit_test(a_paragraph_is_refused_as_a_text_is),
        cmocka_unit_test(each_part_of_a_clock_keeps_to_its_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
