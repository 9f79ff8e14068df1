#include "options.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "workers.h"

enum { GENERATIONS_MAX = 10000000, THOUSANDTHS = 1000, FPS_MIN = 10, FPS_MAX = 1000000 };
enum { HOLD_DEFAULT_MS = 1000, HOLD_MAX_MS = 3600 * THOUSANDTHS };
enum { DURATION_DEFAULT = 10, DURATION_MAX = 24 * 3600 };

/* getopt_long() returns these plus FIRST_ID, clear of the short options. */
enum option_id {
    SIZE,
    CELL,
    FROM,
    RULE,
    SEED,
    SPEED,
    PALETTE,
    THREADS,
    FPS,
    VIEW,
    LOOP,
    FULLSCREEN,
    SHOW_FPS,
    OUTPUT,
    FORMAT,
    GENERATIONS,
    JSON,
    THEN_LIFE,
    HOLD,
    FONT,
    BY_LETTER,
    INVERT,
    TIME,
    DURATION,
    TWELVE_HOUR,
    HELP,
    VERSION,
    OPTION_COUNT,
    FIRST_ID = 256
};

static const struct {
    const char *name;
    int argument;
    unsigned groups; /* 0: every command's */
} known[OPTION_COUNT] = {
    [SIZE] = {"size", required_argument, TAKES_PATTERN | TAKES_SLIDES},
    [CELL] = {"cell", required_argument, TAKES_PATTERN | TAKES_SLIDES},
    [FROM] = {"from", required_argument, TAKES_PATTERN},
    [RULE] = {"rule", required_argument, TAKES_PATTERN},
    [SEED] = {"seed", required_argument, TAKES_PATTERN},
    [SPEED] = {"speed", required_argument, TAKES_LOOK},
    [PALETTE] = {"palette", required_argument, TAKES_LOOK},
    [THREADS] = {"threads", required_argument, TAKES_LOOK},
    [FPS] = {"fps", required_argument, TAKES_LOOK},
    [VIEW] = {"view", required_argument, TAKES_FRAMING},
    [LOOP] = {"loop", no_argument, TAKES_FRAMING},
    [FULLSCREEN] = {"fullscreen", no_argument, TAKES_WINDOW},
    [SHOW_FPS] = {"show-fps", no_argument, TAKES_WINDOW},
    [OUTPUT] = {"output", required_argument, TAKES_EXPORT},
    [FORMAT] = {"format", required_argument, TAKES_EXPORT},
    [GENERATIONS] = {"generations", required_argument, TAKES_EXPORT},
    [JSON] = {"json", no_argument, TAKES_REPORT},
    [THEN_LIFE] = {"then-life", no_argument, TAKES_SLIDES},
    [HOLD] = {"hold", required_argument, TAKES_TEXTS | TAKES_IMAGES},
    [FONT] = {"font", required_argument, TAKES_TEXTS},
    [BY_LETTER] = {"by-letter", no_argument, TAKES_TEXTS},
    [INVERT] = {"invert", no_argument, TAKES_IMAGES},
    [TIME] = {"time", required_argument, TAKES_CLOCK},
    [DURATION] = {"duration", required_argument, TAKES_CLOCK},
    [TWELVE_HOUR] = {"12-hour", no_argument, TAKES_CLOCK},
    [HELP] = {"help", no_argument, 0},
    [VERSION] = {"version", no_argument, 0},
};

static const char digits[] = "0123456789";

/* Returns what follows the number, or NULL if there is none in that range. */
static const char *scan_whole(const char *text, uint32_t low, uint32_t high, uint32_t *value) {
    const size_t length = strspn(text, digits);
    const unsigned long long number = strtoull(text, NULL, 10);
    *value = (uint32_t)number;
    return length > 0 && number >= low && number <= high ? text + length : NULL;
}

static bool read_whole(enum option_id id, const char *text, uint32_t low, uint32_t high,
                       uint32_t *value, struct failure *failure) {
    const char *rest = scan_whole(text, low, high, value);
    return (rest != NULL && *rest == '\0') ||
           fail(failure, "--%s needs a whole number from %u to %u, not '%s'", known[id].name, low,
                high, text);
}

static bool read_small(enum option_id id, const char *text, uint32_t low, uint32_t high,
                       int32_t *value, struct failure *failure) {
    uint32_t number = 0;
    const bool valid = read_whole(id, text, low, high, &number, failure);
    *value = (int32_t)number;
    return valid;
}

