#include "clock_slides.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "typeset_clock.h"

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

struct clock_slides {
    struct slides slides;
    struct clock_desc desc;
    int32_t cell;
    struct typeset_clock typeset; /* if there is a font */
};

/* ---- The library's face ---- */

/* Smaller print is left out where its cells would be too small. */
static bool has_seconds(const struct clock_slides *self) {
    return self->cell / 2 >= GLOW_CELL_MIN;
}

static bool has_date(const struct clock_slides *self) {
    return self->desc.dated && self->cell / 4 >= GLOW_CELL_MIN;
}

static void fit_built_in(struct clock_slides *self, int32_t width, int32_t height, int32_t cell) {
    struct slides *slides = &self->slides;
    const int32_t rows = self->desc.dated ? FACE_ROWS : DIGIT_ROWS;
    self->cell =
        cell != 0 ? cell : cell_to_fit(FACE_COLUMNS + 2 * MARGIN, rows + MARGIN, width, height);
    slides->width = (has_seconds(self) ? FACE_COLUMNS : TIME_COLUMNS) * self->cell;
    slides->height = (has_date(self) ? FACE_ROWS : DIGIT_ROWS) * self->cell;
    slides->margin = MARGIN * self->cell;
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
    return typeface_write(NULL, (struct line){text, 0, strlen(text)}, &pen, failure);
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
                              const struct clock_reading *reading, struct failure *failure) {
    const int32_t cell = self->cell;
    const struct print seconds = {SECONDS_X * cell, DIGIT_ROWS * (cell - cell / 2), cell / 2,
                                  SMALL_DIMNESS};
    if (!write_face(self, &pieces[CLOCK_SECONDS], reading->seconds, 0, 2, seconds, failure)) {
        return false;
    }
    struct print words = {SECONDS_X * cell, 0, cell / 4 < GLOW_CELL_MIN ? GLOW_CELL_MIN : cell / 4,
                          WORD_DIMNESS};
    if (self->desc.twelve &&
        !write_piece(self, &pieces[CLOCK_NOON], reading->noon, words, failure)) {
        return false;
    }
    int32_t width = 0;
    int32_t height = 0;
    (void)glow_text_measure(reading->date, &width, &height);
    words.x = (self->slides.width - width * words.cell) / 2;
    words.y = DATE_Y * cell;
    return !has_date(self) || write_piece(self, &pieces[CLOCK_DATE], reading->date, words, failure);
}

static bool write_built_in(const struct clock_slides *self, struct piece *pieces,
                           const struct clock_reading *reading, struct failure *failure) {
    const struct print bright = {0, 0, self->cell, 0};
    const struct print dim = {0, 0, self->cell, SMALL_DIMNESS};
    const int32_t colon = GLOW_CLOCK_DIGITS;
    return write_face(self, pieces, reading->digits, 0, colon, bright, failure) &&
           write_face(self, &pieces[CLOCK_COLON], reading->digits, colon, colon + 1, dim,
                      failure) &&
           (!has_seconds(self) || write_small_print(self, pieces, reading, failure));
}

/* ---- Time ---- */

bool clock_moment_of(int64_t wall, int64_t *moment, struct failure *failure) {
    bool found = false;
    for (int summer = 0; summer < 2; summer++) {
        struct tm fields = {0};
        (void)gmtime_r(&(time_t){(time_t)wall}, &fields);
        fields.tm_isdst = summer;
        const time_t guess = mktime(&fields); /* which moves the fields, if the guess is wrong */
        if (timegm(&fields) == wall && (!found || guess < *moment)) {
            *moment = guess;
            found = true;
        }
    }
    return found || fail(failure, "there is no such time in this time zone: its clocks skip it");
}

static bool read_clock(struct clock_reading *reading, time_t now, bool twelve) {
    struct tm time;
    if (localtime_r(&now, &time) == NULL) {
        return false;
    }
    (void)strftime(reading->digits, sizeof reading->digits, twelve ? "%I%M" : "%H%M", &time);
    if (twelve && reading->digits[0] == '0') {
        reading->digits[0] = ' ';
    }
    (void)strftime(reading->seconds, sizeof reading->seconds, "%S", &time);
    reading->noon = time.tm_hour < 12 ? "AM" : "PM";
    char weekday[16];
    char month[16];
    (void)strftime(weekday, sizeof weekday, "%A", &time);
    (void)strftime(month, sizeof month, "%B", &time);
    (void)snprintf(reading->date, sizeof reading->date, "%s %d %s", weekday, time.tm_mday, month);
    return true;
}

/* ---- Slides ---- */

static bool fit(struct slides *slides, int32_t width, int32_t height, int32_t cell,
                struct failure *failure) {
    struct clock_slides *self = (struct clock_slides *)slides;
    if (self->typeset.typeface != NULL) {
        return typeset_clock_fit(&self->typeset, width, height, cell, failure);
    }
    fit_built_in(self, width, height, cell);
    return true;
}

static bool make(struct slides *slides, int64_t index, struct slide *slide,
                 struct failure *failure) {
    const struct clock_slides *self = (const struct clock_slides *)slides;
    struct clock_reading reading;
    if (!read_clock(&reading, (time_t)(slides->start + index), self->desc.twelve)) {
        return fail(failure, "the time is out of range");
    }
    return self->typeset.typeface != NULL
               ? typeset_clock_write(&self->typeset, slide->pieces, &reading, failure)
               : write_built_in(self, slide->pieces, &reading, failure);
}

static void close_slides(struct slides *slides) {
    typeface_close(((struct clock_slides *)slides)->typeset.typeface);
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
    self->typeset = (struct typeset_clock){
        .slides = &self->slides, .dated = desc->dated, .twelve = desc->twelve};
    if (desc->font != NULL && !typeset_clock_open(&self->typeset, desc->font, failure)) {
        free(self);
        return NULL;
    }
    return &self->slides;
}
