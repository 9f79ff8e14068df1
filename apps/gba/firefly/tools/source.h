/* A text file read line by line, for the tools that convert levels and art. */
#ifndef FIREFLY_SOURCE_H
#define FIREFLY_SOURCE_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { SOURCE_LINE_MAX = 512, SOURCE_WORDS_MAX = 10 };

struct source {
    const char *path;
    FILE *file;
    int32_t number;                 /* of the line, from 1 */
    char line[SOURCE_LINE_MAX + 2]; /* with no blanks at either end */
};

/* Any failure here ends the program with status 1 and a message that names the file and line.
 * The first line must be "KIND: VERSION". */
void source_open(struct source *source, const char *path, const char *kind, const char *version);

/* Reads the next line that is not blank or a comment, which starts with ';'. At the end it closes
 * the file and returns false. */
bool source_next(struct source *source);

/* Whether the line is "key: value", with the key in either case; and that value, or else "". */
bool source_is(const struct source *source, const char *key);
const char *source_after_colon(const struct source *source);

/* The words after the colon, which blanks or commas part. Past the last, each is "". */
struct words {
    char text[SOURCE_LINE_MAX + 1];
    const char *at[SOURCE_WORDS_MAX + 1];
    int32_t count;
};

void source_words(const struct source *source, struct words *words);

/* Which of `count` names it is, in either case. `choices` lists them for the message. */
int32_t source_choice(const struct source *source, const char *text, const char *const *names,
                      int32_t count, const char *choices);

int32_t source_number(const struct source *source, const char *text, int32_t least, int32_t most);

__attribute__((format(printf, 2, 3))) _Noreturn void source_fail(const struct source *source,
                                                                 const char *format, ...);

#endif
