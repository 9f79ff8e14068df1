/* Where a pattern starts and ends, among other text.
 *
 * A find takes in every line that may be its own, even a damaged one. Its reader then refuses
 * that line, where to leave it out would misread the rest. */
#ifndef FORMATS_FIND_H
#define FORMATS_FIND_H

#include "lines.h"

/* A line of this alone stands where a fence or a tag was. No pattern goes on across it. */
#define FIND_FENCE "~"

/* How surely a find is the pattern that is meant. */
enum rank {
    RANK_NONE,
    RANK_ALONE,   /* only if the text has no prose: "***", or "10" over "11" */
    RANK_PASSING, /* as an apgcode is named in a sentence */
    RANK_CELLS,
    RANK_HEADED
};

struct find {
    const char *start, *end;
    enum rank rank;
    bool picture;
    bool open, headless; /* RLE with no '!', and with no header */
    bool joined;         /* RLE that starts on the line of its comments */
};

/* A pattern of whole lines that starts with this one. `line` is left on its last. */
struct find find_lines(struct line *line);

/* A pattern that starts at the next byte, in a line whose `first` visible byte is given. `line` is
 * left after what was looked at, which may be nothing, and may be more than a find of any rank. */
struct find find_words(struct line *line, const char *first);

#endif
