/* Steering the gallery, and holding the console's pictures against the host renderer's. */
#ifndef WATCHING_H
#define WATCHING_H

#include "console.h"
#include "gallery/scenes.h"
#include "gallery/status.h"

enum { GREY_PALETTE = 1, HEADROOM_CYCLES = CONSOLE_FRAME_CYCLES * 85 / 100 };

/* The ROM's own list, once a gallery has been opened. */
extern scene_list hung;

/* Powers on, skips the title, and waits in the gallery. */
console *open_gallery(const char *rom);

/* What the last frame drew. It is on the screen after one more. */
gallery_moment moment_of(console *gba);

/* Runs one frame with no keys. */
gallery_moment next_moment(console *gba);

/* Chooses this scene by the shortest way with L or R. The one on show starts again. */
void ask_for_scene(console *gba, uint32_t scene);

/* Presses Up until the speed is the highest. */
void go_at_top_speed(console *gba);

/* Runs until that scene's morph has ended. */
void await_scene(console *gba, uint32_t scene);

/* The scene that has this name. */
uint32_t scene_named(const char *name);

/* Runs until this scene's stay is over, or it starts again. Returns the mean cycles of a frame. */
double play_stay(console *gba);

typedef struct difference {
    int worst;   /* in five-bit levels of one channel */
    double mean; /* over the pixels that either picture lights */
} difference;

/* The screen against the library's own drawing of a picture, in one of its palettes. */
difference compare_screen(const console *gba, const glow_picture *picture, int32_t palette);

#endif
