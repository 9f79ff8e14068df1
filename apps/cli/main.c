#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "commands.h"
#include "interrupt.h"
#include "usage.h"

struct command {
    const char *name;
    unsigned takes;
    int (*run)(const struct options *options);
};

static int play_run(const struct options *options) {
    return options->terminal ? terminal_run(options) : window_run(options);
}

static const struct command play = {
    "the window", TAKES_PATTERN | TAKES_LOOK | TAKES_FRAMING | TAKES_WINDOW, play_run};

static int slides_run(const struct options *options) {
    return options->output != NULL ? render_run(options) : play_run(options);
}

enum { TAKES_ANY_SLIDES = TAKES_SLIDES | TAKES_LOOK | TAKES_WINDOW | TAKES_EXPORT };

static const struct command commands[] = {
    {"render", TAKES_PATTERN | TAKES_LOOK | TAKES_FRAMING | TAKES_EXPORT | TAKES_STORY, render_run},
    {"info", TAKES_PATTERN | TAKES_REPORT, info_run},
    {"text", TAKES_ANY_SLIDES | TAKES_TEXTS, slides_run},
    {"morph", TAKES_ANY_SLIDES | TAKES_IMAGES, slides_run},
    {"clock", TAKES_ANY_SLIDES | TAKES_CLOCK, slides_run},
    {"list", 0, list_run},
};

static const struct command *find_command(const char *word) {
    for (size_t i = 0; i < sizeof commands / sizeof *commands; i++) {
        if (strcmp(word, commands[i].name) == 0) {
            return &commands[i];
        }
    }
    return &play;
}

static int run(int argc, char **argv) {
    const struct command *command = argc > 1 ? find_command(argv[1]) : &play;
    const int skipped = command == &play ? 0 : 1;
    struct options options = {.command = command->name, .takes = command->takes};
    struct failure failure;
    if (!options_parse(&options, argc - skipped, argv + skipped, &failure)) {
        return report_usage(&failure);
    }
    if (options.help) {
        return help_run();
    }
    if (options.version) {
        (void)puts("glowlife " GLOW_VERSION);
        return STATUS_DONE;
    }
    if (!usage_check(&options, &failure) || !options_complete(&options, &failure)) {
        return report_usage(&failure);
    }
    if (!options.saver) { /* SIGTERM is its usual end, and a message could land on the screen */
        interrupt_install("glowlife");
    }
    if ((command->takes & TAKES_LOOK) == 0) { /* a reader of text, such as head, may stop early */
        (void)signal(SIGPIPE, SIG_DFL);
    }
    return command->run(&options);
}

/* A file would take the number of a standard stream that is closed, and be mixed up with it. The
 * stand-in is open the wrong way, so that any use of it still fails. */
static void fill_closed_streams(void) {
    for (int stream = STDIN_FILENO; stream <= STDERR_FILENO; stream++) {
        if (fcntl(stream, F_GETFD) < 0) {
            (void)open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

int main(int argc, char **argv) {
    fill_closed_streams();
    const int status = run(argc, argv);
    if (status == STATUS_DONE && (fflush(stdout) != 0 || ferror(stdout))) {
        struct failure failure;
        fail(&failure, "cannot write standard output: %s", strerror(errno));
        return report_failure(&failure);
    }
    return status;
}
