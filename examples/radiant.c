/* Plays ten seconds of a soup in the radiant look, as raw video:
 *     radiant | ffplay -f rawvideo -pixel_format rgba -video_size 320x240 -framerate 50 - */
#include <stdio.h>

#include "glowlife.h"

enum { WIDTH = 320, HEIGHT = 240, CELL = 10, STRIP_ROWS = 16, FPS = 50 };
enum { COLUMNS = WIDTH / CELL, ROWS = HEIGHT / CELL };

static uint32_t words[2][GLOW_GRID_WORDS(COLUMNS, ROWS)],
    plan_words[GLOW_PLAN_WORDS(COLUMNS, ROWS)];
static glow_tint tints[2][COLUMNS * ROWS];
static _Alignas(void *) uint8_t stamps[GLOW_RADIANT_BYTES(CELL, 0)];
static _Alignas(void *) uint8_t halo[GLOW_HALO_BYTES(WIDTH, HEIGHT, CELL)];
static _Alignas(void *) uint8_t scratch[GLOW_RADIANT_SCRATCH_BYTES(WIDTH, STRIP_ROWS)];
static uint32_t strip[WIDTH * STRIP_ROWS];
static glow_wheel wheel;

static void draw(const glow_radiant_desc *desc) {
    const glow_target target = {strip, 0, GLOW_RGBA, NULL, scratch, sizeof scratch};
    glow_radiant frame;
    glow_radiant_init(&frame, desc);
    glow_radiant_add_halo(&frame, WIDTH, HEIGHT, halo, sizeof halo); /* a board can leave it out */
    for (int32_t y = 0; y < HEIGHT; y += STRIP_ROWS) {
        glow_radiant_draw(&frame, (glow_rect){0, y, WIDTH, STRIP_ROWS}, &target);
        fwrite(strip, sizeof strip, 1, stdout);
    }
}

int main(void) {
    const glow_land land = {-COLUMNS / 2, -ROWS / 2, COLUMNS};
    glow_grid cells[2];
    glow_plan plan;
    glow_grid_init(&cells[0], words[0], COLUMNS, ROWS);
    glow_grid_init(&cells[1], words[1], COLUMNS, ROWS);
    glow_grid_soup(&cells[0], 1, GLOW_SOUP_PERCENT);
    glow_tints_seed(tints[0], &cells[0], &land);
    glow_wheel_fill(&wheel, glow_theme_at(0));

    for (int generation = 0; generation < 10; generation++) {
        const int now = generation % 2;
        glow_grid_step(&cells[!now], &cells[now], (glow_rule)GLOW_RULE_LIFE);
        glow_plan_make(&plan, plan_words, &cells[now], &cells[!now]);
        glow_tints_step(tints[!now], tints[now], &plan, &land);
        for (glow_q16 i = 0; i < FPS; i++) {
            draw(&(glow_radiant_desc){.wheel = &wheel,
                                      .t = i * GLOW_ONE / FPS,
                                      .view = {.cell_q16 = CELL * GLOW_ONE},
                                      .plan = &plan,
                                      .now = tints[now],
                                      .next = tints[!now],
                                      .embers = GLOW_EMBERS_FADING,
                                      .memory = stamps,
                                      .memory_size = sizeof stamps});
        }
    }
    return 0;
}
