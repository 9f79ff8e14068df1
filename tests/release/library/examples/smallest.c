/* Plays ten seconds of Glowlife as raw video:
 *     smallest | ffplay -f rawvideo -pixel_format rgba -video_size 320x240 -framerate 50 - */
#include <stdio.h>

#include "glowlife.h"

enum { WIDTH = 320, HEIGHT = 240, ROWS = 8, FPS = 50 };

static _Alignas(void *) uint8_t memory[GLOW_SHOW_BYTES(40, 32, GLOW_SHOW_SPARE)];
static _Alignas(void *) uint8_t strip[GLOW_STRIP_BYTES(WIDTH, ROWS, GLOW_RGBA)];
static uint32_t colors[256];
static glow_show show;

int main(void) {
    const glow_show_desc desc = {
        .width = WIDTH, .height = HEIGHT, .memory = memory, .memory_size = sizeof memory};
    const glow_target target = {.pixels = strip,
                                .format = GLOW_RGBA,
                                .colors = colors,
                                .scratch = strip,
                                .scratch_size = sizeof strip};
    if (glow_show_init(&show, &desc) != GLOW_OK) {
        return 1;
    }
    glow_palette_fill(glow_palette_at(show.palette), GLOW_RGBA, colors);

    for (int i = 0; i < 10 * FPS; i++) {
        const glow_frame *frame = glow_show_frame(&show);
        for (int32_t y = 0; y < HEIGHT; y += ROWS) {
            glow_frame_draw(frame, (glow_rect){0, y, WIDTH, ROWS}, &target);
            fwrite(strip, 4 * (size_t)WIDTH, ROWS, stdout); /* or send the strip to a panel */
        }
        glow_show_update(&show, 1000000 / FPS, 0);
    }
    return 0;
}
