/* Words whose letters morph one after another, as raw video:
 *     letters | ffplay -f rawvideo -pixel_format gray -video_size 320x96 -framerate 50 -
 * Each letter has a slot. Changing one slot and playing the scene again moves that letter alone. */
#include <stdio.h>

#include "glowlife.h"

enum { WIDTH = 320, HEIGHT = 96, FPS = 50, LETTERS = 5, SLOT = 6, LETTER_MS = 300 };
enum { COLUMNS = LETTERS * SLOT + 1, ROWS = GLOW_FONT_HEIGHT, WORDS = 3, REST = 3 };

static const char *const words[WORDS][LETTERS] = {
    {"G", "L", "O", "W", "S"}, {"С", "В", "Е", "Ч", "А"}, {"D", "A", "N", "C", "E"}};

static _Alignas(void *) uint8_t memory[GLOW_SHOW_BYTES(COLUMNS, ROWS, GLOW_SHOW_SPARE)];
static _Alignas(void *) uint8_t pixels[GLOW_STRIP_BYTES(WIDTH, HEIGHT, GLOW_GRAY)];
static uint32_t cells[GLOW_GRID_WORDS(COLUMNS, ROWS)];
static glow_grid board;
static glow_show show;

static void set_letter(int32_t slot, const char *letter) {
    glow_grid_fill(&board, (glow_rect){1 + slot * SLOT, 0, SLOT, ROWS}, false);
    glow_text_draw(letter, &board, 1 + slot * SLOT, 1);
}

int main(void) {
    const glow_scene scene = {.name = "words", .cells = &board, .still = true};
    const glow_show_desc desc = {WIDTH,   HEIGHT, memory,          sizeof memory,
                                 COLUMNS, ROWS,   .first = &scene, .morph_ms = LETTER_MS};
    const glow_target target = {pixels, 0, GLOW_GRAY, NULL, pixels, sizeof pixels};
    glow_grid_init(&board, cells, COLUMNS, ROWS);
    for (int32_t slot = 0; slot < LETTERS; slot++) {
        set_letter(slot, words[0][slot]);
    }
    if (glow_show_init(&show, &desc) != GLOW_OK) {
        return 1;
    }
    for (int word = 1; word <= WORDS; word++) {
        for (int32_t slot = -REST; slot < LETTERS; slot++) {
            if (slot >= 0) {
                set_letter(slot, words[word % WORDS][slot]);
                glow_show_play(&show, &scene);
            }
            for (int frame = 0; frame < LETTER_MS * FPS / 1000; frame++) {
                glow_frame_draw(glow_show_frame(&show), (glow_rect){0, 0, WIDTH, HEIGHT}, &target);
                fwrite(pixels, WIDTH, HEIGHT, stdout);
                glow_show_update(&show, 1000000 / FPS, 0);
            }
        }
    }
    return 0;
}
