/* A file that takes its name only when it is whole. */
#ifndef EXPORT_OUTPUT_H
#define EXPORT_OUTPUT_H

#include <limits.h>
#include <stdio.h>

#include "failure.h"

/* Do not copy or move it while it is open. */
struct output {
    FILE *file;
    const char *name;     /* for messages */
    char draft[PATH_MAX]; /* the file being written; "" for a pipe or a device */

    /* Private */
    char path[PATH_MAX];
};

/* "-" is standard output. `path` must outlive the output. */
bool output_open(struct output *output, const char *path, struct failure *failure);

/* Each closes the output. A commit that fails abandons it. */
bool output_commit(struct output *output, struct failure *failure);
void output_abandon(struct output *output);

/* Names errno as the reason why a write failed. Returns false. */
bool output_fail(const struct output *output, struct failure *failure);

#endif
