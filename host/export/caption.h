/* Words in the lower left corner of each frame. */
#ifndef EXPORT_CAPTION_H
#define EXPORT_CAPTION_H

#include "play/player.h"

#define CAPTION_BYTES_MAX 200

/* It stands for the number of the generation on show. */
#define CAPTION_GENERATION "{generation}"

/* Set the first two fields, and leave the rest zero. */
struct caption {
    const char *words; /* UTF-8; NULL for none */
    const struct style *style;

    /* Private */
    char text[2 * CAPTION_BYTES_MAX];
    uint8_t *pixels; /* of its plate */
    glow_rect box;
};

/* Makes it suit the player's frame. It fails if it does not fit in that. */
bool caption_update(struct caption *caption, const struct player *player);

/* Lays it over some rows of that frame, the first of which is `pixels`. */
void caption_draw(const struct caption *caption, const struct canvas *canvas, uint8_t *pixels,
                  int32_t top, int32_t rows);

void caption_close(struct caption *caption);

#endif
