/* The sources that strokes of the pen have replaced, and those that undoing has. Each one's `skip`
 * leads to the generation at which it was left. */
#ifndef PLAY_HISTORY_H
#define PLAY_HISTORY_H

#include "source.h"

/* The oldest are forgotten past this count, or once they hold more than one universe may. */
#define HISTORY_MAX 100

/* All zero is empty. */
struct history {
    struct source sources[HISTORY_MAX];
    int32_t done, count; /* those before `done` are for undo, and the rest for redo */
};

/* Takes over the source, and forgets what could be redone. */
void history_add(struct history *history, const struct source *source);
void history_clear(struct history *history);

/* What an undo, at -1, or a redo, at 1, would play; or NULL. To take that way, put the source on
 * show in its place and add `way` to `done`. */
struct source *history_find(struct history *history, int32_t way);

#endif
