/* Words in the library's font, as cells that can be drawn on and let live. */
#ifndef PLAY_WORDS_H
#define PLAY_WORDS_H

#include "source.h"

/* Centres each line on the origin, and frames them. Unless they are `alive`, their rule keeps them
 * as they are. Close the source even after a failure. */
bool source_from_words(struct source *source, const char *text, bool alive,
                       struct failure *failure);

/* Turns spaces into line feeds, for the words to be as large as they can be on a screen. */
void words_wrap(char *text, int32_t width, int32_t height);

#endif