static bool read_thousandths(enum option_id id, const char *text, uint32_t low, uint32_t high,
                             uint32_t *value, struct failure *failure) {
    char *rest = NULL;
    const double number = strtod(text, &rest) * THOUSANDTHS;
    if (rest != text && *rest == '\0' && number >= low && number <= high) {
        *value = (uint32_t)(2 * number + 1) / 2;
        return true;
    }
    return fail(failure, "--%s needs a number from %g to %g, not '%s'", known[id].name,
                (double)low / THOUSANDTHS, (double)high / THOUSANDTHS, text);
}

static bool read_size(struct options *options, const char *text, struct failure *failure) {
    uint32_t width = 0;
    uint32_t height = 0;
    const char *rest = scan_whole(text, GLOW_CELL_MIN, GLOW_SCREEN_MAX, &width);
    rest = rest != NULL && (*rest == 'x' || *rest == 'X')
               ? scan_whole(rest + 1, GLOW_CELL_MIN, GLOW_SCREEN_MAX, &height)
               : NULL;
    options->wishes.width = (int32_t)width;
    options->wishes.height = (int32_t)height;
    return (rest != NULL && *rest == '\0') ||
           fail(failure, "--size needs WIDTHxHEIGHT, each from %d to %d, not '%s'", GLOW_CELL_MIN,
                GLOW_SCREEN_MAX, text);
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

static bool read_view(struct options *options, const char *text, struct failure *failure) {
    const char *rest = scan_coordinate(text, -VIEW_MAX, ",", &options->wishes.view.x);
    rest = scan_coordinate(rest, -VIEW_MAX, ",", &options->wishes.view.y);
    rest = scan_coordinate(rest, 1, "xX,", &options->wishes.view.width);
    return scan_coordinate(rest, 1, "", &options->wishes.view.height) != NULL ||
           fail(failure, "--view needs X,Y,WIDTHxHEIGHT in cells, such as -20,-15,40x30, not '%s'",
                text);
}

static bool read_rule(struct options *options, const char *text, struct failure *failure) {
    struct read_error error;
    options->wishes.rule = &options->rule;
    return rule_parse(&options->rule, text, &error) ||
           fail(failure, "--rule %s: %s", text, error.text);
}

static bool read_time(struct options *options, const char *text, struct failure *failure) {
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
                "--time needs a time such as 9:41, 23:59:55 or 2030-12-31T23:59:55, not '%s'",
                text);
}

static bool read_option(struct options *options, enum option_id id, const char *text,
                        struct failure *failure) {
    switch (id) {
    case SIZE:
        return read_size(options, text, failure);
    case CELL:
        return read_small(id, text, GLOW_CELL_MIN, GLOW_CELL_MAX, &options->wishes.cell, failure);
    case FROM:
        return read_whole(id, text, 0, GENERATIONS_MAX, &options->wishes.from, failure);
    case VIEW:
        return read_view(options, text, failure);
    case RULE:
        return read_rule(options, text, failure);
    case SEED:
        return read_whole(id, text, 0, UINT32_MAX, &options->wishes.seed, failure);
    case SPEED:
        return read_thousandths(id, text, 1, GLOW_SPEED_MAX, &options->wishes.speed, failure);
    case PALETTE:
        options->palette = glow_palette_find(text);
        return options->palette >= 0 ||
               fail(failure, "no palette is called '%s' (see 'glowlife list')", text);
    case THREADS:
        return read_small(id, text, 0, WORKERS_MAX, &options->threads, failure);
    case FPS:
        return read_thousandths(id, text, FPS_MIN, FPS_MAX, &options->fps, failure);
    case GENERATIONS:
        return read_whole(id, text, 1, GENERATIONS_MAX, &options->wishes.generations, failure);
    case OUTPUT:
        options->output = text;
        return text[0] != '\0' || fail(failure, "--output needs the name of a file");
    case FORMAT:
        options->format = text;
        return true;
    case HOLD:
        return read_thousandths(id, text, 0, HOLD_MAX_MS, &options->wishes.hold_ms, failure);
    case FONT:
        options->font = text;
        return text[0] != '\0' || fail(failure, "--font needs the name of a file");
    case TIME:
        return read_time(options, text, failure);
    case DURATION:
        options->has_duration = true;
        return read_whole(id, text, 1, DURATION_MAX, &options->wishes.seconds, failure);
    default:
        options->wishes.then_life |= id == THEN_LIFE;
        options->wishes.by_letter |= id == BY_LETTER;
        options->invert |= id == INVERT;
        options->twelve_hour |= id == TWELVE_HOUR;
        options->fullscreen |= id == FULLSCREEN;
        options->show_fps |= id == SHOW_FPS;
        options->wishes.loop |= id == LOOP;
        options->json |= id == JSON;
        options->help |= id == HELP;
        options->version |= id == VERSION;
        return true;
    }
}

