/* The words of the level select: a heading with a page's totals, and a panel about the choice. */
#ifndef FIREFLY_SELECT_TEXT_H
#define FIREFLY_SELECT_TEXT_H

#include <stdbool.h>
#include <stdint.h>

/* The page after the worlds has these in place of levels. */
enum extra { EXTRA_ENDLESS, EXTRA_OPENING, EXTRA_ENDING, EXTRAS };

/* Of a world, whose levels are `count` from `first`; or of the extras, if `world` is WORLDS. */
void select_text_heading(int32_t world, int32_t first, int32_t count);

void select_text_level(int32_t level);
void select_text_extra(enum extra extra, bool locked);

void select_text_draw(void);

#endif
