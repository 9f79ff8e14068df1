/* bench_process GLOWLIFE CLASSIC_RENDER: times whole processes, whose gray output goes to
 * /dev/null. It fails if a ratio passes its limit, or if a process does not write all its frames.
 */
#define _DEFAULT_SOURCE
#include "clock.h"
#include "soup.h"

#include <fcntl.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { RUNS = 5, TEXT_BYTES = 32 };

static const double faster_least = 20, time_growth_max = 15, memory_growth_max = 1.15;

/* Each is the least of RUNS runs, since other work on the machine only ever adds. */
typedef struct usage {
    double cpu_ms, wall_ms, peak_kb;
} usage;

static double timeval_ms(struct timeval time) {
    return (double)time.tv_sec * 1e3 + (double)time.tv_usec / 1e3;
}

static pid_t start(const char *const *command, int output) {
    pid_t child = fork();
    if (child == 0) {
        dup2(output, STDOUT_FILENO);
        execv(command[0], (char *const *)command);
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

static long long count_output(const char *const *command) {
    static char buffer[1 << 16];
    int ends[2];
    if (pipe(ends) != 0) {
        return -1;
    }
    pid_t child = start(command, ends[1]);
    long long bytes = 0;
    for (ssize_t got = 0; (got = read(ends[0], buffer, sizeof buffer)) > 0;) {
        bytes += got;
    }
    close(ends[0]);
    finish(child, command[0]);
    return bytes;
}

static usage measure(const char *const *command, long long pixels, long generations) {
    if (count_output(command) != pixels * generations * SOUP_FPS) {
        printf("FAILED: %s did not write all its frames\n", command[0]);
        exit(EXIT_FAILURE);
    }
    usage best = {INFINITY, INFINITY, INFINITY};
    for (int i = 0; i < RUNS; i++) {
        double started = milliseconds(CLOCK_MONOTONIC);
        struct rusage used = finish(start(command, open("/dev/null", O_WRONLY)), command[0]);
        best.wall_ms = fmin(best.wall_ms, milliseconds(CLOCK_MONOTONIC) - started);
        best.cpu_ms = fmin(best.cpu_ms, timeval_ms(used.ru_utime) + timeval_ms(used.ru_stime));
        best.peak_kb = fmin(best.peak_kb, (double)used.ru_maxrss);
    }
    return best;
}

static const char *decimal(char text[TEXT_BYTES], long value) {
    snprintf(text, TEXT_BYTES, "%ld", value);
    return text;
}

static usage render(const char *glowlife, long width, long height, long generations, long threads) {
    char size[2 * TEXT_BYTES], text[4][TEXT_BYTES];
    snprintf(size, sizeof size, "%ldx%ld", width, height);
    /* clang-format off */
    return measure((const char *[]){
        glowlife, "render", "soup", "--seed", "1", "--format", "gray", "-o", "-",
        "--size", size,
        "--cell", decimal(text[0], SOUP_CELL),
        "--fps", decimal(text[1], SOUP_FPS),
        "--generations", decimal(text[2], generations),
        "--threads", decimal(text[3], threads),
        NULL}, width * height, generations);
    /* clang-format on */
}

static void print_row(const char *name, long threads, int generations, usage used) {
    int frames = generations * SOUP_FPS;
    printf("| %s | %ld | %d | %.0f | %.0f | %.3f | %.1f |\n", name, threads, frames, used.cpu_ms,
           used.wall_ms, used.cpu_ms / frames, used.peak_kb / 1024);
}

int main(int argc, char **argv) {
    if (argc != 3) {
        fputs("usage: bench_process GLOWLIFE CLASSIC_RENDER\n", stderr);
        return 2;
    }
    char text[TEXT_BYTES];
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    usage theirs = measure((const char *[]){argv[2], decimal(text, SOUP_GENERATIONS), NULL},
                           SOUP_WIDTH * SOUP_HEIGHT, SOUP_GENERATIONS);
    usage ours = render(argv[1], SOUP_WIDTH, SOUP_HEIGHT, SOUP_GENERATIONS, 1);
    usage threaded = render(argv[1], SOUP_WIDTH, SOUP_HEIGHT, SOUP_GENERATIONS, cores);
    usage longer = render(argv[1], SOUP_WIDTH, SOUP_HEIGHT, 10 * SOUP_GENERATIONS, 1);
    usage larger = render(argv[1], 6072, 3416, SOUP_GENERATIONS, 1);

    puts("| Whole process, in gray | Threads | Frames | CPU ms | Wall ms | CPU ms a frame | Peak "
         "MB |\n"
         "|---|--:|--:|--:|--:|--:|--:|");
    print_row("Classic, 1920x1080", 1, SOUP_GENERATIONS, theirs);
    print_row("Glowlife, 1920x1080", 1, SOUP_GENERATIONS, ours);
    print_row("Glowlife, 1920x1080", cores, SOUP_GENERATIONS, threaded);
    print_row("Glowlife, 1920x1080", 1, 10 * SOUP_GENERATIONS, longer);
    print_row("Glowlife, 6072x3416", 1, SOUP_GENERATIONS, larger);

    const double faster = theirs.cpu_ms / ours.cpu_ms;
    const double time_growth = larger.cpu_ms / ours.cpu_ms;
    const double memory_growth = longer.peak_kb / ours.peak_kb;
    puts("\n| Ratio, in gray | Measured | Limit |\n|---|--:|---|");
    printf("| Classic to Glowlife, CPU time | %.1f | at least %g |\n", faster, faster_least);
    printf("| One thread to %ld, wall time | %.2f | |\n", cores, ours.wall_ms / threaded.wall_ms);
    printf("| Ten times the pixels, CPU time | %.1f | at most %g |\n", time_growth,
           time_growth_max);
    printf("| Ten times the frames, memory | %.2f | at most %g |\n", memory_growth,
           memory_growth_max);
    if (faster < faster_least || time_growth > time_growth_max ||
        memory_growth > memory_growth_max) {
        puts("FAILED: a ratio is past its limit");
        return 1;
    }
    return 0;
}
