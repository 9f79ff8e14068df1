#include "typeface.h"

#include <ft2build.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include FT_BITMAP_H
#include FT_COLOR_H
#include FT_FREETYPE_H

#include "font_names.h"
#include "phrase.h"
#include "shaping.h"

enum {
    FIXED_ONE = 64, /* FreeType's 26.6 numbers */
    BEST_STRIKE = 32,
    BEST_COLOR_STRIKE = 128,
    GLYPH_SIDE_MAX = GLOW_SCREEN_MAX / GLOW_CELL_MIN,
    USUAL_EM = 30,
    COARSE_EM = 18, /* the least, where that lets the dots be seen */
    VISIBLE_CELL = 5,
    EM_MAX = 512
};

struct typeface {
    const char *name;
    FT_Library library;
    FT_Face face;
    hb_font_t *shaper;
    double scale;     /* cells to a pixel of the face: 1, except for colour pictures */
    FT_Bitmap bitmap; /* the glyph in hand, at a byte a cell */
};

/* ---- Opening ---- */

static bool fail_font(const struct typeface *typeface, FT_Error error, struct failure *failure) {
    if (error == FT_Err_Unknown_File_Format) {
        return fail(failure, "%s is not a font that FreeType reads", typeface->name);
    }
    return fail(failure, "%s is not a font, or is damaged (FreeType error 0x%02x)", typeface->name,
                (unsigned)error);
}

static FT_Error pick_strike(FT_Face face) {
    const int wanted = FT_HAS_COLOR(face) ? BEST_COLOR_STRIKE : BEST_STRIKE;
    int best = 0;
    for (int i = 1; i < face->num_fixed_sizes; i++) {
        if (abs(face->available_sizes[i].height - wanted) <
            abs(face->available_sizes[best].height - wanted)) {
            best = i;
        }
    }
    return FT_Select_Size(face, best);
}

/* FreeType chooses only a map of Unicode. HarfBuzz knows where a symbol font keeps its letters. */
static FT_Error pick_charmap(FT_Face face) {
    const bool chosen = face->charmap != NULL || face->num_charmaps == 0 ||
                        FT_Select_Charmap(face, FT_ENCODING_MS_SYMBOL) == 0;
    return chosen ? 0 : FT_Set_Charmap(face, face->charmaps[0]);
}

/* The shaper takes no scale from a face that has no outlines. */
static void open_shaper(struct typeface *typeface) {
    const FT_Size_Metrics *metrics = &typeface->face->size->metrics;
    hb.font_destroy(typeface->shaper);
    typeface->shaper = hb.ft_font_create(typeface->face, NULL);
    hb.font_set_scale(typeface->shaper, metrics->x_ppem * FIXED_ONE, metrics->y_ppem * FIXED_ONE);
}

static FT_Error open_face(struct typeface *typeface, const struct font_file *file) {
    FT_Error error = FT_New_Face(typeface->library, file->path, file->index, &typeface->face);
    FT_Face face = typeface->face;
    error = error != 0 ? error : pick_charmap(face);
    if (error == 0) {
        error = FT_IS_SCALABLE(face) ? FT_Set_Pixel_Sizes(face, 0, TYPEFACE_TRIAL_EM)
                                     : pick_strike(face);
    }
    if (error == 0) {
        open_shaper(typeface);
    }
    return error;
}

struct typeface *typeface_open(const char *name, struct failure *failure) {
    struct font_file file;
    if (!font_find(&file, name, failure) || !harfbuzz_load(failure)) {
        return NULL;
    }
    struct typeface *typeface = calloc(1, sizeof *typeface);
    if (typeface == NULL || FT_Init_FreeType(&typeface->library) != 0) {
        free(typeface);
        fail(failure, "out of memory for a font");
        return NULL;
    }
    typeface->name = name;
    typeface->scale = 1;
    FT_Bitmap_Init(&typeface->bitmap);
    const FT_Error error = open_face(typeface, &file);
    if (error != 0) {
        fail_font(typeface, error, failure);
        typeface_close(typeface);
        return NULL;
    }
    return typeface;
}

void typeface_close(struct typeface *typeface) {
    if (typeface != NULL) {
        hb.font_destroy(typeface->shaper);
        FT_Bitmap_Done(typeface->library, &typeface->bitmap);
        FT_Done_FreeType(typeface->library);
        free(typeface);
    }
}

/* ---- Sizes ---- */

