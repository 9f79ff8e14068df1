/* One format's reader, named by FUZZ_FORMAT: under the file's rule, and then under a caller's. */
#include "formats/reading.h"
#include "promises.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const rules[] = {"B36/S23", "/2/3:T40,31", "LifeHistory:P9,900", "2/3/256",
                                        "Life:T0,12"};
    struct pattern pattern;
    struct failure error;
    struct pattern_options options = {.population_max = FUZZ_POPULATION_MAX};
    check_result(pattern_read_as(&pattern, FUZZ_FORMAT, data, size, &options, &error), &pattern,
                 &error);

    struct rule rule;
    require(rule_parse(&rule, rules[size % (sizeof rules / sizeof rules[0])], &error));
    options.rule = &rule;
    check_result(pattern_read_as(&pattern, FUZZ_FORMAT, data, size, &options, &error), &pattern,
                 &error);
    return 0;
}
