/* What all commands that write pictures share. */
#ifndef CLI_RENDER_H
#define CLI_RENDER_H

#include "export/export.h"
#include "options.h"

struct format {
    const char *name;
    enum export_format id;
    int32_t width, height; /* that a picture usually fits in */
    uint32_t fps;
    /* The most that is chosen for a pattern: pixels a cell, and the length of a run that does not
     * repeat. A round that would last longer than `seconds` is sped up, unless that is 0. */
    int32_t cell;
    uint32_t generations, seconds;
};

/* The format that -o and --format ask for. NULL after wrong usage. */
const struct format *render_format(const struct options *options, struct failure *failure);

/* Frames per 1000 seconds. */
uint32_t render_fps(const struct options *options, const struct format *format);

/* Writes the file, with progress and a last word on a terminal. */
bool render_source(const struct options *options, const struct format *format,
                   const struct frame_source *source, uint64_t frames, struct failure *failure);

#endif
