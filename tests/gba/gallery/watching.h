/* Steering the gallery, and holding the console's pictures against the host renderer's. */
#ifndef WATCHING_H
#define WATCHING_H

#include "console.h"
#include "gallery/scenes.h"
#include "gallery/status.h"

enum { SOUP = 6, GREY_PALETTE = 1, HEADROOM_CYCLES = CONSOLE_FRAME_CYCLES * 85 / 100 };

/* Powers on, skips the title, and waits in the gallery. */
console *open_gallery(const char *rom);

/* What the last frame drew. It is on the screen after one more. */
gallery_moment moment_of(console *gba);

/* Runs one frame with no keys. */
gallery_moment next_moment(console *gba);

/* Presses R until it has asked for this scene. */
void ask_for_scene(console *gba, uint32_t scene);

/* Runs until that scene's morph has ended. */
void await_scene(console *gba, uint32_t scene);

typedef struct difference {
    int worst;   /* in five-bit levels of one channel */
    double mean; /* over the pixels that either picture lights */
} difference;

/* The screen against the library's own drawing of a picture, in one of its palettes. */
difference compare_screen(const console *gba, const glow_picture *picture, int32_t palette);

#endif
