#include "gallery/watching.h"

#include <stdlib.h>
#include <string.h>

enum { PATIENCE_FRAMES = 600 };

scene_list hung;

console *open_gallery(const char *rom) {
    console *gba = console_open_rom(rom, NULL);
    console_read(gba, console_symbol(gba, "gallery_scenes"), &hung, sizeof hung);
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

static void press(console *gba, uint16_t key) {
    console_run(gba, key, 1);
    console_run(gba, 0, 1);
}

void ask_for_scene(console *gba, uint32_t scene) {
    const uint32_t ahead = (scene + hung.count - moment_of(gba).scene) % hung.count;
    const bool back = 2 * ahead > hung.count;
    if (ahead == 0) {
        press(gba, KEY_R);
        press(gba, KEY_L);
    }
    /* A morph under way holds back the change, so no scene on the way is entered for long. */
    for (uint32_t left = back ? hung.count - ahead : ahead; left > 0; left--) {
        press(gba, back ? KEY_L : KEY_R);
    }
}

void go_at_top_speed(console *gba) {
    for (int i = 0; i < 5; i++) {
        console_tap(gba, KEY_UP);
    }
}

void await_scene(console *gba, uint32_t scene) {
    gallery_moment moment = moment_of(gba);
    for (int i = 0; moment.scene != scene || moment.dots || moment.changing; i++) {
        if (i == PATIENCE_FRAMES) {
            abort();
        }
        moment = next_moment(gba);
    }
}

uint32_t scene_named(const char *name) {
    for (uint32_t i = 0; i < hung.count; i++) {
        if (strcmp(hung.at[i].name, name) == 0) {
            return i;
        }
    }
    abort();
}

double play_stay(console *gba) {
    double cycles = 0;
    uint32_t frames = 0;
    gallery_moment moment;
    do {
        moment = next_moment(gba);
        cycles += console_meter(gba).cycles;
        frames++;
    } while (!moment.dots && moment.generation < hung.at[moment.scene].stay);
    return cycles / frames;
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
