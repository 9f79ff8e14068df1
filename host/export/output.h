/* A file that takes its name only when it is whole. */
#ifndef EXPORT_OUTPUT_H
#define EXPORT_OUTPUT_H

#include <limits.h>
#include <stdio.h>
#include <sys/stat.h>

#include "failure.h"

/* Do not copy or move it while it is open. */
struct output {
    FILE *file;
    char name[PATH_MAX];  /* for messages */
    char draft[PATH_MAX]; /* the file being written; "" if that is a stream: a pipe or a device */
    uint64_t bytes;       /* that have been committed, unless ffmpeg wrote them to a stream */

    /* Private */
    char path[PATH_MAX];
    FILE *stream;        /* that the draft is to be copied to, if it has no path */
    const char *numbers; /* the name of a series */
    uint64_t number;
};

/* "-" is standard output. A link is written through, and so is a descriptor such as /dev/stdout. */
bool output_open(struct output *output, const char *path, struct failure *failure);

/* A series of files has one number in its name, such as %d or %04d, which counts from 0. The first
 * returns how many a name has. `numbers` must outlive the output. */
int32_t output_count_numbers(const char *name);
void output_name_in_series(char name[PATH_MAX], const char *numbers, uint64_t number);
bool output_open_series(struct output *output, const char *numbers, struct failure *failure);

/* Commits a file of a series, and opens the next. */
bool output_next(struct output *output, struct failure *failure);

/* Whether writing to a path would spoil a file. */
bool output_would_spoil(const char *path, const struct stat *file);

bool output_write(struct output *output, const void *bytes, size_t size, struct failure *failure);

/* Empties the draft, or gives a stream one; and measures it. */
bool output_start_over(struct output *output, struct failure *failure);
bool output_measure(struct output *output, uint64_t *size, struct failure *failure);

/* Each closes the output. A whole file that cannot take its name keeps the draft's, and the failure
 * gives that. The second is safe after any failure. */
bool output_commit(struct output *output, struct failure *failure);
void output_abandon(struct output *output);

/* Names errno as the reason why a write failed. Returns false. */
bool output_fail(const struct output *output, struct failure *failure);

#endif
