#include "usage.h"

/* Fails unless there is one place to play in, and the options suit it. */
static bool check_place(const struct options *options, struct failure *failure) {
    if (!options->terminal && !options->saver) {
        return true;
    }
    const char *misfit = options->terminal && options->saver ? "--terminal"
                         : options->output != NULL           ? "-o"
                         : options->wishes.width != 0        ? "--size"
                         : options->fullscreen               ? "--fullscreen"
                         : options->show_fps                 ? "--show-fps"
                                                             : NULL;
    return misfit == NULL || fail(failure, "%s does not go with %s", misfit,
                                  options->saver ? "--root or --window-id" : "--terminal");
}

bool misuses_check(const struct misuse *misuses, size_t count, struct failure *failure) {
    for (size_t i = 0; i < count; i++) {
        if (misuses[i].found) {
            return fail(failure, "%s", misuses[i].text);
        }
    }
    return true;
}

bool usage_check(const struct options *options, struct failure *failure) {
    const unsigned takes = options->takes;
    const bool slides = (takes & TAKES_SLIDES) != 0;
    const bool exports = options->output != NULL;
    const bool lives = options->wishes.then_life;
    if ((takes & (TAKES_PATTERN | TAKES_WINDOW)) == TAKES_PATTERN && options->pattern == NULL) {
        return fail(failure, "%s needs a pattern: a file, - or a scene", options->command);
    }
    if (options->wishes.duration_ms != 0 && options->wishes.speed != 0 &&
        options->wishes.generations != 0) {
        return fail(failure, "give at most two of --duration, --speed and --generations");
    }
    const struct misuse misuses[] = {
        {(takes & TAKES_TEXTS) != 0 && options->word_count == 0,
         "text needs something to say, as in 'glowlife text Hello world'"},
        {(takes & TAKES_IMAGES) != 0 && options->word_count == 0,
         "morph needs pictures, as in 'glowlife morph a.png b.png'"},
        {exports && (options->fullscreen || options->show_fps),
         "--fullscreen and --show-fps are for the window, and do not go with -o"},
        {!exports && options->format != NULL, "--format needs a file to write, given with -o"},
        {!exports && (options->transparent || options->caption != NULL || options->sound ||
                      options->wishes.once || options->max_size != 0),
         "--transparent, --caption, --sound, --once and --max-size are for a file, given with -o"},
        {options->wishes.generations != 0 && !lives, "--generations needs --then-life"},
        {options->wishes.seconds != 0 && !exports && !lives, "--duration needs -o or --then-life"},
        {(takes & TAKES_CLOCK) != 0 && options->wishes.speed != 0 && !lives,
         "a clock keeps time: --speed needs --then-life"},
    };
    return (!slides || misuses_check(misuses, sizeof misuses / sizeof *misuses, failure)) &&
           check_place(options, failure);
}
