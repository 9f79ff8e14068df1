/* All that a file goes through: gzip, the choice of a format, and its reader. */
#include "formats/load.h"
#include "promises.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct pattern pattern;
    struct failure error;
    const struct pattern_options options = {.population_max = FUZZ_POPULATION_MAX};
    check_result(pattern_unpack(&pattern, data, size, &options, &error), &pattern, &error);
    return 0;
}
