/* Reads a text as one file, or else as a paste with a pattern somewhere in it. */
#include <string.h>

#include "paste.h"
#include "reading.h"

static bool tell_of_two(struct reading *reading, const struct paste *paste, const char *first,
                        const char *second, bool used) {
    (void)REFUSE(reading, "more than one pattern, at lines %u and %u: %s",
                 paste_origin(paste, first).number, paste_origin(paste, second).number,
                 used ? "the former is used" : "paste one alone");
    if (used) {
        reading_make_warning(reading);
    }
    return used;
}

static bool read_found(struct reading *reading, const struct paste *paste,
                       const struct paste_finds *finds) {
    struct failure *failure = reading->failure;
    enum pattern_format format = PATTERN_RLE;
    if (!detect_format(paste->text, paste->size, &format, failure)) {
        return false;
    }
    if (!reading_run(reading,
                     finds->picture && format != PATTERN_LIFE_105 ? PATTERN_PLAINTEXT : format)) {
        return reading->line != 0 &&
               refuse_at(failure, paste_origin(paste, reading_error_place(reading).at));
    }
    /* One with a header is used, as it is in a file with more after its '!'. Between the pieces of
     * a script, say, there is no choosing. */
    if (finds->other != NULL &&
        !tell_of_two(reading, paste, finds->pattern, finds->other, finds->headed)) {
        return false;
    }
    if (finds->rule == NULL || reading->has_rule) {
        return true;
    }
    (void)fail(failure, "this may be the pattern's rule, which is otherwise Life: "
                        "put a line such as rule = B3/S23 just above its cells");
    return refuse_at(failure, paste_origin(paste, finds->rule));
}

static bool refuse_unknown(const struct reading *reading, bool prose) {
    const char *message = "empty file: comments, but no cells";
    if (is_address(reading->text, reading->size)) {
        message = "not a pattern: it looks like a web address. Nothing is fetched: "
                  "open it, and copy or save the pattern";
    } else if (prose) {
        message = "not a pattern: it looks like prose. "
                  "Paste RLE such as bo$2bo$3o!, or rows of '.' and 'O'";
    }
    return fail(reading->failure, "%s", message);
}

/* `whole` has tried the text as one file, and has `read` it with doubts or not at all. */
static bool read_paste(struct reading *whole, bool read, struct paste *paste,
                       const struct pattern_options *options) {
    const struct paste_finds finds = paste_search(paste);
    const bool better =
        whole->faint && finds.pattern != NULL && (finds.headed || finds.other == NULL);
    if (read && !finds.joined && !better) {
        const char *one = finds.pattern;
        const char *other = finds.other;
        return other == NULL || tell_of_two(whole, paste, one < other ? one : other,
                                            one < other ? other : one, true);
    }
    if (finds.pattern == NULL) {
        return whole->unknown ? refuse_unknown(whole, finds.prose) : reading_refuse(whole);
    }
    struct reading part;
    pattern_free(whole->pattern);
    reading_start(&part, whole->pattern, paste->text, paste->size, options, whole->failure);
    read = read_found(&part, paste, &finds);
    if (!read) {
        pattern_free(whole->pattern);
    }
    return read;
}

bool pattern_read(struct pattern *pattern, const void *bytes, size_t size,
                  const struct pattern_options *options, struct failure *failure) {
    *pattern = (struct pattern){0};
    if (size > PATTERN_BYTES_MAX) {
        return fail(failure, "file too large: the limit is %lld MiB", (long long)PATTERN_MIB_MAX);
    }
    enum pattern_format format = PATTERN_RLE;
    if (!detect_format(bytes, size, &format, failure)) {
        return false;
    }
    struct reading whole;
    reading_start(&whole, pattern, bytes, size, options, failure);
    bool read = reading_run(&whole, format);
    if (read && !whole.doubtful) {
        return true;
    }
    if (whole.too_large) {
        return reading_refuse(&whole);
    }
    if (memchr(bytes, '\0', size) != NULL) {
        return read || (whole.unknown ? fail(failure, "%s", glow_status_text(GLOW_ERR_BINARY))
                                      : reading_refuse(&whole));
    }
    struct paste paste;
    if (!paste_open(&paste, bytes, size)) {
        pattern_free(pattern);
        return fail(failure, "out of memory");
    }
    read = read_paste(&whole, read, &paste, options);
    paste_close(&paste);
    return read;
}
