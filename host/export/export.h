/* Streams the frames of a source into a file. */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "play/player.h"

enum export_format { EXPORT_GIF, EXPORT_PNG, EXPORT_MP4, EXPORT_WEBM, EXPORT_RAW };

struct export_desc {
    const char *path; /* "-": standard output */
    enum export_format format;
    uint32_t fps;     /* frames per 1000 seconds */
    uint64_t frames;  /* a PNG takes the first only */
    bool for_posting; /* a GIF may trade an unseen error for bytes */
    void (*progress)(uint64_t done, uint64_t frames); /* optional; called after each frame */
};

/* It takes over the source. The player is to draw in GLOW_RGBA, or for raw frames in any format.
 * Frame k is at k / fps, rounded up to a microsecond. After a failure a file is as it was. */
bool export_frames(const struct export_desc *desc, struct player_desc player, struct source *source,
                   struct failure *failure);

#endif
