/* A pattern, read from bytes in memory. It needs only malloc, qsort and string.h: for files and
 * gzip, see load.h. */
#ifndef FORMATS_PATTERN_H
#define FORMATS_PATTERN_H

#include "macrocell.h"
#include "rule.h"

#define PATTERN_MIB_MAX 32 /* of a file, and of what it unpacks to */
#define PATTERN_BYTES_MAX ((size_t)PATTERN_MIB_MAX << 20)
#define PATTERN_COORDINATE_MAX 10000000000LL /* either side of 0 */
#define PATTERN_POPULATION_MAX 16000000LL
#define PATTERN_ENVELOPE_MAX 1000000
#define PATTERN_COMMENTS_BYTES (1 << 20)
#define PATTERN_WARNING_BYTES 256

enum pattern_format {
    PATTERN_RLE,
    PATTERN_PLAINTEXT,
    PATTERN_LIFE_105,
    PATTERN_LIFE_106,
    PATTERN_MACROCELL,
    PATTERN_MCELL,
    PATTERN_APGCODE
};

/* Cells in one state, from (x, y) to the right. y grows downwards. */
struct pattern_run {
    int64_t x, y;
    uint32_t length;
    uint8_t state; /* 1 is alive. Higher ones are dying, and less than the rule's `states` */
};

struct pattern {
    enum pattern_format format;
    struct rule rule;
    /* In Golly's coordinates, and inside the rule's bounds if it has any. No two overlap; their
     * order is not defined. */
    struct pattern_run *runs;
    size_t run_count;
    /* In place of runs, for a macrocell of more than 32 cells a side with no bounds. It has no
     * limit on its population or its coordinates, and `population` is then 0. */
    struct macrocell tree;
    /* The first PATTERN_ENVELOPE_MAX dead cells that LifeHistory RLE marks, as runs of state 1. */
    struct pattern_run *envelope;
    size_t envelope_count;
    int64_t population; /* the cells that are not dead; it can be 0 */
    struct region box;  /* of those cells; all zero if there are none */
    /* Valid UTF-8, cut to fit, "" if the file has none. The only control character is the '\n'
     * between comments. */
    char name[128];
    char comments[4096];
    char warning[PATTERN_WARNING_BYTES]; /* one line on why it may not be as was meant; or "" */
};

struct pattern_options {
    /* Replaces the file's rule, even one that would be refused. The file keeps its own bounds
     * unless this names some; a pattern that had none is then centred. NULL: the file's. */
    const struct rule *rule;
    int64_t population_max; /* 0: PATTERN_POPULATION_MAX */
    char *comments; /* optional: PATTERN_COMMENTS_BYTES that take them, in place of the pattern */
};

/* The content decides the format, and may have prose and markup around it (see paste.h). `options`
 * may be NULL. After an error there is nothing to free.
 */
bool pattern_read(struct pattern *pattern, const void *bytes, size_t size,
                  const struct pattern_options *options, struct failure *failure);

/* For a program that counts its bytes: it links no other format, and no search of a paste. It reads
 * only RLE with nothing round it that may be cells, and then just as pattern_read() does. Whatever
 * it refuses, pattern_read() may read, or refuse in better words. */
bool pattern_read_plain(struct pattern *pattern, const void *bytes, size_t size,
                        const struct pattern_options *options, struct failure *failure);

/* Safe after an error, and on a pattern of all zeros. */
void pattern_free(struct pattern *pattern);

#endif
