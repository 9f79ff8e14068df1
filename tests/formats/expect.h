/* Assertions on what a text is read as. */
#ifndef TESTS_FORMATS_EXPECT_H
#define TESTS_FORMATS_EXPECT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "formats/load.h" /* before cmocka, which makes fail() a macro */

#include <cmocka.h>

#define TEST(name) static void name(void **state __attribute__((unused)))

#define GLIDER ".A./..A/AAA"

/* `rule` is the caller's, or NULL. The caller frees the pattern. */
struct pattern read_text(const char *text, const char *rule);

/* `picture` is the box, as rows of '.' and 'A' onwards, with '/' between them. */
void expect_cells(const char *text, const char *picture);
void expect_cells_under(const char *rule, const char *text, const char *picture);

void expect_rule_under(const char *rule, const char *text, const char *spelling);
void expect_corner_under(const char *rule, const char *text, int64_t x, int64_t y);

/* The warning must contain `words`. With NULL, there must be none. */
void expect_warning(const char *text, const char *words);

/* The message must contain `words`. */
void expect_refusal(const char *text, const char *words);
void expect_refusal_under(const char *rule, const char *text, const char *words);
void expect_bytes_refused(const void *bytes, size_t size, const char *words);
void expect_words(const struct failure *error, const char *words);

#endif
