#include "gallery/captions.h"

#include <stdbool.h>
#include <stddef.h>

#include "hw/sprites.h"
#include "meter.h"
#include "text.h"

enum { PLATE = 1, WORDS, ACCENT };
enum { PLATE_HEIGHT = 13, PADDING = 6, WORD_GAP = 4, PAIR_GAP = 10, MARGIN = 3 };
enum { SAY_FRAMES = 170, KEYS_FRAMES = 330, OPAQUE = 14, LATEST_START_CYCLES = 165000 };

/* The caption has two lines of tiles, so that one can be drawn while the other is on show. */
enum { LINE_COLUMNS = 32, LINE_ROWS = 2, CAPTION_LINES = 2, KEY_LINES = 3 };

typedef struct line {
    canvas tiles;
    int32_t width;
} line;

static line lines[CAPTION_LINES + KEY_LINES];

static struct {
    const char *waiting[3]; /* words that are not drawn yet */
    int32_t line;
    int32_t frames, key_frames; /* left to show */
    int32_t opacity;
} caption;

static uint32_t first_tile(int32_t index) {
    return SPRITE_FIRST_BITMAP_TILE + (uint32_t)index * LINE_COLUMNS * LINE_ROWS;
}

static int32_t gap_before(const char *const *words, int32_t i) {
    if (i == 0 || words[i][0] == '\0') {
        return 0;
    }
    return i % 2 ? WORD_GAP : PAIR_GAP;
}

/* Pairs of a label and a value, up to a NULL, on a plate with round corners. */
static void write_line(int32_t index, const char *const *words) {
    line *to = &lines[index];
    to->width = 2 * PADDING;
    for (int32_t i = 0; words[i]; i++) {
        to->width += gap_before(words, i) + text_width(words[i]);
    }
    to->tiles = (canvas){SPRITE_TILES + first_tile(index) * TILE_WORDS, (to->width + 31) / 32 * 4,
                         LINE_ROWS};
    canvas_clear(&to->tiles, 0);
    canvas_fill(&to->tiles, 1, 0, to->width - 2, PLATE_HEIGHT, PLATE);
    canvas_fill(&to->tiles, 0, 1, 1, PLATE_HEIGHT - 2, PLATE);
    canvas_fill(&to->tiles, to->width - 1, 1, 1, PLATE_HEIGHT - 2, PLATE);
    for (int32_t i = 0, x = PADDING; words[i]; i++) {
        x += gap_before(words, i);
        x = text_draw(&to->tiles, x, 3, words[i], i % 2 ? WORDS : ACCENT, 0) - 1;
    }
}

void captions_enter(void) {
    SPRITE_PALETTE[PLATE] = RGB15(3, 3, 7);
    SPRITE_PALETTE[WORDS] = RGB15(31, 31, 31);
    SPRITE_PALETTE[ACCENT] = RGB15(31, 26, 14);
    write_line(CAPTION_LINES, (const char *const[]){"L R", "scene", "A", "pause", "B", "step",
                                                    "Up Down", "speed", NULL});
    write_line(CAPTION_LINES + 1,
               (const char *const[]){"SELECT", "colours", "START", "menu", NULL});
    write_line(CAPTION_LINES + 2,
               (const char *const[]){"Left Right", "group", "L+R", "tour", NULL});
    caption.waiting[0] = NULL;
    caption.frames = caption.key_frames = caption.opacity = 0;
}

void captions_say(const char *label, const char *value) {
    caption.waiting[0] = label;
    caption.waiting[1] = value;
}

void captions_show_keys(void) {
    caption.key_frames = KEYS_FRAMES;
    caption.frames = caption.frames > 0 ? KEYS_FRAMES : 0;
}

bool captions_have_keys(void) {
    return caption.key_frames > 0;
}

static void show_line(int32_t index, int32_t y) {
    canvas_sprites(&lines[index].tiles, (SCREEN_WIDTH - lines[index].width) / 2, y,
                   first_tile(index) | SPRITE_TRANSLUCENT);
}

void captions_draw(void) {
    if (caption.waiting[0] && meter_cycles() < LATEST_START_CYCLES) {
        caption.line ^= 1;
        write_line(caption.line, caption.waiting);
        caption.waiting[0] = NULL;
        /* All sprites share one opacity, so they leave together. */
        caption.frames = caption.key_frames > SAY_FRAMES ? caption.key_frames : SAY_FRAMES;
        caption.key_frames = caption.key_frames > 0 ? caption.frames : 0;
    }
    const int32_t left = caption.frames > caption.key_frames ? caption.frames : caption.key_frames;
    caption.opacity = caption.opacity + 2 < OPAQUE ? caption.opacity + 2 : OPAQUE;
    caption.opacity = left < caption.opacity ? left : caption.opacity;
    video.weights = BLEND_WEIGHTS(caption.opacity, BLEND_FULL - caption.opacity);
    if (caption.frames > 0) {
        caption.frames--;
        show_line(caption.line, MARGIN);
    }
    if (caption.key_frames > 0) {
        caption.key_frames--;
        for (int32_t i = 0; i < KEY_LINES; i++) {
            show_line(CAPTION_LINES + i,
                      SCREEN_HEIGHT - MARGIN + 1 - (KEY_LINES - i) * (PLATE_HEIGHT + 1));
        }
    }
}
