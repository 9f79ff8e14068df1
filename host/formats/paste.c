/* Cleans a copy of pasted text. A byte is erased by making it NUL, and then squeezed out. */
#include "paste.h"

#include <stdlib.h>
#include <string.h>

#include "find.h"

enum { TAG_BYTES_MAX = 100, FENCE_BYTES = 3 };

/* Characters that stand for one of ASCII, or for nothing. */
static const struct {
    uint16_t first;
    uint8_t more; /* that follow it */
    char plain;
} stand_ins[] = {
    {0x00A0, 0, ' '},  {0x2000, 10, ' '}, {0x202F, 0, ' '}, {0x3000, 0, ' '}, /* spaces */
    {0x2028, 1, '\n'},                                                        /* line ends */
    {0x00AD, 0, 0},    {0x200B, 4, 0},    {0x2060, 9, 0},   {0xFEFF, 0, 0},   /* of no width */
    {0x202A, 4, 0},    {0xFE00, 15, 0},                     /* of direction, and of style */
    {0x2018, 1, '\''}, {0x201C, 1, '"'},                    /* curly quotes */
    {0x2588, 0, '@'},  {0x25A0, 0, '@'},  {0x25CF, 0, '@'}, /* filled shapes */
    {0x00B7, 0, '.'},  {0x25A1, 0, '.'},  {0x25CB, 0, '.'}, /* a dot, and hollow shapes */
    {0x2B1B, 0, 'X'},  {0x2B1C, 0, 'O'}, /* black and white emoji: either may be alive */
};

/* Returns `from`, which is in the copy, for writing. */
static char *erase(const char *from, const char *to) {
    return memset((char *)from, 0, (size_t)(to - from));
}

/* ---- Characters ---------------------------------------------------------------------------- */

/* Takes a character of up to three bytes of UTF-8, or else one byte. */
static unsigned take_character(struct line *line) {
    unsigned code = (unsigned char)*line->at++;
    if (code >= 0xC0 && code < 0xF0) {
        int tails = code < 0xE0 ? 1 : 2;
        for (code &= 0x1F; tails-- > 0 && is_utf8_tail(line_peek(line)); line->at++) {
            code = code << 6 | (unsigned)(*line->at & 0x3F);
        }
    }
    return code;
}

static void clean_characters(struct line line) {
    while (!line_is_done(&line)) {
        const char *at = line.at;
        const unsigned code = take_character(&line);
        for (size_t i = 0; code >= 0x80 && i < sizeof stand_ins / sizeof stand_ins[0]; i++) {
            if (code - stand_ins[i].first <= stand_ins[i].more) {
                *erase(at, line.at) = stand_ins[i].plain;
            }
        }
        if (code == '\\' && line_peek(&line) != 'n') { /* an escape, as in \$ and \* */
            line.at += line_peek(&line) == 'r';
            (void)erase(at, line.at);
        } else if (code == '"' && (line_take(&line, "0\"") || line_take(&line, "1\""))) {
            const char digit = at[1]; /* of a table that quotes every field */
            *erase(at, at + 3) = digit;
        } else if (code == '&' && line_take(&line, "rule=")) { /* in an address */
            *erase(at, line.at) = '/';
        }
    }
}

/* ---- Markup -------------------------------------------------------------------------------- */

/* Takes ``` with its language, or a tag such as [code], </pre> or LifeViewer's [ ZOOM 8 ]. */
static bool take_fence(struct line *line) {
    struct line rest = *line;
    const int first = (unsigned char)*rest.at++;
    if (first == '`' || first == '~') {
        if (line->end - line->at < FENCE_BYTES || line->at[1] != first || line->at[2] != first) {
            return false;
        }
        rest.at = line->at += FENCE_BYTES;
        while (is_letter(line_peek(&rest))) {
            rest.at++;
        }
        if (line_is_done(&rest) && !is_one_of(to_lower(line_peek(line)), "box")) {
            *line = rest;
        }
        return true;
    }
    if (first != '[' && first != '<') {
        return false;
    }
    rest.at += is_one_of(line_peek(&rest), "/ ");
    if (!is_letter(line_peek(&rest)) || is_one_of(to_lower(*rest.at), "ox")) {
        return false;
    }
    /* With a '$' or a '_', these may be brackets around RLE or an apgcode. */
    while (!line_is_done(&rest) && !is_one_of(*rest.at, "]>$_[<") &&
           rest.at - line->at < TAG_BYTES_MAX) {
        rest.at++;
    }
    if (!is_one_of(line_peek(&rest), "]>")) {
        return false;
    }
    line->at = rest.at + 1;
    return true;
}

