/* A rule that is read must read back from its own spelling as the same rule, and the library
 * must read what the host does. */
#include <stdlib.h>
#include <string.h>

#include "../formats/two_parsers.h"
#include "promises.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = calloc(size + 1, 1);
    if (text == NULL) {
        abort();
    }
    memcpy(text, data, size);
    struct rule rule;
    struct rule again = {0};
    struct failure error;
    if (rule_parse(&rule, text, &error)) {
        require(rule.next[0] == 0 && rule_parse(&again, rule.text, &error));
        require(strcmp(rule.text, again.text) == 0);
        require(memcmp(rule.next, again.next, sizeof rule.next) == 0);
        require(rule.states == again.states && rule.history == again.history);
        require(rule.bounds.width == again.bounds.width &&
                rule.bounds.height == again.bounds.height &&
                rule.bounds.surface == again.bounds.surface);
    } else {
        check_error(&error);
    }
    require(parsers_agree(text));
    free(text);
    return 0;
}
