#include "options.h"

#include <getopt.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "export/caption.h"
#include "play/generation.h"
#include "play/race.h"
#include "workers.h"

#define THOUSANDTHS 1000
#define WORDS_MAX 256 /* of texts and of pictures */
#define GENERATIONS_MAX 4000000000U

enum { FPS_MIN = 10, FPS_MAX = 1000000, FPS_LEFT_RUNNING = 30 * THOUSANDTHS };
enum { HOLD_DEFAULT_MS = 1000, HOLD_MAX_MS = 3600 * THOUSANDTHS };
enum { DURATION_DEFAULT = 10, DURATION_MAX = 24 * 3600 };

enum { FIRST_ID = 256 }; /* getopt_long() returns an option's index plus this, clear of letters */

struct known;

/* Reads an option's value into its field of `options`. */
typedef bool reader(struct options *options, const struct known *option, const char *text,
                    struct failure *failure);

struct known {
    const char *name;
    unsigned groups; /* 0: every command's */
    reader *read;    /* NULL: it takes no value, and sets a bool */
    size_t field;
    uint32_t low, high;
};

static void *field_of(struct options *options, const struct known *option) {
    return (char *)options + option->field;
}

static const char digits[] = "0123456789";

/* Returns what follows the number, or NULL if there is none in that range. */
static const char *scan_whole(const char *text, uint32_t low, uint32_t high, uint32_t *value) {
    const size_t length = strspn(text, digits);
    const unsigned long long number = strtoull(text, NULL, 10);
    *value = (uint32_t)number;
    return length > 0 && number >= low && number <= high ? text + length : NULL;
}

static bool read_whole(struct options *options, const struct known *option, const char *text,
                       struct failure *failure) {
    const char *rest = scan_whole(text, option->low, option->high, field_of(options, option));
    return (rest != NULL && *rest == '\0') ||
           fail(failure, "--%s needs a whole number from %u to %u, not '%s'", option->name,
                option->low, option->high, text);
}

static bool scan_thousandths(const struct known *option, const char *text, uint64_t low,
                             uint64_t high, uint64_t *value, struct failure *failure) {
    char *rest = NULL;
    const double number = strtod(text, &rest) * THOUSANDTHS;
    if (rest != text && *rest == '\0' && number >= (double)low && number <= (double)high) {
        *value = (uint64_t)(2 * number + 1) / 2;
        return true;
    }
    return fail(failure, "--%s needs a number from %g to %.0f, not '%s'", option->name,
                (double)low / THOUSANDTHS, (double)high / THOUSANDTHS, text);
}

static bool read_thousandths(struct options *options, const struct known *option, const char *text,
                             struct failure *failure) {
    uint64_t value = 0;
    const bool valid = scan_thousandths(option, text, option->low, option->high, &value, failure);
    *(uint32_t *)field_of(options, option) = (uint32_t)value;
    return valid;
}

static bool read_speed(struct options *options, const struct known *option, const char *text,
                       struct failure *failure) {
    const uint64_t most = (options->takes & TAKES_SLIDES) != 0 ? GLOW_SPEED_MAX : RACE_SPEED_MAX;
    return scan_thousandths(option, text, 1, most, &options->wishes.speed, failure);
}

/* A clock's is whole. */
static bool read_duration(struct options *options, const struct known *option, const char *text,
                          struct failure *failure) {
    const struct known seconds = {option->name, .field = offsetof(struct options, wishes.seconds),
                                  1, DURATION_MAX};
    return (options->takes & TAKES_CLOCK) != 0
               ? read_whole(options, &seconds, text, failure)
               : scan_thousandths(option, text, 1, (uint64_t)DURATION_MAX * THOUSANDTHS,
                                  &options->wishes.duration_ms, failure);
}

static bool read_seed(struct options *options, const struct known *option, const char *text,
                      struct failure *failure) {
    options->has_seed = true;
    return read_whole(options, option, text, failure);
}

