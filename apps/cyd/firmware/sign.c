#include "sign.h"

#include "settings.h"

enum {
    CELL_MOST = 20,
    CELL_SPLITTING = 5, /* a word is cut in two rather than drawn smaller than this */
    CELL_LEAST = 4,
    MARGIN = 1,
    SPACE_MOST = 6,                                    /* the columns that a line break can save */
    HEADROOM = GLOW_FONT_LINE_PITCH - GLOW_FONT_HEIGHT /* so that capitals are centred */
};

/* Keeps one space between words, as more could begin a line or fill one. */
static void copy_words(char *to, const char *text, size_t length) {
    size_t count = 0;
    for (size_t i = 0; i < length; i++) {
        if (text[i] != ' ' || (count > 0 && i + 1 < length && text[i + 1] != ' ')) {
            to[count++] = text[i];
        }
    }
    to[count] = '\0';
}

glow_status sign_write(struct sign *sign, const char *text, size_t length, int32_t width,
                       int32_t height) {
    if (length > SETTINGS_TEXT_MAX) {
        return GLOW_ERR_TOO_LARGE;
    }
    char copy[SETTINGS_TEXT_MAX + 1];
    copy_words(copy, text, length);
    int32_t unbroken, columns, rows;
    const glow_status status =
        glow_paragraph_measure(&(glow_paragraph){.text = copy}, &unbroken, &rows);
    if (status != GLOW_OK || rows == 0) {
        return status != GLOW_OK ? status : GLOW_ERR_EMPTY;
    }
    for (int32_t cell = CELL_MOST; cell >= CELL_LEAST; cell--) {
        const int32_t room = width / cell - 2 * MARGIN;
        /* Laying out every size would take more than a frame, and most are plainly too large. */
        if (unbroken > height / cell / GLOW_FONT_LINE_PITCH * (room + SPACE_MOST)) {
            continue;
        }
        const glow_paragraph paragraph = {.text = copy,
                                          .width = room,
                                          .word_max = cell <= CELL_SPLITTING ? room : 0,
                                          .centered = true};
        glow_paragraph_measure(&paragraph, &columns, &rows);
        columns += 2 * MARGIN;
        rows += HEADROOM;
        if (columns * cell <= width && rows * cell <= height &&
            GLOW_GRID_WORDS(columns, rows) <= FIELD_WORDS) {
            glow_grid_init(&sign->cells, sign->words, columns, rows);
            glow_paragraph_draw(&paragraph, &sign->cells, MARGIN, HEADROOM);
            sign->cell = cell;
            return GLOW_OK;
        }
    }
    return GLOW_ERR_TOO_LARGE;
}

void sign_write_time(struct sign *sign, const char *digits, int32_t width, int32_t height) {
    const bool stacked = height > width;
    glow_grid_init(&sign->cells, sign->words, GLOW_CLOCK_COLUMNS(stacked) + 2 * MARGIN,
                   GLOW_CLOCK_ROWS(stacked) + 2 * MARGIN);
    glow_clock_draw(digits, stacked, &sign->cells, MARGIN, MARGIN);
    sign->cell = 0;
}
