/* Patterns from files and from gzip: what a web page leaves out. */
#ifndef FORMATS_LOAD_H
#define FORMATS_LOAD_H

#include "gzip.h"

/* As pattern_unpack(), for a file, "-" for standard input or, if no file has that name, an
 * apgcode or a Catagolue address. After an error, errno is ENOENT if there is no such file, and
 * otherwise is not. */
bool pattern_load(struct pattern *pattern, const char *argument,
                  const struct pattern_options *options, struct failure *failure);

#endif