static bool read_from(struct options *options, const struct known *option, const char *text,
                      struct failure *failure) {
    return generation_parse(&options->wishes.from, text, failure) ||
           fail(failure, "--%s needs " GENERATION_FORMS ", not '%s'", option->name, text);
}

/* It may not be empty if `low` is 1. */
static bool read_text(struct options *options, const struct known *option, const char *text,
                      struct failure *failure) {
    *(const char **)field_of(options, option) = text;
    return strlen(text) >= option->low || fail(failure, "--%s needs a name", option->name);
}

static bool read_palette(struct options *options, const struct known *option, const char *text,
                         struct failure *failure) {
    return read_text(options, option, text, failure) && style_parse(&options->style, text, failure);
}

static bool read_look(struct options *options, const struct known *option, const char *text,
                      struct failure *failure) {
    return (read_text(options, option, text, failure) &&
            (strcasecmp(text, "radiant") == 0 || strcasecmp(text, "classic") == 0)) ||
           fail(failure, "--look needs radiant or classic, not '%s'", text);
}

static bool read_caption(struct options *options, const struct known *option, const char *text,
                         struct failure *failure) {
    int32_t side = 0;
    options->caption =
        strcasecmp(text, "generation") == 0 ? "Generation " CAPTION_GENERATION : text;
    if (strlen(text) > CAPTION_BYTES_MAX) {
        return fail(failure, "--%s has a limit of %d bytes", option->name, CAPTION_BYTES_MAX);
    }
    return glow_text_measure(text, &side, &side) == GLOW_OK ||
           fail(failure, "--%s is not valid UTF-8", option->name);
}

/* Sites differ on what a megabyte is, and the smaller one suits them all. */
static bool read_max_size(struct options *options, const struct known *option, const char *text,
                          struct failure *failure) {
    char *rest = NULL;
    double bytes = strtod(text, &rest);
    rest += strspn(rest, " ");
    for (int power = 1; power <= 3; power++) {
        if (strncasecmp(rest, &" KMG"[power], 1) == 0) {
            const bool is_binary = strncasecmp(rest + 1, "i", 1) == 0;
            bytes *= pow(is_binary ? 1024 : 1000, power);
            rest += 1 + is_binary;
            break;
        }
    }
    const bool valid =
        (*rest == '\0' || strcasecmp(rest, "B") == 0) && bytes >= 1000 && bytes < 1e15;
    options->max_size = valid ? (uint64_t)bytes : 0;
    return valid || fail(failure, "--%s needs a size from 1K up, such as 8M or 500K, not '%s'",
                         option->name, text);
}

static bool read_size(struct options *options, const struct known *option, const char *text,
                      struct failure *failure) {
    uint32_t width = 0;
    uint32_t height = 0;
    const char *rest = scan_whole(text, GLOW_CELL_MIN, GLOW_SCREEN_MAX, &width);
    rest = rest != NULL && (*rest == 'x' || *rest == 'X')
               ? scan_whole(rest + 1, GLOW_CELL_MIN, GLOW_SCREEN_MAX, &height)
               : NULL;
    options->wishes.width = (int32_t)width;
    options->wishes.height = (int32_t)height;
    return (rest != NULL && *rest == '\0') ||
           fail(failure, "--%s needs WIDTHxHEIGHT, each from %d to %d, not '%s'", option->name,
                GLOW_CELL_MIN, GLOW_SCREEN_MAX, text);
}

/* Returns what follows the number and one of `ends`, or NULL. The text's end counts if `ends` is
 * empty. */
static const char *scan_coordinate(const char *text, int64_t low, const char *ends,
                                   int64_t *value) {
    if (text == NULL) {
        return NULL;
    }
    char *rest = NULL;
    *value = strtoll(text, &rest, 10);
    const bool ended = *rest == '\0' ? *ends == '\0' : strchr(ends, *rest) != NULL;
    return rest != text && ended && *value >= low && *value <= VIEW_MAX ? rest + 1 : NULL;
}

