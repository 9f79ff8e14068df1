/* Writes a film of a source. */
#ifndef EXPORT_EXPORT_H
#define EXPORT_EXPORT_H

#include "export_desc.h"

bool export_film(const struct export_desc *desc, const struct source *source,
                 struct failure *failure);

#endif
