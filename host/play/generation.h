/* A generation's number, as people type it. */
#ifndef PLAY_GENERATION_H
#define PLAY_GENERATION_H

#include "failure.h"

#define GENERATION_FORMS "a whole number from 0 to 2^62, such as 1000, 1e9 or 2^40"

/* Takes those forms, 2.5e6, and digits in groups of three, as in 1,000,000. */
bool generation_parse(uint64_t *generation, const char *text, struct failure *failure);

#endif