static bool read_view(struct options *options, const struct known *option, const char *text,
                      struct failure *failure) {
    const char *rest = scan_coordinate(text, -VIEW_MAX, ",", &options->wishes.view.x);
    rest = scan_coordinate(rest, -VIEW_MAX, ",", &options->wishes.view.y);
    rest = scan_coordinate(rest, 1, "xX,", &options->wishes.view.width);
    return scan_coordinate(rest, 1, "", &options->wishes.view.height) != NULL ||
           fail(failure, "--%s needs X,Y,WIDTHxHEIGHT in cells, such as -20,-15,40x30, not '%s'",
                option->name, text);
}

static bool read_rule(struct options *options, const struct known *option, const char *text,
                      struct failure *failure) {
    options->wishes.rule = &options->rule;
    return rule_parse(&options->rule, text, failure) ||
           fail(failure, "--%s %s: %s", option->name, text, failure->text);
}

static bool read_time(struct options *options, const struct known *option, const char *text,
                      struct failure *failure) {
    struct tm fields = {.tm_year = 100, .tm_mday = 1};
    struct tm dated = fields;
    const char *rest = strptime(text, "%Y-%m-%d", &dated);
    options->has_date = rest != NULL;
    fields = options->has_date ? dated : fields;
    rest = strptime(options->has_date ? rest + (*rest == 'T') : text, " %H:%M", &fields);
    if (rest != NULL && *rest == ':') {
        rest = strptime(rest, ":%S", &fields);
    }
    const int day = fields.tm_mday; /* timegm() would move 30 February into March */
    options->has_time = true;
    options->time = timegm(&fields);
    return (rest != NULL && *rest == '\0' && fields.tm_mday == day) ||
           fail(failure,
                "--%s needs a time such as 9:41, 23:59:55 or 2030-12-31T23:59:55, not '%s'",
                option->name, text);
}

static bool scan_window(struct options *options, const char *name, const char *text,
                        struct failure *failure) {
    char *rest = NULL;
    const unsigned long long id = strtoull(text, &rest, 0);
    options->saver = true;
    options->window_id = (uint32_t)id;
    return (*rest == '\0' && id > 0 && id <= UINT32_MAX) ||
           fail(failure, "%s needs the number of an X window, such as 0x1a00007, not '%s'", name,
                text);
}

static bool read_window_id(struct options *options, const struct known *option, const char *text,
                           struct failure *failure) {
    (void)option;
    return scan_window(options, "--window-id", text, failure);
}

static bool read_argument(struct options *options, const char *word, struct failure *failure) {
    const bool of_slides = (options->takes & (TAKES_TEXTS | TAKES_IMAGES)) != 0;
    if (of_slides && options->word_count == WORDS_MAX) {
        return fail(failure, "%s takes at most %d arguments", options->command, WORDS_MAX);
    }
    if (!of_slides && (options->takes & TAKES_PATTERN) == 0) {
        return fail(failure, "%s does not take '%s'", options->command, word);
    }
    if (options->pattern != NULL && (options->takes & TAKES_WINDOW) == 0) {
        return fail(failure, "%s takes one pattern, but got '%s' and '%s'", options->command,
                    options->pattern, word);
    }
    options->words[options->word_count++] = word;
    options->pattern = of_slides ? NULL : options->words[0];
    return true;
}

/* XScreenSaver's settings program keeps only those arguments that follow an option. */
static bool read_folder(struct options *options, const struct known *option, const char *text,
                        struct failure *failure) {
    (void)option;
    return read_argument(options, text, failure);
}

#define FIELD(name) .field = offsetof(struct options, name)

enum { LETTER_O, LETTER_H }; /* the places of the options that have one */

