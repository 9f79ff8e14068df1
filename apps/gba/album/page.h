/* A page of the album: one pattern alive in the sandbox, over a few words about it. */
#ifndef GBA_ALBUM_PAGE_H
#define GBA_ALBUM_PAGE_H

#include <stdint.h>

void page_enter(void);

/* `pattern` is an index of known_patterns. */
void page_open(int32_t pattern);

/* Call it each frame, before the sandbox's own update. */
void page_draw(void);

#endif
