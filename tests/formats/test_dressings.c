/* Random cells, written in a random way and dressed at random, must come back as they were. */
#include <string.h>

#include "expect.h"
#include "phrase.h"

enum { ROUNDS = 4000, SIDE_MIN = 3, SIDE_MAX = 12, TEXT_BYTES = 8192 };

static uint32_t below(uint32_t limit) {
    static uint64_t seed = 1;
    seed = seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(seed >> 33) % limit;
}

#define ONE_OF(list) ((list)[below(sizeof(list) / sizeof(list)[0])])

static void add(struct phrase *text, const char *bytes) {
    for (; *bytes != '\0'; bytes++) {
        phrase_add_char(text, *bytes);
    }
}

/* As expect_cells() takes them. Two corners are alive, so that they fill their box. One cell is
 * dead, or the blanks between marks would be. */
static void make_cells(char *cells) {
    const uint32_t stride = SIDE_MIN + 1 + below(SIDE_MAX - SIDE_MIN);
    const uint32_t size = stride * (SIDE_MIN + below(SIDE_MAX - SIDE_MIN)) - 1;
    for (uint32_t i = 0; i < size; i++) {
        cells[i] = (i % stride == stride - 1 ? "//" : ".A")[below(2)];
    }
    cells[0] = cells[size - 1] = 'A';
    cells[1] = '.';
    cells[size] = '\0';
}

static void write_rle(struct phrase *text, const char *cells) {
    static const char *const headers[] = {"", "x = 0, y = 0\n", "x=0,y=0,rule=Life ",
                                          "#N It\n#C x\nx = 0, y = 0, rule = B3/S23\n"};
    add(text, ONE_OF(headers));
    for (bool rows = false; *cells != '\0';) {
        const size_t count = strspn(cells, (char[]){*cells, '\0'});
        const char digits[] = {(char)('0' + count / 10), (char)('0' + count % 10), '\0'};
        add(text, digits + (count < 10) + (count == 1));
        rows |= *cells == '/';
        phrase_add_char(text, "b$o"[strcspn("./", (char[]){*cells, '\0'})]);
        cells += count;
        add(text, rows && below(20) == 0 ? "\n" : "");
    }
    add(text, below(3) == 0 ? "" : "!");
}

static void write_picture(struct phrase *text, const char *cells) {
    static const char *const marks[] = {".O", ".*", ".#", "01", ".x", ".o"};
    static const char *const separators[] = {"", "", " ", ",", ", ", "\t"};
    const char *mark = ONE_OF(marks);
    const char *separator = ONE_OF(separators);
    for (; *cells != '\0'; cells++) {
        phrase_add_char(text, *(*cells == '/' ? "\n" : &mark[*cells == 'A']));
        add(text, *cells != '/' && cells[1] != '/' && cells[1] != '\0' ? separator : "");
    }
}

static void dress(struct phrase *text, const char *pattern) {
    static const char *const prose[] = {
        "",         "Here is what I found:\n", "Code: Select all\n\n", "It took 3 days, and $10.\n",
        "Enjoy!\n", "Posts: 101\nTop\n",       "Isn't it \"odd\"?\n",  "\n-- \nAnn [mod]\n"};
    static const char *const fences[][2] = {{"", "\n"},
                                            {"```\n", "\n```\n"},
                                            {"```life\n", "```\n"},
                                            {"[code]", "[/code]\n"},
                                            {"<pre>\n", "\n</pre>\n"},
                                            {"s = \"\"\"\n", "\n\"\"\"\n"}};
    const char *const *fence = ONE_OF(fences);
    add(text, ONE_OF(prose));
    add(text, fence[0]);
    add(text, pattern);
    add(text, fence[1]);
    add(text, ONE_OF(prose));
}

/* As mail and web pages pass a text on. */
static void relay(struct phrase *text, const char *from) {
    static const char *const indents[] = {"", "", "> ", ">> ", "> > ", "    "};
    static const char *const line_ends[] = {"\n", "\r\n", " \n"};
    static const char *const unseen[] = {"\xE2\x80\x8B", "\xC2\xAD", "\xEF\xBB\xBF"};
    const char *indent = ONE_OF(indents);
    const char *line_end = ONE_OF(line_ends);
    add(text, indent);
    for (; *from != '\0'; from++) {
        add(text, *from == '\n' ? line_end : (char[]){*from, '\0'});
        add(text, *from == '\n' ? indent : "");
        add(text, strchr("bo$.0", *from) != NULL && below(100) == 0 ? ONE_OF(unseen) : "");
    }
}

TEST(any_dressing_gives_the_same_cells) {
    for (int round = 0; round < ROUNDS; round++) {
        char cells[(SIDE_MAX + 1) * SIDE_MAX];
        char texts[3][TEXT_BYTES] = {""};
        struct phrase clean = phrase_in(texts[0], TEXT_BYTES);
        struct phrase dressed = phrase_in(texts[1], TEXT_BYTES);
        struct phrase relayed = phrase_in(texts[2], TEXT_BYTES);
        make_cells(cells);
        (round % 2 == 0 ? write_rle : write_picture)(&clean, cells);
        dress(&dressed, clean.text);
        relay(&relayed, dressed.text);
        expect_cells(relayed.text, cells);
        expect_warning(relayed.text, NULL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(any_dressing_gives_the_same_cells)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
