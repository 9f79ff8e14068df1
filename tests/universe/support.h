#ifndef TESTS_UNIVERSE_SUPPORT_H
#define TESTS_UNIVERSE_SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "universe/universe.h" /* before cmocka, which makes fail() a macro */

#include <cmocka.h>

#define GLIDER "bo$2bo$3o!"
#define R_PENTOMINO "b2o$2o$bo!"
#define GUN                                                                                        \
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$"        \
    "11bo3bo$12b2o!"

/* RLE with no header, whose top left is at (0, 0) unless the rule has bounds. */
struct universe *universe_of(const char *rule, const char *rle);

/* The same numbers on every machine. */
uint32_t random_below(uint32_t *seed, uint32_t limit);

#endif
