/* Why something could not be done, as a message for the user. */
#ifndef HOST_FAILURE_H
#define HOST_FAILURE_H

#include <stdbool.h>

struct failure {
    char text[1024]; /* one line of UTF-8, with nothing in it that could drive a terminal */
};

/* Sets the message. Always returns false, so that a caller can `return fail(...)`. The message so
 * far may be among the arguments. */
bool fail(struct failure *failure, const char *format, ...) __attribute__((format(printf, 2, 3)));

#endif
