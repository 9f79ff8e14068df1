/* Lays a scene out on a show's screen. */
#ifndef GLOW_LAYOUT_H
#define GLOW_LAYOUT_H

#include "../glowlife.h"

typedef struct glow_layout {
    glow_grid field; /* its size only */
    int32_t cell;    /* 0: the largest that fits */
    glow_rule rule;
    glow_pattern pattern;
} glow_layout;

/* Checks that the show can play this scene, and works out its field. */
glow_status glow_layout_init(glow_layout *layout, const glow_show *show, const glow_scene *scene);

/* Makes `cells` the scene's first generation. A soup uses up a seed. */
void glow_layout_load(const glow_layout *layout, const glow_scene *scene, uint32_t *seed,
                      glow_grid *cells);

/* A `cell` of 0 picks the largest that fits. */
glow_view glow_layout_view(const glow_show_desc *desc, const glow_grid *field, int32_t cell);

#endif
