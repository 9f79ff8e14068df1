/* What every result must satisfy, whatever the input. A broken promise aborts. */
#ifndef FUZZ_PROMISES_H
#define FUZZ_PROMISES_H

#include "formats/pattern.h"

/* Keeps each input quick: a few bytes can ask for millions of cells. */
#define FUZZ_POPULATION_MAX 20000

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

void require(bool promise);
void check_error(const struct failure *error);

/* Checks the pattern if it was read, and frees it; or else checks the error. */
void check_result(bool read, struct pattern *pattern, const struct failure *error);

#endif
