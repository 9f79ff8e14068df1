/* Light for cells that are smaller than GLOW_CELL_MIN pixels. */
#ifndef PLAY_DENSITY_H
#define PLAY_DENSITY_H

#include "camera.h"

#define DENSITY_BORDER 4 /* pixels */
#define DENSITY_SUMS(width, height)                                                                \
    (((size_t)(width) + 2 * DENSITY_BORDER) * ((size_t)(height) + 2 * DENSITY_BORDER))

/* Writes an area of the screen's packed light, using DENSITY_SUMS() sums as scratch. The whole
 * population sets how bright the sparsest cells are, so that a few far apart still show. */
void density_draw(uint8_t *light, uint32_t *sums, const struct universe *universe,
                  enum moment moment, const struct camera *camera, uint64_t population,
                  glow_rect area);

#endif
