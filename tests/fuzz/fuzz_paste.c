/* Text with a line of prose above it, so that every input goes through the search for a pattern.
 * An error's place must be in that text. */
#include <stdlib.h>
#include <string.h>

#include "formats/lines.h"
#include "promises.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char prose[] = "Look:\n";
    const size_t length = sizeof prose - 1 + size;
    char *text = malloc(length);
    if (text == NULL) {
        abort();
    }
    memcpy(text, prose, sizeof prose - 1);
    memcpy(text + sizeof prose - 1, data, size);

    struct pattern pattern;
    struct failure error;
    const struct pattern_options options = {.population_max = FUZZ_POPULATION_MAX};
    const bool read = pattern_read(&pattern, text, length, &options, &error);
    struct line line = lines_of(text, length);
    while (line_next(&line)) {
    }
    require(read || error.line <= line.number);
    check_result(read, &pattern, &error);
    free(text);
    return 0;
}
