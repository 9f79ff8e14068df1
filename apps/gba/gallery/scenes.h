/* The gallery's scenes, as tools/hang.c lays them out while the cartridge is built: the library's
 * seven and a glider gun, and then the patterns of the project's gallery/ that fit. */
#ifndef GALLERY_SCENES_H
#define GALLERY_SCENES_H

#include "glow/layouts.h"
#include "glowlife.h"

enum { SCENE_SOUP = 6, CLASSIC_SCENES = 8, SCENES_MAX = 64 };
enum { SCENE_WORDS = GLOW_GRID_WORDS(LAYOUT_COLUMNS_MAX, LAYOUT_ROWS_MAX) };

/* The most cells that a scene may have alive: all of the soup's field. */
enum { SCENE_CELLS_MAX = 30 * 20 };

/* It has no pointers, so the host and the console lay it out alike. */
typedef struct gallery_scene {
    char name[28];
    char label[20]; /* its group, and its place there */
    uint8_t group;
    uint8_t columns, rows, cell;
    uint8_t pace, tour_pace; /* it plays so many times as fast as the speed setting */
    uint8_t ends;            /* its field holds only one generation more than `stay` */
    uint16_t stay;           /* the generations that the tour shows */
    uint16_t last_step;      /* as in glow_scene, when it was chosen */
    uint32_t words[SCENE_WORDS];
} gallery_scene;

typedef struct scene_list {
    uint32_t count;
    uint32_t tour_stride; /* hops of this length reach every scene once in a round */
    gallery_scene at[SCENES_MAX];
} scene_list;

extern const scene_list gallery_scenes;

/* Its first generation, which is only to be read. The soup's is empty. */
static inline glow_grid scene_cells(const gallery_scene *scene) {
    return (glow_grid){(uint32_t *)scene->words, scene->columns, scene->rows,
                       (int32_t)GLOW_ROW_WORDS(scene->columns), false};
}

#endif
