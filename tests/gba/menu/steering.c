#include "menu/steering.h"

console *open_menu(const uint8_t *sram) {
    console *gba = console_open(sram);
    console_set_video(gba, false); /* the title is long, and has tests of its own */
    console_await_screen(gba, "gallery_screen");
    console_set_video(gba, true);
    type(gba, "S");
    console_await_screen(gba, "menu_screen");
    return gba;
}

console *open_editor(const uint8_t *sram) {
    console *gba = open_menu(sram);
    type(gba, "vvA");
    console_await_screen(gba, "editor_screen");
    return gba;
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

void close_unharmed(console *gba) {
    assert_int_equal(console_meter(gba).dropped, 0);
    assert_int_equal(console_errors(gba), 0);
    console_close(gba);
}
