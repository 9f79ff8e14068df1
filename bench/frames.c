/* Times the library alone on the first generation of the soup, each way that it can draw. */
#define _POSIX_C_SOURCE 200809L
#include "clock.h"
#include "soup.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { RUNS = 5, FRAMES = 10, SCRATCH_ROWS = 32 };

/* The mean CPU time of a frame, in the fastest run. Sets the picture and memory of `desc`. */
static double frame_ms(int32_t cell, glow_frame_desc desc, glow_format format) {
    static uint32_t pixels[SOUP_WIDTH * SOUP_HEIGHT], colors[256];
    static uint64_t scratch[GLOW_SCRATCH_BYTES(SOUP_WIDTH, SCRATCH_ROWS) / sizeof(uint64_t)];
    static uint64_t stamps[GLOW_FRAME_BYTES(GLOW_CELL_MAX) / sizeof(uint64_t) + 1];
    if (format != GLOW_GRAY) {
        glow_palette_fill(glow_palette_at(0), format, colors);
    }
    glow_target target = {.pixels = pixels,
                          .format = format,
                          .colors = colors,
                          .scratch = scratch,
                          .scratch_size = sizeof scratch};
    soup field = soup_make(cell);
    uint32_t *words = allocate(GLOW_PLAN_WORDS(field.now.width, field.now.height) * sizeof *words);
    glow_plan plan;
    glow_plan_make(&plan, words, &field.now, &field.next);
    desc.picture = (glow_picture){.plan = &plan, .view = field.view};
    desc.memory = stamps;

    double best = INFINITY;
    for (int run = 0; run < RUNS; run++) {
        double start = milliseconds(CLOCK_PROCESS_CPUTIME_ID);
        for (uint32_t i = 0; i < FRAMES; i++) {
            glow_frame frame;
            desc.picture.t = (2 * i + 1) * GLOW_ONE / (2 * FRAMES);
            glow_frame_init(&frame, &desc);
            glow_rect screen = {0, 0, SOUP_WIDTH, SOUP_HEIGHT};
            if (glow_frame_draw(&frame, screen, &target) != GLOW_OK) {
                abort();
            }
        }
        best = fmin(best, milliseconds(CLOCK_PROCESS_CPUTIME_ID) - start);
    }
    free(words);
    soup_free(&field);
    return best / (double)FRAMES;
}

static void time_kernel(const char *name, glow_kernel kernel, bool coarse) {
    glow_frame_desc desc = {
        .memory_size = GLOW_FRAME_BYTES(SOUP_CELL), .kernel = kernel, .coarse = coarse};
    printf("| %s | %.2f | %.2f | %.2f |\n", name, frame_ms(SOUP_CELL, desc, GLOW_GRAY),
           frame_ms(SOUP_CELL, desc, GLOW_RGB565_BE), frame_ms(SOUP_CELL, desc, GLOW_BGRA));
}

static void time_cell(int32_t cell, glow_kernel kernel) {
    glow_frame_desc stamps = {.memory_size = GLOW_FRAME_BYTES(cell), .kernel = kernel};
    glow_frame_desc spans = {.kernel = kernel};
    printf("| %d | %.2f | %.2f |\n", cell, frame_ms(cell, stamps, GLOW_GRAY),
           frame_ms(cell, spans, GLOW_GRAY));
}

int main(void) {
    glow_kernel best = glow_kernel_best();
    puts("\n| Kernel, ms a frame at cell 8 | Gray | RGB565 | 32-bit |\n|---|--:|--:|--:|");
    time_kernel("Plain", GLOW_KERNEL_PLAIN, false);
    time_kernel("Default, coarse", GLOW_KERNEL_DEFAULT, true);
    time_kernel("Default (SSE2 or NEON)", GLOW_KERNEL_DEFAULT, false);
    if (best == GLOW_KERNEL_AVX2) {
        time_kernel("AVX2", best, false);
    }
    puts("\n| Cell | Stamps (frame memory given), ms | Spans (none), ms |\n|--:|--:|--:|");
    for (int32_t cell = GLOW_CELL_MIN; cell <= GLOW_CELL_MAX; cell *= 2) {
        time_cell(cell, best);
    }
    return 0;
}
