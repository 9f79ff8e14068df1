#include "editor/drawing.h"

#include <string.h>

void drawing_end_stroke(editor_drawing *drawing) {
    drawing->in_stroke = false;
}

bool drawing_replace(editor_drawing *drawing, const save_slot *cells) {
    if (memcmp(cells, &drawing->cells, sizeof *cells) == 0) {
        return false;
    }
    if (!drawing->in_stroke) {
        drawing->in_stroke = true;
        drawing->newest = (drawing->newest + 1) % DRAWING_UNDOS;
        drawing->history[drawing->newest] = drawing->cells;
        drawing->undos += drawing->undos < DRAWING_UNDOS;
    }
    drawing->cells = *cells;
    return true;
}

bool drawing_set(editor_drawing *drawing, int32_t x, int32_t y, bool alive) {
    save_slot cells = drawing->cells;
    cells.rows[y] = (cells.rows[y] & ~(1U << x)) | (uint32_t)alive << x;
    return drawing_replace(drawing, &cells);
}

bool drawing_add(editor_drawing *drawing, const uint32_t *rows, int32_t height, int32_t x,
                 int32_t y) {
    save_slot cells = drawing->cells;
    for (int32_t row = 0; row < height; row++) {
        cells.rows[y + row] |= rows[row] << x;
    }
    return drawing_replace(drawing, &cells);
}

bool drawing_undo(editor_drawing *drawing) {
    if (drawing->undos == 0) {
        return false;
    }
    drawing->undos--;
    drawing->cells = drawing->history[drawing->newest];
    drawing->newest = (drawing->newest + DRAWING_UNDOS - 1) % DRAWING_UNDOS;
    drawing->in_stroke = false;
    return true;
}

bool drawing_is_empty(const save_slot *cells) {
    static const save_slot empty;
    return memcmp(cells, &empty, sizeof empty) == 0;
}
