#include "clock_slides.h"

#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "typeface.h"

/* The library's face and what lies around it, in cells of the hours and minutes. Seconds have half
 * that cell, and words a quarter. */
enum {
    DIGIT_ROWS = GLOW_CLOCK_ROWS(false),
    TIME_COLUMNS = GLOW_CLOCK_COLUMNS(false),
    SECONDS_X = 31,
    FACE_COLUMNS = 37,
    DATE_Y = 9,
    FACE_ROWS = 11,
    MARGIN = 3
};

enum { SECONDS = GLOW_CLOCK_DIGITS, COLON = SECONDS + 2, NOON, DATE };
enum { SMALL_DIMNESS = 70, WORD_DIMNESS = 130 };

struct clock_slides {
    struct slides slides;
    struct clock_desc desc;
    int32_t cell;
};

/* Smaller print is left out where its cells would be too small. */
static bool has_seconds(const struct clock_slides *self) {
    return self->cell / 2 >= GLOW_CELL_MIN;
}

static bool has_date(const struct clock_slides *self) {
    return self->desc.dated && self->cell / 4 >= GLOW_CELL_MIN;
}

static bool fit(struct slides *slides, int32_t width, int32_t height, int32_t cell,
                struct failure *failure) {
    (void)failure;
    struct clock_slides *self = (struct clock_slides *)slides;
    const int32_t rows = self->desc.dated ? FACE_ROWS : DIGIT_ROWS;
    self->cell =
        cell != 0 ? cell : cell_to_fit(FACE_COLUMNS + 2 * MARGIN, rows + MARGIN, width, height);
    slides->width = (has_seconds(self) ? FACE_COLUMNS : TIME_COLUMNS) * self->cell;
    slides->height = (has_date(self) ? FACE_ROWS : DIGIT_ROWS) * self->cell;
    slides->margin = MARGIN * self->cell;
    return true;
}

/* Where and how a text is written; the place is in pixels from the face's top left corner. */
struct print {
    int32_t x, y, cell;
    uint8_t dimness;
};

static bool write_piece(const struct clock_slides *self, struct piece *piece, const char *text,
                        struct print print, struct failure *failure) {
    int32_t width = 0;
    int32_t height = 0;
    (void)glow_text_measure(text, &width, &height);
    struct pen pen = {.piece = piece, .dimness = print.dimness};
    if (!piece_open(piece, width, height, print.cell, failure)) {
        return false;
    }
    piece->x = print.x - self->slides.width / 2;
    piece->y = print.y - self->slides.height / 2;
    return typeface_write(NULL, text, &pen, failure);
}

/* Each of the face's parts from `first` up to `end` becomes a piece. */
static bool write_face(const struct clock_slides *self, struct piece *piece, const char *digits,
                       int32_t first, int32_t end, struct print print, struct failure *failure) {
    uint32_t words[GLOW_GRID_WORDS(TIME_COLUMNS, DIGIT_ROWS)];
    glow_grid face;
    glow_grid_init(&face, words, TIME_COLUMNS, DIGIT_ROWS);
    glow_clock_draw(digits, false, &face, 0, 0);
    for (int32_t i = first; i < end; i++, piece++) {
        const glow_rect part = glow_clock_part(i, false);
        if (!piece_from_grid(piece, &face, part, print.cell, UINT8_MAX - print.dimness, failure)) {
            return false;
        }
        piece->x = print.x + part.x * print.cell - self->slides.width / 2;
        piece->y = print.y - self->slides.height / 2;
    }
    return true;
}

static bool write_small_print(const struct clock_slides *self, struct piece *pieces,
                              const struct tm *time, struct failure *failure) {
    const int32_t cell = self->cell;
    char text[64];
    (void)strftime(text, sizeof text, "%S", time);
    const struct print seconds = {SECONDS_X * cell, DIGIT_ROWS * (cell - cell / 2), cell / 2,
                                  SMALL_DIMNESS};
    if (!write_face(self, &pieces[SECONDS], text, 0, 2, seconds, failure)) {
        return false;
    }
    struct print words = {SECONDS_X * cell, 0, cell / 4 < GLOW_CELL_MIN ? GLOW_CELL_MIN : cell / 4,
                          WORD_DIMNESS};
    if (self->desc.twelve &&
        !write_piece(self, &pieces[NOON], time->tm_hour < 12 ? "AM" : "PM", words, failure)) {
        return false;
    }
    char weekday[16];
    char month[16];
    (void)strftime(weekday, sizeof weekday, "%A", time);
    (void)strftime(month, sizeof month, "%B", time);
    (void)snprintf(text, sizeof text, "%s %d %s", weekday, time->tm_mday, month);
    int32_t width = 0;
    int32_t height = 0;
    (void)glow_text_measure(text, &width, &height);
    words.x = (self->slides.width - width * words.cell) / 2;
    words.y = DATE_Y * cell;
    return !has_date(self) || write_piece(self, &pieces[DATE], text, words, failure);
}

static bool make(struct slides *slides, int64_t index, struct slide *slide,
                 struct failure *failure) {
    const struct clock_slides *self = (const struct clock_slides *)slides;
    const time_t now = (time_t)(slides->start + index);
    struct tm time;
    if ((slides->live ? localtime_r(&now, &time) : gmtime_r(&now, &time)) == NULL) {
        return fail(failure, "the time is out of range");
    }
    char digits[8];
    (void)strftime(digits, sizeof digits, self->desc.twelve ? "%I%M" : "%H%M", &time);
    if (self->desc.twelve && digits[0] == '0') {
        digits[0] = ' ';
    }
    const struct print bright = {0, 0, self->cell, 0};
    const struct print dim = {0, 0, self->cell, SMALL_DIMNESS};
    const int32_t colon = GLOW_CLOCK_DIGITS;
    return write_face(self, slide->pieces, digits, 0, colon, bright, failure) &&
           write_face(self, &slide->pieces[COLON], digits, colon, colon + 1, dim, failure) &&
           (!has_seconds(self) || write_small_print(self, slide->pieces, &time, failure));
}

static void close_slides(struct slides *slides) {
    free(slides);
}

struct slides *clock_slides_open(const struct clock_desc *desc, struct failure *failure) {
    struct clock_slides *self = calloc(1, sizeof *self);
    if (self == NULL) {
        fail(failure, "out of memory");
        return NULL;
    }
    self->slides = (struct slides){.fit = fit,
                                   .make = make,
                                   .close = close_slides,
                                   .count = desc->count,
                                   .is_clock = true,
                                   .live = desc->live,
                                   .start = desc->start};
    self->desc = *desc;
    return &self->slides;
}
