/* The library against the classic method, on all that a frame in colour needs: the steps, the
 * plans, the light, and 32-bit pixels for the whole screen. */
#define _POSIX_C_SOURCE 200809L
#include "classic.h"
#include "clock.h"
#include "soup.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    RUNS = 5,
    FRAMES = SOUP_GENERATIONS * SOUP_FPS,
    COLUMNS = SOUP_WIDTH / SOUP_CELL,
    ROWS = SOUP_HEIGHT / SOUP_CELL,
    PIXELS = SOUP_WIDTH * SOUP_HEIGHT,
    SCRATCH_ROWS = 32
};

static const double ratio_least = 4;
/* Of a channel, on average. Discs on whole pixels cost 11, and a wrong generation over 50. */
static const double difference_max = 16;

static uint32_t colors[256];

typedef void player(soup *field, uint32_t *pixels);

static void play_classic(soup *field, uint32_t *pixels) {
    static uint8_t frame[PIXELS], shown[PIXELS], tables[CLASSIC_TABLE_BYTES(SOUP_CELL)];
    static classic_dot dots[CLASSIC_DOTS(COLUMNS, ROWS)];
    classic method = {.width = SOUP_WIDTH,
                      .height = SOUP_HEIGHT,
                      .view = field->view,
                      .frame = frame,
                      .shown = shown,
                      .tables = tables,
                      .dots = dots};
    classic_init(&method);
    for (int generation = 0; generation < SOUP_GENERATIONS; generation++) {
        classic_step(&method, &field->next, &field->now);
        for (uint32_t i = 1; i <= SOUP_FPS; i++) {
            classic_draw_32(&method, i * GLOW_ONE / SOUP_FPS, colors, pixels);
        }
        glow_grid_copy(&field->now, &field->next);
    }
}

static void play_library(soup *field, uint32_t *pixels) {
    static uint64_t scratch[GLOW_SCRATCH_BYTES(SOUP_WIDTH, SCRATCH_ROWS) / sizeof(uint64_t)];
    static uint64_t stamps[GLOW_FRAME_BYTES(SOUP_CELL) / sizeof(uint64_t) + 1];
    static uint32_t words[GLOW_PLAN_WORDS(COLUMNS, ROWS)];
    glow_plan plan;
    glow_frame_desc desc = {.picture = {.plan = &plan, .view = field->view},
                            .memory = stamps,
                            .memory_size = sizeof stamps,
                            .kernel = glow_kernel_best()};
    glow_target target = {
        .format = GLOW_BGRA, .colors = colors, .scratch = scratch, .scratch_size = sizeof scratch};
    target.pixels = pixels;
    for (int generation = 0; generation < SOUP_GENERATIONS; generation++) {
        glow_grid_step(&field->next, &field->now, (glow_rule)GLOW_RULE_LIFE);
        glow_plan_make(&plan, words, &field->now, &field->next);
        for (uint32_t i = 1; i <= SOUP_FPS; i++) {
            glow_frame frame;
            desc.picture.t = i * GLOW_ONE / SOUP_FPS;
            glow_frame_init(&frame, &desc);
            glow_frame_draw(&frame, (glow_rect){0, 0, SOUP_WIDTH, SOUP_HEIGHT}, &target);
        }
        glow_grid_copy(&field->now, &field->next);
    }
}

static double frame_ms(player *play, uint32_t *pixels) {
    soup field = soup_make(SOUP_CELL);
    double start = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
    play(&field, pixels);
    double spent = milliseconds(CLOCK_PROCESS_CPUTIME_ID) - start;
    soup_free(&field);
    return spent / (double)FRAMES;
}

static double difference(const uint8_t *a, const uint8_t *b) {
    double sum = 0;
    for (size_t i = 0; i < PIXELS * sizeof(uint32_t); i++) {
        sum += abs(a[i] - b[i]);
    }
    return sum / (3 * PIXELS);
}

int main(void) {
    static uint32_t their_pixels[PIXELS], our_pixels[PIXELS];
    glow_palette_fill(glow_palette_at(0), GLOW_BGRA, colors);
    double theirs = INFINITY, ours = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        theirs = fmin(theirs, frame_ms(play_classic, their_pixels));
        ours = fmin(ours, frame_ms(play_library, our_pixels));
    }
    printf("| In colour, CPU ms a frame | Glowlife | Classic | Times faster | At least |\n"
           "|---|--:|--:|--:|--:|\n| %dx%d | %.2f | %.2f | %.1f | %g |\n\n",
           SOUP_WIDTH, SOUP_HEIGHT, ours, theirs, theirs / ours, ratio_least);
    double apart = difference((const uint8_t *)their_pixels, (const uint8_t *)our_pixels);
    if (apart > difference_max) {
        printf("FAILED: the last frames differ by %.1f in 255\n", apart);
        return 1;
    }
    if (theirs < ratio_least * ours) {
        puts("FAILED: colour has got slower");
        return 1;
    }
    return 0;
}
