#include "text_slides.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "typeface.h"

enum { SHORT_LINE = 16 }; /* letters that are never broken */

/* The shares of the screen that text may fill. */
#define WIDTH_SHARE 0.84
#define HEIGHT_SHARE 0.72

struct text_slides {
    struct slides slides;
    const char *const *texts;
    struct typeface *typeface;
    double aspect; /* of the screen */
    int32_t cell;
    glow_rect ink; /* of all the texts, each centred on (0, 0) */
};

/* How many letters a line should have, for the text to take the screen's shape. */
static int32_t line_length(const struct text_slides *self, const char *text) {
    int32_t letters = 0;
    glow_letter letter;
    for (glow_paragraph rest = {.text = text}; glow_paragraph_take_letter(&rest, &letter);) {
        letters++;
    }
    return (int32_t)fmax(SHORT_LINE, sqrt(2.6 * letters * self->aspect));
}

struct lines {
    int32_t count;
    struct line all[TEXT_BYTES_MAX];
};

/* Lines break at a space, or in a word of twice their length. */
static bool break_lines(const struct text_slides *self, const char *text, struct lines *lines,
                        struct failure *failure) {
    const int32_t length = line_length(self, text);
    lines->count = 0;
    for (glow_paragraph rest = {text, length, 2 * length, .in_letters = true};
         *rest.text != '\0';) {
        const size_t start = (size_t)(rest.text - text);
        struct line *line = &lines->all[lines->count++];
        *line = (struct line){text, start, start + glow_paragraph_take_line(&rest)};
        if (rest.text == text + line->end && *rest.text != '\0') {
            if (!typeface_finish_letter(self->typeface, line, failure)) {
                return false;
            }
            rest.text = text + line->end + (text[line->end] == ' ' || text[line->end] == '\n');
        }
    }
    return true;
}

/* Writes the lines, each centred on the pen, and the block too. */
static bool write_text(const struct text_slides *self, const char *text, struct pen *pen,
                       struct failure *failure) {
    struct lines lines;
    if (!break_lines(self, text, &lines, failure)) {
        return false;
    }
    const int32_t pitch = typeface_pitch(self->typeface);
    const int32_t middle = pen->x;
    pen->style = self->slides.style;
    pen->y -= (lines.count - 1) * pitch / 2;
    for (int32_t i = 0; i < lines.count; i++, pen->y += pitch) {
        struct pen trial = {.style = pen->style};
        if (!typeface_write(self->typeface, lines.all[i], &trial, failure)) {
            return false;
        }
        pen->x = middle - trial.ink.x - trial.ink.width / 2;
        if (!typeface_write(self->typeface, lines.all[i], pen, failure)) {
            return false;
        }
    }
    return true;
}

static bool measure(struct text_slides *self, struct failure *failure) {
    self->ink = (glow_rect){0};
    for (int64_t i = 0; i < self->slides.count; i++) {
        struct pen pen = {0};
        if (!write_text(self, self->texts[i], &pen, failure)) {
            return false;
        }
        self->ink = glow_rect_join(self->ink, pen.ink);
    }
    return self->ink.width != 0 || fail(failure, "the text is empty: there is nothing to show");
}

/* A full stop is not to fill the screen. */
static double rows_to_fit(const struct text_slides *self) {
    return fmax(self->ink.height, 0.7 * typeface_pitch(self->typeface));
}

/* Outlines can fill the room at any cell, so the cell is the one that gives them a good grain. */
static bool scale_outlines(struct text_slides *self, double width, double height, int32_t *cell,
                           struct failure *failure) {
    if (!typeface_resize(self->typeface, TYPEFACE_TRIAL_EM, failure) || !measure(self, failure)) {
        return false;
    }
    const double em_pixels =
        (double)TYPEFACE_TRIAL_EM * fmin(width / self->ink.width, height / rows_to_fit(self));
    return typeface_resize(self->typeface, typeface_em_for(em_pixels, cell), failure);
}

static bool fit(struct slides *slides, int32_t width, int32_t height, int32_t cell,
                struct failure *failure) {
    struct text_slides *self = (struct text_slides *)slides;
    const double room_x = width * WIDTH_SHARE;
    const double room_y = height * HEIGHT_SHARE;
    self->aspect = (double)width / height;
    if ((typeface_scales(self->typeface) &&
         !scale_outlines(self, room_x, room_y, &cell, failure)) ||
        !measure(self, failure)) {
        return false;
    }
    if (self->ink.width > GLOW_GRID_MAX || self->ink.height > GLOW_GRID_MAX) {
        return fail(failure, "the text is more than %d cells across", GLOW_GRID_MAX);
    }
    self->cell = cell != 0 ? cell : cell_to_fit(self->ink.width, rows_to_fit(self), room_x, room_y);
    slides->width = self->ink.width * self->cell;
    slides->height = self->ink.height * self->cell;
    slides->margin = typeface_pitch(self->typeface) * self->cell * 3 / 10;
    return true;
}

static bool make(struct slides *slides, int64_t index, struct slide *slide,
                 struct failure *failure) {
    const struct text_slides *self = (const struct text_slides *)slides;
    struct pen trial = {0};
    if (!write_text(self, self->texts[index], &trial, failure)) {
        return false;
    }
    struct pen pen = {.piece = &slide->pieces[0], .x = -trial.ink.x, .y = -self->ink.y};
    if (!piece_open(pen.piece, trial.ink.width, self->ink.height, self->cell, failure)) {
        return false;
    }
    pen.piece->grain = typeface_scales(self->typeface) ? GRAIN_AREAS : GRAIN_STROKES;
    return write_text(self, self->texts[index], &pen, failure);
}

static void close_slides(struct slides *slides) {
    typeface_close(((struct text_slides *)slides)->typeface);
    free(slides);
}

static bool check_text(const char *text, int32_t number, struct failure *failure) {
    if (strlen(text) > TEXT_BYTES_MAX) {
        return fail(failure, "text %d is longer than the limit of %d bytes", number,
                    TEXT_BYTES_MAX);
    }
    int32_t width = 0;
    int32_t height = 0;
    return glow_text_measure(text, &width, &height) != GLOW_ERR_UTF8 ||
           fail(failure, "text %d is not valid UTF-8", number);
}

struct slides *text_slides_open(const char *const *texts, int32_t count, const char *font,
                                struct failure *failure) {
    for (int32_t i = 0; i < count; i++) {
        if (!check_text(texts[i], i + 1, failure)) {
            return NULL;
        }
    }
    struct text_slides *self = calloc(1, sizeof *self);
    if (self == NULL) {
        fail(failure, "out of memory");
        return NULL;
    }
    self->slides = (struct slides){.fit = fit, .make = make, .close = close_slides, .count = count};
    self->texts = texts;
    if (font != NULL && (self->typeface = typeface_open(font, failure)) == NULL) {
        free(self);
        return NULL;
    }
    typeface_warn(self->typeface, texts, count, self->slides.warning);
    return &self->slides;
}