/* Takes what a pattern's text can start or end at: a quote, a bracket or a written line end. */
static bool take_edge(struct line *line, int before) {
    const int c = line_peek(line);
    const bool apostrophe =
        c == '\'' && is_letter(before) && line->end - line->at > 1 && is_letter(line->at[1]);
    if (!is_one_of(c, "\"'`[]{}\\") || apostrophe || before == ESCAPE) {
        return false;
    }
    line->at++;
    line->at += c == '\\' && !line_is_done(line);
    return true;
}

static bool take_html_break(struct line *line) {
    struct line rest = *line;
    return line_take_word(&rest, "<br") && take_fence(line);
}

/* Whether all of it is what a program joins its strings with. */
static bool is_joint(const char *from, const char *to, bool rle) {
    while (from != to && (is_one_of(*from, " \t+,;()") || (rle && *from == '.'))) {
        from++;
    }
    return from == to;
}

/* Erases the markup, and gives each piece between it a line. */
static void clean_markup(struct line line) {
    const bool rle = line_has(line, "$");
    const char *piece = line.start;
    bool line_taken = false;
    for (int before = 0;;) {
        const char *markup = line.at;
        const bool last = line_is_done(&line) || line_take(&line, "[m2]");
        const bool broken = !last && take_html_break(&line);
        const bool fence = !last && !broken && take_fence(&line);
        if (!(last || broken || fence || take_edge(&line, before))) {
            before = (unsigned char)*line.at++;
            continue;
        }
        if (last && piece == line.start) {
            return;
        }
        if (is_joint(piece, markup, rle)) {
            (void)erase(piece, markup);
        } else {
            if (line_taken) {
                *erase(piece - 1, piece) = '\n';
            }
            line_taken = true;
        }
        if (last) {
            return;
        }
        /* Two written line ends in a row have a picture's empty row between them. */
        const bool empty_row = (broken || *markup == '\\') && line_peek(&line) == *markup;
        char *erased = erase(markup, line.at);
        if (fence) {
            erased[0] = erased[2] = '\n';
            erased[1] = *FIND_FENCE;
            line_taken = false;
        } else if (empty_row) {
            erased[0] = '\n';
        }
        piece = line.at;
        before = 0;
    }
}

/* ---- The copy ------------------------------------------------------------------------------ */

/* Of the blanks after the last mark, only one belongs to the quoting. */
static void unquote(struct line *line) {
    const char *end = line->start;
    for (const char *mark = line->at;
         line_take(line, ">") || line_take(line, "|") || line_take(line, "//"); mark = line->at) {
        end = mark + 1 + (*mark == '/');
        end += end != line->at && *end == ' ';
    }
    (void)erase(line->start, end);
    line->start = end;
}

/* Comments are left as they were written. */
static void clean(struct paste *paste, void (*clean_line)(struct line)) {
    for (struct line line = lines_of(paste->text, paste->size); line_next(&line);) {
        unquote(&line);
        if (!line_is_comment(&line)) {
            clean_line(line);
        }
    }
    const char *from = paste->text;
    paste->size = 0;
    for (size_t i = 0; i < paste->original_size; i++) {
        if (paste->kept[i]) {
            paste->kept[i] = *from != '\0';
            paste->text[paste->size] = *from++;
            paste->size += paste->kept[i];
        }
    }
}

bool paste_open(struct paste *paste, const char *text, size_t size) {
    char *copy = malloc(size * (1 + sizeof(bool)));
    if (copy == NULL) {
        return false;
    }
    *paste = (struct paste){memcpy(copy, text, size), size, text, size,
                            memset(copy + size, true, size * sizeof(bool))};
    clean(paste, clean_characters);
    clean(paste, clean_markup);
    return true;
}

void paste_close(struct paste *paste) {
    free(paste->text);
}

struct line paste_origin(const struct paste *paste, const char *at) {
    size_t index = 0;
    for (const char *c = paste->text;
         index < paste->original_size && (c != at || !paste->kept[index]); index++) {
        c += paste->kept[index];
    }
    const char *origin = paste->original + index;
    struct line line = lines_of(paste->original, paste->original_size);
    while (line_next(&line) && line.next <= origin) {
    }
    line.at = origin < line.start ? line.start : origin;
    return line;
}
