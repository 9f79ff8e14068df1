#include "export.h"

#include <fcntl.h>
#include <stdlib.h>

#include "gif_writer.h"
#include "output.h"
#include "png_writer.h"
#include "video_writer.h"

enum {
    BAND_ROWS = 256,     /* of raw light, few enough to be written while they are in cache */
    PIPE_BYTES = 1 << 20 /* the most that Linux grants anyone */
};

struct job {
    const struct export_desc *desc;
    const struct frame_source *source;
    struct failure *failure;
    struct painter *painter;
    struct output output;
    struct gif_writer *gif;
    struct video_writer *video;
    uint8_t *light;
    int32_t rows; /* that `light` holds */
    _Alignas(uint32_t) uint8_t palette[256 * 4];
};

/* Rounding up puts a frame that is due at the start of a generation inside that generation. */
static uint64_t frame_time_us(uint64_t frame, uint32_t fps) {
    const uint64_t us_per_1000_s = 1000000000;
    return frame / fps * us_per_1000_s + (frame % fps * us_per_1000_s + fps - 1) / fps;
}

static bool open_encoder(struct job *job) {
    const struct frame_source *source = job->source;
    FILE *file = job->output.file;
    switch (job->desc->format) {
    case EXPORT_GIF:
        job->gif = gif_writer_open(file, source->width, source->height, job->palette);
        if (job->gif == NULL) {
            return output_fail(&job->output, job->failure);
        }
        gif_writer_allow(job->gif, job->desc->tolerance);
        return true;
    case EXPORT_MP4:
    case EXPORT_WEBM: {
        const struct video_desc video = {
            .kind = job->desc->format == EXPORT_MP4 ? VIDEO_MP4 : VIDEO_WEBM,
            .width = source->width,
            .height = source->height,
            .fps = job->desc->fps,
            .palette = job->palette,
            .output = &job->output,
        };
        job->video = video_writer_open(&video, job->failure);
        return job->video != NULL;
    }
    case EXPORT_GRAY:
        (void)setvbuf(file, NULL, _IONBF, 0);
#ifdef F_SETPIPE_SZ
        (void)fcntl(fileno(file), F_SETPIPE_SZ, PIPE_BYTES);
#endif
        return true;
    default:
        return true;
    }
}

/* `written` says whether all went well so far: the first cause is the one to report. */
static bool close_encoder(struct job *job, bool written) {
    if (job->gif != NULL && !gif_writer_close(job->gif) && written) {
        return output_fail(&job->output, job->failure);
    }
    return (job->video == NULL || video_writer_close(job->video, job->failure)) && written;
}

static bool encode(struct job *job, glow_rect area, uint32_t duration_us) {
    FILE *file = job->output.file;
    switch (job->desc->format) {
    case EXPORT_GIF:
        return gif_writer_add(job->gif, job->light, duration_us);
    case EXPORT_PNG:
        return png_writer_write(file, area.width, area.height, job->light, job->palette);
    case EXPORT_GRAY:
        return fwrite(job->light, (size_t)area.width * (size_t)area.height, 1, file) == 1;
    default:
        return video_writer_add(job->video, job->light);
    }
}

static bool write_frame(struct job *job, uint32_t duration_us) {
    const struct frame_source *source = job->source;
    const glow_target target = {.pixels = job->light, .format = GLOW_GRAY};
    for (int32_t y = 0; y < source->height; y += job->rows) {
        const int32_t left = source->height - y;
        const glow_rect area = {0, y, source->width, left < job->rows ? left : job->rows};
        painter_draw_with(job->painter, source->draw, source->subject, area, &target);
        if (!encode(job, area, duration_us)) {
            return output_fail(&job->output, job->failure);
        }
    }
    return true;
}

static bool write_frames(struct job *job) {
    const struct export_desc *desc = job->desc;
    const uint64_t frames = desc->format == EXPORT_PNG ? 1 : desc->frames;
    uint32_t step_us = 0;
    for (uint64_t k = 0; k < frames; k++) {
        if (!job->source->advance(job->source->subject, step_us, job->failure)) {
            return false;
        }
        step_us = (uint32_t)(frame_time_us(k + 1, desc->fps) - frame_time_us(k, desc->fps));
        if (!write_frame(job, step_us)) {
            return false;
        }
        if (desc->progress != NULL) {
            desc->progress(desc->user, k + 1, frames);
        }
    }
    return true;
}

static bool write_file(struct job *job) {
    if (!output_open(&job->output, job->desc->path, job->failure)) {
        return false;
    }
    if (!close_encoder(job, open_encoder(job) && write_frames(job))) {
        output_abandon(&job->output);
        return false;
    }
    return output_commit(&job->output, job->failure);
}

bool export_frames(const struct export_desc *desc, const struct frame_source *source,
                   struct failure *failure) {
    struct job job = {.desc = desc, .source = source, .failure = failure};
    job.painter = painter_open(desc->threads, failure);
    if (job.painter == NULL) {
        return false;
    }
    const bool in_bands = desc->format == EXPORT_GRAY && painter_threads(job.painter) == 1;
    job.rows = in_bands ? BAND_ROWS : source->height;
    job.light = malloc((size_t)source->width * (size_t)job.rows);
    glow_palette_fill(desc->palette, GLOW_RGBA, job.palette);
    const bool written = job.light != NULL ? write_file(&job) : fail(failure, "out of memory");
    free(job.light);
    painter_close(job.painter);
    return written;
}
