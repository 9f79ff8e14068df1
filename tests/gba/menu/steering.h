/* Ways through the menu and the editor, as a player takes them. */
#ifndef TESTS_GBA_STEERING_H
#define TESTS_GBA_STEERING_H

#include "checks.h"
#include "menu/menu.h"
#include "save/save_image.h"

/* Powers on, and goes to that screen. `sram` may be NULL. */
console *open_title(const uint8_t *sram);
console *open_menu(const uint8_t *sram);
console *open_editor(const uint8_t *sram);

/* In the menu, presses Down until this item is chosen. */
void point_at(console *gba, menu_item item);

/* Taps a key for each letter: A, B, L and R, S for START, s for SELECT, and < > ^ v. */
void type(console *gba, const char *keys);

/* What the cartridge believes is saved. */
contents saved(console *gba);

#endif
