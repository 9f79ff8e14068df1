/* The title: words that fly into one another, in mode 3. That mode has one page of full colours and
 * no palette, so the light is summed out of view and coloured ahead of the beam. */
#include "glow/colors.h"
#include "glow/dots.h"
#include "glow/stamps.h"
#include "hw/dma.h"
#include "hw/sprites.h"
#include "meter.h"
#include "save/save.h"
#include "screen.h"
#include "sound/sound.h"

enum { CELL = 5, BAND_ROWS = 52, BAND_TOP = 58, WORD_COUNT = 3, DOTS_MAX = 128 };
enum { FIELD_COLUMNS = SCREEN_WIDTH / CELL, FLIGHT_FRAMES = 36, REST_FRAMES = 14 };
enum { LAST_REST_FRAMES = 900, DRAW_CYCLES = 110000 };

/* The title has no sprites, so their tiles can hold the light. */
#define BAND ((uint8_t *)(SPRITE_TILES + SPRITE_FIRST_BITMAP_TILE * TILE_WORDS) + BAND_MARGIN)
enum { BAND_MARGIN = (DOTS_MARGIN_ROWS + 1) * SCREEN_WIDTH };

/* Beyond the part of the scratch that the dots use. */
#define COLORS ((uint16_t *)(light_scratch + SCRATCH_WORDS) - LIGHT_COLORS)

static struct {
    glow_dot dots[WORD_COUNT][DOTS_MAX];
    glow_morph morphs[WORD_COUNT];
    int32_t word, frame;
    screen_id destination;
} title;

static void enter(void) {
    static const char *const words[WORD_COUNT] = {"Life", "glows", "Glowlife"};
    uint32_t cells[GLOW_GRID_WORDS(FIELD_COLUMNS, GLOW_FONT_HEIGHT)];
    glow_grid grid;
    glow_view view;
    title.word = title.frame = 0;
    title.destination = SCREEN_NONE;
    for (int32_t i = 0; i < WORD_COUNT; i++) {
        glow_morph_init(&title.morphs[i], title.dots[i], DOTS_MAX, SCREEN_WIDTH, BAND_ROWS);
        if (i > 0) {
            glow_morph_start(&title.morphs[i], &grid, &view); /* from the word before */
        }
        int32_t width, height;
        glow_text_measure(words[i], &width, &height);
        glow_grid_init(&grid, cells, width, height);
        glow_text_draw(words[i], &grid, 0, 0);
        view = glow_view_fit(&grid, SCREEN_WIDTH, BAND_ROWS, CELL);
        glow_morph_aim(&title.morphs[i], 0, &grid, &view);
        while (!glow_morph_match(&title.morphs[i], UINT32_MAX)) {
        }
    }
    colors_copy(COLORS, (int32_t)save_get_settings()->palette);
    dma_fill(COLOR_BITMAP, COLORS[0] * 0x10001U, SCREEN_WIDTH * SCREEN_HEIGHT * sizeof(uint16_t));
    clear_rows(BAND, BAND_ROWS);
    video.control = VIDEO_MODE_COLOR | VIDEO_BG(2);
    video.blend = BLEND_TO_BLACK | BLEND_TOP(LAYER_BG(2));
    sound_play_music(MUSIC_GALLERY);
}

/* Turns the last frame's light into colours. It starts in VBlank, and outruns the beam. */
IWRAM_CODE static void color_band(void) {
    const uint16_t *colors = COLORS;
    const uint32_t dark = colors[0] * 0x10001U;
    uint32_t *to = (uint32_t *)(COLOR_BITMAP + BAND_TOP * SCREEN_WIDTH);
    const uint32_t *from = (const uint32_t *)BAND;
    for (const uint32_t *end = from + BAND_ROWS * SCREEN_WIDTH / 4; from < end; to += 2) {
        const uint32_t four = *from++;
        if (four == 0) {
            to[0] = to[1] = dark;
        } else {
            to[0] = colors[four & 0xFF] | (uint32_t)colors[four >> 8 & 0xFF] << 16;
            to[1] = colors[four >> 16 & 0xFF] | (uint32_t)colors[four >> 24] << 16;
        }
    }
}

static screen_id destination_of(uint16_t keys) {
    if (keys & (KEY_A | KEY_START)) {
        return SCREEN_LEVELS;
    }
    if (keys & (KEY_SELECT | KEY_B)) {
        return SCREEN_MENU;
    }
    if (keys & KEY_L) {
        return SCREEN_GALLERY;
    }
    return keys & KEY_R ? SCREEN_EDITOR : SCREEN_NONE;
}

static void update(const key_state *keys) {
    const bool last = title.word == WORD_COUNT - 1;
    if (title.destination == SCREEN_NONE) {
        title.destination = destination_of(keys->pressed);
    }
    if (++title.frame == FLIGHT_FRAMES + (last ? LAST_REST_FRAMES : REST_FRAMES)) {
        if (last && title.destination == SCREEN_NONE) {
            title.destination = SCREEN_GALLERY;
        }
        title.word += !last;
        title.frame = last ? title.frame : 0;
    }
    if (title.destination != SCREEN_NONE && ++video.fade > BLEND_FULL) {
        next_screen = title.destination;
    }
}

static void draw(void) {
    const int32_t frame = title.frame < FLIGHT_FRAMES ? title.frame : FLIGHT_FRAMES;
    clear_rows(BAND, BAND_ROWS);
    dots_draw(BAND, &title.morphs[title.word], (glow_q16)frame * GLOW_ONE / FLIGHT_FRAMES,
              DRAW_CYCLES);
    meter.glow_frames++;
}

const screen title_screen = {enter, color_band, update, draw};