bool typeface_scales(const struct typeface *typeface) {
    return typeface != NULL && (FT_IS_SCALABLE(typeface->face) || FT_HAS_COLOR(typeface->face));
}

bool typeface_resize(struct typeface *typeface, int32_t em, struct failure *failure) {
    if (!FT_IS_SCALABLE(typeface->face)) {
        typeface->scale = em / fmax(typeface->face->size->metrics.y_ppem, 1);
        return true;
    }
    const FT_Error error = FT_Set_Pixel_Sizes(typeface->face, 0, (FT_UInt)em);
    open_shaper(typeface);
    return error == 0 || fail_font(typeface, error, failure);
}

int32_t typeface_em_for(double pixels, int32_t *cell) {
    if (*cell == 0) {
        const double visible = fmin(VISIBLE_CELL, pixels / (double)COARSE_EM);
        *cell = cell_to_fit(1, 1, fmax(pixels / (double)USUAL_EM, visible), GLOW_CELL_MAX);
    }
    return (int32_t)fmax(TYPEFACE_EM_MIN, fmin(pixels / *cell, EM_MAX));
}

static int32_t cells_in(const struct typeface *typeface, double fixed) {
    return (int32_t)lround(fixed * typeface->scale / (double)FIXED_ONE);
}

static int32_t em_of(const struct typeface *typeface) {
    return cells_in(typeface, typeface->face->size->metrics.y_ppem * FIXED_ONE);
}

int32_t typeface_pitch(const struct typeface *typeface) {
    if (typeface == NULL) {
        return GLOW_FONT_LINE_PITCH;
    }
    const int32_t pitch = cells_in(typeface, (double)typeface->face->size->metrics.height);
    return pitch > em_of(typeface) ? pitch : em_of(typeface);
}

/* ---- Writing ---- */

static void write_built_in(struct line line, struct pen *pen) {
    char text[TEXT_BYTES_MAX + 1] = "";
    memcpy(text, line.text + line.start, line.end - line.start);
    glow_paragraph rest = {.text = text};
    glow_letter letter;
    for (int32_t left = 0; glow_paragraph_take_letter(&rest, &letter); left += letter.width + 1) {
        for (int32_t y = 0; y < GLOW_FONT_HEIGHT; y++) {
            for (int32_t x = 0; x < letter.width; x++) {
                pen_put(pen, left + x, y, (letter.rows[y] >> x & 1) != 0 ? UINT8_MAX : 0);
            }
        }
        pen_end_letter(pen);
    }
}

/* Renders a glyph in the face's slot. Parts that take the colour of the text are as plain glyphs.
 */
static FT_Error render(FT_Face face, FT_UInt id, struct dot_style style) {
    const FT_Byte plain = style.dark ? 0 : UINT8_MAX;
    (void)FT_Palette_Set_Foreground_Color(face, (FT_Color){plain, plain, plain, UINT8_MAX});
    const long outlines = FT_IS_SCALABLE(face) ? FT_LOAD_NO_BITMAP | FT_LOAD_TARGET_LIGHT : 0;
    const FT_Error error = FT_Load_Glyph(face, id, (FT_Int32)(outlines | FT_LOAD_COLOR));
    const FT_Bitmap *bitmap = &face->glyph->bitmap;
    if (error == 0 && (bitmap->width > GLYPH_SIDE_MAX || bitmap->rows > GLYPH_SIDE_MAX)) {
        return FT_Err_Raster_Overflow;
    }
    return error != 0 ? error : FT_Render_Glyph(face->glyph, FT_RENDER_MODE_LIGHT);
}

/* The glyph's place is in cells. */
static FT_Error put_glyph(struct typeface *typeface, const struct glyph *glyph, struct pen *pen) {
    FT_GlyphSlot slot = typeface->face->glyph;
    FT_Error error = render(typeface->face, glyph->id, pen->style);
    if (error != 0 || slot->bitmap.buffer == NULL) {
        return error;
    }
    if (slot->bitmap.pixel_mode == FT_PIXEL_MODE_BGRA) {
        const struct color_glyph colors = {.pixels = slot->bitmap.buffer,
                                           .width = (int32_t)slot->bitmap.width,
                                           .height = (int32_t)slot->bitmap.rows,
                                           .pitch = slot->bitmap.pitch,
                                           .left = slot->bitmap_left,
                                           .top = -slot->bitmap_top,
                                           .scale = typeface->scale};
        return pen_put_colors(pen, glyph->x, -glyph->y, &colors) ? 0 : FT_Err_Out_Of_Memory;
    }
    FT_Bitmap *bitmap = &typeface->bitmap;
    error = FT_Bitmap_Convert(typeface->library, &slot->bitmap, bitmap, 1);
    for (int32_t y = 0; error == 0 && y < (int32_t)bitmap->rows; y++) {
        for (int32_t x = 0; x < (int32_t)bitmap->width; x++) {
            const int tone =
                bitmap->buffer[y * bitmap->pitch + x] * UINT8_MAX / (bitmap->num_grays - 1);
            pen_put(pen, glyph->x + slot->bitmap_left + x, y - glyph->y - slot->bitmap_top,
                    (uint8_t)tone);
        }
    }
    return error;
}

