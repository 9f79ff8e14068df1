/* Small figures of cells: what the firefly can place, and what the endless cave sows. */
#ifndef FIREFLY_FIGURE_H
#define FIREFLY_FIGURE_H

#include "cells.h"

enum { FIGURE_CELLS_MAX = 9 };

struct figure {
    const char *name;
    int8_t way[2]; /* in which it travels, across and down */
    uint8_t count;
    struct {
        int8_t x, y;
    } cells[FIGURE_CELLS_MAX]; /* about its middle */
};

enum tool {
    TOOL_CELL,
    TOOL_BLOCK,
    TOOL_GLIDER,
    TOOL_SPACESHIP = TOOL_GLIDER + 4,
    TOOLS = TOOL_SPACESHIP + 4
};

/* A glider and a spaceship come four ways round, clockwise. */
extern const struct figure tools[TOOLS];

#endif
