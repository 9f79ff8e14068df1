/* Words in the library's font, as cells that can be drawn on and let live. */
#ifndef PLAY_WORDS_H
#define PLAY_WORDS_H

#include "source.h"

enum words_life {
    WORDS_STILL,   /* their rule keeps them as they are */
    WORDS_ALIVE,   /* they are a pattern like any other */
    WORDS_GREETING /* they hold for long enough to be read, live a while, and gather again */
};

/* Centres each line on the origin, and frames them. Close the source even after a failure. */
bool source_from_words(struct source *source, const char *text, enum words_life life,
                       struct failure *failure);

/* Turns spaces into line feeds, for the words to be as large as they can be on a screen. */
void words_wrap(char *text, int32_t width, int32_t height);

#endif
