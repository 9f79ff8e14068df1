#include "export.h"

#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "alpha.h"
#include "caption.h"
#include "indexer.h"
#include "quantiser.h"
#include "video_writer.h"
#include "writer.h"

enum {
    PIPE_BYTES = 1 << 20, /* the most that Linux grants anyone */
    /* A radiant GIF's colours are chosen from about so many frames, and rows of each. */
    SAMPLE_FRAMES = 40,
    SAMPLE_ROWS = 200
};

struct job {
    const struct export_desc *desc;
    const struct source *source;
    struct failure *failure;
    struct player *player;
    struct caption caption;
    struct alpha alpha;
    uint32_t colors[STYLE_COLORS];
    struct indexer *indexer; /* for a radiant GIF */
};

static size_t pixels_in(const struct film *film) {
    return (size_t)film->width * (size_t)film->height;
}

static bool open_player(struct job *job, struct player_desc player) {
    player_close(job->player);
    player.style = job->desc->style;
    job->player = playback_open(&job->desc->film, player, job->source, job->failure);
    return job->player != NULL;
}

static bool go_to(struct job *job, uint64_t from, uint64_t to) {
    return playback_go(job->player, &job->desc->film, from, to) &&
           caption_update(&job->caption, job->player);
}

/* For the writer. In a halo, a smaller error already shows. */
static int32_t loss_of(const struct export_desc *desc) {
    static const struct range {
        double sized, posted, most;
    } losses[2][2] = {{{0, 10, 28}, {0, 4, 9}},    /* a GIF: classic, and radiant */
                      {{0, 12, 65}, {5, 12, 65}}}; /* a WebP */
    const bool is_webp = desc->format->id == FORMAT_WEBP;
    const struct range range = losses[is_webp][desc->style->radiant];
    const double least = desc->for_posting ? range.posted : desc->transparent ? 0 : range.sized;
    return (int32_t)ceil(least + desc->loss * (range.most - least));
}

static void take_out_ground(const struct job *job, uint32_t *pixels, int32_t rows) {
    const struct export_desc *desc = job->desc;
    if (!desc->transparent) {
        return;
    }
    alpha_lift(&job->alpha, pixels, (size_t)rows * (size_t)desc->film.width);
    if (desc->format->form.is_video || (desc->format->id == FORMAT_WEBP && loss_of(desc) != 0)) {
        alpha_calm(pixels, desc->film.width, rows);
    }
}

/* Draws the rows from y on into the canvas, as they are to be shown. Returns how many. */
static int32_t take_band(struct job *job, int32_t y) {
    struct canvas *canvas = &job->player->canvas;
    const int32_t rows = canvas_take_band(canvas, &job->player->look, y);
    caption_draw(&job->caption, canvas, canvas->pixels, y, rows);
    take_out_ground(job, canvas->pixels, rows);
    return rows;
}

/* ---- Raw frames, and video ---- */

static bool stream_frames(struct job *job, FILE *file) {
    const struct export_desc *desc = job->desc;
    const glow_format format = desc->format->id == FORMAT_GRAY ? GLOW_GRAY : GLOW_RGBA;
    (void)setvbuf(file, NULL, _IONBF, 0);
#ifdef F_SETPIPE_SZ
    (void)fcntl(fileno(file), F_SETPIPE_SZ, PIPE_BYTES);
#endif
    bool written = open_player(
        job, (struct player_desc){.format = format, .workers = desc->workers, .in_bands = true});
    for (uint64_t k = 0; written && k < desc->film.frames; k++) {
        written = go_to(job, k - (k > 0), k);
        for (int32_t y = 0, rows = 0; written && y < desc->film.height; y += rows) {
            rows = take_band(job, y);
            const size_t size = (size_t)(desc->film.width * rows) * GLOW_PIXEL_BYTES(format);
            const void *pixels = job->player->canvas.pixels;
            written = file == desc->output->file
                          ? output_write(desc->output, pixels, size, job->failure)
                          : fwrite(pixels, size, 1, file) == 1;
        }
        desc->onlooker("Writing", k + 1, desc->film.frames);
    }
    return written;
}

static bool write_video(struct job *job) {
    struct video_writer video;
    return video_writer_open(&video, job->desc, job->source, job->failure) &&
           video_writer_close(&video, stream_frames(job, video.frames), job->failure);
}

/* ---- Pictures and animations ---- */

/* One set for the whole film, so that nothing flickers. The film is played once beforehand, and the
 * golden ratio keeps the samples out of step with it. */
