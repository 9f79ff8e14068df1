#include "gallery/watching.h"

#include <stdlib.h>

enum { PATIENCE_FRAMES = 600 };

console *open_gallery(const char *rom) {
    console *gba = console_open_rom(rom, NULL);
    gallery_scenes_load();
    console_await_screen(gba, "title_screen");
    console_tap(gba, KEY_L);
    console_await_screen(gba, "gallery_screen");
    console_take_worst_cycles(gba);
    return gba;
}

gallery_moment moment_of(console *gba) {
    static uint32_t address;
    gallery_moment moment;
    address = address ? address : console_symbol(gba, "gallery_drawn");
    console_read(gba, address, &moment, sizeof moment);
    return moment;
}

gallery_moment next_moment(console *gba) {
    console_run(gba, 0, 1);
    return moment_of(gba);
}

void ask_for_scene(console *gba, uint32_t scene) {
    /* A morph under way holds back the change, so no scene on the way is entered for long. */
    for (uint32_t at = moment_of(gba).scene; at != scene; at = (at + 1) % GALLERY_SCENES) {
        console_run(gba, KEY_R, 1);
        console_run(gba, 0, 1);
    }
}

void await_scene(console *gba, uint32_t scene) {
    gallery_moment moment = moment_of(gba);
    for (int i = 0; moment.scene != scene || moment.dots; i++) {
        if (i == PATIENCE_FRAMES) {
            abort();
        }
        moment = next_moment(gba);
    }
}

difference compare_screen(const console *gba, const glow_picture *picture, int32_t palette) {
    static _Alignas(void *) uint8_t scratch[GLOW_SCRATCH_BYTES(CONSOLE_WIDTH, 16)];
    static _Alignas(uint32_t) uint8_t pixels[CONSOLE_HEIGHT][CONSOLE_WIDTH][4];
    _Alignas(uint32_t) uint8_t colors[256][4];
    glow_frame frame;
    glow_palette_fill(glow_palette_at(palette), GLOW_RGBA, colors);
    glow_frame_init(&frame, &(glow_frame_desc){.picture = *picture});
    glow_frame_draw(&frame, (glow_rect){0, 0, CONSOLE_WIDTH, CONSOLE_HEIGHT},
                    &(glow_target){pixels, 0, GLOW_RGBA, colors, scratch, sizeof scratch});
    difference found = {0, 0};
    int lit = 0;
    for (int i = 0; i < CONSOLE_WIDTH * CONSOLE_HEIGHT; i++) {
        const int x = i % CONSOLE_WIDTH;
        const int y = i / CONSOLE_WIDTH;
        bool dark = true;
        for (int channel = 0; channel < 3; channel++) {
            const int expected = pixels[y][x][channel] >> 3;
            const int error = abs((console_pixel(gba, x, y) >> 5 * channel & 31) - expected);
            found.worst = error > found.worst ? error : found.worst;
            found.mean += error;
            dark = dark && error == 0 && expected == colors[0][channel] >> 3;
        }
        lit += !dark;
    }
    found.mean /= lit ? 3 * lit : 1;
    return found;
}
