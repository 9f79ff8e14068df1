/* Streams frames from any source into a file. */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "painter.h"

enum export_format { EXPORT_GIF, EXPORT_PNG, EXPORT_MP4, EXPORT_WEBM, EXPORT_GRAY };

/* Anything that moves with time and can draw its light. */
struct frame_source {
    int32_t width, height; /* pixels */
    /* Moves on, by 0 for the first frame, and makes that moment ready for `draw`. */
    bool (*advance)(void *subject, uint32_t elapsed_us, struct failure *failure);
    painter_brush *draw;
    void *subject;
};

struct export_desc {
    const char *path; /* "-": standard output */
    enum export_format format;
    const glow_palette *palette;
    uint32_t fps;    /* frames per 1000 seconds */
    uint64_t frames; /* a PNG takes the first only */
    int tolerance;   /* for a GIF: see gif_writer_allow() */
    int32_t threads; /* 0: one for each processor */
    /* Optional. Called after each frame. */
    void (*progress)(void *user, uint64_t done, uint64_t frames);
    void *user;
};

/* Frame k is at k / fps, rounded up to a microsecond. After a failure a file is as it was. */
bool export_frames(const struct export_desc *desc, const struct frame_source *source,
                   struct failure *failure);

#endif
