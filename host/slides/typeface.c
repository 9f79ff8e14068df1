#include "typeface.h"

#include <errno.h>
#include <ft2build.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include FT_BITMAP_H
#include FT_FREETYPE_H

enum {
    FIXED_ONE = 64, /* FreeType's 26.6 numbers */
    FAINTEST = 40,  /* a cell that a glyph covers less than this has no dot */
    BEST_STRIKE = 32,
    BYTE_ORDER_MARK = 0xfeff,
    GLYPH_SIDE_MAX = GLOW_SCREEN_MAX / GLOW_CELL_MIN
};

struct typeface {
    const char *path;
    FT_Library library;
    FT_Face face;
    FT_Bitmap bitmap; /* the glyph in hand, at a byte a cell */
};

static void put(struct pen *pen, int32_t x, int32_t y, uint8_t tone) {
    pen->ink = glow_rect_join(pen->ink, (glow_rect){pen->x + x, pen->y + y, 1, 1});
    if (pen->piece != NULL) {
        piece_put(pen->piece, pen->x + x, pen->y + y, tone, pen->letter);
    }
}

/* ---- The library's font ---- */

/* Takes these columns of the line as one letter. */
static void put_columns(struct pen *pen, const glow_grid *line, int32_t left, int32_t right) {
    bool inked = false;
    for (int32_t y = 0; y < line->height; y++) {
        for (int32_t x = left; (x = glow_grid_find(line, x, y)) < right; x++) {
            put(pen, x, y, UINT8_MAX - pen->dimness);
            inked = true;
        }
    }
    pen->letter += inked;
}

/* A letter ends where the line's valid beginnings grow wider. */
static void write_built_in(const char *line, struct pen *pen) {
    uint32_t words[GLOW_GRID_WORDS(GLOW_GRID_MAX, GLOW_FONT_HEIGHT)];
    glow_grid grid;
    glow_grid_init(&grid, words, GLOW_GRID_MAX, GLOW_FONT_HEIGHT);
    glow_text_draw(line, &grid, 0, 0);
    char beginning[TYPEFACE_LINE_BYTES + 1] = {0};
    int32_t done = 0;
    for (size_t i = 0; line[i] != '\0'; i++) {
        beginning[i] = line[i];
        int32_t width = 0;
        int32_t height = 0;
        if (glow_text_measure(beginning, &width, &height) == GLOW_OK && width > done) {
            put_columns(pen, &grid, done, width);
            done = width;
        }
    }
}

/* ---- FreeType ---- */

static bool fail_font(const struct typeface *typeface, FT_Error error, struct failure *failure) {
    if (error == FT_Err_Unknown_File_Format) {
        return fail(failure, "%s is not a font that FreeType reads", typeface->path);
    }
    return fail(failure, "%s is not a font, or is damaged (FreeType error 0x%02x)", typeface->path,
                (unsigned)error);
}

static FT_Error pick_strike(FT_Face face) {
    int best = 0;
    for (int i = 1; i < face->num_fixed_sizes; i++) {
        if (abs(face->available_sizes[i].height - BEST_STRIKE) <
            abs(face->available_sizes[best].height - BEST_STRIKE)) {
            best = i;
        }
    }
    return FT_Select_Size(face, best);
}

struct typeface *typeface_open(const char *path, struct failure *failure) {
    if (access(path, R_OK) != 0) {
        fail(failure, "cannot read the font %s: %s", path, strerror(errno));
        return NULL;
    }
    struct typeface *typeface = calloc(1, sizeof *typeface);
    if (typeface == NULL || FT_Init_FreeType(&typeface->library) != 0) {
        free(typeface);
        fail(failure, "out of memory for a font");
        return NULL;
    }
    typeface->path = path;
    FT_Bitmap_Init(&typeface->bitmap);
    FT_Error error = FT_New_Face(typeface->library, path, 0, &typeface->face);
    FT_Face face = typeface->face;
    if (error == 0 && face->charmap == NULL && face->num_charmaps > 0) {
        error = FT_Set_Charmap(face, face->charmaps[0]);
    }
    if (error == 0 && !FT_IS_SCALABLE(face)) {
        error = pick_strike(face);
    }
    if (error != 0) {
        fail_font(typeface, error, failure);
        typeface_close(typeface);
        return NULL;
    }
    return typeface;
}

void typeface_close(struct typeface *typeface) {
    if (typeface != NULL) {
        FT_Bitmap_Done(typeface->library, &typeface->bitmap);
        FT_Done_FreeType(typeface->library);
        free(typeface);
    }
}

bool typeface_scales(const struct typeface *typeface) {
    return typeface != NULL && FT_IS_SCALABLE(typeface->face);
}