static bool choose_colors(struct job *job) {
    const struct export_desc *desc = job->desc;
    const struct film *film = &desc->film;
    const uint64_t samples = film->frames < SAMPLE_FRAMES ? film->frames : SAMPLE_FRAMES;
    const int32_t gap = film->height / SAMPLE_ROWS + 1;
    struct quantiser *quantiser = quantiser_open(job->colors[0]);
    job->indexer = calloc(1, sizeof *job->indexer);
    bool playing =
        ((quantiser != NULL && job->indexer != NULL) || fail(job->failure, "out of memory")) &&
        open_player(job, (struct player_desc){
                             .format = GLOW_RGBA, .workers = desc->workers, .in_bands = true});
    for (uint64_t i = 0, k = 0; playing && i < samples; i++) {
        const uint64_t last = k;
        k = (uint64_t)(((double)i + fmod((double)i * 0.618034, 1)) / (double)samples *
                       (double)film->frames);
        playing = go_to(job, last, k);
        for (int32_t top = 0, rows = 0; playing && top < film->height; top += rows) {
            rows = take_band(job, top);
            for (int32_t y = gap - 1 - (top + (int32_t)i) % gap; y < rows; y += gap) {
                quantiser_add(quantiser,
                              (uint32_t *)job->player->canvas.pixels + (ptrdiff_t)y * film->width,
                              (size_t)film->width);
            }
        }
        desc->onlooker("Sampling", k + 1, film->frames);
    }
    if (playing) {
        quantiser_choose(quantiser, job->colors);
        indexer_init(job->indexer, job->colors);
    }
    free(quantiser);
    return playing;
}

static bool draw(void *user, uint64_t number, uint8_t *drawn) {
    struct job *job = user;
    const struct canvas *canvas = &job->player->canvas;
    if (!go_to(job, number - (number > 0), number)) {
        return false;
    }
    memcpy(drawn, canvas->pixels, pixels_in(&job->desc->film) * GLOW_PIXEL_BYTES(canvas->format));
    caption_draw(&job->caption, canvas, drawn, 0, canvas->height);
    return true;
}

static void develop(void *user, void *drawn, uint8_t *pixels) {
    const struct job *job = user;
    const struct export_desc *desc = job->desc;
    const size_t count = pixels_in(&desc->film);
    if (!desc->style->radiant && desc->format->id == FORMAT_GIF) { /* dim light becomes none */
        for (size_t i = 0; i < count; i++) {
            const uint8_t light = ((uint8_t *)drawn)[i];
            pixels[i] = job->colors[light] != 0 ? light : 0;
        }
        return;
    }
    take_out_ground(job, drawn, desc->film.height);
    if (job->indexer != NULL) {
        indexer_run(job->indexer, pixels, drawn, desc->film.width, desc->film.height);
    } else {
        memcpy(pixels, drawn, count * sizeof(uint32_t));
    }
}

static void tell(void *user, uint64_t frames) {
    const struct export_desc *desc = ((struct job *)user)->desc;
    desc->onlooker("Writing", frames, desc->film.frames);
}

static bool convey_frames(struct job *job) {
    const struct export_desc *desc = job->desc;
    const enum format_id id = desc->format->id;
    /* The classic look's light is an index of its colours. */
    const glow_format format = desc->style->radiant || id == FORMAT_WEBP ? GLOW_RGBA : GLOW_GRAY;
    const bool indexes = format == GLOW_RGBA && id == FORMAT_GIF;
    if (desc->transparent) {
        alpha_lift(&job->alpha, job->colors, STYLE_COLORS);
    }
    if ((indexes && !choose_colors(job)) ||
        !open_player(
            job, (struct player_desc){.format = format,
                                      .workers = desc->film.frames == 1 ? desc->workers : NULL})) {
        return false;
    }
    const struct writer_desc writer = {
        desc->output,      desc->film, indexes || format == GLOW_GRAY ? job->colors : NULL,
        desc->transparent, desc->once, loss_of(desc)};
    struct conveyor_desc conveyor = {desc->film.frames, desc->workers, job, draw, .written = tell};
    if (indexes || (desc->transparent && (format == GLOW_RGBA || id == FORMAT_GIF))) {
        conveyor.drawn_bytes = pixels_in(&desc->film) * GLOW_PIXEL_BYTES(format);
        conveyor.develop = develop;
    }
    return conveyor_run(&conveyor,
                        id == FORMAT_GIF    ? gif_writer_open(&writer)
                        : id == FORMAT_WEBP ? webp_writer_open(&writer)
                        : id == FORMAT_APNG ? apng_writer_open(&writer)
                                            : png_writer_open(&writer),
                        job->failure);
}

bool export_film(const struct export_desc *desc, const struct source *source,
                 struct failure *failure) {
    const enum format_id id = desc->format->id;
    struct job job = {desc, source, failure, .caption = {desc->caption, .style = desc->style}};
    style_fill(desc->style, GLOW_RGBA, job.colors);
    alpha_init(&job.alpha, job.colors[0], id == FORMAT_GIF);
    const bool written = desc->format->form.is_video ? write_video(&job)
                         : id == FORMAT_RGBA || id == FORMAT_GRAY
                             ? stream_frames(&job, desc->output->file)
                             : convey_frames(&job);
    player_close(job.player);
    caption_close(&job.caption);
    free(job.indexer);
    return written;
}
