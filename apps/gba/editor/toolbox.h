/* The editor's pane of thumbnails: stamps to take, and slots to save to or load from. */
#ifndef GBA_EDITOR_TOOLBOX_H
#define GBA_EDITOR_TOOLBOX_H

#include "editor/drawing.h"
#include "hw/keys.h"

typedef enum toolbox_result {
    TOOLBOX_OPEN,
    TOOLBOX_CLOSED, /* the drawing may have been cleared or loaded */
    TOOLBOX_STAMP   /* closed, and the ghost has taken a stamp */
} toolbox_result;

void toolbox_enter(void);
void toolbox_open(void);
toolbox_result toolbox_update(const key_state *keys, editor_drawing *drawing);
void toolbox_draw(void);

#endif