bool typeface_resize(struct typeface *typeface, int32_t em, struct failure *failure) {
    const FT_Error error = FT_Set_Pixel_Sizes(typeface->face, 0, (FT_UInt)em);
    return error == 0 || fail_font(typeface, error, failure);
}

int32_t typeface_pitch(const struct typeface *typeface) {
    if (typeface == NULL) {
        return GLOW_FONT_LINE_PITCH;
    }
    const FT_Size_Metrics *metrics = &typeface->face->size->metrics;
    const int32_t pitch = (int32_t)(metrics->height / FIXED_ONE);
    return pitch > metrics->y_ppem ? pitch : metrics->y_ppem;
}

/* Returns its advance. */
static int32_t put_box(struct pen *pen, int32_t left, int32_t em) {
    const int32_t stroke = 1 + em / 24;
    const int32_t width = 2 + em * 4 / 10;
    const int32_t height = 2 + em * 6 / 10;
    for (int32_t y = 0; y < height; y++) {
        for (int32_t x = 0; x < width; x++) {
            if (x < stroke || x >= width - stroke || y < stroke || y >= height - stroke) {
                put(pen, left + stroke + x, y - height, UINT8_MAX);
            }
        }
    }
    pen->letter++;
    return width + 2 * stroke;
}

static FT_Error put_glyph(struct typeface *typeface, FT_UInt glyph, int32_t left, struct pen *pen) {
    const FT_Int32 flags = typeface_scales(typeface) ? FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT : 0;
    FT_GlyphSlot slot = typeface->face->glyph;
    FT_Bitmap *bitmap = &typeface->bitmap;
    FT_Error error = FT_Load_Glyph(typeface->face, glyph, flags);
    if (error == 0 && (slot->bitmap.width > GLYPH_SIDE_MAX || slot->bitmap.rows > GLYPH_SIDE_MAX)) {
        return FT_Err_Raster_Overflow;
    }
    error = error != 0 ? error : FT_Render_Glyph(slot, FT_RENDER_MODE_LIGHT);
    if (error != 0 || slot->bitmap.buffer == NULL) {
        return error;
    }
    error = FT_Bitmap_Convert(typeface->library, &slot->bitmap, bitmap, 1);
    bool inked = false;
    for (int32_t y = 0; error == 0 && y < (int32_t)bitmap->rows; y++) {
        for (int32_t x = 0; x < (int32_t)bitmap->width; x++) {
            const int tone =
                bitmap->buffer[y * bitmap->pitch + x] * UINT8_MAX / (bitmap->num_grays - 1);
            if (tone >= FAINTEST) {
                put(pen, left + slot->bitmap_left + x, y - slot->bitmap_top, (uint8_t)tone);
                inked = true;
            }
        }
    }
    pen->letter += inked;
    return error;
}

/* `codes` is all zero, and has room for a terminator. */
static bool decode(const char *line, wchar_t *codes, size_t size, struct failure *failure) {
    iconv_t converter = iconv_open("WCHAR_T", "UTF-8");
    char *in = (char *)line;
    char *out = (char *)codes;
    size_t left = strlen(line);
    const bool opened = (intptr_t)converter != -1;
    const bool decoded = (opened && iconv(converter, &in, &left, &out, &size) != (size_t)-1) ||
                         fail(failure, "cannot read the text: %s", strerror(errno));
    if (opened) {
        iconv_close(converter);
    }
    return decoded;
}

bool typeface_write(struct typeface *typeface, const char *line, struct pen *pen,
                    struct failure *failure) {
    if (typeface == NULL) {
        write_built_in(line, pen);
        return true;
    }
    wchar_t codes[TYPEFACE_LINE_BYTES + 1] = {0};
    if (!decode(line, codes, sizeof codes, failure)) {
        return false;
    }
    FT_Face face = typeface->face;
    FT_UInt previous = 0;
    int32_t x = 0;
    for (const wchar_t *code = codes; *code != 0; code++) {
        if (*code == BYTE_ORDER_MARK) {
            continue;
        }
        const FT_UInt glyph = FT_Get_Char_Index(face, (FT_ULong)*code);
        FT_Vector kerning = {0};
        (void)FT_Get_Kerning(face, previous, glyph, FT_KERNING_DEFAULT, &kerning);
        x += (int32_t)(kerning.x / FIXED_ONE);
        previous = glyph;
        if (glyph == 0) {
            const int32_t em = face->size->metrics.y_ppem;
            x += *code == ' ' ? em / 3 : put_box(pen, x, em);
            continue;
        }
        const FT_Error error = put_glyph(typeface, glyph, x, pen);
        if (error != 0) {
            return fail_font(typeface, error, failure);
        }
        x += (int32_t)((face->glyph->advance.x + FIXED_ONE / 2) / FIXED_ONE);
    }
    return true;
}