static bool read_argument(struct options *options, const char *word, struct failure *failure) {
    if ((options->takes & (TAKES_TEXTS | TAKES_IMAGES)) != 0) {
        if (options->word_count == WORDS_MAX) {
            return fail(failure, "%s takes at most %d arguments", options->command, WORDS_MAX);
        }
        options->words[options->word_count++] = word;
        return true;
    }
    if ((options->takes & TAKES_PATTERN) == 0) {
        return fail(failure, "%s does not take '%s'", options->command, word);
    }
    if (options->pattern == NULL) {
        options->pattern = word;
        return true;
    }
    if ((options->takes & TAKES_WINDOW) != 0) {
        return fail(failure, "'%s' is not a command, and only one pattern can be played",
                    options->pattern);
    }
    return fail(failure, "%s takes one pattern, but got '%s' and '%s'", options->command,
                options->pattern, word);
}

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
        found = FIRST_ID + OUTPUT;
        break;
    case 'h':
        found = FIRST_ID + HELP;
        break;
    default:
        break;
    }
    const enum option_id id = (enum option_id)(found - FIRST_ID);
    if (known[id].groups != 0 && (known[id].groups & options->takes) == 0) {
        return fail(failure, "%s does not take --%s", options->command, known[id].name);
    }
    return read_option(options, id, optarg, failure);
}

/* Fails unless every option has something to act on. */
static bool check_use(const struct options *options, struct failure *failure) {
    const unsigned takes = options->takes;
    const bool slides = (takes & TAKES_SLIDES) != 0;
    const bool exports = options->output != NULL;
    const bool lives = options->wishes.then_life;
    if ((takes & (TAKES_PATTERN | TAKES_WINDOW)) == TAKES_PATTERN && options->pattern == NULL) {
        return fail(failure, "%s needs a pattern: a file, - or a scene", options->command);
    }
    const struct {
        bool found;
        const char *text;
    } misuses[] = {
        {(takes & TAKES_TEXTS) != 0 && options->word_count == 0,
         "text needs something to say, as in 'glowlife text Hello world'"},
        {(takes & TAKES_IMAGES) != 0 && options->word_count == 0,
         "morph needs PNG files, as in 'glowlife morph a.png b.png'"},
        {exports && (options->fullscreen || options->show_fps),
         "--fullscreen and --show-fps are for the window, and do not go with -o"},
        {!exports && options->format != NULL, "--format needs a file to write, given with -o"},
        {options->wishes.generations != 0 && !lives, "--generations needs --then-life"},
        {options->has_duration && !exports && !lives, "--duration needs -o or --then-life"},
        {(takes & TAKES_CLOCK) != 0 && options->wishes.speed != 0 && !lives,
         "a clock keeps time: --speed needs --then-life"},
    };
    for (size_t i = 0; slides && i < sizeof misuses / sizeof *misuses; i++) {
        if (misuses[i].found) {
            return fail(failure, "%s", misuses[i].text);
        }
    }
    return true;
}

bool options_parse(struct options *options, int argc, char **argv, struct failure *failure) {
    struct option table[OPTION_COUNT + 1] = {0};
    for (int id = 0; id < OPTION_COUNT; id++) {
        table[id] = (struct option){known[id].name, known[id].argument, NULL, FIRST_ID + id};
    }
    options->wishes =
        (struct wishes){.seed = 1, .hold_ms = HOLD_DEFAULT_MS, .seconds = DURATION_DEFAULT};
    optind = 0;
    for (int found = 0; (found = getopt_long(argc, argv, "-:o:h", table, NULL)) != -1;) {
        if (!read_found(options, found, argv[optind - 1], failure)) {
            return false;
        }
    }
    for (int i = optind; i < argc; i++) { /* those after "--" */
        if (!read_argument(options, argv[i], failure)) {
            return false;
        }
    }
    return options->help || options->version || check_use(options, failure);
}

int report_failure(const struct failure *failure) {
    (void)fprintf(stderr, "glowlife: %s\n", failure->text);
    return STATUS_FAILED;
}

int report_usage(const struct failure *failure) {
    report_failure(failure);
    (void)fputs("Try 'glowlife --help'.\n", stderr);
    return STATUS_USAGE;
}
