#include "menu/steering.h"

console *open_title(const uint8_t *sram) {
    console *gba = console_open(sram);
    console_await_screen(gba, "title_screen");
    return gba;
}

static console *open_from_title(const uint8_t *sram, uint16_t key, const char *screen) {
    console *gba = console_open(sram);
    console_set_video(gba, false); /* the title has tests of its own */
    console_await_screen(gba, "title_screen");
    console_tap(gba, key);
    console_await_screen(gba, screen);
    console_set_video(gba, true);
    return gba;
}

console *open_menu(const uint8_t *sram) {
    return open_from_title(sram, KEY_SELECT, "menu_screen");
}

console *open_editor(const uint8_t *sram) {
    return open_from_title(sram, KEY_R, "editor_screen");
}

void point_at(console *gba, menu_item item) {
    for (int i = 0; console_read32(gba, console_symbol(gba, "menu_choice")) != item; i++) {
        assert_in_range(i, 0, MENU_ITEMS);
        console_tap(gba, KEY_DOWN);
    }
}

void type(console *gba, const char *keys) {
    static const char letters[] = "ABsS><^vRL"; /* in the order of the KEY_ bits */
    for (; *keys; keys++) {
        if (*keys != ' ') {
            assert_non_null(strchr(letters, *keys));
            console_tap(gba, (uint16_t)(1U << (strchr(letters, *keys) - letters)));
        }
    }
}

contents saved(console *gba) {
    contents held;
    console_read(gba, console_symbol(gba, "save"), &held, sizeof held);
    return held;
}
