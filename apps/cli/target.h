/* The file that -o names. */
#ifndef CLI_TARGET_H
#define CLI_TARGET_H

#include "export/format.h"
#include "export/output.h"
#include "options.h"

/* Its format, if the options suit that. NULL after wrong usage. */
const struct format *target_format(const struct options *options, struct failure *failure);

/* Opens it, or the first of a series. It fails if that is one of the inputs. */
bool target_open(struct output *output, const struct options *options, const struct format *format,
                 struct failure *failure);

/* Fails if any of a series of so many is. It warns of a later one that is there already. */
bool target_check_series(const struct options *options, uint64_t frames, struct failure *failure);

#endif
