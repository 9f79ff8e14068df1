#ifndef UNIVERSE_RLE_WRITER_H
#define UNIVERSE_RLE_WRITER_H

#include "universe.h"

typedef void rle_sink(void *user, const char *bytes, size_t size);

/* It can write so many cells, and more if they are no giant. */
#define RLE_CELLS_MAX 16000000
bool rle_can_write(const struct universe *universe, enum moment moment);

/* Writes the cells in their box as one line of RLE, with no header and no line end. */
bool rle_write(const struct universe *universe, enum moment moment, rle_sink *put, void *user);

#endif
