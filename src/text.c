/* From UTF-8 text to cells. */
#include "glow_private/glyph.h"

enum {
    LETTER_GAP = 1,
    FIRST_SURROGATE = 0xd800,
    LAST_SURROGATE = 0xdfff,
    LAST_CODE = 0x10ffff,
    INVALID = LAST_CODE + 1
};

/* Reads one character and moves past it. It never reads beyond the terminator. */
static uint32_t decode(const char **text) {
    static const uint32_t shortest[] = {0x80, 0x800, 0x10000};
    const uint32_t lead = (uint8_t) * (*text)++;
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xc0 || lead >= 0xf8) {
        return INVALID;
    }
    const uint32_t trailing = 1U + (lead >= 0xe0) + (lead >= 0xf0);
    uint32_t code = lead & 0x3fU >> trailing;
    for (uint32_t i = 0; i < trailing; i++) {
        const uint32_t byte = (uint8_t) * (*text)++;
        if ((byte & 0xc0) != 0x80) {
            return INVALID;
        }
        code = code << 6 | (byte & 0x3f);
    }
    const bool surrogate = code >= FIRST_SURROGATE && code <= LAST_SURROGATE;
    return code < shortest[trailing - 1] || code > LAST_CODE || surrogate ? INVALID : code;
}

/* As decode(), but gives the meaning of a blank, and one line feed for CR LF. */
static uint32_t read_code(const glow_font *font, const char **text) {
    *text += (*text)[0] == '\r' && (*text)[1] == '\n';
    const uint32_t code = decode(text);
    const bool printable = code >= ' ' && code <= '~';
    for (const glow_blank *blank = font->blanks; !printable && blank->first != 0; blank++) {
        if (code >= blank->first && code <= blank->last) {
            return blank->meaning;
        }
    }
    return code;
}

/* Some systems spell an accented letter as the letter and then its accents. */
static void read_letter(glow_letter *letter, const glow_font *font, uint32_t code,
                        const char **text) {
    glow_glyph_load(letter, font, code);
    uint32_t accent;
    for (const char *after = *text; glow_is_accent(accent = read_code(font, &after));
         *text = after) {
        code = glow_glyph_accent(letter, font, code, accent);
    }
}

static void draw_letter(const glow_letter *letter, glow_grid *grid, int32_t left, int32_t top) {
    for (int32_t y = 0; y < GLOW_FONT_HEIGHT; y++) {
        for (int32_t x = 0; x < letter->width; x++) {
            if ((letter->rows[y] >> x & 1) != 0) {
                glow_grid_set(grid, left + x, top + y, true);
            }
        }
    }
}

/* Finds the size of `box` for the text before `end`, which may be NULL, and draws it there if there
 * is a grid. */
static glow_status lay_out(const glow_font *font, const char *text, const char *end,
                           glow_grid *grid, glow_rect *box) {
    int32_t x = 0;
    int32_t y = 0;
    while (text != end && *text != '\0') {
        const uint32_t code = read_code(font, &text);
        if (code == INVALID) {
            return GLOW_ERR_UTF8;
        }
        if (code == GLOW_INVISIBLE) {
            continue;
        }
        box->height = y + GLOW_FONT_HEIGHT;
        if (code == '\n') {
            x = 0;
            y += GLOW_FONT_LINE_PITCH;
        } else {
            glow_letter letter;
            read_letter(&letter, font, code, &text);
            if (grid != NULL) {
                draw_letter(&letter, grid, box->x + x, box->y + y);
            }
            box->width = x + letter.width > box->width ? x + letter.width : box->width;
            x += letter.width + LETTER_GAP;
        }
        if (box->width > GLOW_GRID_MAX || box->height > GLOW_GRID_MAX) {
            return GLOW_ERR_TOO_LARGE;
        }
    }
    return GLOW_OK;
}

glow_status glow_text_measure(const char *text, int32_t *width, int32_t *height) {
    GLOW_NEED_OR(text && width && height, GLOW_ERR_ARGUMENT);
    glow_rect box = {0, 0, 0, 0};
    const glow_status status = lay_out(&glow_text_font, text, NULL, NULL, &box);
    *width = box.width;
    *height = box.height;
    return status;
}

void glow_text_draw(const char *text, glow_grid *grid, int32_t x, int32_t y) {
    GLOW_NEED(text && glow_can_reach(grid, x, y));
    glow_rect box = {x, y, 0, 0};
    lay_out(&glow_text_font, text, NULL, grid, &box);
}

