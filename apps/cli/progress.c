#include "progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

#define SHOW_SECONDS 0.1  /* between two showings */
#define GUESS_SECONDS 0.5 /* of work, before it says how much is left */

static bool is_shown;

/* Each returns whether there is a line to finish. */
static bool start_line(void) {
    is_shown = isatty(STDERR_FILENO) != 0;
    return is_shown && fputc('\r', stderr) != EOF;
}

static bool start_bar(int percent) {
    static const char bar[] = "=========================";
    const int length = (int)sizeof bar - 1;
    return start_line() &&
           fprintf(stderr, "[%-*.*s] %3d%% ", length, percent * length / 100, bar, percent) > 0;
}

static double seconds_now(void) {
    struct timespec now = {0};
    (void)clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static void show_time_left(double seconds) {
    if (seconds < 90) {
        (void)fprintf(stderr, ", %.0f s left", seconds + 0.5);
    } else {
        (void)fprintf(stderr, ", %.0f min left", seconds / 60);
    }
}

void progress_show_frames(const char *task, uint64_t done, uint64_t frames) {
    static struct {
        const char *task;
        uint64_t first, done;
        double began, shown;
    } pass;
    const double now = seconds_now();
    if (task != pass.task || done < pass.done) {
        pass.task = task;
        pass.first = done;
        pass.began = now;
    }
    pass.done = done;
    if (now - pass.shown < SHOW_SECONDS) {
        return;
    }
    pass.shown = now;
    if (start_bar((int)(done * 100 / frames))) {
        (void)fprintf(stderr, "%s %" PRIu64 " frames", task, frames);
        if (now - pass.began >= GUESS_SECONDS && done > pass.first) {
            show_time_left((now - pass.began) * (double)(frames - done) /
                           (double)(done - pass.first));
        }
        (void)fputs("\033[K", stderr);
    }
}

/* HashLife gathers speed, so the share says little until the end. The generation is what moves. */
void progress_show_run(const struct universe *universe, uint64_t goal) {
    const double reached = universe_progress(universe);
    if (goal == 0 ? start_line() : start_bar((int)(100 * reached / (double)goal))) {
        (void)fprintf(stderr, "%sat generation %.0f\033[K", goal == 0 ? "Searching, " : "",
                      reached);
    }
}

void progress_clear(void) {
    (void)fputs(is_shown ? "\r\033[K" : "", stderr);
    is_shown = false;
}
