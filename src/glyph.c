#include "glow_private/glyph.h"

enum {
    SMALL_TOP = 2, /* the first row of a small letter; accents lie above it */
    BOX = '~' - ' ' + 1,
    BREVE = 0x306
};

static void unpack(glow_letter *letter, const glow_band *bands, uint32_t index) {
    const uint8_t(*band)[GLOW_BAND_GLYPHS] = bands[index / GLOW_BAND_GLYPHS];
    letter->width = 0;
    while (band[0][index % GLOW_BAND_GLYPHS] >> letter->width > 1) {
        letter->width++;
    }
    for (int32_t y = 0; y < GLOW_FONT_HEIGHT; y++) {
        letter->rows[y] = (uint8_t)(band[y][index % GLOW_BAND_GLYPHS] ^ 1 << letter->width);
    }
}

static bool load_picture(glow_letter *letter, const glow_font *font, uint32_t code) {
    if (code >= ' ' && code <= '~') {
        unpack(letter, glow_glyph_ascii, code - ' ');
        return true;
    }
    for (; font != NULL; font = font->base) {
        for (uint32_t i = 0; font->drawn[i] != 0; i++) {
            if (font->drawn[i] == code) {
                unpack(letter, font->bands, i);
                return true;
            }
        }
    }
    return false;
}

/* Clears the top two rows. An i loses the mark above it; a capital loses its second and sixth rows.
 */
static void make_headroom(uint8_t *rows) {
    if (rows[1] != 0) {
        rows[5] = rows[4];
        rows[4] = rows[3];
        rows[3] = rows[2];
        rows[SMALL_TOP] = rows[0];
    }
    rows[0] = 0;
    rows[1] = 0;
}

static void add_accent(glow_letter *letter, const glow_font *font, uint32_t code) {
    glow_letter accent;
    if (!load_picture(&accent, font, code)) {
        letter->lacking = letter->lacking != 0 ? letter->lacking : code;
        return;
    }
    if (code == BREVE && letter->rows[0] == BITSX___X - BITS_____) {
        /* Between the arms of a capital there is room for a breve of one cell. */
        letter->rows[0] = BITSX_X_X - BITS_____;
        return;
    }
    if (accent.rows[0] != 0) {
        make_headroom(letter->rows);
    }
    const int32_t width = letter->width > accent.width ? letter->width : accent.width;
    for (int32_t y = 0; y < GLOW_FONT_HEIGHT; y++) {
        letter->rows[y] = (uint8_t)(letter->rows[y] << (width - letter->width) / 2 |
                                    accent.rows[y] << (width - accent.width + 1) / 2);
    }
    letter->width = width;
}

/* A character that borrows the glyph of `base`, with an accent or 0. */
struct loan {
    uint32_t code, base, accent;
};

/* Finds it by its `code`, or else by its `base` and `accent`. All zero if the font has none. */
static struct loan find_loan(const glow_font *font, struct loan wanted) {
    for (; font != NULL; font = font->base) {
        uint32_t accent = 0;
        for (const uint_least16_t *pair = font->borrowed; pair[0] != 0; pair += 2) {
            if (glow_is_accent(pair[0])) {
                accent = pair[0];
            } else if (pair[0] == wanted.code ||
                       (pair[1] == wanted.base && accent == wanted.accent)) {
                return (struct loan){pair[0], pair[1], accent};
            }
        }
    }
    return (struct loan){0, 0, 0};
}

void glow_glyph_load(glow_letter *letter, const glow_font *font, uint32_t code) {
    letter->lacking = 0;
    if (load_picture(letter, font, code)) {
        return;
    }
    const struct loan loan = find_loan(font, (struct loan){code, 0, 0});
    if (!load_picture(letter, font, loan.base)) {
        unpack(letter, glow_glyph_ascii, BOX);
        letter->lacking = code;
    } else if (loan.accent != 0) {
        add_accent(letter, font, loan.accent);
    }
}

uint32_t glow_glyph_accent(glow_letter *letter, const glow_font *font, uint32_t code,
                           uint32_t accent) {
    code = find_loan(font, (struct loan){0, code, accent}).code;
    if (!load_picture(letter, font, code)) {
        add_accent(letter, font, accent);
    }
    return code;
}
