#include "support.h"

#include <stdio.h>
#include <string.h>

struct universe *universe_of(const char *rule, const char *rle) {
    char text[1024];
    (void)snprintf(text, sizeof text, "x = 0, y = 0, rule = %s\n%s", rule, rle);
    struct pattern pattern;
    struct failure error;
    if (!pattern_read(&pattern, text, strlen(text), NULL, &error)) {
        fail_msg("%s: %s", text, error.text);
    }
    struct universe *universe = universe_from_pattern(&pattern);
    pattern_free(&pattern);
    assert_non_null(universe);
    return universe;
}

uint32_t random_below(uint32_t *seed, uint32_t limit) {
    *seed = *seed * 1664525U + 1013904223U;
    return (*seed >> 8) % limit;
}
