/* Ways through the menu and the editor, as a player takes them. */
#ifndef TESTS_GBA_STEERING_H
#define TESTS_GBA_STEERING_H

#include "console.h"
#include "save/save_image.h"

/* Powers on, and goes to the menu or through it to the editor. `sram` may be NULL. */
console *open_menu(const uint8_t *sram);
console *open_editor(const uint8_t *sram);

/* Taps a key for each letter: A, B, L and R, S for START, s for SELECT, and < > ^ v. */
void type(console *gba, const char *keys);

/* What the cartridge believes is saved. */
contents saved(console *gba);

/* Fails if a frame was dropped or the emulator complained. */
void close_unharmed(console *gba);

#endif
