/* A port to a new display: a terminal of 80 by 25 with 24-bit colour, for half a minute. Each
 * character is two pixels. Only send() and the wait for the next frame know what the display is. */
#include <stdio.h>
#include <time.h>

#include "glowlife.h"

enum { WIDTH = 80, HEIGHT = 48, FPS = 25, GAP = 4 };

static _Alignas(void *) uint8_t memory[GLOW_SHOW_BYTES(32, 32, GLOW_SHOW_SPARE)];
static _Alignas(void *) uint8_t strip[GLOW_STRIP_BYTES(WIDTH, GLOW_TILE_HEIGHT, GLOW_RGBA)];
static uint32_t colors[256], patches[GLOW_CHANGES_WORDS(WIDTH, HEIGHT)];
static glow_changes changes;
static glow_show show;

static void send(glow_rect area, const uint8_t *pixels) {
    for (int y = 0; y < area.height; y += 2) {
        printf("\033[%d;%dH", (int)(area.y + y) / 2 + 1, (int)area.x + 1);
        for (int x = 0; x < area.width; x++) {
            const uint8_t *top = &pixels[4 * (y * area.width + x)], *low = &top[4 * area.width];
            printf("\033[38;2;%d;%d;%d;48;2;%d;%d;%dm▀", top[0], top[1], top[2], low[0], low[1],
                   low[2]);
        }
    }
    printf("\033[0m\033[%d;1H", HEIGHT / 2 + 1);
}

int main(void) {
    const glow_show_desc desc = {WIDTH, HEIGHT, memory, sizeof memory, .changes = &changes};
    const glow_target target = {strip, 0, GLOW_RGBA, colors, strip, sizeof strip};
    glow_changes_init(&changes, patches, WIDTH, HEIGHT);
    if (glow_show_init(&show, &desc) != GLOW_OK) {
        return 1;
    }
    glow_palette_fill(glow_palette_at(show.palette), GLOW_RGBA, colors);
    printf("\033[2J");
    for (int i = 1; i <= 30 * FPS; i++) {
        const glow_frame *frame = glow_show_frame(&show);
        for (glow_rect region; glow_changes_take(&changes, GAP, &region);) {
            glow_frame_draw(frame, region, &target);
            send(region, strip);
        }
        fflush(stdout);
        nanosleep(&(struct timespec){.tv_nsec = 1000000000 / FPS}, NULL);
        glow_show_update(&show, 1000000 / FPS, i % (6 * FPS) == 0 ? GLOW_BUTTON_NEXT : 0);
    }
    return 0;
}
