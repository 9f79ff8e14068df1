/* Chooses the few colours that best stand for many pixels. */
#ifndef EXPORT_QUANTISER_H
#define EXPORT_QUANTISER_H

#include <stddef.h>
#include <stdint.h>

struct quantiser;

/* Colours are GLOW_RGBA. The ground gets an exact one, the first. NULL is a lack of memory; free()
 * any other. */
struct quantiser *quantiser_open(uint32_t ground);

void quantiser_add(struct quantiser *quantiser, const uint32_t *pixels, size_t count);

/* Call it once. The last colour repeats the first, so a GIF always has an index to spare. */
void quantiser_choose(struct quantiser *quantiser, uint32_t colors[256]);

#endif
