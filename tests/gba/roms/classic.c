/* The classic method on the gallery's first scenes, as the only screen. Its loops are ARM code in
 * IWRAM; its two maps of light fit only in EWRAM. */
#include "classic.h"

#include "gallery/scenes.h"
#include "hw/dma.h"
#include "hw/video.h"
#include "screen.h"

enum { FRAMES_A_GENERATION = 5, PIXELS = SCREEN_WIDTH * SCREEN_HEIGHT, SOUP_SEED = 1 };
enum { COLUMNS_MAX = 38, ROWS_MAX = 25 }; /* of the classics */

/* The benchmark sets this before the first frame. */
volatile uint32_t classic_scene;

static classic method;
static glow_grid grids[2];
static uint32_t frames;

static void enter(void) {
    static _Alignas(uint32_t) uint8_t maps[2][PIXELS];
    static uint8_t tables[CLASSIC_TABLE_BYTES(24)];
    static classic_dot dots[CLASSIC_DOTS(COLUMNS_MAX, ROWS_MAX)];
    static uint32_t words[2][SCENE_WORDS];
    const gallery_scene *field = &gallery_scenes.at[classic_scene];
    for (int32_t i = 0; i < 2; i++) {
        glow_grid_init(&grids[i], words[i], field->columns, field->rows);
    }
    if (classic_scene != SCENE_SOUP) {
        const glow_grid first = scene_cells(field);
        glow_grid_copy(&grids[0], &first);
    } else {
        glow_grid_soup(&grids[0], SOUP_SEED, GLOW_SOUP_PERCENT);
    }
    method = (classic){.width = SCREEN_WIDTH,
                       .height = SCREEN_HEIGHT,
                       .view = glow_view_fit(&grids[0], SCREEN_WIDTH, SCREEN_HEIGHT, field->cell),
                       .frame = maps[0],
                       .shown = maps[1],
                       .tables = tables,
                       .dots = dots};
    classic_init(&method);
    for (uint32_t light = 0; light < 256; light++) {
        BG_PALETTE[light] = RGB15(light >> 3, light >> 3, light >> 3);
    }
    video.control = VIDEO_MODE_INDEXED | VIDEO_BG(2);
}

static void update(const key_state *keys) {
    (void)keys;
    if (frames % FRAMES_A_GENERATION == 0) {
        const uint32_t now = frames / FRAMES_A_GENERATION % 2;
        classic_step(&method, &grids[!now], &grids[now]);
    }
}

static void draw(void) {
    classic_draw_gray(&method,
                      (frames++ % FRAMES_A_GENERATION + 1) * GLOW_ONE / FRAMES_A_GENERATION);
    dma_copy(COLOR_BITMAP, method.shown, PIXELS);
}

static const screen only_screen = {enter, NULL, update, draw};
const screen *const screen_table[] = {[SCREEN_TITLE] = &only_screen};
