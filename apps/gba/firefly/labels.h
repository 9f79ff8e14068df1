/* A few words on a dark ground, each drawn whole and only when they change. */
#ifndef FIREFLY_LABELS_H
#define FIREFLY_LABELS_H

#include <stdint.h>

enum label { LABEL_TOUCH, LABEL_NEIGHBOURS, LABEL_VERDICT, LABEL_TOOL, LABEL_NEWS, LABELS };
enum { LABEL_HEIGHT = 13 };

enum tone { TONE_PLAIN = 2, TONE_QUIET, TONE_GOOD, TONE_GOLD, TONE_BAD };

/* Call it after scenery_enter(). */
void labels_enter(void);

/* Returns its width. The text must outlive the label: it is known again by its address. In a
 * frame that is short of time, the label stays as it was. */
int32_t label_set(enum label label, const char *text, enum tone tone);

/* Lists it with its top left at this point of the screen. */
void label_draw(enum label label, int32_t x, int32_t y);

#endif
