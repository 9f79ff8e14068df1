/* A small framed picture of some cells, on one square sprite. */
#ifndef GBA_EDITOR_THUMBNAIL_H
#define GBA_EDITOR_THUMBNAIL_H

#include "menu/ui.h"

/* A small thumbnail is one 32x32 sprite. A large one is twice that, but for the frame. */
enum {
    THUMBNAIL_WIDTH = 32,
    THUMBNAIL_HEIGHT = 22,
    THUMBNAIL_TILES = 16,
    LARGE_THUMBNAIL_TILES = 64
};
typedef enum thumbnail_size { THUMBNAIL_SMALL = 1, THUMBNAIL_LARGE = 2 } thumbnail_size;

/* Draws `height` rows of `width` cells, up to 30 by 20, as large as suits the thumbnail. */
void thumbnail_draw(uint32_t *tiles, thumbnail_size size, const uint32_t *rows, int32_t width,
                    int32_t height);

/* A small one that holds a word in place of cells. */
void thumbnail_draw_word(uint32_t *tiles, const char *word, ui_color color);

/* A small one's whole sprite, to write on. */
static inline canvas thumbnail_canvas(uint32_t *tiles) {
    return (canvas){tiles, THUMBNAIL_WIDTH / 8, THUMBNAIL_WIDTH / 8};
}

#endif
