/* Messages on standard error. */
#ifndef CLI_REPORT_H
#define CLI_REPORT_H

#include "failure.h"

/* The exit status. */
enum { STATUS_DONE, STATUS_FAILED, STATUS_USAGE };

/* Prints "glowlife: MESSAGE" on standard error, and returns STATUS_FAILED. */
int report_failure(const struct failure *failure);

/* The same for "glowlife: warning: MESSAGE". */
void report_warning(const char *format, ...) __attribute__((format(printf, 1, 2)));

/* As report_failure(), for wrong usage: it points to --help, and returns STATUS_USAGE. */
int report_usage(const struct failure *failure);

#endif
