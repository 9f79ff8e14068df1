/* A rounded plate with text on it, in the library's font. Lengths are in units: cells of that font.
 */
#ifndef PLAY_PLATE_H
#define PLAY_PLATE_H

#include "glowlife.h"

/* Units between the text and the plate's edge, at the least. */
enum { PLATE_MARGIN = 6 };

struct plate_size {
    int32_t x, y;
};

struct plate_text {
    glow_paragraph words;
    int32_t x, y;  /* units */
    uint8_t light; /* picks its colour from the palette */
};

struct plate_desc {
    const struct plate_text *texts;
    int32_t count;
    int32_t margin;         /* units */
    int32_t unit;           /* pixels */
    const glow_stop *stops; /* of the palette */
    bool quiet;             /* it has no rim, and the picture shows through it */
};

/* In units, with the margins. */
struct plate_size plate_measure(const struct plate_desc *desc);

/* Returns packed GLOW_RGBA pixels with alpha, to free(); or NULL if there is no memory. */
void *plate_paint(const struct plate_desc *desc);

static inline uint8_t plate_mix(uint8_t from, uint8_t to, uint8_t amount) {
    return (uint8_t)(from + (to - from) * amount / UINT8_MAX);
}

#endif
