/* The classic method, with all its own tuning: the yardstick of every benchmark.
 *
 * It draws each disc into a brightness map at whole pixels, then blends that map into the one last
 * shown. It is freestanding, and borrows only the grid and its step from the library.
 */
#ifndef CLASSIC_H
#define CLASSIC_H

#include "glowlife.h"

typedef enum classic_kind { CLASSIC_STILL, CLASSIC_FADING, CLASSIC_FLYING } classic_kind;

/* A cell's centre in pixels; for a flight, also the way to the birth. */
typedef struct classic_dot {
    int16_t x, y, dx, dy;
    uint8_t kind;
} classic_dot;

#define CLASSIC_RADIUS(cell) ((3 * (cell) + 2) / 4)
#define CLASSIC_TABLE_BYTES(cell) ((size_t)(CLASSIC_RADIUS(cell) + 1) * (CLASSIC_RADIUS(cell) + 1))

/* Enough for Life, where a cell has at most three flights. */
#define CLASSIC_DOTS(columns, rows) (3 * (size_t)(columns) * (size_t)(rows))

typedef struct classic {
    /* Set these, then call classic_init(). */
    int32_t width, height; /* pixels */
    glow_view view;
    uint8_t *frame, *shown; /* width * height each */
    uint8_t *tables;        /* CLASSIC_TABLE_BYTES() */
    classic_dot *dots;      /* CLASSIC_DOTS() */

    /* Private */
    int32_t radius;
    uint8_t *falloff;    /* by squared distance */
    uint8_t *row_widths; /* half a disc's width, by distance from its middle row */
    size_t dot_count;
} classic;

void classic_init(classic *method);

/* Makes `next` the Life generation after `now`, and lists the dots between them. */
void classic_step(classic *method, glow_grid *next, const glow_grid *now);

/* Each draws the next frame: as light in `shown`, or also in colour. */
void classic_draw_gray(classic *method, glow_q16 t);
void classic_draw_rgb565(classic *method, glow_q16 t, const uint16_t colors[256], uint16_t *pixels);
void classic_draw_32(classic *method, glow_q16 t, const uint32_t colors[256], uint32_t *pixels);

#endif
