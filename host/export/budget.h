/* Fits a film to a limit on its size. */
#ifndef EXPORT_BUDGET_H
#define EXPORT_BUDGET_H

#include "export.h"

/* Writes it again and again until it fits, giving up first some colour, and then frames a second
 * and pixels, but never length. `desc` and the source are left as they were last written. */
bool budget_export(struct export_desc *desc, struct source *source, uint64_t bytes_max,
                   struct failure *failure);

#endif