static const struct known known[] = {
    [LETTER_O] = {"output", TAKES_EXPORT, read_text, FIELD(output), 1},
    [LETTER_H] = {"help", 0, FIELD(help)},
    {"version", 0, FIELD(version)},
    {"size", TAKES_PATTERN | TAKES_SLIDES, .read = read_size},
    {"cell", TAKES_PATTERN | TAKES_SLIDES, read_whole, FIELD(wishes.cell), GLOW_CELL_MIN,
     GLOW_CELL_MAX},
    {"from", TAKES_PATTERN, .read = read_from},
    {"rule", TAKES_PATTERN, .read = read_rule},
    {"seed", TAKES_PATTERN, read_seed, FIELD(wishes.seed), 0, UINT32_MAX},
    {"speed", TAKES_LOOK, .read = read_speed},
    {"palette", TAKES_LOOK, read_palette, FIELD(palette)},
    {"look", TAKES_LOOK, read_look, FIELD(look)},
    {"threads", TAKES_LOOK, read_whole, FIELD(threads), 0, WORKERS_MAX},
    {"fps", TAKES_LOOK, read_thousandths, FIELD(fps), FPS_MIN, FPS_MAX},
    {"view", TAKES_FRAMING, .read = read_view},
    {"loop", TAKES_FRAMING, FIELD(wishes.loop)},
    {"fullscreen", TAKES_WINDOW, FIELD(fullscreen)},
    {"show-fps", TAKES_WINDOW, FIELD(show_fps)},
    {"terminal", TAKES_WINDOW, FIELD(terminal)},
    {"root", TAKES_WINDOW, FIELD(saver)},
    {"window-id", TAKES_WINDOW, .read = read_window_id},
    {"folder", TAKES_FRAMING, .read = read_folder},
    {"format", TAKES_EXPORT, read_text, FIELD(format)},
    {"generations", TAKES_EXPORT, read_whole, FIELD(wishes.generations), 1, GENERATIONS_MAX},
    {"transparent", TAKES_EXPORT, FIELD(transparent)},
    {"caption", TAKES_EXPORT, .read = read_caption},
    {"sound", TAKES_EXPORT, FIELD(sound)},
    {"once", TAKES_EXPORT, FIELD(wishes.once)},
    {"max-size", TAKES_EXPORT, .read = read_max_size},
    {"json", TAKES_REPORT, FIELD(json)},
    {"fate", TAKES_REPORT, FIELD(fate)},
    {"then-life", TAKES_SLIDES, FIELD(wishes.then_life)},
    {"hold", TAKES_TEXTS | TAKES_IMAGES, read_thousandths, FIELD(wishes.hold_ms), 0, HOLD_MAX_MS},
    {"font", TAKES_TEXTS | TAKES_CLOCK, read_text, FIELD(font), 1},
    {"by-letter", TAKES_TEXTS, FIELD(wishes.by_letter)},
    {"invert", TAKES_IMAGES, FIELD(invert)},
    {"time", TAKES_CLOCK, .read = read_time},
    {"duration", TAKES_CLOCK | TAKES_STORY, .read = read_duration},
    {"12-hour", TAKES_CLOCK, FIELD(twelve_hour)},
};

/* Short forms that were released, and that later options would make ambiguous. */
static const struct {
    const char *name, *option;
} short_forms[] = {{"c", "cell"},   {"l", "loop"},   {"lo", "loop"},
                   {"loo", "loop"}, {"o", "output"}, {"r", "rule"}};

enum {
    OPTION_COUNT = sizeof known / sizeof *known,
    SHORT_FORMS = sizeof short_forms / sizeof *short_forms
};

