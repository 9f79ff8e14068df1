/* A clock whose digits morph, as raw video from now or from so many seconds after midnight:
 *     clock | ffplay -f rawvideo -pixel_format gray -video_size 320x80 -framerate 50 -
 * The dots that two times share stay where they are, so only the digits that change fly. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "glowlife.h"

enum { WIDTH = 320, HEIGHT = 80, FPS = 50, COLUMNS = 42, ROWS = 9, DAY = 24 * 60 * 60 };

static _Alignas(void *) uint8_t memory[GLOW_SHOW_BYTES(COLUMNS, ROWS, GLOW_SHOW_SPARE)];
static _Alignas(void *) uint8_t pixels[GLOW_STRIP_BYTES(WIDTH, HEIGHT, GLOW_GRAY)];
static uint32_t words[GLOW_GRID_WORDS(COLUMNS, ROWS)];
static glow_grid face;
static glow_show show;

static void write_time(unsigned long seconds) {
    char text[16];
    snprintf(text, sizeof text, "%02lu:%02lu:%02lu", seconds % DAY / 3600, seconds / 60 % 60,
             seconds % 60);
    glow_grid_init(&face, words, COLUMNS, ROWS);
    glow_text_draw(text, &face, 1, 1);
}

static unsigned long seconds_since_midnight(void) {
    const time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    return (unsigned long)((local->tm_hour * 60L + local->tm_min) * 60 + local->tm_sec);
}

int main(int argc, char **argv) {
    unsigned long seconds = argc > 1 ? strtoul(argv[1], NULL, 10) : seconds_since_midnight();
    const glow_scene scene = {.name = "clock", .cells = &face, .still = true};
    const glow_show_desc desc = {WIDTH,   HEIGHT, memory,          sizeof memory,
                                 COLUMNS, ROWS,   .first = &scene, .morph_ms = 500};
    const glow_target target = {pixels, 0, GLOW_GRAY, NULL, pixels, sizeof pixels};
    write_time(seconds);
    if (glow_show_init(&show, &desc) != GLOW_OK) {
        return 1;
    }
    for (int frame = 1;; frame = frame % FPS + 1) {
        glow_frame_draw(glow_show_frame(&show), (glow_rect){0, 0, WIDTH, HEIGHT}, &target);
        if (fwrite(pixels, WIDTH, HEIGHT, stdout) != HEIGHT) {
            return 0;
        }
        if (frame == FPS / 2) { /* so that they land as the second begins */
            write_time(++seconds);
            glow_show_play(&show, &scene);
        }
        glow_show_update(&show, 1000000 / FPS, 0);
    }
}
