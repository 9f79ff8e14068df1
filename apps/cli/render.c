/* Writes a film of any source. */
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "export/budget.h"
#include "export/rle_file.h"
#include "input.h"
#include "phrase.h"
#include "play/director.h"
#include "progress.h"
#include "slides/lacking.h"
#include "target.h"

enum { SIZE_TEXT_BYTES = 24 };

static double seconds_of(const struct film *film) {
    return round((double)film->frames * 1e5 / film->fps) / 100;
}

static const char *spell_size(uint64_t bytes, char text[SIZE_TEXT_BYTES]) {
    static const char *const units[] = {"bytes", "kB", "MB", "GB", "TB"};
    double size = (double)bytes;
    size_t unit = 0;
    for (; size >= 999.5 && unit + 1 < sizeof units / sizeof *units; unit++) {
        size /= 1000;
    }
    (void)snprintf(text, SIZE_TEXT_BYTES, "%.3g %s", size, units[unit]);
    return text;
}

/* Says what the director found and chose, unless it had no say in the length. */
static void report_plan(const struct source *source, const struct film *film,
                        const struct options *options, const struct film_form *form) {
    const struct story *story = &source->story;
    const struct wishes *wishes = &options->wishes;
    const bool reports = story->length_us != 0 && !form->is_still &&
                         (wishes->generations == 0 || wishes->duration_ms != 0);
    progress_clear();
    if (reports) {
        char fate[FATE_TEXT_BYTES];
        (void)fprintf(
            stderr,
            "glowlife: %s; %s generations %" PRIu64 " to %" PRIu64 " in %g seconds at %dx%d%s%s\n",
            fate_spell(&story->fate, wishes->from, fate),
            source->loops && story_generations(story) % source->follow.period.generations == 0
                ? "looping"
                : "showing",
            story->first, story->first + story_generations(story), seconds_of(film), film->width,
            film->height,
            story->glides              ? ", with a moving camera"
            : director_follows(source) ? ", riding along"
                                       : "",
            film->turned ? ", turned" : "");
    }
    if (film->warning[0] != '\0') {
        report_warning("%s", film->warning);
    }
    char lacks[PATTERN_WARNING_BYTES];
    lacking_warn_built_in(options->caption != NULL ? options->caption : "", lacks, sizeof lacks);
    if (lacks[0] != '\0') {
        report_warning("in the caption, %s", lacks);
    }
}

static void report_losses(const struct export_desc *desc, const struct film *best,
                          uint64_t bytes_max) {
    const struct film *film = &desc->film;
    char size[SIZE_TEXT_BYTES];
    if (desc->loss == 0 && film->width == best->width && film->height == best->height &&
        film->fps == best->fps) {
        return;
    }
    (void)fprintf(stderr, "glowlife: to fit in %s, it has", spell_size(bytes_max, size));
    const char *joint = "";
    if (desc->loss > 0) {
        (void)fprintf(stderr, " %scoarser %s", desc->loss < 0.5 ? "slightly " : "",
                      desc->format->id == FORMAT_GIF ? "colours" : "detail");
        joint = ",";
    }
    if (film->fps != best->fps) {
        (void)fprintf(stderr, "%s %.3g frames a second for %g", joint, film->fps / 1e3,
                      best->fps / 1e3);
        joint = ",";
    }
    if (film->width != best->width || film->height != best->height) {
        (void)fprintf(stderr, "%s %dx%d pixels for %dx%d", joint, film->width, film->height,
                      best->width, best->height);
    }
    (void)fputc('\n', stderr);
}

static void report_file(const struct export_desc *desc, const struct options *options) {
    const struct film *film = &desc->film;
    char name[PATH_MAX] = "";
    char size[SIZE_TEXT_BYTES];
    struct phrase phrase = phrase_in(name, sizeof name);
    const char *path = desc->format->id == FORMAT_SERIES ? options->output : desc->output->name;
    phrase_add_bytes(&phrase, path, strlen(path));
    (void)fprintf(stderr, "Wrote %s", name);
    if (film->frames != 0) {
        (void)fprintf(stderr, ": %dx%d pixels", film->width, film->height);
    }
    if (film->frames > 1) {
        (void)fprintf(stderr, ", %" PRIu64 " frames, %g seconds", film->frames, seconds_of(film));
    }
    if (desc->output->bytes != 0) {
        (void)fprintf(stderr, ", %s", spell_size(desc->output->bytes, size));
    }
    (void)fputs(".\n", stderr);
}

static bool write_film(struct export_desc *desc, struct source *source,
                       const struct options *options, struct failure *failure) {
    const struct format *format = desc->format;
    struct film_form form = format->form;
    form.fps = options->fps != 0 ? options->fps : form.fps;
    form.fps = format->fps_max != 0 && form.fps > format->fps_max ? format->fps_max : form.fps;
    if (!film_plan(&desc->film, source, &options->wishes, &form, failure) ||
        (format->id == FORMAT_SERIES &&
         !target_check_series(options, desc->film.frames, failure))) {
        return false;
    }
    const struct film best = desc->film;
    report_plan(source, &best, options, &form);
    desc->workers = workers_open(options->threads, failure);
    const bool written =
        desc->workers != NULL &&
        (options->max_size != 0 ? budget_export(desc, source, options->max_size, failure)
                                : export_film(desc, source, failure));
    workers_close(desc->workers);
    progress_clear();
    if (written) {
        report_losses(desc, &best, options->max_size);
    }
    return written;
}

int render_run(const struct options *options) {
    struct failure failure;
    const struct format *format = target_format(options, &failure);
    if (format == NULL) {
        return report_usage(&failure);
    }
    const struct wishes *wishes = &options->wishes;
    const bool sized = wishes->width != 0;
    struct output output;
    struct export_desc desc = {&output,
                               format,
                               &options->style,
                               .caption = options->caption,
                               .transparent = options->transparent,
                               .once = wishes->once,
                               .sound = options->sound,
                               .for_posting = !sized && wishes->cell == 0,
                               .onlooker = progress_show_frames};
    struct source source = {0};
    const bool done =
        target_open(&output, options, format, &failure) &&
        input_open(&source, options, sized ? wishes->width : format->form.width,
                   sized ? wishes->height : format->form.height, &failure) &&
        (format->id == FORMAT_RLE ? source_advance(&source, wishes->from, &failure) &&
                                        rle_file_write(&output, &source, wishes->view, &failure)
                                  : write_film(&desc, &source, options, &failure)) &&
        output_commit(&output, &failure);
    output_abandon(&output);
    source_close(&source);
    progress_clear();
    if (done && isatty(STDERR_FILENO)) {
        report_file(&desc, options);
    }
    return done ? STATUS_DONE : report_failure(&failure);
}
