/* Streams a player's frames into a file. */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "play/player.h"

enum export_format { EXPORT_GIF, EXPORT_PNG, EXPORT_MP4, EXPORT_WEBM, EXPORT_RAW };

struct export_desc {
    const char *path; /* "-": standard output */
    enum export_format format;
    uint32_t fps;                                     /* frames per 1000 seconds */
    uint64_t frames;                                  /* a PNG takes the first only */
    int tolerance;                                    /* for a GIF: see gif_writer_allow() */
    void (*progress)(uint64_t done, uint64_t frames); /* optional; called after each frame */
};

/* The player draws in GLOW_RGBA, or for raw frames in any format and in bands, and its failure gets
 * the cause of any here. Frame k is at k / fps, rounded up to a microsecond. After a failure a file
 * is as it was.
 */
bool export_frames(const struct export_desc *desc, struct player *player);

#endif
