#include "lines.h"

#include <string.h>

static const char byte_order_mark[] = "\xEF\xBB\xBF";
static const char no_break_space[] = "\xC2\xA0";
enum { DOS_END_OF_FILE = 0x1A };

bool is_one_of(int c, const char *set) {
    while (*set != '\0' && *set != c) {
        set++;
    }
    return *set != '\0';
}

struct line lines_of(const char *text, size_t size) {
    const size_t mark = sizeof byte_order_mark - 1;
    const bool marked = size >= mark && memcmp(text, byte_order_mark, mark) == 0;
    return (struct line){.next = marked ? text + mark : text, .text_end = text + size};
}

static bool is_visible(char c) {
    return c > ' ' && c <= '~';
}

static bool is_narrow_blank(char c) {
    return c == ' ' || c == '\t' || c == '\f' || c == DOS_END_OF_FILE;
}

static bool is_wide_blank(const char *at) {
    return at[0] == no_break_space[0] && at[1] == no_break_space[1];
}

bool line_take_blank(struct line *line) {
    if (!line_is_done(line) && is_narrow_blank(*line->at)) {
        line->at++;
        return true;
    }
    if (line->end - line->at >= 2 && is_wide_blank(line->at)) {
        line->at += 2;
        return true;
    }
    return false;
}

void line_skip_blanks(struct line *line) {
    while (line_take_blank(line)) {
    }
}

static void trim_end(struct line *line) {
    while (!line_is_done(line)) {
        if (is_narrow_blank(line->end[-1])) {
            line->end--;
        } else if (line->end - line->at >= 2 && is_wide_blank(line->end - 2)) {
            line->end -= 2;
        } else {
            return;
        }
    }
}

/* A CRLF file that was converted once too often ends its lines with CR CR LF. */
static size_t line_end_length(const char *at, size_t left) {
    if (left >= 2 && at[0] == '\r' && at[1] == '\n') {
        return 2;
    }
    return left >= 3 && at[0] == '\r' && at[1] == '\r' && at[2] == '\n' ? 3 : left > 0;
}

bool line_next(struct line *line) {
    const char *end = line->next;
    if (end == line->text_end) {
        return false;
    }
    line->start = line->at = end;
    while (end != line->text_end && *end != '\n' && *end != '\r') {
        end++;
    }
    line->end = end;
    line->next = end + line_end_length(end, (size_t)(line->text_end - end));
    line->number++;
    if (!line_is_done(line) && !(is_visible(*line->at) && is_visible(end[-1]))) {
        line_skip_blanks(line);
        trim_end(line);
    }
    return true;
}

/* Where `word` ends, if it is next. */
static const char *match(const struct line *line, const char *word) {
    const char *at = line->at;
    for (; *word != '\0'; word++, at++) {
        if (at == line->end || to_lower(*at) != *word) {
            return NULL;
        }
    }
    return at;
}

bool line_has(struct line line, const char *word) {
    while (!line_is_done(&line) && match(&line, word) == NULL) {
        line.at++;
    }
    return !line_is_done(&line);
}

bool line_is_comment(const struct line *line) {
    return line_peek(line) == '!' ||
           (line->end - line->at > 1 && *line->at == '#' && is_letter(line->at[1]));
}

bool line_take(struct line *line, const char *word) {
    const char *after = match(line, word);
    if (after == NULL) {
        return false;
    }
    line->at = after;
    line_skip_blanks(line);
    return true;
}

bool line_take_word(struct line *line, const char *word) {
    const char *after = match(line, word);
    return after != NULL && (after == line->end || !is_letter(*after)) && line_take(line, word);
}

bool line_take_count(struct line *line, int64_t *count) {
    if (!is_digit(line_peek(line))) {
        return false;
    }
    int64_t value = 0;
    for (; is_digit(line_peek(line)); line->at++) {
        value = value >= LINE_NUMBER_HUGE / 10 ? LINE_NUMBER_HUGE : value * 10 + (*line->at - '0');
    }
    *count = value;
    return true;
}

bool line_take_number(struct line *line, int64_t *number) {
    const char *start = line->at;
    const int sign = line_peek(line);
    line->at += sign == '-' || sign == '+';
    if (!line_take_count(line, number)) {
        line->at = start;
        return false;
    }
    *number = sign == '-' ? -*number : *number;
    line_skip_blanks(line);
    return true;
}

bool line_take_pair(struct line *line, int64_t *x, int64_t *y) {
    if (!line_take_number(line, x)) {
        return false;
    }
    (void)line_take(line, ",");
    return line_take_number(line, y) && line_is_done(line);
}

uint32_t line_column(const struct line *line) {
    uint32_t column = 1;
    for (const char *c = line->start; c != line->at; c++) {
        column += !is_utf8_tail(*c);
    }
    return column;
}
