/* The desktop workload: the soup that `glowlife render soup --seed 1` draws. */
#ifndef SOUP_H
#define SOUP_H

#include "glowlife.h"

enum { SOUP_WIDTH = 1920, SOUP_HEIGHT = 1080, SOUP_CELL = 8, SOUP_FPS = 60, SOUP_GENERATIONS = 5 };

/* Zeroed memory, or else the program ends. */
void *allocate(size_t bytes);

typedef struct soup {
    glow_grid now, next;
    glow_view view;
} soup;

/* Generations 0 and 1, filling SOUP_WIDTH by SOUP_HEIGHT. */
soup soup_make(int32_t cell);
void soup_free(soup *field);

#endif
