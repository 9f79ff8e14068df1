/* The period of a small pattern, by plain stepping. It is for checking what a file claims. */
#ifndef FORMATS_PERIOD_H
#define FORMATS_PERIOD_H

#include "pattern.h"

/* Whether a two-state pattern, with no bounds, does not first come back to its shape after just
 * `period` generations. False also if that is too much work to find out. */
bool period_is_wrong(const struct pattern *pattern, int64_t period);

#endif
