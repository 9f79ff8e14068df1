/* Streams MP4 or WebM through the ffmpeg program. SIGPIPE must be ignored. */
#ifndef EXPORT_VIDEO_WRITER_H
#define EXPORT_VIDEO_WRITER_H

#include <stdint.h>

#include "output.h"

enum video_kind { VIDEO_MP4, VIDEO_WEBM };

struct video_desc {
    enum video_kind kind;
    int32_t width, height; /* H.264 needs even sides: in an MP4 an odd one gains a pixel */
    uint32_t fps;          /* frames per 1000 seconds */
    const struct output *output;
};

struct video_writer;

struct video_writer *video_writer_open(const struct video_desc *desc, struct failure *failure);

/* Adds packed GLOW_RGBA pixels. If it fails, video_writer_close() names the cause. */
bool video_writer_add(struct video_writer *writer, const uint8_t *pixels);

/* Waits for ffmpeg and frees the writer, even after a failure. */
bool video_writer_close(struct video_writer *writer, struct failure *failure);

#endif
