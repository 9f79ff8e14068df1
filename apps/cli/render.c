/* Writes a film of any source. */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "commands.h"
#include "export/export.h"
#include "export/gif_writer.h"
#include "input.h"
#include "play/film.h"
#include "progress.h"

static const struct format {
    const char *name;
    enum export_format id;
    glow_format pixels;
    struct film_form form;
} formats[] = {
    {"gif", EXPORT_GIF, GLOW_RGBA, {512, 320, 25000, 20, 32, 8, false}},
    {"png", EXPORT_PNG, GLOW_RGBA, {1280, 720, 25000, 64, 0, 0, false}},
    {"mp4", EXPORT_MP4, GLOW_RGBA, {1280, 720, 60000, 64, 60, 15, true}},
    {"webm", EXPORT_WEBM, GLOW_RGBA, {1280, 720, 60000, 64, 60, 15, true}},
    {"rgba", EXPORT_RAW, GLOW_RGBA, {1280, 720, 25000, 64, 60, 0, false}},
    {"gray", EXPORT_RAW, GLOW_GRAY, {1280, 720, 25000, 64, 60, 0, false}},
};

/* The format that -o and --format ask for. NULL after wrong usage. */
static const struct format *find_format(const struct options *options, struct failure *failure) {
    if (options->output == NULL) {
        fail(failure, "name a file to write, such as -o life.gif");
        return NULL;
    }
    if (strcmp(options->output, "-") == 0 && isatty(STDOUT_FILENO)) {
        fail(failure, "-o - would write binary data to the terminal: pipe it or name a file");
        return NULL;
    }
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (strcasecmp(options->format != NULL ? options->format : options->ending,
                       formats[i].name) == 0) {
            return &formats[i];
        }
    }
    if (options->format != NULL) {
        fail(failure, "--format needs gif, png, mp4, webm, rgba or gray, not '%s'",
             options->format);
    } else {
        fail(
            failure,
            "cannot tell the format of '%s': end it in .gif, .png, .mp4 or .webm, or give --format",
            options->output);
    }
    return NULL;
}

/* With progress and a last word on a terminal. */
static bool write_film(struct source *source, const struct film *film,
                       const struct options *options, const struct format *format, uint32_t fps,
                       struct failure *failure) {
    const bool watched = isatty(STDERR_FILENO) != 0;
    const bool for_posting = options->wishes.width == 0 && options->wishes.cell == 0;
    const struct export_desc desc = {options->output, format->id,  fps,
                                     film->frames,    for_posting, progress_show_frames};
    const struct player_desc player = {
        film->width,     film->height, format->pixels,
        &options->style, film->speed,  .workers = workers_open(options->threads, failure)};
    const bool written = player.workers != NULL && export_frames(&desc, player, source, failure);
    workers_close(player.workers);
    progress_clear();
    if (written && watched) {
        (void)fprintf(stderr, "Wrote %dx%d pixels", film->width, film->height);
        if (format->id != EXPORT_PNG) {
            (void)fprintf(stderr, ", %" PRIu64 " frames, %.1f seconds", film->frames,
                          (double)film->frames * 1000 / fps);
        }
        (void)fputs(".\n", stderr);
    }
    return written;
}

int render_run(const struct options *options) {
    struct failure failure;
    const struct format *format = find_format(options, &failure);
    if (format == NULL) {
        return report_usage(&failure);
    }
    const struct wishes *wishes = &options->wishes;
    struct film_form form = format->form;
    form.fps = options->fps != 0 ? options->fps : form.fps;
    if (format->id == EXPORT_GIF && form.fps > GIF_WRITER_FPS_MAX * 1000) {
        form.fps = GIF_WRITER_FPS_MAX * 1000; /* smoother than dropping some of the frames */
    }
    const bool sized = wishes->width != 0;
    struct source source;
    struct film film;
    const bool done = input_open(&source, options, sized ? wishes->width : form.width,
                                 sized ? wishes->height : form.height, &failure) &&
                      film_plan(&film, &source, wishes, &form, &failure) &&
                      write_film(&source, &film, options, format, form.fps, &failure);
    source_close(&source);
    return done ? STATUS_DONE : report_failure(&failure);
}