/* `found` is a result of getopt_long(), and `word` the last one that it read. */
static bool read_found(struct options *options, int found, const char *word,
                       struct failure *failure) {
    enum { NOT_AN_OPTION = 1 };
    switch (found) {
    case NOT_AN_OPTION:
        return read_argument(options, optarg, failure);
    case ':':
        return fail(failure, "%s needs a value", word);
    case '?':
        if (optopt >= FIRST_ID) {
            return fail(failure, "--%s takes no value", known[optopt - FIRST_ID].name);
        }
        return optopt != 0 ? fail(failure, "unknown option '-%c'", optopt)
                           : fail(failure, "unknown option '%s'", word);
    case 'o':
        found = FIRST_ID + LETTER_O;
        break;
    case 'h':
        found = FIRST_ID + LETTER_H;
        break;
    default:
        break;
    }
    const struct known *option = &known[found - FIRST_ID];
    if (option->groups != 0 && (option->groups & options->takes) == 0) {
        return fail(failure, "%s does not take --%s", options->command, option->name);
    }
    if (option->read == NULL) {
        *(bool *)field_of(options, option) = true;
    }
    return option->read == NULL || option->read(options, option, optarg, failure);
}

/* XScreenSaver names the window of --root in the environment. */
static bool find_window(struct options *options, struct failure *failure) {
    const char *id = getenv("XSCREENSAVER_WINDOW");
    return !options->saver || options->window_id != 0 || id == NULL || *id == '\0' ||
           scan_window(options, "XSCREENSAVER_WINDOW", id, failure);
}

/* Raw gray, whether by --format or by the file's ending, is the classic look's light. */
static void choose_style(struct options *options) {
    const char *stop = options->output != NULL ? strrchr(options->output, '.') : NULL;
    options->ending = stop != NULL ? stop + 1 : "";
    const bool gray =
        strcasecmp(options->format != NULL ? options->format : options->ending, "gray") == 0;
    const bool radiant = options->look != NULL
                             ? strcasecmp(options->look, "radiant") == 0
                             : !gray && (options->palette == NULL || options->style.radiant);
    options->style = options->palette != NULL ? options->style : style_default(radiant);
    options->style.radiant = options->wishes.radiant = radiant;
}

/* As getopt_long(). Before version 6, XScreenSaver wrote its two options with one dash. */
static int next_option(int argc, char **argv, const struct option *table) {
    static char spellings[][sizeof "--window-id"] = {"--root", "--window-id"};
    const int next = optind > 0 ? optind : 1;
    for (size_t i = 0; next < argc && i < sizeof spellings / sizeof *spellings; i++) {
        argv[next] = strcmp(argv[next], spellings[i] + 1) == 0 ? spellings[i] : argv[next];
    }
    return getopt_long(argc, argv, "-:o:h", table, NULL);
}

bool options_parse(struct options *options, int argc, char **argv, struct failure *failure) {
    struct option table[OPTION_COUNT + SHORT_FORMS + 1] = {0};
    for (int id = 0; id < OPTION_COUNT; id++) {
        table[id] = (struct option){known[id].name,
                                    known[id].read != NULL ? required_argument : no_argument, NULL,
                                    FIRST_ID + id};
        for (size_t i = 0; i < SHORT_FORMS; i++) {
            if (strcmp(short_forms[i].option, known[id].name) == 0) {
                table[OPTION_COUNT + i] = table[id];
                table[OPTION_COUNT + i].name = short_forms[i].name;
            }
        }
    }
    options->wishes = (struct wishes){.seed = 1, .hold_ms = HOLD_DEFAULT_MS};
    options->words = (const char **)argv + 1; /* in place of those that have been read */
    optind = 0;
    for (int found = 0; (found = next_option(argc, argv, table)) != -1;) {
        if (!read_found(options, found, argv[optind - 1], failure)) {
            return false;
        }
    }
    for (int i = optind; i < argc; i++) { /* those after "--" */
        if (!read_argument(options, argv[i], failure)) {
            return false;
        }
    }
    choose_style(options);
    return true;
}

bool options_complete(struct options *options, struct failure *failure) {
    if (options->fps == 0 && (options->terminal || options->saver)) {
        options->fps = FPS_LEFT_RUNNING;
    }
    options->wishes.seconds =
        options->wishes.seconds != 0 ? options->wishes.seconds : DURATION_DEFAULT;
    return find_window(options, failure);
}
