/* Lines of text on sprites. They are typed a few letters a frame, so that no frame pays for a
 * whole placard. */
#ifndef FIREFLY_PLACARD_H
#define FIREFLY_PLACARD_H

#include <stdint.h>

/* The page holds five lines, and the strip two. */
enum placard { PLACARD_PAGE, PLACARD_STRIP, PLACARDS };
enum { PLACARD_LINE_PITCH = 12, PLACARD_LINE_BYTES = 48, PLACARD_BAR_HEIGHT = 27 };

enum ink { INK_WHITE = 2, INK_GOLD, INK_GREY, INK_RED };

/* Call it after scenery_enter(). */
void placards_enter(void);

/* A bar is a dark band behind the lines. */
void placard_clear(enum placard placard);
void placard_clear_to_bar(enum placard placard);

/* Adds a centred line made of up to three parts; a part may be "". */
void placard_add(enum placard placard, enum ink ink, const char *first, const char *second,
                 const char *third);

static inline void placard_line(enum placard placard, enum ink ink, const char *text) {
    placard_add(placard, ink, text, "", "");
}

/* How many halves of a text lie to the left of its place. */
enum alignment { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT };

struct text_place {
    uint8_t line, x, alignment;
};

/* Adds a text of two parts at a place of its own. A placard holds ten texts or lines. */
void placard_put(enum placard placard, struct text_place place, enum ink ink, const char *first,
                 const char *second);

/* Types up to so many letters more, for a screen that has the time. */
void placard_type(enum placard placard, int32_t letters);

/* Types a little more, and lists the placard with its top at this row of the screen. */
void placard_draw(enum placard placard, int32_t y);

#endif
