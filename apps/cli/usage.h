/* Which options go together. */
#ifndef CLI_USAGE_H
#define CLI_USAGE_H

#include "options.h"

/* Fails unless every option has something to act on. */
bool usage_check(const struct options *options, struct failure *failure);

struct misuse {
    bool found;
    const char *text;
};

/* Fails with the first that was found. */
bool misuses_check(const struct misuse *misuses, size_t count, struct failure *failure);

#endif
