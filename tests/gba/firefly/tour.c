/* gba_firefly_tour [FOLDER EVERY [LEVEL]]: replays the whole story, or its level of that number
 * from 1, and prints what the frames cost. With a folder, it also saves every so many frames there
 * as LEVEL-FRAME.png, and after the whole story the ending as one more level. */
#include "player.h"
#include "tools/finish.h"

#include <stdlib.h>

static const char *folder;
static long every;

static void take_picture(console *gba, int32_t level, int32_t frame) {
    char path[FILENAME_MAX];
    if (frame % every == 0) {
        snprintf(path, sizeof path, "%s/%02d-%04d.png", folder, level + 1, frame);
        console_save_png(gba, path, 1);
    }
}

static void picture_ending(console *gba) {
    enum { ENDING_FRAMES = 2100 };
    console_tap(gba, KEY_A);
    console_await_screen(gba, "ending_screen");
    for (int32_t frame = 0; frame < ENDING_FRAMES; frame++) {
        console_run(gba, 0, 1);
        take_picture(gba, story_length(), frame);
    }
}

int main(int argc, char **argv) {
    folder = argc >= 3 ? argv[1] : NULL;
    every = argc >= 3 ? strtol(argv[2], NULL, 10) : 0;
    const long only = argc == 4 ? strtol(argv[3], NULL, 10) : 0;
    if (argc > 4 || (argc > 1 && every <= 0) ||
        (argc == 4 && (only < 1 || only > story_length()))) {
        fputs("usage: gba_firefly_tour [FOLDER EVERY [LEVEL]]\n", stderr);
        return 2;
    }
    console *gba = player_power_on(NULL);
    console_set_video(gba, folder != NULL);
    puts("| level | frames | worst frame, cycles | of the budget | dropped | glow unfinished |\n"
         "|---|--:|--:|--:|--:|--:|");
    for (int32_t level = 0; level < story_length(); level++) {
        if (only != 0 && level != only - 1) {
            continue;
        }
        player_jump(gba, level);
        console_take_worst_cycles(gba);
        const meter_counts before = console_meter(gba);
        player_replay(gba, level, folder != NULL ? take_picture : NULL);
        const meter_counts after = console_meter(gba);
        const uint32_t frames = after.frames - before.frames;
        const uint32_t worst = console_take_worst_cycles(gba);
        printf("| %s | %u | %u | %.0f%% | %u | %u |\n", story_level(level)->name, frames, worst,
               100.0 * worst / (double)CONSOLE_FRAME_CYCLES, after.dropped - before.dropped,
               frames - (after.glow_frames - before.glow_frames));
    }
    putchar('\n');
    if (folder != NULL && only == 0) {
        picture_ending(gba);
    }
    const bool clean = console_meter(gba).dropped == 0 && console_errors(gba) == 0;
    console_close(gba);
    return finish_printing(clean ? EXIT_SUCCESS : EXIT_FAILURE);
}
