/* Streams MP4, WebM or MOV through the ffmpeg program. It needs interrupt_install(). */
#ifndef EXPORT_VIDEO_WRITER_H
#define EXPORT_VIDEO_WRITER_H

#include <sys/types.h>

#include "export_desc.h"

struct video_writer {
    FILE *frames; /* write packed GLOW_RGBA pixels here */

    /* Private */
    const struct export_desc *desc;
    pid_t child;
    FILE *sound;  /* or NULL */
    FILE *errors; /* all that ffmpeg prints */
};

/* The source is for the sound, if there is to be any. */
bool video_writer_open(struct video_writer *video, const struct export_desc *desc,
                       const struct source *source, struct failure *failure);

/* Waits for ffmpeg. If a write to `frames` failed, this names the cause. Returns whether the video
 * is `whole` still. */
bool video_writer_close(struct video_writer *video, bool whole, struct failure *failure);

#endif
