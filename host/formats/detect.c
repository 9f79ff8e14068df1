/* Tells a file's format from its content. */
#include <string.h>

#include "reading.h"

/* What people hand over by mistake, by its first bytes. */
static const char *foreign_kind(const char *text, size_t size) {
    static const struct {
        const char *magic, *message;
    } kinds[] = {
        {"\x89PNG", "binary file (a PNG image), not a pattern"},
        {"GIF8", "binary file (a GIF image), not a pattern"},
        {"\xFF\xD8\xFF", "binary file (a JPEG image), not a pattern"},
        {"PK\x03\x04", "binary file (a zip archive): unpack the pattern from it first"},
        {"\x1F\x8B", "binary file (gzip): unpack it first"},
        {"\xFF\xFE", "UTF-16 text: save it as UTF-8"},
        {"\xFE\xFF", "UTF-16 text: save it as UTF-8"},
        {"{\\rtf", "rich text (RTF): save it as plain text"},
    };
    for (size_t i = 0; i < sizeof kinds / sizeof kinds[0]; i++) {
        const size_t length = strlen(kinds[i].magic);
        if (size >= length && memcmp(text, kinds[i].magic, length) == 0) {
            return kinds[i].message;
        }
    }
    return NULL;
}

bool is_signature(struct line line, enum pattern_format *format) {
    if (line_take(&line, "[m2]")) {
        *format = PATTERN_MACROCELL;
    } else if (line_take_word(&line, "#mcell")) {
        *format = PATTERN_MCELL;
    } else if (line_take(&line, "#life") && line_take(&line, "1.0")) {
        *format = line_take(&line, "6") ? PATTERN_LIFE_106 : PATTERN_LIFE_105;
    } else {
        return false;
    }
    return true;
}

/* Cells with no count, no 'b' and no '$' are a picture, not RLE. */
static bool is_picture_row(struct line line) {
    for (; !line_is_done(&line); line_skip_blanks(&line)) {
        if (!(line_take(&line, ".") || line_take(&line, "o") || line_take(&line, "*") ||
              line_take(&line, "x"))) {
            return false;
        }
    }
    return true;
}

static bool is_rle_header(struct line line) {
    return line_take(&line, "x") && line_take(&line, "=");
}

/* What the comments before the data suggest. */
struct hints {
    bool any, block, exclaimed;
};

static enum pattern_format format_of_data(struct line line, struct hints hints) {
    if (is_apgcode(line)) {
        return PATTERN_APGCODE;
    }
    if (is_picture_row(line)) {
        return hints.block ? PATTERN_LIFE_105 : PATTERN_PLAINTEXT;
    }
    if (hints.exclaimed && !is_rle_header(line)) {
        return PATTERN_PLAINTEXT;
    }
    int64_t x = 0;
    int64_t y = 0;
    return line_take_pair(&line, &x, &y) ? PATTERN_LIFE_106 : PATTERN_RLE;
}

bool detect_format(const char *text, size_t size, enum pattern_format *format,
                   struct failure *failure) {
    if (size == 0) {
        return fail(failure, "empty file");
    }
    const char *kind = foreign_kind(text, size);
    if (kind != NULL) {
        return fail(failure, "%s", kind);
    }
    struct hints hints = {0};
    for (struct line line = lines_of(text, size); line_next(&line);) {
        const int first = line_peek(&line);
        if (line_is_done(&line)) {
            continue;
        }
        if (is_signature(line, format)) {
            return true;
        }
        if (line_take(&line, "<!doctype") || line_take(&line, "<html")) {
            return fail(failure, "a web page (HTML), not a pattern: save the raw file");
        }
        if (line_take_word(&line, "@rule")) {
            return fail(failure, "a rule table (a .rule file), not a pattern");
        }
        if (first != '#' && first != '!') {
            *format = format_of_data(line, hints);
            return true;
        }
        hints.any = true;
        hints.block |= line_take_word(&line, "#p");
        hints.exclaimed |= first == '!';
    }
    *format = PATTERN_RLE;
    return hints.any || fail(failure, "empty file");
}

bool is_address(const char *text, size_t size) {
    struct line line = lines_of(text, size);
    return line_next(&line) && !line_has(line, " ") &&
           (line_has(line, "://") || line_has(line, ".com/") || line_take(&line, "www."));
}
