#include "caption.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "phrase.h"
#include "play/plate.h"

enum {
    UNITS_ACROSS = 220, /* of a picture's longer side, about */
    UNIT_GROWTH = 2,    /* pixels, from which a unit grows at half that rate */
    INSET = 3,          /* units */
    MARGIN = 4,
    TEXT_LIGHT = 200 /* it has some colour, which shows over white too */
};

static void spell(char *text, size_t size, const char *words, uint64_t generation) {
    char digits[sizeof "18446744073709551615"];
    const int count = snprintf(digits, sizeof digits, "%" PRIu64, generation);
    struct phrase phrase = phrase_in(text, size);
    while (*words != '\0') {
        if (strncmp(words, CAPTION_GENERATION, strlen(CAPTION_GENERATION)) != 0) {
            phrase_add_char(&phrase, *words++);
            continue;
        }
        words += strlen(CAPTION_GENERATION);
        for (int i = 0; i < count; i++) {
            phrase_add(&phrase, i > 0 && (count - i) % 3 == 0 ? "," : "");
            phrase_add_char(&phrase, digits[i]);
        }
    }
}

/* It takes up to a third of the picture's height, unless its units are single pixels. */
static bool make_plate(struct caption *caption, const struct canvas *canvas,
                       struct failure *failure) {
    static const glow_stop grays[] = {{0}, {UINT8_MAX, UINT8_MAX, UINT8_MAX, UINT8_MAX}};
    const int32_t unit =
        (canvas->width > canvas->height ? canvas->width : canvas->height) / UNITS_ACROSS;
    struct plate_text line = {{.text = caption->text}, .light = TEXT_LIGHT};
    struct plate_desc plate = {
        &line,
        1,
        MARGIN,
        (unit > UNIT_GROWTH ? (unit + UNIT_GROWTH) / 2 : unit) + 1,
        canvas->format == GLOW_GRAY && !caption->style->radiant ? grays : caption->style->stops,
        true};
    struct plate_size size;
    do {
        plate.unit -= plate.unit > 1;
        const int32_t room = canvas->width / plate.unit - 2 * (INSET + MARGIN + 1);
        line.words.width = line.words.word_max = room > 1 ? room : 1;
        size = plate_measure(&plate);
    } while (plate.unit > 1 && 3 * size.y * plate.unit > canvas->height);
    caption->box = (glow_rect){INSET * plate.unit, canvas->height - (size.y + INSET) * plate.unit,
                               size.x * plate.unit, size.y * plate.unit};
    if (caption->box.y < 0 || caption->box.x + caption->box.width > canvas->width) {
        return fail(failure, "the caption does not fit in %dx%d pixels: shorten it", canvas->width,
                    canvas->height);
    }
    free(caption->pixels);
    caption->pixels = plate_paint(&plate);
    return caption->pixels != NULL || fail(failure, "out of memory");
}

bool caption_update(struct caption *caption, const struct player *player) {
    char text[sizeof caption->text] = "";
    if (caption->words != NULL) {
        spell(text, sizeof text, caption->words, player_status(player).generation);
    }
    if (strcmp(text, caption->text) == 0) {
        return true;
    }
    memcpy(caption->text, text, sizeof text);
    return make_plate(caption, &player->canvas, player->failure);
}

void caption_draw(const struct caption *caption, const struct canvas *canvas, uint8_t *pixels,
                  int32_t top, int32_t rows) {
    enum { GREEN = 1, ALPHA = 3 };
    const glow_rect box = caption->box;
    const glow_rect part = glow_rect_meet(box, (glow_rect){0, top, canvas->width, rows});
    const size_t size = GLOW_PIXEL_BYTES(canvas->format);
    for (int32_t y = part.y; y < part.y + part.height; y++) {
        const uint8_t *over =
            caption->pixels + sizeof(uint32_t) * (size_t)((y - box.y) * box.width);
        uint8_t *under = pixels + size * (size_t)((y - top) * canvas->width + box.x);
        for (int32_t x = 0; x < box.width; x++, over += sizeof(uint32_t), under += size) {
            for (size_t c = 0; c < size && c < ALPHA; c++) {
                under[c] = plate_mix(under[c], over[size == 1 ? GREEN : c], over[ALPHA]);
            }
        }
    }
}

void caption_close(struct caption *caption) {
    free(caption->pixels);
}
