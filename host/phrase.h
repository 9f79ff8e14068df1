/* Builds text that is safe to show, in a buffer of fixed size. What does not fit is left out. */
#ifndef HOST_PHRASE_H
#define HOST_PHRASE_H

#include <stddef.h>

struct phrase {
    char *text; /* always terminated */
    size_t length, capacity;
};

/* Goes on from the end of the text that the buffer already holds. */
struct phrase phrase_in(char *buffer, size_t capacity);

/* Adds bytes from outside. A tab becomes a space. Other control characters, marks that reorder
 * text and bytes that are not UTF-8 become '?'. */
void phrase_add_bytes(struct phrase *phrase, const char *bytes, size_t size);

void phrase_add(struct phrase *phrase, const char *text);
void phrase_add_char(struct phrase *phrase, char c); /* as it is */

#endif
