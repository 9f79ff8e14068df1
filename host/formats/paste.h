/* Text as people paste it: a pattern somewhere among quoting, markup and prose.
 *
 * A copy is cleaned (paste.c), the pattern is found in it (paste_search.c), and all else is wiped
 * from it. What is left is a file in one of the formats. */
#ifndef FORMATS_PASTE_H
#define FORMATS_PASTE_H

#include "lines.h"

struct paste {
    char *text; /* the copy */
    size_t size;

    /* Private */
    const char *original;
    size_t original_size;
    bool *kept; /* for each byte of the original, whether the copy has one in its stead */
};

/* Makes the clean copy, of a text with no NUL in it. False if there is no memory. */
bool paste_open(struct paste *paste, const char *text, size_t size);
void paste_close(struct paste *paste);

/* The original's line, at the character that a byte of the copy came from. */
struct line paste_origin(const struct paste *paste, const char *at);

/* Places in the copy. */
struct paste_finds {
    const char *pattern; /* NULL: there is none, and the copy is as it was */
    const char *other;   /* a different pattern that might be the one meant; or NULL */
    const char *rule;    /* where the prose speaks of a rule other than Life; or NULL */
    bool picture;        /* the pattern is one */
    bool headed;         /* it starts as a file does, with a header */
    bool joined;         /* its line ends were lost, so that it seems to be a comment */
    bool prose;          /* there is more in the text than comments and fences */
};

/* Leaves in the copy only the likeliest pattern, with its comments. */
struct paste_finds paste_search(struct paste *paste);

#endif
