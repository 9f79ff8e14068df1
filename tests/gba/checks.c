#include "checks.h"

#include <math.h>
#include <setjmp.h>
#include <stdarg.h>

#include <cmocka.h>

void assert_unharmed(console *gba) {
    assert_int_equal(console_meter(gba).dropped, 0);
    assert_int_equal(console_errors(gba), 0);
}

void close_unharmed(console *gba) {
    assert_unharmed(gba);
    console_close(gba);
}

void assert_within_budget(console *gba) {
    assert_in_range(console_take_worst_cycles(gba), 1, CONSOLE_BUDGET_CYCLES);
}

void close_within_budget(console *gba) {
    assert_within_budget(gba);
    close_unharmed(gba);
}

int count_pixels(const console *gba, int top, int end, uint16_t color) {
    int count = 0;
    for (int i = top * CONSOLE_WIDTH; i < end * CONSOLE_WIDTH; i++) {
        count += console_pixel(gba, i % CONSOLE_WIDTH, i / CONSOLE_WIDTH) == color;
    }
    return count;
}

double unlit_light(uint16_t color) {
    return 0.2126 * pow((color & 31) / 31.0, 4) + 0.7152 * pow((color >> 5 & 31) / 31.0, 4) +
           0.0722 * pow((color >> 10 & 31) / 31.0, 4);
}

double unlit_contrast(double lighter, double darker) {
    return (lighter + 0.05) / (darker + 0.05);
}
