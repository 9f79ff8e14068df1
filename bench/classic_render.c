/* classic_render GENERATIONS [CELL [rgba | clear]]: the soup by the classic method, as raw frames
 * on standard output. They are gray unless it says otherwise; "clear" only fills each with one
 * colour. */
#include "classic.h"
#include "soup.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { PIXELS = SOUP_WIDTH * SOUP_HEIGHT };

int main(int argc, char **argv) {
    static uint8_t frame[PIXELS], shown[PIXELS], tables[CLASSIC_TABLE_BYTES(GLOW_CELL_MAX)];
    static uint32_t colors[256], pixels[PIXELS];
    const int32_t cell = argc > 2 ? (int32_t)strtol(argv[2], NULL, 10) : SOUP_CELL;
    if (argc < 2 || argc > 4 || cell < GLOW_CELL_MIN || cell > GLOW_CELL_MAX) {
        fputs("usage: classic_render GENERATIONS [CELL [rgba | clear]]\n", stderr);
        return 2;
    }
    const bool gray = argc < 4;
    const bool clears = !gray && strcmp(argv[3], "clear") == 0;
    soup field = soup_make(cell);
    classic method = {
        .width = SOUP_WIDTH,
        .height = SOUP_HEIGHT,
        .view = field.view,
        .frame = frame,
        .shown = shown,
        .tables = tables,
        .dots = allocate(CLASSIC_DOTS(field.now.width, field.now.height) * sizeof(classic_dot))};
    classic_init(&method);
    glow_palette_fill(NULL, GLOW_RGBA, colors);
    for (long left = strtol(argv[1], NULL, 10); left > 0; left--) {
        classic_step(&method, &field.next, &field.now);
        for (uint32_t i = 1; i <= SOUP_FPS; i++) {
            if (gray) {
                classic_draw_gray(&method, i * GLOW_ONE / SOUP_FPS);
            } else if (clears) {
                memset(pixels, (int)i, sizeof pixels);
            } else {
                classic_draw_32(&method, i * GLOW_ONE / SOUP_FPS, colors, pixels);
            }
            fwrite(gray ? (void *)shown : pixels, gray ? 1 : sizeof *pixels, PIXELS, stdout);
        }
        glow_grid_copy(&field.now, &field.next);
    }
    free(method.dots);
    soup_free(&field);
    return fflush(stdout) != 0 || ferror(stdout);
}
