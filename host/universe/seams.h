/* Over a twisted or a shifted edge, a tile's neighbours are not whole tiles. For its step it is
 * given stand-ins, which hold just the cells that touch it. */
#ifndef UNIVERSE_SEAMS_H
#define UNIVERSE_SEAMS_H

#include "tile_table.h"

struct seams {
    const struct stepper *stepper;
    const struct bounds *bounds;
    const struct tile_table *table;
    struct tile *rim; /* room for SIDES stand-ins */
};

/* The cells that lie to one side of a tile, and the one that each stands for. Both count from the
 * top left of the bounds. */
int seam_length(const struct tile *tile, int side);
void seam_cell(const struct bounds *bounds, const struct tile *tile, int side, int index,
               int64_t *x, int64_t *y);

/* As the stepper's step(), with the cells over any seam for neighbours. */
struct difference seam_step(const struct seams *seams, struct tile *tile, size_t now, size_t older);

#endif
