#include "input.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "folders.h"
#include "formats/load.h"
#include "progress.h"
#include "report.h"
#include "slides/clock_slides.h"
#include "slides/image_slides.h"
#include "slides/text_slides.h"

static const char *first_pattern(const struct options *options) {
    return options->pattern != NULL ? options->pattern : glow_scene_at(0)->name;
}

/* A file comes before the gallery, so that a new name there never hides one. */
static const struct exhibit *find_exhibit(const char *pattern) {
    return access(pattern, F_OK) != 0 || is_folder(pattern) ? gallery_find(pattern) : NULL;
}

static bool is_built_in(const char *pattern) {
    return glow_scene_find(pattern) >= 0 || find_exhibit(pattern) != NULL;
}

static bool is_for_one(const struct wishes *wishes) {
    return wishes->from != 0 || wishes->loop || wishes->view.width != 0;
}

static bool is_tour(const struct options *options) {
    const char *pattern = options->pattern;
    return (options->takes & TAKES_SLIDES) == 0 &&
           (pattern == NULL
                ? !is_for_one(&options->wishes)
                : options->word_count > 1 || (is_folder(pattern) && !is_built_in(pattern)));
}

bool input_is_own_pattern(const struct options *options) {
    return options->pattern != NULL && !is_tour(options) && !is_built_in(options->pattern);
}

int64_t input_now_us(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_REALTIME, &now);
    return (int64_t)now.tv_sec * SECOND_US + now.tv_nsec / 1000;
}

void input_warn(const struct source *source, const char *name) {
    if (source->warning[0] != '\0') {
        struct failure warning;
        (void)fail(&warning, "%s: warning: %s", name, source->warning);
        (void)report_failure(&warning);
    }
}

static const char *name_for_messages(const char *pattern) {
    return strcmp(pattern, "-") == 0 ? "standard input" : pattern;
}

static bool read_quietly(struct source *source, const char *pattern, const struct wishes *wishes,
                         struct failure *failure) {
    if (glow_scene_find(pattern) >= 0) {
        return source_from_scene(source, glow_scene_find(pattern), wishes, failure);
    }
    const struct exhibit *exhibit = find_exhibit(pattern);
    if (exhibit != NULL) {
        return source_from_exhibit(source, exhibit, wishes, failure);
    }
    const char *name = name_for_messages(pattern);
    struct pattern cells;
    const struct pattern_options options = {wishes->rule,
                                            .comments = malloc(PATTERN_COMMENTS_BYTES)};
    *source = (struct source){0};
    if (!pattern_load(&cells, pattern, &options, failure)) {
        const bool like_a_scene = errno == ENOENT && strpbrk(pattern, "./") == NULL;
        free(options.comments);
        return fail(failure, "%s: %s%s", name, failure->text,
                    like_a_scene ? ", and no scene has that name (see 'glowlife list')" : "");
    }
    const bool made = source_from_pattern(source, &cells, failure);
    source_set_comments(source, options.comments != NULL ? options.comments : cells.comments);
    free(options.comments);
    return made || fail(failure, "%s: %s", name, failure->text);
}

bool input_read(struct source *source, const char *pattern, const struct wishes *wishes,
                struct failure *failure) {
    const bool read = read_quietly(source, pattern, wishes, failure);
    input_warn(source, name_for_messages(pattern));
    return read;
}

static struct slides *open_slides(const struct options *options, struct failure *failure) {
    if ((options->takes & TAKES_TEXTS) != 0) {
        return text_slides_open(options->words, options->word_count, options->font, failure);
    }
    if ((options->takes & TAKES_IMAGES) != 0) {
        const struct images_desc images = {options->words, options->word_count, options->invert,
                                           style_is_ink(&options->style), options->style.radiant};
        return image_slides_open(&images, failure);
    }
    struct clock_desc clock = {.start = input_now_us() / SECOND_US,
                               .live = !options->has_time,
                               .dated = !options->has_time || options->has_date,
                               .twelve = options->twelve_hour,
                               .count = options->wishes.then_life ? options->wishes.seconds : 0,
                               .font = options->font};
    if (options->has_time && !clock_moment_of(options->time, &clock.start, failure)) {
        return NULL;
    }
    return clock_slides_open(&clock, failure);
}

bool input_open(struct source *source, const struct options *options, int32_t width, int32_t height,
                struct failure *failure) {
    struct wishes wishes = options->wishes;
    if ((options->takes & TAKES_SLIDES) == 0) {
        wishes.width = width;
        wishes.height = height;
        if (!input_read(source, first_pattern(options), &wishes, failure)) {
            return false;
        }
        universe_set_onlooker(source->start, progress_show_run);
        return true;
    }
    struct slides *slides = open_slides(options, failure);
    *source = (struct source){0};
    if (slides != NULL) {
        slides->style = (struct dot_style){style_is_ink(&options->style), options->style.radiant};
        source_from_slides(source, slides, &wishes);
        (void)snprintf(source->warning, sizeof source->warning, "%s", slides->warning);
        input_warn(source, options->command);
    }
    return slides != NULL;
}

/* A name that is no file is tried at once, since it may well be mistyped. */
static bool start_tour(struct playlist *playlist, const struct options *options,
                       const struct player_desc *desc, struct failure *failure) {
    const struct wishes wishes = {
        .width = desc->width, .height = desc->height, .rule = options->wishes.rule};
    bool listed = !is_for_one(&options->wishes) ||
                  fail(failure, "--from, --view and --loop are for one pattern, not a tour");
    for (int32_t i = 0; listed && i < options->word_count; i++) {
        const char *word = options->words[i];
        struct source trial = {0};
        listed =
            (strcmp(word, "-") != 0 || fail(failure, "standard input cannot be part of a tour")) &&
            (access(word, F_OK) == 0 || read_quietly(&trial, word, &wishes, failure)) &&
            folders_add(playlist, word, failure);
        source_close(&trial);
    }
    playlist->read = read_quietly;
    playlist->keeps_style = options->palette != NULL;
    const uint32_t seed = options->has_seed ? options->wishes.seed : (uint32_t)input_now_us();
    return listed && playlist_start_tour(playlist, desc, seed, failure);
}

bool input_play(struct playlist *playlist, const struct options *options,
                const struct player_desc *desc, struct failure *failure) {
    *playlist = (struct playlist){.wishes = &options->wishes};
    if (is_tour(options)) {
        return start_tour(playlist, options, desc, failure);
    }
    const bool of_slides = (options->takes & TAKES_SLIDES) != 0;
    const char *name = of_slides ? options->command : first_pattern(options);
    struct source source;
    const bool started = input_open(&source, options, desc->width, desc->height, failure) &&
                         playlist_start(playlist, desc, &source, path_name(name),
                                        !of_slides && is_built_in(name), failure);
    source_close(&source);
    return started;
}
