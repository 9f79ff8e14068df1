/* What the tests of every screen ask of a console. Whatever is wrong is a cmocka failure. */
#ifndef TESTS_GBA_CHECKS_H
#define TESTS_GBA_CHECKS_H

#include "console.h"

/* No frame has been dropped, and the emulator has not complained. */
void assert_unharmed(console *gba);
void close_unharmed(console *gba);

/* No frame since console_take_worst_cycles() has taken more than CONSOLE_BUDGET_CYCLES. */
void assert_within_budget(console *gba);

/* Checks both. */
void close_within_budget(console *gba);

/* Of this colour, from row `top` to before row `end`. */
int count_pixels(const console *gba, int top, int end, uint16_t color);

/* A model of the unlit screen: each channel has a gamma of 4, and sRGB's share of luminance. */
double unlit_light(uint16_t color);

/* Between two such lights, with WCAG's flare of 5%. */
double unlit_contrast(double lighter, double darker);

#endif
