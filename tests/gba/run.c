/* Plays a ROM without a window, from a script on the command line.
 *
 *     gba_run ROM STEP...
 *
 *     60          run 60 frames          A+UP        tap these keys
 *     A+UP:30     hold them 30 frames    @NAME       wait for a screen, such as @menu_screen
 *     FILE.png    save the picture       meter       print the counts, and the worst frame since
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "console.h"
#include "tools/finish.h"

enum { PNG_SCALE = 2 };

/* Returns 0 if any name is not a key's. */
static uint16_t parse_keys(char *text) {
    static const char *const names[] = {"A",    "B",  "SELECT", "START", "RIGHT",
                                        "LEFT", "UP", "DOWN",   "R",     "L"};
    uint16_t keys = 0;
    for (const char *name = strtok(text, "+"); name; name = strtok(NULL, "+")) {
        size_t bit = 0;
        while (strcmp(name, names[bit]) != 0) {
            if (++bit == sizeof names / sizeof names[0]) {
                return 0;
            }
        }
        keys |= (uint16_t)(1U << bit);
    }
    return keys;
}

static bool run_frames(console *gba, uint16_t keys, const char *count) {
    char *end;
    const long frames = strtol(count, &end, 10);
    console_run(gba, keys, *end == '\0' ? (int)frames : 0);
    return *end == '\0';
}

static bool run_step(console *gba, char *step) {
    if (strstr(step, ".png")) {
        console_save_png(gba, step, PNG_SCALE);
    } else if (step[0] == '@') {
        console_await_screen(gba, step + 1);
    } else if (strcmp(step, "meter") == 0) {
        const meter_counts counts = console_meter(gba);
        printf("frames %u, dropped %u, last %u cycles, worst %u\n", counts.frames, counts.dropped,
               counts.cycles, console_take_worst_cycles(gba));
    } else if (step[0] >= '0' && step[0] <= '9') {
        return run_frames(gba, 0, step);
    } else {
        char *colon = strchr(step, ':');
        if (colon) {
            *colon = '\0';
        }
        const uint16_t keys = parse_keys(step);
        if (!colon) {
            console_tap(gba, keys);
        }
        return keys != 0 && (!colon || run_frames(gba, keys, colon + 1));
    }
    return true;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("usage: gba_run ROM [FRAMES | KEYS | KEYS:FRAMES | @SCREEN | FILE.png | meter]...\n",
              stderr);
        return 2;
    }
    console *gba = console_open_rom(argv[1], NULL);
    int status = 0;
    for (int i = 2; i < argc && status == 0; i++) {
        if (!run_step(gba, argv[i])) {
            fprintf(stderr, "gba_run: cannot understand step %d\n", i - 1);
            status = 2;
        }
    }
    fputs(console_log(gba), stderr);
    status = status ? status : console_errors(gba) != 0;
    console_close(gba);
    return finish_printing(status);
}
