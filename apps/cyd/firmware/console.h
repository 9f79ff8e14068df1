/* Turns what arrives on the serial port into command lines and pasted patterns. */
#ifndef CYD_CONSOLE_H
#define CYD_CONSOLE_H

#include "device.h"

#define CONSOLE_LINE_MAX 180

/* All zero is a valid start. */
struct console {
    char line[CONSOLE_LINE_MAX + 1];
    size_t length;
    bool edited, overlong, garbled;
    uint8_t previous, escape;

    bool pasting;
    struct pattern_record *paste; /* NULL while the rest of a refused paste goes by */
    size_t paste_length;

    /* One burst of bytes gets one complaint and plays one pattern. Commands in it still run. */
    bool complained, pasted;
    uint32_t burst_ends_in_us, paste_ends_in_us;
};

void console_poll(struct console *console, struct device *device, uint32_t elapsed_us);

#endif
