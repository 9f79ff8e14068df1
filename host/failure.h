/* Why something could not be done, as a message for the user. */
#ifndef HOST_FAILURE_H
#define HOST_FAILURE_H

#include <stdbool.h>
#include <stdint.h>

struct failure {
    char text[1024]; /* one line of UTF-8, with nothing in it that could drive a terminal */
    uint32_t line;   /* of the input, from 1; 0: the fault has no place */
};

/* Sets the message. Always returns false, so that a caller can `return fail(...)`. The message so
 * far may be among the arguments. */
bool fail(struct failure *failure, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Puts a place in the input before the message, unless `line` is 0. Returns false. */
bool fail_at(struct failure *failure, uint32_t line, uint32_t column);

#endif
