/* Patterns that may be gzipped. */
#ifndef FORMATS_GZIP_H
#define FORMATS_GZIP_H

#include "pattern.h"

/* As pattern_read(), for bytes that may be gzipped. */
bool pattern_unpack(struct pattern *pattern, const void *bytes, size_t size,
                    const struct pattern_options *options, struct failure *failure);

#endif
