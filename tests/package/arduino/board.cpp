// Runs the sketch against a model of its panel, which must always hold the show's whole frame.
// What the panel shows goes to standard output.
#include <Arduino.h>
#include <stdio.h>
#include <string.h>

#include "SpiPanel.ino"

SPIClass SPI;

static uint32_t clock_us = UINT32_MAX - 2000000; // micros() wraps round during the run
static int levels[16], modes[16];
static bool pressed;

static struct {
    uint8_t command;
    size_t received; // bytes since the command
    uint8_t parameters[256][4];
    bool seen[256];
    uint8_t pixels[HEIGHT][WIDTH * 2];
} panel;

void pinMode(int pin, int mode) {
    modes[pin] = mode;
}

void digitalWrite(int pin, int level) {
    levels[pin] = modes[pin] == OUTPUT ? level : HIGH;
}

int digitalRead(int pin) {
    return modes[pin] == INPUT_PULLUP && !pressed ? HIGH : LOW;
}

void delay(unsigned long milliseconds) {
    clock_us += uint32_t(milliseconds * 1000);
}

uint32_t micros() {
    return clock_us;
}

static size_t parameter(uint8_t command, int index) {
    return size_t(panel.parameters[command][2 * index] << 8 |
                  panel.parameters[command][2 * index + 1]);
}

uint8_t SPIClass::transfer(uint8_t byte) {
    if (levels[CS_PIN] != LOW) {
        return 0;
    }
    if (levels[DC_PIN] == LOW) {
        panel.command = byte;
        panel.seen[byte] = true;
        panel.received = 0;
    } else if (panel.command == PANEL_PIXELS) {
        const size_t left = parameter(PANEL_COLUMNS, 0);
        const size_t row_bytes = 2 * (parameter(PANEL_COLUMNS, 1) - left + 1);
        const size_t at = panel.received++;
        panel.pixels[parameter(PANEL_ROWS, 0) + at / row_bytes][2 * left + at % row_bytes] = byte;
    } else {
        panel.parameters[panel.command][panel.received++ % 4] = byte;
    }
    return 0;
}

void SPIClass::transfer(void *bytes, size_t size) {
    for (uint8_t *byte = static_cast<uint8_t *>(bytes); size > 0; size--, byte++) {
        *byte = transfer(*byte);
    }
}

static bool panel_shows_the_frame() {
    alignas(void *) static uint8_t whole[GLOW_STRIP_BYTES(WIDTH, HEIGHT, GLOW_RGB565_BE)];
    const glow_target target = {whole, 0, GLOW_RGB565_BE, colors, whole, sizeof whole};
    return glow_frame_draw(glow_show_frame(&show), glow_rect{0, 0, WIDTH, HEIGHT}, &target) ==
               GLOW_OK &&
           memcmp(whole, panel.pixels, sizeof panel.pixels) == 0;
}

int main() {
    setup();
    for (int frame = 0; frame < 150; frame++, clock_us += 40000) {
        pressed = frame == 30;
        loop();
        if (!panel_shows_the_frame()) {
            fprintf(stderr, "the panel is wrong at frame %d\n", frame);
            return 1;
        }
        fwrite(panel.pixels, sizeof panel.pixels, 1, stdout);
    }
    if (!panel.seen[PANEL_WAKE] || !panel.seen[PANEL_ON] || show.scene_index != 1 ||
        show.generation == 0) {
        fputs("the panel is off, or the second scene is not running\n", stderr);
        return 1;
    }
    return 0;
}
