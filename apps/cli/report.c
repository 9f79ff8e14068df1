#include "report.h"

#include <stdarg.h>
#include <stdio.h>

#include "progress.h"

int report_failure(const struct failure *failure) {
    progress_clear();
    (void)fprintf(stderr, "glowlife: %s\n", failure->text);
    return STATUS_FAILED;
}

void report_warning(const char *format, ...) {
    struct failure warning;
    va_list values;
    va_start(values, format);
    (void)vsnprintf(warning.text, sizeof warning.text, format, values);
    va_end(values);
    fail(&warning, "warning: %s", warning.text);
    report_failure(&warning);
}

int report_usage(const struct failure *failure) {
    report_failure(failure);
    (void)fputs("Try 'glowlife --help'.\n", stderr);
    return STATUS_USAGE;
}
