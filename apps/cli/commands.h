/* The subcommands. Each returns the exit status, having reported any failure. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "options.h"
#include "report.h"

int window_run(const struct options *options);
int terminal_run(const struct options *options);
int render_run(const struct options *options);
int info_run(const struct options *options);
int list_run(const struct options *options);
int help_run(void);

#endif
