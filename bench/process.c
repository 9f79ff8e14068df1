/* bench_process GLOWLIFE CLASSIC_RENDER: times whole processes, whose raw output goes to
 * /dev/null. It fails if a ratio passes its limit, or if a process does not write all its frames.
 */
#define _DEFAULT_SOURCE
#include "clock.h"
#include "soup.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RUNS = 7, WORDS_MAX = 24, RADIANT_CELL = 12 };

/* Each is the least of RUNS runs, since other work on the machine only ever adds. */
typedef struct usage {
    double cpu_ms, wall_ms, peak_kb;
} usage;

static double timeval_ms(struct timeval time) {
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static pid_t start(const char *const *words, int output) {
    pid_t child = fork();
    if (child == 0) {
        dup2(output, STDOUT_FILENO);
        execv(words[0], (char *const *)words);
        _exit(EXIT_FAILURE);
    }
    close(output);
    return child;
}

static struct rusage finish(pid_t child, const char *name) {
    int status = 0;
    struct rusage used;
    if (child < 0 || wait4(child, &status, 0, &used) != child || status != 0) {
        printf("FAILED: %s ended with an error\n", name);
        exit(EXIT_FAILURE);
    }
    return used;
}

static long long count_output(const char *const *words) {
    static char buffer[1 << 16];
    int ends[2];
    if (pipe(ends) != 0) {
        return -1;
    }
    pid_t child = start(words, ends[1]);
    long long bytes = 0;
    for (ssize_t got = 0; (got = read(ends[0], buffer, sizeof buffer)) > 0;) {
        bytes += got;
    }
    close(ends[0]);
    finish(child, words[0]);
    return bytes;
}

/* A row of a table: a process, and the frames that it writes. */
typedef struct workload {
    const char *name;
    const char *yardstick; /* for classic_render: "", "rgba" or "clear"; NULL for glowlife */
    long threads, times_longer, times_larger;
    usage best;
} workload;

typedef struct table {
    const char *title;
    const char *glowlife, *classic_render;
    long cell;
    const char *format;
} table;

typedef struct command {
    char text[512];
    const char *words[WORDS_MAX];
    long long bytes;
} command;

static void make_command(command *made, const table *kind, const workload *work) {
    const long width = work->times_larger == 1 ? SOUP_WIDTH : 6072;
    const long height = work->times_larger == 1 ? SOUP_HEIGHT : 3416;
    const long generations = SOUP_GENERATIONS * work->times_longer;
    const bool gray =
        work->yardstick ? *work->yardstick == '\0' : strcmp(kind->format, "gray") == 0;
    made->bytes = width * height * generations * SOUP_FPS * (gray ? 1 : 4);
    if (work->yardstick != NULL) {
        snprintf(made->text, sizeof made->text, "%ld %ld %s", generations, kind->cell,
                 work->yardstick);
    } else {
        snprintf(made->text, sizeof made->text,
                 "render soup --seed 1 --format %s -o - --size %ldx%ld --cell %ld --fps %d "
                 "--generations %ld --threads %ld",
                 kind->format, width, height, kind->cell, SOUP_FPS, generations, work->threads);
    }
    made->words[0] = work->yardstick != NULL ? kind->classic_render : kind->glowlife;
    for (size_t i = 1; (made->words[i] = strtok(i == 1 ? made->text : NULL, " ")) != NULL;) {
        i++;
    }
}

static void time_once(workload *work, const command *run) {
    const double started = milliseconds(CLOCK_MONOTONIC);
    const struct rusage used = finish(start(run->words, open("/dev/null", O_WRONLY)), work->name);
    usage *best = &work->best;
    best->wall_ms = fmin(best->wall_ms, milliseconds(CLOCK_MONOTONIC) - started);
    best->cpu_ms = fmin(best->cpu_ms, timeval_ms(used.ru_utime) + timeval_ms(used.ru_stime));
    best->peak_kb = fmin(best->peak_kb, (double)used.ru_maxrss);
}

/* They take turns, so that a busy spell on the machine falls on all alike. */
static void measure(const table *kind, workload *works, size_t count) {
    for (int round = 0; round < RUNS; round++) {
        for (workload *work = works; work != works + count; work++) {
            command run;
            make_command(&run, kind, work);
            if (round == 0 && count_output(run.words) != run.bytes) {
                printf("FAILED: %s did not write all its frames\n", work->name);
                exit(EXIT_FAILURE);
            }
            work->best = round == 0 ? (usage){INFINITY, INFINITY, INFINITY} : work->best;
            /* Two cores are less often idle than one, and a long film is run for its memory. */
            const long runs = work->times_longer > 1 ? round < 2 : work->threads * work->threads;
            for (long i = 0; i < runs; i++) {
                time_once(work, &run);
            }
        }
    }
    printf(
        "| Whole process, %s | Threads | Frames | CPU ms | Wall ms | CPU ms a frame | Peak MB |\n"
        "|---|--:|--:|--:|--:|--:|--:|\n",
        kind->title);
    for (const workload *work = works; work != works + count; work++) {
        const long frames = SOUP_GENERATIONS * work->times_longer * SOUP_FPS;
        printf("| %s | %ld | %ld | %.0f | %.0f | %.3f | %.1f |\n", work->name, work->threads,
               frames, work->best.cpu_ms, work->best.wall_ms, work->best.cpu_ms / (double)frames,
               work->best.peak_kb / 1024);
    }
    printf("\n| Ratio, %s | Measured | Limit |\n|---|--:|---|\n", kind->title);
}

static bool failed;

/* A limit of 0 is none. */
static void print_ratio(const char *name, double ratio, double least, double most) {
    printf("| %s | %.2f |", name, ratio);
    if (least != 0 || most != 0) {
        printf(" at %s %g", least != 0 ? "least" : "most", least != 0 ? least : most);
    }
    puts(" |");
    failed = failed || ratio < least || (most != 0 && ratio > most);
}

enum { ONE_THREAD, TWO_THREADS, LONGER, LARGER, CLASSIC_GRAY, CLASSIC_COLOR, CLEAR, WORKLOADS };

static void print_growth(const workload *works, double threads_least, double time_most) {
    const usage ours = works[ONE_THREAD].best;
    print_ratio("One thread to two, wall time", ours.wall_ms / works[TWO_THREADS].best.wall_ms,
                sysconf(_SC_NPROCESSORS_ONLN) > 1 ? threads_least : 0, 0);
    print_ratio("Ten times the pixels, CPU time", works[LARGER].best.cpu_ms / ours.cpu_ms, 0,
                time_most);
    print_ratio("Ten times the frames, memory", works[LONGER].best.peak_kb / ours.peak_kb, 0, 1.15);
    puts("");
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: bench_process GLOWLIFE CLASSIC_RENDER\n", stderr);
        return 2;
    }
    workload works[WORKLOADS] = {
        [ONE_THREAD] = {"Glowlife, 1920x1080", NULL, 1, 1, .times_larger = 1},
        [TWO_THREADS] = {"Glowlife, 1920x1080", NULL, 2, 1, .times_larger = 1},
        [LONGER] = {"Glowlife, 1920x1080", NULL, 1, 10, .times_larger = 1},
        [LARGER] = {"Glowlife, 6072x3416", NULL, 1, 1, .times_larger = 10},
        [CLASSIC_GRAY] = {"Classic method in gray, 1920x1080", "", 1, 1, .times_larger = 1},
        [CLASSIC_COLOR] = {"Classic method in RGBA, 1920x1080", "rgba", 1, 1, .times_larger = 1},
        [CLEAR] = {"Clearing RGBA, 1920x1080", "clear", 1, 1, .times_larger = 1}};
    const usage *ours = &works[ONE_THREAD].best;

    measure(&(table){"radiant", argv[1], argv[2], RADIANT_CELL, "rgba"}, works, WORKLOADS);
    print_ratio("Classic method in RGBA to Glowlife, CPU time",
                works[CLASSIC_COLOR].best.cpu_ms / ours->cpu_ms, 2, 0);
    print_ratio("Classic method in gray to Glowlife, CPU time",
                works[CLASSIC_GRAY].best.cpu_ms / ours->cpu_ms, 2, 0);
    print_ratio("Glowlife to clearing, CPU time", ours->cpu_ms / works[CLEAR].best.cpu_ms, 0, 0);
    print_growth(works, 1.7, 11);

    measure(&(table){"in gray", argv[1], argv[2], SOUP_CELL, "gray"}, works, CLASSIC_COLOR);
    print_ratio("Classic method to Glowlife, CPU time",
                works[CLASSIC_GRAY].best.cpu_ms / ours->cpu_ms, 20, 0);
    print_growth(works, 0, 15);
    if (failed) {
        puts("FAILED: a ratio is past its limit");
    }
    return failed;
}
