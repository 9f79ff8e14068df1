/* The command line, parsed. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "play/source.h"
#include "play/style.h"

/* No number of --view is further from zero, so that their sums fit in 64 bits. */
#define VIEW_MAX (INT64_C(1) << 61)

/* An option that was not given is zero or NULL, unless its comment says otherwise. It points into
 * itself: do not copy or move it. */
struct options {
    const char *command; /* its name, for messages */
    unsigned takes;
    struct wishes wishes; /* the seed, the hold and a clock's seconds have defaults */
    struct rule rule;
    const char **words; /* the arguments: patterns, folders, texts, or paths of pictures */
    int32_t word_count;
    const char *pattern;         /* the first of them, if they are patterns */
    const char *output, *ending; /* what follows its last full stop; "" if nothing does */
    const char *format, *caption;
    uint64_t max_size; /* bytes */
    bool transparent, sound;
    uint32_t fps; /* frames per 1000 seconds; the terminal and the screen saver have a default */
    const char *palette, *look;
    struct style style; /* from those two and the format; it is always set */
    int32_t threads;
    bool has_seed, json, fate, fullscreen, show_fps, terminal, help, version;
    bool saver;         /* it draws in another program's window, */
    uint32_t window_id; /* which is this, or else the root */

    /* For text, morph and clock. */
    bool invert, twelve_hour;
    bool has_time, has_date;
    const char *font;
    int64_t time; /* as typed, taken as UTC */
};

/* Each command takes some of these groups of options. */
enum {
    TAKES_PATTERN = 1 << 0, /* PATTERN --from --rule --seed --size --cell */
    TAKES_LOOK = 1 << 1,    /* --speed --look --palette --threads --fps */
    TAKES_WINDOW = 1 << 2,  /* --fullscreen --show-fps --terminal --root --window-id */
    TAKES_EXPORT = 1 << 3,  /* --output --generations, and those of the file */
    TAKES_REPORT = 1 << 4,  /* --json --fate */
    TAKES_FRAMING = 1 << 5, /* --view --loop --folder */
    TAKES_SLIDES = 1 << 6,  /* --size --cell --then-life */
    TAKES_TEXTS = 1 << 7,   /* TEXT... --hold --font --by-letter */
    TAKES_IMAGES = 1 << 8,  /* PICTURE... --hold --invert */
    TAKES_CLOCK = 1 << 9,   /* --time --duration --12-hour */
    TAKES_STORY = 1 << 10   /* --duration */
};

/* Reads, and reorders, the words after argv[0]. Set the first two fields, and leave the rest zero.
 */
bool options_parse(struct options *options, int argc, char **argv, struct failure *failure);

/* Fills in the defaults that usage_check() must not take for options that were given. */
bool options_complete(struct options *options, struct failure *failure);

#endif
