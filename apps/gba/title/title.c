/* The title: words that fly into one another over a painted lake, in mode 3. That mode has one page
 * of full colours and no palette, so the light is summed out of view and coloured ahead of the
 * beam. */
#include "glow/colors.h"
#include "glow/dots.h"
#include "glow/stamps.h"
#include "hw/dma.h"
#include "hw/fixed.h"
#include "menu/ui.h"
#include "meter.h"
#include "save/save.h"
#include "screen.h"
#include "sound/sound.h"
#include "title/painting.h"
#include "title/swarm.h"

enum { CELL = 5, BAND_ROWS = 48, BAND_TOP = 14, WORD_COUNT = 3, DOTS_MAX = 128 };
enum { FIELD_COLUMNS = SCREEN_WIDTH / CELL, FLIGHT_FRAMES = 36, REST_FRAMES = 14 };
enum { IDLE_FRAMES = 1080, DRAW_CYCLES = 60000, FADE_STEP = 2 };
enum { PLAY_WIDTH = 96, PLAY_TOP = 120, OTHERS_WIDTH = 192, OTHERS_TOP = 145 };
enum { WARNING_WIDTH = 64, WARNING_TOP = -2 };

/* Sprite tiles hold the light, and then the few sprites. */
enum {
    BAND_MARGIN = (DOTS_MARGIN_ROWS + 1) * SCREEN_WIDTH,
    BAND_TILES = (2 * BAND_MARGIN + BAND_ROWS * SCREEN_WIDTH) / (4 * TILE_WORDS)
};
#define BAND ((uint8_t *)ui_tile(SPRITE_FIRST_BITMAP_TILE) + BAND_MARGIN)

/* Beyond the part of the scratch that the dots use. */
#define COLORS ((uint16_t *)(light_scratch + SCRATCH_WORDS) - LIGHT_COLORS)

static struct {
    glow_dot dots[WORD_COUNT][DOTS_MAX];
    glow_morph morphs[WORD_COUNT];
    const painting *painting;
    ui_label play, others, warning;
    int32_t word, flown; /* frames of this word */
    uint32_t frame, idle_frames;
    bool band_changed;
    screen_id destination;
} title;

static void plan_flights(void) {
    static const char *const words[WORD_COUNT] = {"Life", "glows", "Glowlife"};
    uint32_t cells[GLOW_GRID_WORDS(FIELD_COLUMNS, GLOW_FONT_HEIGHT)];
    glow_grid grid;
    glow_view view;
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
}

static ui_label take_line(int32_t width, const char *text, ui_color color) {
    const ui_label label = ui_take_label(width);
    ui_label_centre(&label, width, text, color);
    return label;
}

/* The first two words are said only at power-on. */
static void enter(void) {
    const bool first = previous_screen == SCREEN_NONE;
    if (first) {
        plan_flights();
    }
    title.word = first ? 0 : WORD_COUNT - 1;
    title.flown = first ? 0 : FLIGHT_FRAMES - 1;
    title.frame = title.idle_frames = 0;
    title.band_changed = false;
    title.destination = SCREEN_NONE;
    title.painting = &paintings[save_get_flag(SAVE_BRIGHT)];
    dma_copy(COLOR_BITMAP, title.painting, sizeof *title.painting);
    colors_copy(COLORS, 0);
    COLORS[0] = 0;

    ui_enter_sprites(SPRITE_FIRST_BITMAP_TILE + BAND_TILES);
    title.play = take_line(PLAY_WIDTH, "{START}Play Firefly", UI_AMBER);
    title.others = take_line(OTHERS_WIDTH, "{L}Gallery   {SELECT}Menu   {R}Editor", UI_MUTED);
    title.warning = take_line(WARNING_WIDTH, "Not saving", UI_AMBER);
    SPRITE_PALETTE[BANK_COLORS + UI_AQUA] = SPRITE_PALETTE[UI_MUTED]; /* UI_DIM's key caps */
    swarm_enter();

    video.control = VIDEO_MODE_COLOR | VIDEO_BG(2) | VIDEO_SPRITES;
    video.blend =
        BLEND_TO_BLACK | BLEND_TOP(LAYER_BG(2) | LAYER_SPRITES) | BLEND_BELOW(LAYER_BG(2));
    video.weights = BLEND_WEIGHTS(BLEND_FULL, BLEND_FULL);
    video.fade = BLEND_FULL;
    sound_play_music(MUSIC_GALLERY);
}

/* Lays the last frame's light on the painting. It starts in VBlank, and outruns the beam. The sky
 * is dark, so an "or" serves for a sum. */
IWRAM_CODE static void color_band(void) {
    const uint16_t *colors = COLORS;
    uint32_t *to = (uint32_t *)(COLOR_BITMAP + BAND_TOP * SCREEN_WIDTH);
    const uint32_t *sky = (const uint32_t *)title.painting->pixels[BAND_TOP];
    const uint32_t *from = (const uint32_t *)BAND;
    for (const uint32_t *end = from + BAND_ROWS * SCREEN_WIDTH / 4; from < end; to += 2, sky += 2) {
        const uint32_t four = *from++;
        uint32_t left = sky[0], right = sky[1];
        if (four != 0) {
            left |= colors[four & 0xFF] | (uint32_t)colors[four >> 8 & 0xFF] << 16;
            right |= colors[four >> 16 & 0xFF] | (uint32_t)colors[four >> 24] << 16;
        }
        to[0] = left;
        to[1] = right;
    }
}

static void vblank(void) {
    if (title.band_changed) {
        color_band();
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
    title.frame++;
    if (++title.flown == FLIGHT_FRAMES + REST_FRAMES && title.word < WORD_COUNT - 1) {
        title.word++;
        title.flown = 0;
    }
    if (title.destination == SCREEN_NONE) {
        video.fade = (uint16_t)clamp(video.fade - 1, 0, BLEND_FULL);
        title.idle_frames = keys->held ? 0 : title.idle_frames + 1;
        title.destination =
            title.idle_frames == IDLE_FRAMES ? SCREEN_GALLERY : destination_of(keys->pressed);
        if (keys->pressed && title.destination != SCREEN_NONE) {
            sound_play(EFFECT_ACCEPT);
        }
    } else if (video.fade < BLEND_FULL) {
        video.fade = (uint16_t)clamp(video.fade + FADE_STEP, 0, BLEND_FULL);
    } else {
        next_screen = title.destination;
    }
}

static void draw_centred(const ui_label *label, int32_t y, uint32_t look) {
    ui_label_show(label, SCREEN_WIDTH / 2 - 4 * label->canvas.columns, y, look);
}

static void draw(void) {
    draw_centred(&title.play, PLAY_TOP + fixed_round(fixed_sin(3 * title.frame)), 0);
    draw_centred(&title.others, OTHERS_TOP, UI_DIM);
    if (save_needs_warning()) {
        draw_centred(&title.warning, WARNING_TOP, 0);
    }
    /* What is under a translucent sprite does not fade. */
    if (video.fade == 0) {
        swarm_draw();
    }
    title.band_changed = title.flown <= FLIGHT_FRAMES;
    if (title.band_changed) {
        clear_rows(BAND, BAND_ROWS);
        dots_draw(BAND, &title.morphs[title.word], (glow_q16)title.flown * GLOW_ONE / FLIGHT_FRAMES,
                  DRAW_CYCLES);
    }
    meter.glow_frames++;
}

const screen title_screen = {enter, vblank, update, draw};
