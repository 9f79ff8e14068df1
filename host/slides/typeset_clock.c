#include "typeset_clock.h"

#include <math.h>
#include <string.h>

/* The shares of the screen that the face may fill. */
#define WIDTH_SHARE 0.86
#define HEIGHT_SHARE 0.72

#define LONGEST_DATE "Wednesday 30 September"

enum { LEGIBLE_EM = 9 };

bool typeset_clock_open(struct typeset_clock *clock, const char *font, struct failure *failure) {
    const char *const texts[] = {"0123456789:", clock->twelve ? "AMP" : "",
                                 clock->dated ? LONGEST_DATE : ""};
    clock->typeface = typeface_open(font, failure);
    if (clock->typeface != NULL) {
        typeface_warn(clock->typeface, texts, sizeof texts / sizeof *texts, clock->slides->warning);
    }
    return clock->typeface != NULL;
}

static struct line line_of(const char *text) {
    return (struct line){text, 0, strlen(text)};
}

/* Leaves the typeface at that size. */
static bool measure(const struct typeset_clock *clock, const struct type_size *size,
                    const char *text, glow_rect *ink, struct failure *failure) {
    struct pen pen = {.style = clock->slides->style};
    const bool measured = (!typeface_scales(clock->typeface) ||
                           typeface_resize(clock->typeface, size->em, failure)) &&
                          typeface_write(clock->typeface, line_of(text), &pen, failure);
    *ink = pen.ink;
    return measured;
}

/* ---- Layout ---- */

static int32_t gap_of(const struct type_size *size) {
    return 1 + size->height / 10;
}

/* Makes type of a part of the large size, with cells that much smaller if they can be. */
static bool make_size(const struct typeset_clock *clock, struct type_size *size, int32_t cell,
                      int32_t em, int32_t part, struct failure *failure) {
    *size = (struct type_size){.cell = cell / part > GLOW_CELL_MIN ? cell / part : GLOW_CELL_MIN};
    size->em = em * cell / (part * size->cell);
    size->legible =
        typeface_scales(clock->typeface) ? size->em >= LEGIBLE_EM : cell / part >= GLOW_CELL_MIN;
    size->em = size->em > TYPEFACE_EM_MIN ? size->em : TYPEFACE_EM_MIN;
    glow_rect all = {0};
    for (char digit[] = "0"; digit[0] <= '9'; digit[0]++) {
        glow_rect ink;
        if (!measure(clock, size, digit, &ink, failure)) {
            return false;
        }
        all = glow_rect_join(all, (glow_rect){0, ink.y, ink.width, ink.height});
    }
    size->top = all.y;
    size->height = all.height;
    size->pitch = all.width + gap_of(size);
    return all.width != 0 || fail(failure, "the font's digits are blank: there is nothing to show");
}

/* These are in pixels from the first digit's place. */
static int32_t digit_x(const struct typeset_clock *clock, int32_t index) {
    return (index * clock->large.pitch + (index < 2 ? 0 : clock->colon_width)) * clock->large.cell;
}

static int32_t seconds_x(const struct typeset_clock *clock) {
    return digit_x(clock, GLOW_CLOCK_DIGITS) + gap_of(&clock->large) * clock->large.cell;
}

static bool has_date(const struct typeset_clock *clock) {
    return clock->dated && clock->words.legible;
}

static bool lay_out(struct typeset_clock *clock, int32_t cell, int32_t em,
                    struct failure *failure) {
    const struct type_size *large = &clock->large;
    const struct type_size *words = &clock->words;
    glow_rect colon;
    glow_rect date;
    if (!make_size(clock, &clock->large, cell, em, 1, failure) ||
        !make_size(clock, &clock->small, cell, em, 2, failure) ||
        !make_size(clock, &clock->words, cell, em, 4, failure) ||
        !measure(clock, large, ":", &colon, failure) ||
        !measure(clock, words, LONGEST_DATE, &date, failure)) {
        return false;
    }
    clock->colon_width = colon.width + 2 * gap_of(large);
    clock->colon_y = (large->height - colon.height) / 2 - colon.y;
    clock->date_y = (large->height + 2 * gap_of(large)) * cell - date.y * words->cell;
    const int32_t time_width = clock->small.legible
                                   ? seconds_x(clock) + 2 * clock->small.pitch * clock->small.cell
                                   : digit_x(clock, GLOW_CLOCK_DIGITS);
    const int32_t date_width = has_date(clock) ? date.width * words->cell : 0;
    struct slides *slides = clock->slides;
    slides->width = time_width > date_width ? time_width : date_width;
    slides->height = has_date(clock) ? clock->date_y + (date.y + date.height) * words->cell
                                     : large->height * cell;
    slides->margin = large->height * cell * 3 / 7;
    clock->left = (slides->width - time_width) / 2 / cell * cell;
    return true;
}