/* ---- Paragraphs ---- */

/* Moves past a letter, and returns how much it adds to a line. */
static int32_t pass_letter(const glow_paragraph *paragraph, uint32_t code, const char **text) {
    if (code == GLOW_INVISIBLE) {
        return 0;
    }
    glow_letter letter;
    read_letter(&letter, &glow_paragraph_font, code, text);
    return paragraph->in_letters ? 1 : letter.width + LETTER_GAP;
}

/* Moves past the space or the line feed that a line ends at, if it does. */
static const char *pass_break(const char *end) {
    const char *after = end;
    const uint32_t code = read_code(&glow_paragraph_font, &after);
    return code == ' ' || code == '\n' ? after : end;
}

size_t glow_paragraph_take_line(glow_paragraph *paragraph) {
    GLOW_NEED_OR(paragraph && paragraph->text, 0);
    const char *const start = paragraph->text;
    const char *end = start;
    const char *gap = start; /* the last place for a break */
    for (int32_t used = paragraph->in_letters ? 0 : -LETTER_GAP;;) {
        const char *after = end;
        const uint32_t code = read_code(&glow_paragraph_font, &after);
        if (code == INVALID) {
            paragraph->text = "";
            return (size_t)(end - start);
        }
        if (code == '\0' || code == '\n') {
            break;
        }
        gap = code == ' ' ? end : gap;
        used += used <= GLOW_GRID_MAX ? pass_letter(paragraph, code, &after) : 0;
        const int32_t most = gap != start ? paragraph->width : paragraph->word_max;
        if (most > 0 && used > most && end != start && code != GLOW_INVISIBLE) {
            end = gap != start ? gap : end;
            break;
        }
        gap = code == '-' && !paragraph->in_letters ? after : gap;
        end = after;
    }
    paragraph->text = pass_break(end);
    return (size_t)(end - start);
}

bool glow_paragraph_take_letter(glow_paragraph *paragraph, glow_letter *letter) {
    GLOW_NEED_OR(paragraph && paragraph->text && letter, false);
    uint32_t code = GLOW_INVISIBLE;
    while (code == GLOW_INVISIBLE) {
        code = read_code(&glow_paragraph_font, &paragraph->text);
    }
    if (code == '\0' || code == INVALID) {
        paragraph->text = "";
        return false;
    }
    read_letter(letter, &glow_paragraph_font, code == '\n' ? ' ' : code, &paragraph->text);
    return true;
}

/* As lay_out(). To centre the lines, `box` must already have its width. */
static glow_status lay_out_lines(glow_paragraph rest, glow_grid *grid, glow_rect *box) {
    for (int32_t y = 0; *rest.text != '\0'; y += GLOW_FONT_LINE_PITCH) {
        const char *line = rest.text;
        const char *end = line + glow_paragraph_take_line(&rest);
        glow_rect own = {box->x, box->y + y, 0, 0};
        const char *after = end;
        const glow_status status = lay_out(&glow_paragraph_font, line, end, NULL, &own);
        box->width = own.width > box->width ? own.width : box->width;
        box->height = y + GLOW_FONT_HEIGHT;
        if (status != GLOW_OK || box->height > GLOW_GRID_MAX) {
            return GLOW_ERR_TOO_LARGE;
        }
        if (grid != NULL) {
            own.x += rest.centered ? box->width / 2 - own.width / 2 : 0;
            lay_out(&glow_paragraph_font, line, end, grid, &own);
        }
        if (decode(&after) == INVALID) {
            return GLOW_ERR_UTF8;
        }
    }
    return GLOW_OK;
}

glow_status glow_paragraph_measure(const glow_paragraph *paragraph, int32_t *width,
                                   int32_t *height) {
    GLOW_NEED_OR(paragraph && paragraph->text && width && height, GLOW_ERR_ARGUMENT);
    glow_rect box = {0, 0, 0, 0};
    const glow_status status = lay_out_lines(*paragraph, NULL, &box);
    *width = box.width;
    *height = box.height;
    return status;
}

void glow_paragraph_draw(const glow_paragraph *paragraph, glow_grid *grid, int32_t x, int32_t y) {
    GLOW_NEED(paragraph && paragraph->text && glow_can_reach(grid, x, y));
    glow_rect box = {x, y, 0, 0};
    lay_out_lines(*paragraph, NULL, &box);
    lay_out_lines(*paragraph, grid, &box);
}
