#include "placard.h"

#include "art.h"
#include "hw/sprites.h"
#include "lighting.h"
#include "text.h"

#include <string.h>

enum { COLUMNS = 32, TEXTS_MAX = 10, BANK = 1, TOP_MARGIN = 3, LETTERS_A_FRAME = 3 };
enum { INK_SHADOW = 1, INK_BAR = INK_RED + 1, INK_RULE };

static struct typing {
    canvas on;
    uint32_t look;
    struct text {
        char letters[PLACARD_LINE_BYTES];
        struct text_place place;
        uint8_t ink;
    } texts[TEXTS_MAX];
    int32_t count, typed, letter, x;
} placards[PLACARDS];

void placards_enter(void) {
    static const uint16_t inks[] = {[INK_SHADOW] = RGB15(1, 1, 3),  [INK_WHITE] = RGB15(30, 31, 31),
                                    [INK_GOLD] = RGB15(31, 27, 10), [INK_GREY] = RGB15(19, 22, 26),
                                    [INK_RED] = RGB15(31, 13, 13),  [INK_BAR] = RGB15(2, 2, 5),
                                    [INK_RULE] = RGB15(10, 10, 16)};
    lighting_load(SPRITE_PALETTE + BANK * BANK_COLORS, inks, sizeof inks / sizeof inks[0]);
    uint32_t tile = ART_SPRITE_TILES_MAX;
    for (enum placard placard = 0; placard < PLACARDS; placard++) {
        placards[placard].on =
            (canvas){SPRITE_TILES + tile * TILE_WORDS, COLUMNS, placard == PLACARD_PAGE ? 8 : 4};
        placards[placard].look = tile | SPRITE_BANK(BANK);
        tile += (uint32_t)(COLUMNS * placards[placard].on.rows);
        placard_clear(placard);
    }
}

static void restart(struct typing *typing, uint32_t paper) {
    canvas_clear(&typing->on, paper);
    typing->count = typing->typed = typing->letter = 0;
}

void placard_clear(enum placard placard) {
    restart(&placards[placard], 0);
}

void placard_clear_to_bar(enum placard placard) {
    const canvas *on = &placards[placard].on;
    restart(&placards[placard], INK_BAR);
    canvas_fill(on, 0, 0, SCREEN_WIDTH, 1, INK_RULE);
}

static void append(struct text *text, const char *part) {
    strncat(text->letters, part, PLACARD_LINE_BYTES - 1 - strlen(text->letters));
}

void placard_put(enum placard placard, struct text_place place, enum ink ink, const char *first,
                 const char *second) {
    struct text *text = &placards[placard].texts[placards[placard].count++];
    *text = (struct text){.place = place, .ink = (uint8_t)ink};
    append(text, first);
    append(text, second);
}

void placard_add(enum placard placard, enum ink ink, const char *first, const char *second,
                 const char *third) {
    const int32_t line = placards[placard].count;
    placard_put(placard, (struct text_place){(uint8_t)line, SCREEN_WIDTH / 2, ALIGN_CENTRE}, ink,
                first, second);
    append(&placards[placard].texts[line], third);
}

static void type_letter(struct typing *typing) {
    const struct text *text = &typing->texts[typing->typed];
    const char letter[] = {text->letters[typing->letter], '\0'};
    if (typing->letter++ == 0) {
        typing->x = (2 * text->place.x - text_width(text->letters) * text->place.alignment) / 2;
    }
    typing->x =
        text_draw(&typing->on, typing->x, TOP_MARGIN + text->place.line * PLACARD_LINE_PITCH,
                  letter, text->ink, INK_SHADOW);
    if (letter[0] == '\0') {
        typing->typed++;
        typing->letter = 0;
    }
}

void placard_type(enum placard placard, int32_t letters) {
    struct typing *typing = &placards[placard];
    for (int32_t i = 0; i < letters && typing->typed < typing->count; i++) {
        type_letter(typing);
    }
}

void placard_draw(enum placard placard, int32_t y) {
    placard_type(placard, LETTERS_A_FRAME);
    canvas_sprites(&placards[placard].on, 0, y, placards[placard].look);
}