bool typeset_clock_fit(struct typeset_clock *clock, int32_t width, int32_t height, int32_t cell,
                       struct failure *failure) {
    const int32_t trial_cell = 4 * GLOW_CELL_MIN; /* at which every part shows */
    if (!lay_out(clock, trial_cell, TYPEFACE_TRIAL_EM, failure)) {
        return false;
    }
    const double room = trial_cell * fmin(width * WIDTH_SHARE / clock->slides->width,
                                          height * HEIGHT_SHARE / clock->slides->height);
    if (cell == 0 && !typeface_scales(clock->typeface)) {
        cell = cell_to_fit(1, 1, room, room);
    }
    const int32_t em = typeface_em_for(room * TYPEFACE_TRIAL_EM, &cell);
    return lay_out(clock, cell, em, failure);
}

/* ---- Pieces ---- */

/* Where a text is centred, in pixels from the face's top left corner. */
struct place {
    int32_t x, width, baseline;
    uint8_t dimness;
};

static bool write_piece(const struct typeset_clock *clock, struct piece *piece,
                        const struct type_size *size, const char *text, struct place place,
                        struct failure *failure) {
    glow_rect ink;
    if (!measure(clock, size, text, &ink, failure) ||
        !piece_open(piece, ink.width, ink.height, size->cell, failure)) {
        return false;
    }
    const int32_t indent = (place.width / size->cell - ink.width) / 2;
    piece->x = place.x + indent * size->cell - clock->slides->width / 2;
    piece->y = place.baseline + ink.y * size->cell - clock->slides->height / 2;
    piece->grain = typeface_scales(clock->typeface) ? GRAIN_AREAS : GRAIN_STROKES;
    struct pen pen = {piece, -ink.x, -ink.y, place.dimness, .style = clock->slides->style};
    return typeface_write(clock->typeface, line_of(text), &pen, failure);
}

static bool write_small_print(const struct typeset_clock *clock, struct piece *pieces,
                              const struct clock_reading *reading, struct failure *failure) {
    const struct type_size *small = &clock->small;
    const struct type_size *words = &clock->words;
    const int32_t left = clock->left + seconds_x(clock);
    const int32_t pitch = small->pitch * small->cell;
    const int32_t baseline =
        clock->large.height * clock->large.cell - (small->top + small->height) * small->cell;
    for (int32_t i = 0; i < 2; i++) {
        const struct place place = {left + i * pitch, pitch, baseline, SMALL_DIMNESS};
        if (!write_piece(clock, &pieces[CLOCK_SECONDS + i], small,
                         (char[]){reading->seconds[i], '\0'}, place, failure)) {
            return false;
        }
    }
    const struct place noon = {left, 2 * pitch, -words->top * words->cell, WORD_DIMNESS};
    const struct place date = {0, clock->slides->width, clock->date_y, WORD_DIMNESS};
    return (!clock->twelve ||
            write_piece(clock, &pieces[CLOCK_NOON], words, reading->noon, noon, failure)) &&
           (!has_date(clock) ||
            write_piece(clock, &pieces[CLOCK_DATE], words, reading->date, date, failure));
}

bool typeset_clock_write(const struct typeset_clock *clock, struct piece *pieces,
                         const struct clock_reading *reading, struct failure *failure) {
    const struct type_size *large = &clock->large;
    const int32_t cell = large->cell;
    const int32_t pitch = large->pitch * cell;
    for (int32_t i = 0; i < GLOW_CLOCK_DIGITS; i++) {
        const struct place place = {clock->left + digit_x(clock, i), pitch, -large->top * cell, 0};
        if (!write_piece(clock, &pieces[i], large, (char[]){reading->digits[i], '\0'}, place,
                         failure)) {
            return false;
        }
    }
    const struct place colon = {clock->left + 2 * pitch, clock->colon_width * cell,
                                clock->colon_y * cell, SMALL_DIMNESS};
    return write_piece(clock, &pieces[CLOCK_COLON], large, ":", colon, failure) &&
           (!clock->small.legible || write_small_print(clock, pieces, reading, failure));
}
