#include "labels.h"

#include "art.h"
#include "hues.h"
#include "hw/sprites.h"
#include "lighting.h"
#include "meter.h"
#include "text.h"

enum { PAPER = 1, ROWS = 2, STRIP = 4 /* tiles across */, MARGIN = 4 };
enum { DRAW_BY = 130000 /* cycles into the frame */ };

static const uint8_t first_strips[LABELS + 1] = {0, 3, 6, 10, 12, 14};

static struct words {
    const char *text;
    enum tone tone;
    int32_t width;
} labels[LABELS];

void labels_enter(void) {
    static const uint16_t colors[] = {
        [PAPER] = RGB15(2, 1, 4),         [TONE_PLAIN] = RGB15(30, 31, 31),
        [TONE_QUIET] = RGB15(22, 25, 29), [TONE_GOOD] = RGB15(22, 31, 10),
        [TONE_GOLD] = RGB15(31, 28, 10),  [TONE_BAD] = RGB15(31, 15, 15)};
    lighting_load(SPRITE_PALETTE + BANK_LABELS * BANK_COLORS, colors,
                  sizeof colors / sizeof colors[0]);
    for (int32_t i = 0; i < LABELS; i++) {
        labels[i] = (struct words){0};
    }
}

static uint32_t first_tile(enum label label) {
    return ART_CAVE_SPRITE_TILES_MAX + first_strips[label] * (uint32_t)(STRIP * ROWS);
}

static canvas canvas_of(enum label label) {
    const int32_t strips = (labels[label].width + 8 * STRIP - 1) / (8 * STRIP);
    const int32_t most = first_strips[label + 1] - first_strips[label];
    return (canvas){SPRITE_TILES + first_tile(label) * TILE_WORDS,
                    STRIP * (strips < most ? strips : most), ROWS};
}

int32_t label_set(enum label label, const char *text, enum tone tone) {
    struct words *words = &labels[label];
    if ((words->text != text || words->tone != tone) && meter_cycles() < DRAW_BY) {
        *words = (struct words){text, tone, text_width(text) + 2 * MARGIN};
        const canvas on = canvas_of(label);
        canvas_clear(&on, 0);
        canvas_fill(&on, 1, 0, words->width - 2, LABEL_HEIGHT, PAPER);
        canvas_fill(&on, 0, 1, 1, LABEL_HEIGHT - 2, PAPER);
        canvas_fill(&on, words->width - 1, 1, 1, LABEL_HEIGHT - 2, PAPER);
        text_draw(&on, MARGIN, (LABEL_HEIGHT - TEXT_HEIGHT + 2) / 2, text, tone, 0);
    }
    return words->width;
}

void label_draw(enum label label, int32_t x, int32_t y) {
    const canvas on = canvas_of(label);
    canvas_sprites(&on, x, y, first_tile(label) | SPRITE_BANK(BANK_LABELS));
}
