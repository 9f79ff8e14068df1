#include "render.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "export/gif_writer.h"
#include "progress.h"

/* A GIF whose size is left to us is for posting, so it trades an unseen error for bytes. */
enum { GIF_TOLERANCE = 10 };

static const struct format formats[] = {
    {"gif", EXPORT_GIF, 512, 320, 25, 20, 32, 8},
    {"png", EXPORT_PNG, 1280, 720, 25, 64, 0, 0},
    {"mp4", EXPORT_MP4, 1280, 720, 60, 64, 60, 15},
    {"webm", EXPORT_WEBM, 1280, 720, 60, 64, 60, 15},
    {"gray", EXPORT_GRAY, 1280, 720, 25, 64, 60, 0},
};

static const struct format *find_format(const char *name) {
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        if (strcasecmp(name, formats[i].name) == 0) {
            return &formats[i];
        }
    }
    return NULL;
}

const struct format *render_format(const struct options *options, struct failure *failure) {
    if (options->output == NULL) {
        fail(failure, "name a file to write, such as -o life.gif");
        return NULL;
    }
    if (strcmp(options->output, "-") == 0 && isatty(STDOUT_FILENO)) {
        fail(failure, "-o - would write binary data to the terminal: pipe it or name a file");
        return NULL;
    }
    const char *dot = strrchr(options->output, '.');
    const char *ending = dot != NULL ? dot + 1 : "";
    const struct format *format = find_format(options->format != NULL ? options->format : ending);
    if (format == NULL && options->format != NULL) {
        fail(failure, "--format needs gif, png, mp4, webm or gray, not '%s'", options->format);
    } else if (format == NULL) {
        fail(
            failure,
            "cannot tell the format of '%s': end it in .gif, .png, .mp4 or .webm, or give --format",
            options->output);
    }
    return format;
}

uint32_t render_fps(const struct options *options, const struct format *format) {
    const uint32_t fps = options->fps != 0 ? options->fps : format->fps * 1000;
    if (format->id == EXPORT_GIF && fps > GIF_WRITER_FPS_MAX * 1000) {
        return GIF_WRITER_FPS_MAX * 1000; /* smoother than dropping some of the frames */
    }
    return fps;
}

bool render_source(const struct options *options, const struct format *format,
                   const struct frame_source *source, uint64_t frames, struct failure *failure) {
    struct progress progress = progress_start();
    const struct export_desc desc = {
        .path = options->output,
        .format = format->id,
        .palette = glow_palette_at(options->palette),
        .fps = render_fps(options, format),
        .frames = frames,
        .tolerance = options->width == 0 && options->cell == 0 ? GIF_TOLERANCE : 0,
        .threads = options->threads,
        .progress = progress_show,
        .user = &progress,
    };
    const bool written = export_frames(&desc, source, failure);
    progress_end(&progress);
    if (written && progress.wanted) {
        (void)fprintf(stderr, "Wrote %dx%d pixels", source->width, source->height);
        if (format->id != EXPORT_PNG) {
            (void)fprintf(stderr, ", %" PRIu64 " frames, %.1f seconds", frames,
                          (double)frames * 1000 / desc.fps);
        }
        (void)fputs(".\n", stderr);
    }
    return written;
}
