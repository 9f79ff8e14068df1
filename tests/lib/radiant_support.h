/* What the tests of the radiant look share. */
#ifndef TESTS_RADIANT_SUPPORT_H
#define TESTS_RADIANT_SUPPORT_H

#include "support.h"

/* One generation, with its plan and both its tints. */
typedef struct tinted {
    generation cells;
    glow_land land;
    glow_tint *now, *next;
} tinted;

/* Seeded from a copy of the grid, on a land that suits it. */
tinted new_tinted(const glow_grid *grid);
void step_tinted(tinted *field, int32_t generations);
void free_tinted(tinted *field);

/* All that a frame is made of. */
typedef struct moment {
    glow_radiant_desc desc; /* with no wheel and no memory */
    int32_t theme;
    int32_t width, height; /* of the screen */
    bool halo;
    const glow_mist *mist;
} moment;

/* The field fills the screen from its top left, with a halo and embers. */
moment moment_of(const tinted *field, double cell, double t);

typedef struct way_to_draw {
    glow_rect area; /* empty: the screen */
    glow_format format;
    size_t memory_size, scratch_size; /* no scratch: plenty of both */
} way_to_draw;

/* Packed pixels, which the caller frees. */
uint8_t *draw_moment_so(const moment *shown, way_to_draw way);
uint8_t *draw_moment(const moment *shown); /* the screen, in GLOW_RGBA */

#endif
