#include "load.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "reading.h"

/* Stops one byte past the limit. NULL is a lack of memory. */
static char *read_all(FILE *file, size_t *size) {
    enum { FIRST_ROOM = 1 << 16 };
    char *bytes = NULL;
    size_t room = 0;
    for (*size = 0; *size == room && room <= PATTERN_BYTES_MAX;) {
        room = room == 0 ? FIRST_ROOM : 4 * room;
        room = room < PATTERN_BYTES_MAX ? room : PATTERN_BYTES_MAX + 1;
        char *grown = realloc(bytes, room);
        if (grown == NULL) {
            free(bytes);
            return NULL;
        }
        bytes = grown;
        *size += fread(bytes + *size, 1, room - *size, file);
    }
    return bytes;
}

static bool load_stream(struct pattern *pattern, FILE *file, const struct pattern_options *options,
                        struct failure *failure) {
    size_t size = 0;
    char *bytes = read_all(file, &size);
    if (bytes == NULL) {
        return fail(failure, "out of memory");
    }
    const bool loaded = ferror(file) ? fail(failure, "cannot read it: %s", strerror(errno))
                                     : pattern_unpack(pattern, bytes, size, options, failure);
    free(bytes);
    return loaded;
}

bool pattern_load(struct pattern *pattern, const char *argument,
                  const struct pattern_options *options, struct failure *failure) {
    *pattern = (struct pattern){0};
    FILE *file = strcmp(argument, "-") == 0 ? stdin : fopen(argument, "rb");
    bool loaded = false;
    if (file != NULL) {
        loaded = load_stream(pattern, file, options, failure);
        if (file != stdin) {
            (void)fclose(file);
        }
    } else {
        const int cause = errno;
        const size_t size = strlen(argument);
        struct line line = lines_of(argument, size);
        /* With a '.', it is a missing file that is named after its apgcode. */
        const bool code = line_next(&line) && is_apgcode(line) && strchr(argument, '.') == NULL;
        if (!code && !is_address(argument, size)) {
            (void)fail(failure, "cannot read it: %s", strerror(cause));
            errno = cause;
            return false;
        }
        loaded = pattern_read(pattern, argument, size, options, failure);
    }
    errno = 0;
    return loaded;
}
