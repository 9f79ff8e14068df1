/* Hensel's letters, which name the arrangements of a cell's live neighbours up to symmetry. */
#ifndef FORMATS_HENSEL_H
#define FORMATS_HENSEL_H

#include <stdint.h>

enum { HENSEL_COUNTS = 9 };

/* For each count of neighbours, bit i stands for the i-th of its letters. Counts 0 and 8 have no
 * letters, and use bit 0. */
struct hensel_set {
    uint16_t letters[HENSEL_COUNTS];
};

/* In alphabetical order. */
const char *hensel_letters(int count);

/* The bits of every arrangement of so many neighbours. */
uint16_t hensel_all(int count);

/* Sets next[n | centre] for each neighbourhood n of the set, as rule.h numbers them. */
void hensel_mark(const struct hensel_set *set, unsigned centre, uint8_t *next);

#endif
