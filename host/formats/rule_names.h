/* The well-known rules that have names. In a name, only letters and digits count, in any case. */
#ifndef FORMATS_RULE_NAMES_H
#define FORMATS_RULE_NAMES_H

#include "lines.h"

struct rule_name {
    const char *name;
    const char *rule; /* as Golly spells it. The names of one rule are side by side */
};

/* Life's names are first. A NULL name ends the list. */
extern const struct rule_name rule_names[];

/* The name that the rest of a line is; NULL if it is none. */
const struct rule_name *rule_name_find(struct line line);

/* The name that the fewest `edits` make of it: letters added, taken away or changed. */
const struct rule_name *rule_name_nearest(struct line line, size_t *edits);

/* Whether the next words of some prose seem to speak of a rule other than Life. */
bool rule_is_mentioned(struct line line);

#endif
