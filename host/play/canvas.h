/* The pixels of the frame on show. Only what has been marked as changed is drawn again. */
#ifndef PLAY_CANVAS_H
#define PLAY_CANVAS_H

#include "look.h"
#include "workers.h"

/* Set the first three fields, and leave the rest zero. */
struct canvas {
    glow_format format;
    struct workers *workers; /* NULL: the caller draws alone. Their number changes no byte */
    bool in_bands; /* it keeps no frame: on one thread, only a few rows that stay in cache */

    void *pixels; /* packed */
    int32_t width, height;
    glow_rect changed; /* the box of what canvas_draw() last drew; it may be empty */
    glow_changes changes;

    /* Private */
    int32_t top, rows; /* that `pixels` holds */
    uint8_t *scratch;  /* starts the one block that has everything */
};

/* Marks it all. After a failure it is as it was. */
bool canvas_resize(struct canvas *canvas, int32_t width, int32_t height, struct failure *failure);
void canvas_close(struct canvas *canvas);

/* In bands it does nothing. */
void canvas_draw(struct canvas *canvas, const struct look *look);

/* Returns how many rows of the frame, from row y on, `pixels` now has. Without bands y is 0. */
int32_t canvas_take_band(struct canvas *canvas, const struct look *look, int32_t y);

#endif
