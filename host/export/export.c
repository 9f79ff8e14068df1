#include "export.h"

#include <fcntl.h>
#include <stdlib.h>

#include "gif_writer.h"
#include "indexer.h"
#include "output.h"
#include "png_writer.h"
#include "video_writer.h"

enum { PIPE_BYTES = 1 << 20 }; /* the most that Linux grants anyone */

struct job {
    const struct export_desc *desc;
    struct player *player;
    struct output output;
    struct gif_writer *gif;
    struct video_writer *video;
    struct indexer indexer;
    uint8_t indices[]; /* of the frame's colours, for a GIF or a PNG */
};

/* Rounding up puts a frame that is due at the start of a generation inside that generation. */
static uint64_t frame_time_us(uint64_t frame, uint32_t fps) {
    const uint64_t us_per_1000_s = 1000000000;
    return frame / fps * us_per_1000_s + (frame % fps * us_per_1000_s + fps - 1) / fps;
}

static const uint8_t *palette_of(const struct job *job) {
    return (const uint8_t *)job->player->look.colors;
}

static bool open_encoder(struct job *job) {
    const struct canvas *canvas = &job->player->canvas;
    const enum export_format format = job->desc->format;
    FILE *file = job->output.file;
    if (format == EXPORT_GIF) {
        job->gif = gif_writer_open(file, canvas->width, canvas->height, palette_of(job));
        if (job->gif == NULL) {
            return output_fail(&job->output, job->player->failure);
        }
        gif_writer_allow(job->gif, job->desc->tolerance);
    } else if (format == EXPORT_MP4 || format == EXPORT_WEBM) {
        const struct video_desc video = {format == EXPORT_MP4 ? VIDEO_MP4 : VIDEO_WEBM,
                                         canvas->width, canvas->height, job->desc->fps,
                                         &job->output};
        job->video = video_writer_open(&video, job->player->failure);
        return job->video != NULL;
    } else if (format == EXPORT_RAW) {
        (void)setvbuf(file, NULL, _IONBF, 0);
#ifdef F_SETPIPE_SZ
        (void)fcntl(fileno(file), F_SETPIPE_SZ, PIPE_BYTES);
#endif
    }
    return true;
}

/* `written` says whether all went well so far: the first cause is the one to report. */
static bool close_encoder(struct job *job, bool written) {
    if (job->gif != NULL && !gif_writer_close(job->gif) && written) {
        return output_fail(&job->output, job->player->failure);
    }
    return (job->video == NULL || video_writer_close(job->video, job->player->failure)) && written;
}

static bool encode(struct job *job, uint32_t duration_us) {
    struct canvas *canvas = &job->player->canvas;
    const size_t width = (size_t)canvas->width;
    if (job->video != NULL) {
        return video_writer_add(job->video, canvas->pixels);
    }
    if (job->desc->format == EXPORT_RAW) {
        bool written = true;
        for (int32_t y = 0, rows = 0; written && y < canvas->height; y += rows) {
            rows = canvas_take_band(canvas, &job->player->look, y);
            written =
                fwrite(canvas->pixels, width * (size_t)rows * GLOW_PIXEL_BYTES(canvas->format), 1,
                       job->output.file) == 1;
        }
        return written;
    }
    const size_t first = (size_t)canvas->changed.y * width;
    indexer_run(&job->indexer, job->indices + first, (const uint32_t *)canvas->pixels + first,
                (size_t)canvas->changed.height * width);
    return job->gif != NULL ? gif_writer_add(job->gif, job->indices, duration_us)
                            : png_writer_write(job->output.file, canvas->width, canvas->height,
                                               job->indices, palette_of(job));
}

static bool write_frames(struct job *job) {
    const struct export_desc *desc = job->desc;
    const uint64_t frames = desc->format == EXPORT_PNG ? 1 : desc->frames;
    uint32_t step_us = 0;
    for (uint64_t k = 0; k < frames; k++) {
        if (!player_update(job->player, step_us)) {
            return false;
        }
        step_us = (uint32_t)(frame_time_us(k + 1, desc->fps) - frame_time_us(k, desc->fps));
        if (!encode(job, step_us)) {
            return output_fail(&job->output, job->player->failure);
        }
        if (desc->progress != NULL) {
            desc->progress(k + 1, frames);
        }
    }
    return true;
}

static bool write_file(struct job *job) {
    if (!output_open(&job->output, job->desc->path, job->player->failure)) {
        return false;
    }
    if (!close_encoder(job, open_encoder(job) && write_frames(job))) {
        output_abandon(&job->output);
        return false;
    }
    return output_commit(&job->output, job->player->failure);
}

bool export_frames(const struct export_desc *desc, struct player *player) {
    const bool indexed = desc->format == EXPORT_GIF || desc->format == EXPORT_PNG;
    const size_t pixels = (size_t)player->canvas.width * (size_t)player->canvas.height;
    struct job *job = calloc(1, sizeof *job + (indexed ? pixels : 0));
    if (job == NULL) {
        return fail(player->failure, "out of memory");
    }
    job->desc = desc;
    job->player = player;
    indexer_init(&job->indexer, player->look.colors);
    const bool written = write_file(job);
    free(job);
    return written;
}
