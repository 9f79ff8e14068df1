#include "export.h"

#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "gif_writer.h"
#include "indexer.h"
#include "output.h"
#include "png_writer.h"
#include "quantiser.h"
#include "video_writer.h"

enum {
    PIPE_BYTES = 1 << 20, /* the most that Linux grants anyone */
    /* Levels by which a GIF for posting may be off. In a halo a smaller error already shows. */
    CLASSIC_TOLERANCE = 10,
    RADIANT_TOLERANCE = 4,
    /* A radiant GIF's colours are chosen from about so many frames, and rows of each. */
    SAMPLE_FRAMES = 40,
    SAMPLE_ROWS = 200
};

struct job {
    const struct export_desc *desc;
    struct player *player;
    struct output output;
    struct gif_writer *gif;
    struct video_writer *video;
    bool indexed;
    uint32_t colors[STYLE_COLORS];
    struct indexer indexer;
    uint8_t indices[]; /* of the frame's colours, for a GIF or a PNG */
};

/* Rounding up puts a frame that is due at the start of a generation inside that generation. */
static uint64_t frame_time_us(uint64_t frame, uint32_t fps) {
    const uint64_t us_per_1000_s = 1000000000;
    return frame / fps * us_per_1000_s + (frame % fps * us_per_1000_s + fps - 1) / fps;
}

static const uint8_t *palette_of(const struct job *job) {
    return job->indexed ? (const uint8_t *)job->colors : NULL;
}

/* Plays the film once beforehand. The golden ratio keeps the samples out of step with it. */
static bool sample_film(struct quantiser *quantiser, struct player *player,
                        const struct export_desc *desc) {
    const struct canvas *canvas = &player->canvas;
    const uint64_t samples = desc->frames < SAMPLE_FRAMES ? desc->frames : SAMPLE_FRAMES;
    bool playing = true;
    for (uint64_t i = 0, now_us = 0; playing && i < samples; i++) {
        const double part = ((double)i + fmod((double)i * 0.618034, 1)) / (double)samples;
        const uint64_t due_us = frame_time_us((uint64_t)(part * (double)desc->frames), desc->fps);
        do {
            const uint32_t step_us = (uint32_t)fmin((double)(due_us - now_us), UINT32_MAX);
            playing = player_update(player, step_us);
            now_us += step_us;
        } while (playing && now_us < due_us);
        const int32_t gap = canvas->height / SAMPLE_ROWS + 1;
        for (int32_t y = (int32_t)i % gap; y < canvas->height; y += gap) {
            quantiser_add(quantiser,
                          (const uint32_t *)canvas->pixels + (ptrdiff_t)y * canvas->width,
                          (size_t)canvas->width);
        }
    }
    return playing;
}

/* One set for the whole film, so that nothing flickers. */
static bool choose_colors(struct job *job, const struct player_desc *desc,
                          const struct source *source, struct failure *failure) {
    style_fill(desc->style, GLOW_RGBA, job->colors);
    if (!desc->style->radiant) {
        return true;
    }
    struct source copy;
    struct player *player =
        source_copy(&copy, source, failure) ? player_open(desc, &copy, failure) : NULL;
    struct quantiser *quantiser = quantiser_open(job->colors[0]);
    const bool sampled = player != NULL && (quantiser != NULL || fail(failure, "out of memory")) &&
                         sample_film(quantiser, player, job->desc);
    if (sampled) {
        quantiser_choose(quantiser, job->colors);
    }
    free(quantiser);
    player_close(player);
    source_close(&copy);
    return sampled;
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
        const int tolerance = job->indexer.dithers ? RADIANT_TOLERANCE : CLASSIC_TOLERANCE;
        gif_writer_allow(job->gif, job->desc->for_posting ? tolerance : 0);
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
    if (job->indexed) {
        indexer_run(&job->indexer, job->indices, canvas->pixels, canvas->width, canvas->changed.y,
                    canvas->changed.height);
    }
    return job->gif != NULL
               ? gif_writer_add(job->gif, job->indices, duration_us)
               : png_writer_write(job->output.file, canvas->width, canvas->height,
                                  job->indexed ? job->indices : canvas->pixels, palette_of(job));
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

static bool write_file(struct job *job, const struct player_desc *player, struct source *source,
                       struct failure *failure) {
    if (!output_open(&job->output, job->desc->path, failure)) {
        return false;
    }
    if (!job->indexed || choose_colors(job, player, source, failure)) {
        indexer_init(&job->indexer, job->colors, player->style->radiant);
        job->player = player_open(player, source, failure);
    }
    if (job->player == NULL || !close_encoder(job, open_encoder(job) && write_frames(job))) {
        output_abandon(&job->output);
        return false;
    }
    return output_commit(&job->output, failure);
}

bool export_frames(const struct export_desc *desc, struct player_desc player, struct source *source,
                   struct failure *failure) {
    const bool radiant = player.style->radiant;
    const bool indexed = desc->format == EXPORT_GIF || (desc->format == EXPORT_PNG && !radiant);
    const size_t pixels = (size_t)player.width * (size_t)player.height;
    struct job *job = calloc(1, sizeof *job + (indexed ? pixels : 0));
    if (job == NULL) {
        source_close(source);
        return fail(failure, "out of memory");
    }
    job->desc = desc;
    job->indexed = indexed;
    player.film = true;
    player.in_bands = desc->format == EXPORT_RAW;
    const bool written = write_file(job, &player, source, failure);
    player_close(job->player);
    source_close(source);
    free(job);
    return written;
}
