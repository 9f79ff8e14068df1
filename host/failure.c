#include "failure.h"

#include <stdarg.h>
#include <stdio.h>

#include "phrase.h"

bool fail(struct failure *failure, const char *format, ...) {
    char text[sizeof failure->text];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    failure->text[0] = '\0';
    failure->line = 0;
    struct phrase message = phrase_in(failure->text, sizeof failure->text);
    phrase_add(&message, text);
    return false;
}

bool fail_at(struct failure *failure, uint32_t line, uint32_t column) {
    if (line != 0) {
        (void)fail(failure, "line %u, column %u: %s", line, column, failure->text);
        failure->line = line;
    }
    return false;
}
