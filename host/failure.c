#include "failure.h"

#include <stdarg.h>
#include <stdio.h>

#include "formats/phrase.h"

bool fail(struct failure *failure, const char *format, ...) {
    char text[sizeof failure->text];
    va_list arguments;
    va_start(arguments, format);
    (void)vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    failure->text[0] = '\0';
    struct phrase message = phrase_in(failure->text, sizeof failure->text);
    phrase_add(&message, text);
    return false;
}
