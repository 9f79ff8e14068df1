/* Compares the library's parser of rules with the host's, for a test and for a fuzzer. */
#ifndef TESTS_FORMATS_TWO_PARSERS_H
#define TESTS_FORMATS_TWO_PARSERS_H

#include <string.h>

#include "formats/rule.h"
#include "formats/rule_names.h"

/* Only the host knows Hensel's letters, which need both C and E to spell a whole count, and signs,
 * and blanks other than a space or a tab, and names other than a plain "Life". */
static inline bool is_for_the_host(const char *text) {
    const size_t length = strcspn(text, ":");
    const struct rule_name *named = rule_name_find((struct line){.at = text, .end = text + length});
    if (named != NULL && (named != rule_names || strspn(text, "LIFElife \t") != length)) {
        return true;
    }
    return (strpbrk(text, "cC") && strpbrk(text, "eE")) || strpbrk(text, "+-\f\x1A\xA0");
}

/* Whether the library reads this text just when the host finds in it a rule that the library can
 * run, and as the same rule. */
static inline bool parsers_agree(const char *text) {
    struct rule rule;
    struct failure error;
    glow_rule masks;
    glow_bounds bounds;
    const bool runs =
        rule_parse(&rule, text, &error) && rule.life_like && rule.states == 2 &&
        (!bounds_exist(&rule.bounds) ||
         (bounds_are_finite(&rule.bounds) &&
          (rule.bounds.surface == SURFACE_PLANE || bounds_are_plain_torus(&rule.bounds)))) &&
        rule.bounds.width <= GLOW_GRID_MAX && rule.bounds.height <= GLOW_GRID_MAX;
    if (glow_rule_parse(text, &masks, &bounds) != GLOW_OK) {
        return !runs || is_for_the_host(text);
    }
    if (!runs) {
        return strlen(text) >= RULE_TEXT_BYTES; /* too long for the host */
    }
    return masks.birth == rule.masks.birth && masks.survival == rule.masks.survival &&
           bounds.width == rule.bounds.width && bounds.height == rule.bounds.height &&
           bounds.torus == bounds_are_plain_torus(&rule.bounds);
}

#endif
