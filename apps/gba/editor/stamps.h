/* A known pattern, as the editor sets it down. It knows nothing of the hardware. */
#ifndef GBA_EDITOR_STAMPS_H
#define GBA_EDITOR_STAMPS_H

#include <stdbool.h>
#include <stdint.h>

enum { STAMP_SIDE_MAX = 32 };

/* Cell (x, y) is bit x of rows[y]. */
typedef struct stamp_shape {
    int32_t width, height;
    uint32_t rows[STAMP_SIDE_MAX];
} stamp_shape;

/* `index` is one of known_patterns. Returns false if that is wider than a drawing, and then gives
 * only its middle. */
bool stamp_read(stamp_shape *shape, int32_t index);

/* A quarter turn clockwise. */
void stamp_turn(stamp_shape *shape);

#endif
