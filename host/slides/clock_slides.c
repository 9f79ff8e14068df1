#include "clock_slides.h"

#include <stdio.h>
#include <stdlib.h>

#include "typeface.h"

/* The face, in cells of the hours and minutes. Seconds have half that cell, and words a quarter. */
enum {
    DIGIT_PITCH = 7,
    DIGIT_ROWS = 7,
    COLON_X = 14,
    MINUTES_X = 17,
    TIME_COLUMNS = 29,
    SECONDS_X = 31,
    FACE_COLUMNS = 37,
    DATE_Y = 9,
    FACE_ROWS = 11,
    MARGIN = 3
};

enum { HOURS, MINUTES = 2, SECONDS = 4, COLON = 6, NOON, DATE };
enum { SMALL_DIMNESS = 70, WORD_DIMNESS = 130 };

struct clock_slides {
    struct slides slides;
    const struct clock_desc *desc;
    int32_t cell;
};

/* Smaller print is left out where its cells would be too small. */
static bool has_seconds(const struct clock_slides *self) {
    return self->cell / 2 >= GLOW_CELL_MIN;
}

static bool has_date(const struct clock_slides *self) {
    return self->desc->dated && self->cell / 4 >= GLOW_CELL_MIN;
}

static bool fit(struct slides *slides, int32_t width, int32_t height, int32_t cell,
                struct failure *failure) {
    (void)failure;
    struct clock_slides *self = (struct clock_slides *)slides;
    const int32_t rows = self->desc->dated ? FACE_ROWS : DIGIT_ROWS;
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

static bool write_pair(const struct clock_slides *self, struct piece *pieces, const char *digits,
                       struct print print, struct failure *failure) {
    for (int i = 0; i < 2; i++, print.x += DIGIT_PITCH * print.cell) {
        if (!write_piece(self, &pieces[i], (char[]){digits[i], '\0'}, print, failure)) {
            return false;
        }
    }
    return true;
}

static bool write_colon(const struct clock_slides *self, struct piece *piece,
                        struct failure *failure) {
    const struct print print = {COLON_X * self->cell, 0, self->cell, 0};
    if (!write_piece(self, piece, " ", print, failure)) {
        return false;
    }
    /* The font's own colon stands on the baseline; this one is in the middle of the digits. */
    piece_put(piece, 0, DIGIT_ROWS / 2 - 1, UINT8_MAX - SMALL_DIMNESS, 0);
    piece_put(piece, 0, DIGIT_ROWS / 2 + 1, UINT8_MAX - SMALL_DIMNESS, 0);
    return true;
}

static bool write_small_print(const struct clock_slides *self, struct piece *pieces,
                              const struct tm *time, struct failure *failure) {
    const int32_t cell = self->cell;
    char text[64];
    (void)strftime(text, sizeof text, "%S", time);
    const struct print seconds = {SECONDS_X * cell, DIGIT_ROWS * (cell - cell / 2), cell / 2,
                                  SMALL_DIMNESS};
    if (!write_pair(self, &pieces[SECONDS], text, seconds, failure)) {
        return false;
    }
    struct print words = {SECONDS_X * cell, 0, cell / 4 < GLOW_CELL_MIN ? GLOW_CELL_MIN : cell / 4,
                          WORD_DIMNESS};
    if (self->desc->twelve &&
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
    const time_t now = self->desc->start + (time_t)index;
    struct tm time;
    if ((self->desc->local ? localtime_r(&now, &time) : gmtime_r(&now, &time)) == NULL) {
        return fail(failure, "the time is out of range");
    }
    char digits[8];
    (void)strftime(digits, sizeof digits, self->desc->twelve ? "%I%M" : "%H%M", &time);
    if (self->desc->twelve && digits[0] == '0') {
        digits[0] = ' ';
    }
    const struct print hours = {0, 0, self->cell, 0};
    const struct print minutes = {MINUTES_X * self->cell, 0, self->cell, 0};
    return write_pair(self, &slide->pieces[HOURS], digits, hours, failure) &&
           write_pair(self, &slide->pieces[MINUTES], digits + 2, minutes, failure) &&
           write_colon(self, &slide->pieces[COLON], failure) &&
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
    self->slides =
        (struct slides){.fit = fit, .make = make, .close = close_slides, .count = desc->count};
    self->desc = desc;
    return &self->slides;
}
