/* Words over the gallery, on translucent sprites that fade in and out. */
#ifndef GALLERY_CAPTIONS_H
#define GALLERY_CAPTIONS_H

#include <stdbool.h>

void captions_enter(void);

/* Shows a few words at the top for a moment: a label, and a value that may be "". */
void captions_say(const char *label, const char *value);

/* Shows the keys at the bottom for a few seconds. */
void captions_show_keys(void);
bool captions_have_keys(void);

/* Call it last in a frame: new words wait for one with time to spare. */
void captions_draw(void);

#endif
