// Glowlife on a 320x240 ILI9341 panel, for a 32-bit board with 20 KB of RAM to spare.
//
// Wire the panel's SCK and MOSI to the board's SPI pins, its RESET and LED to 3.3 V, and CS and DC
// as below. A button from BUTTON_PIN to ground goes to the next scene.
#include <SPI.h>
#include <glowlife.h>

const int CS_PIN = 5, DC_PIN = 4, BUTTON_PIN = 2;
const int32_t WIDTH = 320, HEIGHT = 240;
const int32_t GAP = 16; // pixels that are quicker to send than to skip

enum PanelCommand {
    PANEL_RESET = 0x01,
    PANEL_WAKE = 0x11,
    PANEL_ON = 0x29,
    PANEL_COLUMNS = 0x2a,
    PANEL_ROWS = 0x2b,
    PANEL_PIXELS = 0x2c,
    PANEL_ORIENTATION = 0x36,
    PANEL_FORMAT = 0x3a
};
const uint8_t LANDSCAPE_BGR = 0x28, SIXTEEN_BITS = 0x55;

alignas(void *) uint8_t memory[GLOW_SHOW_BYTES(40, 32, GLOW_SHOW_SPARE)];
alignas(void *) uint8_t strip[GLOW_STRIP_BYTES(WIDTH, GLOW_TILE_HEIGHT, GLOW_RGB565_BE)];
uint16_t colors[256];
uint32_t patches[GLOW_CHANGES_WORDS(WIDTH, HEIGHT)];
glow_changes changes;
glow_show show;
uint32_t lastMicros;

// SPI.transfer() overwrites the data with what it reads.
void panelSend(uint8_t command, uint8_t *data, size_t size) {
    SPI.beginTransaction(SPISettings(24000000, MSBFIRST, SPI_MODE0));
    digitalWrite(CS_PIN, LOW);
    digitalWrite(DC_PIN, LOW);
    SPI.transfer(command);
    digitalWrite(DC_PIN, HIGH);
    if (size > 0) {
        SPI.transfer(data, size);
    }
    digitalWrite(CS_PIN, HIGH);
    SPI.endTransaction();
}

void panelSpan(uint8_t command, int32_t first, int32_t count) {
    const int32_t last = first + count - 1;
    uint8_t data[] = {uint8_t(first >> 8), uint8_t(first), uint8_t(last >> 8), uint8_t(last)};
    panelSend(command, data, sizeof data);
}

void panelBegin() {
    pinMode(CS_PIN, OUTPUT);
    pinMode(DC_PIN, OUTPUT);
    digitalWrite(CS_PIN, HIGH);
    SPI.begin();
    panelSend(PANEL_RESET, nullptr, 0);
    delay(150);
    panelSend(PANEL_WAKE, nullptr, 0);
    delay(150);
    uint8_t format = SIXTEEN_BITS, orientation = LANDSCAPE_BGR;
    panelSend(PANEL_FORMAT, &format, 1);
    panelSend(PANEL_ORIENTATION, &orientation, 1);
    panelSend(PANEL_ON, nullptr, 0);
}

void setup() {
    pinMode(BUTTON_PIN, INPUT_PULLUP);
    panelBegin();

    glow_changes_init(&changes, patches, WIDTH, HEIGHT);
    glow_show_desc desc = {};
    desc.width = WIDTH;
    desc.height = HEIGHT;
    desc.memory = memory;
    desc.memory_size = sizeof memory;
    desc.changes = &changes;
    desc.coarse = true;       // much faster with no SIMD
    desc.match_effort = 2000; // spreads a morph's planning over frames
    while (glow_show_init(&show, &desc) != GLOW_OK) {
        delay(1000); // `memory` is too small for this screen
    }
    show.buttons.debounce_ms = 20;
    glow_palette_fill(glow_palette_at(show.palette), GLOW_RGB565_BE, colors);
    lastMicros = micros();
}

void loop() {
    const uint32_t now = micros();
    glow_show_update(&show, now - lastMicros,
                     digitalRead(BUTTON_PIN) == LOW ? GLOW_BUTTON_NEXT : 0);
    lastMicros = now;

    const glow_target target = {strip, 0, GLOW_RGB565_BE, colors, strip, sizeof strip};
    const glow_frame *frame = glow_show_frame(&show);
    for (glow_rect region; glow_changes_take(&changes, GAP, &region);) {
        glow_frame_draw(frame, region, &target);
        panelSpan(PANEL_COLUMNS, region.x, region.width);
        panelSpan(PANEL_ROWS, region.y, region.height);
        panelSend(PANEL_PIXELS, strip, size_t(region.width * region.height) * 2);
    }
}
