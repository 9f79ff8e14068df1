#include "target.h"

#include <string.h>
#include <unistd.h>

#include "input.h"
#include "report.h"
#include "slides/font_names.h"
#include "usage.h"

static bool check_options(const struct options *options, const struct format *format,
                          struct failure *failure) {
    const enum format_id id = format->id;
    const struct misuse misuses[] = {
        {id != FORMAT_RLE && strcmp(options->output, "-") == 0 && isatty(STDOUT_FILENO),
         "-o - would write binary data to the terminal: pipe it or name a file"},
        {id == FORMAT_SERIES && output_count_numbers(options->output) > 1,
         "the name of numbered frames needs one number, as in f%04d.png"},
        {id == FORMAT_RLE && (options->takes & TAKES_SLIDES) != 0,
         "only a pattern can be written as RLE"},
        {id == FORMAT_RLE && options->caption != NULL, "--caption needs a picture, not RLE"},
        {options->transparent && !format->has_alpha,
         "--transparent needs a format with alpha: gif, webp, apng, png, webm, mov or rgba"},
        {options->sound && !format->form.is_video, "--sound needs a video: mp4, webm or mov"},
        {options->max_size != 0 && !format->is_posted,
         "--max-size needs one picture, animation or video"},
    };
    return misuses_check(misuses, sizeof misuses / sizeof *misuses, failure);
}

const struct format *target_format(const struct options *options, struct failure *failure) {
    if (options->output == NULL) {
        fail(failure, "name a file to write, such as -o life.gif");
        return NULL;
    }
    const struct format *format =
        format_find(options->format != NULL ? options->format : options->ending,
                    output_count_numbers(options->output) > 0);
    if (format == NULL && options->format != NULL) {
        fail(failure, "--format needs " FORMAT_NAMES ", not '%s'", options->format);
    } else if (format == NULL) {
        fail(failure,
             "cannot tell the format of '%s': end it in " FORMAT_NAMES ", or give --format",
             options->output);
    }
    return format != NULL && check_options(options, format, failure) ? format : NULL;
}

static bool spares(const char *path, const char *input, struct failure *failure) {
    const bool standard = strcmp(input, "-") == 0;
    struct stat file;
    return (standard ? fstat(STDIN_FILENO, &file) : stat(input, &file)) != 0 ||
           !output_would_spoil(path, &file) ||
           fail(failure, "%s is an input, and would be replaced: write to another name",
                standard ? path : input);
}

/* Its path is "" if there is none. A font that is missing is reported when it is opened. */
static struct font_file font_of(const struct options *options) {
    struct failure ignored;
    struct font_file font;
    return options->font != NULL && font_find(&font, options->font, &ignored)
               ? font
               : (struct font_file){0};
}

static bool spares_inputs(const char *path, const struct options *options,
                          const struct font_file *font, struct failure *failure) {
    const bool has_files = (options->takes & TAKES_IMAGES) != 0 || input_is_own_pattern(options);
    bool spared = spares(path, font->path, failure);
    for (int32_t i = 0; spared && has_files && i < options->word_count; i++) {
        spared = spares(path, options->words[i], failure);
    }
    return spared;
}

bool target_open(struct output *output, const struct options *options, const struct format *format,
                 struct failure *failure) {
    *output = (struct output){0};
    if (format->id != FORMAT_SERIES && output_count_numbers(options->output) > 0) {
        report_warning("only PNG frames are numbered, so %s is one file", options->output);
    }
    if (format->id == FORMAT_SERIES) {
        return output_open_series(output, options->output, failure);
    }
    const struct font_file font = font_of(options);
    return spares_inputs(options->output, options, &font, failure) &&
           output_open(output, options->output, failure);
}

bool target_check_series(const struct options *options, uint64_t frames, struct failure *failure) {
    const struct font_file font = font_of(options);
    char path[PATH_MAX];
    for (uint64_t k = 0; k < frames; k++) {
        output_name_in_series(path, options->output, k);
        if (access(path, F_OK) == 0 && !spares_inputs(path, options, &font, failure)) {
            return false;
        }
    }
    output_name_in_series(path, options->output, frames);
    if (access(path, F_OK) == 0) {
        report_warning("%s is left from before, and would be read as the next frame", path);
    }
    return true;
}
