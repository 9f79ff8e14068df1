/* Text as lines, and a line as words and numbers. */
#ifndef FORMATS_LINES_H
#define FORMATS_LINES_H

#include <stddef.h>

#include "failure.h"

/* Larger than every limit. A longer number reads as this. */
#define LINE_NUMBER_HUGE 1000000000000000LL

/* Unlike those of ctype.h, these take any char, and the locale does not change them. */
static inline bool is_digit(int c) {
    return (unsigned)c - '0' < 10;
}

static inline bool is_letter(int c) {
    return (unsigned)(c | ('a' - 'A')) - 'a' < 26;
}

static inline bool is_alphanumeric(int c) {
    return is_letter(c) || is_digit(c);
}

static inline bool is_utf8_tail(int c) {
    return (c & 0xC0) == 0x80;
}

bool is_one_of(int c, const char *set);

static inline int to_lower(int c) {
    return is_letter(c) ? c | ('a' - 'A') : c;
}

enum { ESCAPE = 0x1B };

struct line {
    const char *start;    /* with its indentation */
    const char *at, *end; /* what is still to be read, with no blanks at its end */
    uint32_t number;      /* from 1 */
    const char *next;     /* the start of the line after it */
    const char *text_end;
};

/* The place before the first line, and past any byte order mark. */
struct line lines_of(const char *text, size_t size);

/* Moves to the next line, past its indentation. A line ends at LF, CR or CRLF. */
bool line_next(struct line *line);

static inline bool line_is_done(const struct line *line) {
    return line->at == line->end;
}

/* The next byte, not taken; -1 at the end. */
static inline int line_peek(const struct line *line) {
    return line_is_done(line) ? -1 : (unsigned char)*line->at;
}

/* Whether the rest of it can only be a comment: "!", or "#" and a letter. */
bool line_is_comment(const struct line *line);

/* Whether the lower-case `word` is anywhere in the rest of it, in any case. */
bool line_has(struct line line, const char *word);

/* Takes one blank. The no-break space that web pages indent with is one. */
bool line_take_blank(struct line *line);
void line_skip_blanks(struct line *line);

/* Takes the lower-case `word`, in any case, and the blanks after it. */
bool line_take(struct line *line, const char *word);

/* The same, but only if no letter follows. */
bool line_take_word(struct line *line, const char *word);

/* Takes digits and nothing else. */
bool line_take_count(struct line *line, int64_t *count);

/* Takes a number with or without a sign, and the blanks after it. */
bool line_take_number(struct line *line, int64_t *number);

/* Takes the rest of a line if it is two numbers, with blanks or a comma between them. */
bool line_take_pair(struct line *line, int64_t *x, int64_t *y);

/* Of the next byte, in characters from 1. */
uint32_t line_column(const struct line *line);

#endif
