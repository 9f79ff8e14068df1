/* A Game Boy Advance in libmgba, running the real ROM. Whatever cannot be done aborts. */
#ifndef CONSOLE_H
#define CONSOLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "hw/keys.h"
#include "meter.h"

enum {
    CONSOLE_WIDTH = 240,
    CONSOLE_HEIGHT = 160,
    CONSOLE_FRAME_CYCLES = 280896,
    CONSOLE_BUDGET_CYCLES = CONSOLE_FRAME_CYCLES * 9 / 10, /* the most that a frame may take */
    CONSOLE_SRAM_BYTES = 32768,
    CONSOLE_AUDIO_HZ = 32768
};

typedef struct console console;

/* Powers on the ROM that $GLOWLIFE_ROM names. `sram` is copied; NULL is a blank one. */
console *console_open(const uint8_t *sram);
console *console_open_rom(const char *path, const uint8_t *sram);
void console_close(console *gba);

/* Runs so many frames with these KEY_ bits held. Each ends as a VBlank begins, so keys are read by
 * the frame that they are given to, and what that frame draws is seen after the next. */
void console_run(console *gba, uint16_t keys, int frames);

/* Holds keys for two frames, and lets go for two. */
void console_tap(console *gba, uint16_t keys);

/* Runs one instruction, with the keys as they were. */
void console_step(console *gba);

/* Whether the screen with this symbol, such as "menu_screen", is the current one. */
bool console_on_screen(console *gba, const char *name);

/* Runs with no keys until that screen has drawn a frame. */
void console_await_screen(console *gba, const char *name);

/* Stops or resumes making pixels. Without them it runs several times as fast. */
void console_set_video(console *gba, bool on);

/* The last frame, as red | green << 5 | blue << 10. */
uint16_t console_pixel(const console *gba, int x, int y);
void console_save_png(const console *gba, const char *path, int scale);

/* The address of a function or variable. A static one needs a name that no other has. */
uint32_t console_symbol(const console *gba, const char *name);
void console_read(console *gba, uint32_t address, void *to, size_t size);
void console_write(console *gba, uint32_t address, const void *from, size_t size);
uint32_t console_read32(console *gba, uint32_t address);

/* The ROM's own counts of frames, dropped frames and cycles. */
meter_counts console_meter(console *gba);

/* The most cycles that a frame has taken since the last call. */
uint32_t console_take_worst_cycles(console *gba);

/* CONSOLE_SRAM_BYTES, as they are now. */
const uint8_t *console_sram(console *gba);

/* Starts a new recording. console_audio() gives it so far, as `*count` pairs of left and right. */
void console_record(console *gba);
const int16_t *console_audio(const console *gba, size_t *count);

/* Forgets the recording. The emulator is quicker without one. */
void console_stop_recording(console *gba);

/* The lines that the ROM has logged, and the number of the emulator's complaints about it. */
const char *console_log(const console *gba);
int console_errors(const console *gba);

/* For what is not above: libmgba's own struct mCore. */
struct mCore *console_core(console *gba);

#endif
