#include "source.h"

#include <ctype.h>
#include <errno.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

void source_fail(const struct source *source, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    fprintf(stderr, source->number > 0 ? "%s:%d: " : "%s: ", source->path, source->number);
    vfprintf(stderr, format, arguments);
    fputc('\n', stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void source_open(struct source *source, const char *path, const char *kind, const char *version) {
    *source = (struct source){.path = path, .file = fopen(path, "rb")};
    if (source->file == NULL) {
        source_fail(source, "%s", strerror(errno));
    }
    if (!source_next(source) || !source_is(source, kind)) {
        source_fail(source, "the file must start with the line \"%s: %s\"", kind, version);
    }
    if (strcmp(source_after_colon(source), version) != 0) {
        source_fail(source, "this build reads only version %s of the format", version);
    }
}

/* A line ends at LF, CR LF or CR. */
static bool read_line(struct source *source) {
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t length = 0;
    int c = getc(source->file);
    if (c == EOF) {
        return false;
    }
    source->number++;
    for (; c != EOF && c != '\n' && c != '\r'; c = getc(source->file)) {
        if (c == '\0') {
            source_fail(source, "this is not plain text: save it as UTF-8");
        }
        if (length == SOURCE_LINE_MAX) {
            source_fail(source, "the line is longer than %d characters", SOURCE_LINE_MAX);
        }
        if (length > 0 || !isspace(c)) {
            source->line[length++] = (char)c;
        }
        if (length == 3 && memcmp(source->line, byte_order_mark, length) == 0) {
            length = 0;
        }
    }
    if (c == '\r' && (c = getc(source->file)) != '\n') {
        ungetc(c, source->file);
    }
    while (length > 0 && isspace((unsigned char)source->line[length - 1])) {
        length--;
    }
    source->line[length] = '\0';
    return true;
}

bool source_next(struct source *source) {
    while (read_line(source)) {
        if (source->line[0] != '\0' && source->line[0] != ';') {
            return true;
        }
    }
    if (ferror(source->file)) {
        source_fail(source, "%s", strerror(errno));
    }
    fclose(source->file);
    source->file = NULL;
    source->number = 0;
    return false;
}

bool source_is(const struct source *source, const char *key) {
    if (strncasecmp(source->line, key, strlen(key)) != 0) {
        return false;
    }
    const char *text = source->line + strlen(key);
    return text[strspn(text, " \t")] == ':';
}

const char *source_after_colon(const struct source *source) {
    const char *colon = strchr(source->line, ':');
    return colon == NULL ? "" : colon + 1 + strspn(colon + 1, " \t");
}

void source_words(const struct source *source, struct words *words) {
    static const char blanks[] = " \t,";
    snprintf(words->text, sizeof words->text, "%s", source_after_colon(source));
    words->count = 0;
    for (char *word = strtok(words->text, blanks); word != NULL; word = strtok(NULL, blanks)) {
        if (words->count == SOURCE_WORDS_MAX) {
            source_fail(source, "the line has more than %d words", SOURCE_WORDS_MAX);
        }
        words->at[words->count++] = word;
    }
    for (int32_t i = words->count; i <= SOURCE_WORDS_MAX; i++) {
        words->at[i] = "";
    }
}

int32_t source_choice(const struct source *source, const char *text, const char *const *names,
                      int32_t count, const char *choices) {
    for (int32_t i = 0; i < count; i++) {
        if (strcasecmp(text, names[i]) == 0) {
            return i;
        }
    }
    source_fail(source, "\"%s\" must be %s", text, choices);
}

int32_t source_number(const struct source *source, const char *text, int32_t least, int32_t most) {
    char *end;
    const long value = strtol(text, &end, 10);
    if (end == text || *end != '\0' || value < least || value > most) {
        source_fail(source, "\"%s\" must be a whole number from %d to %d", text, least, most);
    }
    return (int32_t)value;
}
