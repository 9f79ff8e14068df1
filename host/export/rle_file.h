/* Writes cells as a file of Golly's extended RLE. */
#ifndef EXPORT_RLE_FILE_H
#define EXPORT_RLE_FILE_H

#include "output.h"
#include "play/source.h"

/* Writes the source's start, with its place, rule, name and comments. A `view` with a width crops
 * it. */
bool rle_file_write(struct output *output, const struct source *source, struct region view,
                    struct failure *failure);

#endif
