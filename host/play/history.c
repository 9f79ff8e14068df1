#include "history.h"

#include <string.h>

#include "universe/tiles.h"

static void forget_from(struct history *history, int32_t first) {
    while (history->count > first) {
        source_close(&history->sources[--history->count]);
    }
    history->done = first;
}

void history_clear(struct history *history) {
    forget_from(history, 0);
}

static size_t bytes_of(const struct source *source) {
    return universe_bytes(source->start) +
           (source->envelope != NULL ? universe_bytes(source->envelope) : 0);
}

void history_add(struct history *history, const struct source *source) {
    forget_from(history, history->done);
    size_t bytes = bytes_of(source);
    for (int32_t i = 0; i < history->count; i++) {
        bytes += bytes_of(&history->sources[i]);
    }
    while (history->count == HISTORY_MAX ||
           (history->count > 0 && bytes > (size_t)TILES_MIB_MAX << 20)) {
        bytes -= bytes_of(&history->sources[0]);
        source_close(&history->sources[0]);
        memmove(history->sources, history->sources + 1, (size_t)--history->count * sizeof *source);
    }
    history->sources[history->count++] = *source;
    history->done = history->count;
}

struct source *history_find(struct history *history, int32_t way) {
    const int32_t index = history->done - (way < 0);
    return index >= 0 && index < history->count ? &history->sources[index] : NULL;
}
