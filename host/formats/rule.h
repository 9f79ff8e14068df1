/* The rules that a pattern can run under: Life-like, isotropic, Generations and LifeHistory. */
#ifndef FORMATS_RULE_H
#define FORMATS_RULE_H

#include "bounds.h"
#include "glowlife.h"

/* A neighbourhood is nine bits, one for each cell in state 1:
 *
 *     256 128  64
 *      32  16   8
 *       4   2   1
 */
#define RULE_NEIGHBOURHOODS 512
#define RULE_CENTRE 16

#define RULE_STATES_MAX 256
#define RULE_TEXT_BYTES 160

struct rule {
    /* 1 if a dead centre is born, or a live one survives. It is the same under every rotation and
     * reflection. next[0] is 0, as rules with B0 are refused. */
    uint8_t next[RULE_NEIGHBOURHOODS];
    bool life_like;  /* only the count of live neighbours matters; true for most Generations too */
    glow_rule masks; /* if life_like; never all zero (see GLOW_RULE_EMPTY) */
    /* More than 2 for Generations: a live cell that does not survive goes to state 2, and on by one
     * each generation until it reaches `states`, which is dead. Nothing is born on a dying cell. */
    int32_t states;
    bool history; /* LifeHistory. It runs as Life: its cells are read as dead or alive */
    struct bounds bounds;
    char text[RULE_TEXT_BYTES]; /* as Golly spells it: B2n3/S23-q, 345/2/4, B3/S23:T30,20 */
};

/* Reads any spelling or name of a rule, with or without bounds. "" is Life. An error has no place.
 */
bool rule_parse(struct rule *rule, const char *text, struct failure *failure);

/* Replaces the bounds, in the text too. */
void rule_set_bounds(struct rule *rule, struct bounds bounds);

#endif