/* Turns offsets into places on the line, in whole cells, so that equal letters have equal dots. */
static void place(const struct typeface *typeface, struct glyphs glyphs) {
    const int32_t em = em_of(typeface);
    int32_t x = 0;
    for (size_t i = 0; i < glyphs.count; i++) {
        struct glyph *glyph = &glyphs.all[i];
        glyph->x = x + cells_in(typeface, glyph->x);
        glyph->y = cells_in(typeface, glyph->y);
        if (glyph->id != 0) {
            x += cells_in(typeface, glyph->advance);
        } else {
            x += glyph->is_space ? em / 3 : pen_put_box(&(struct pen){0}, 0, em);
        }
    }
}

static int by_cluster(const void *first, const void *second) {
    const struct glyph *a = first;
    const struct glyph *b = second;
    return (a->cluster > b->cluster) - (a->cluster < b->cluster);
}

static FT_Error put_glyphs(struct typeface *typeface, struct glyphs glyphs, struct pen *pen) {
    place(typeface, glyphs);
    qsort(glyphs.all, glyphs.count, sizeof *glyphs.all, by_cluster);
    FT_Error error = 0;
    for (size_t i = 0; error == 0 && i < glyphs.count; i++) {
        const struct glyph *glyph = &glyphs.all[i];
        if (glyph->id != 0) {
            error = put_glyph(typeface, glyph, pen);
        } else if (!glyph->is_space) {
            (void)pen_put_box(pen, glyph->x, em_of(typeface));
        }
        if (i + 1 == glyphs.count || glyph[1].cluster != glyph->cluster) {
            pen_end_letter(pen);
        }
    }
    return error;
}

bool typeface_write(struct typeface *typeface, struct line line, struct pen *pen,
                    struct failure *failure) {
    if (typeface == NULL) {
        write_built_in(line, pen);
        return true;
    }
    struct glyphs glyphs;
    const bool shaped = shape_line(typeface->shaper, line, &glyphs, failure);
    const FT_Error error = shaped && glyphs.count > 0 ? put_glyphs(typeface, glyphs, pen) : 0;
    free(glyphs.all);
    return shaped && (error == 0 || fail_font(typeface, error, failure));
}

bool typeface_finish_letter(struct typeface *typeface, struct line *line, struct failure *failure) {
    if (typeface == NULL) {
        return true;
    }
    struct line rest = {line->text, line->start, strlen(line->text)};
    struct glyphs glyphs;
    const bool shaped = shape_line(typeface->shaper, rest, &glyphs, failure);
    for (size_t i = 0; i < glyphs.count; i++) {
        const size_t cluster = glyphs.all[i].cluster;
        rest.end = cluster >= line->end && cluster < rest.end ? cluster : rest.end;
    }
    free(glyphs.all);
    *line = rest;
    return shaped;
}

void typeface_warn(struct typeface *typeface, const char *const *texts, int32_t count,
                   char warning[SLIDES_WARNING_BYTES]) {
    struct lacking lacking = {0};
    for (int32_t i = 0; i < count; i++) {
        if (typeface == NULL) {
            lacking_add_built_in(&lacking, texts[i]);
        } else {
            shape_find_lacking(typeface->shaper, texts[i], &lacking);
        }
    }
    lacking_describe(&lacking, typeface != NULL ? basename(typeface->name) : NULL, warning,
                     SLIDES_WARNING_BYTES);
    if (lacking.count > 0) {
        struct phrase phrase = phrase_in(warning, SLIDES_WARNING_BYTES);
        phrase_add(&phrase, ": choose another with --font");
    }
}
