#include "hensel.h"

#include <string.h>

enum { ALL_NEIGHBOURS = 0757, LETTERS_MAX = 13 };

/* One neighbourhood for each letter, with an octal digit for each row. Five to eight neighbours are
 * the complements of three to none. */
static const struct {
    const char *letters;
    uint16_t examples[LETTERS_MAX];
} arrangements[] = {
    {"", {0}},
    {"ce", {0400, 0200}},
    {"aceikn", {0600, 0500, 0240, 0202, 0410, 0401}},
    {"aceijknqry", {0640, 0504, 0250, 0700, 0340, 0241, 0540, 0304, 0450, 0414}},
    {"aceijknqrtwyz",
     {0740, 0505, 0252, 0550, 0254, 0614, 0704, 0314, 0650, 0454, 0344, 0514, 0154}},
};

static int row_of(int count) {
    return count <= 4 ? count : 8 - count;
}

const char *hensel_letters(int count) {
    return arrangements[row_of(count)].letters;
}

uint16_t hensel_all(int count) {
    const size_t letters = strlen(hensel_letters(count));
    return (uint16_t)(letters == 0 ? 1 : (1U << letters) - 1);
}

static unsigned flipped(unsigned cells) {
    return (cells & 0700) >> 6 | (cells & 0070) | (cells & 0007) << 6;
}

static unsigned transposed(unsigned cells) {
    return (cells & 0421) | (cells & 0210) >> 2 | (cells & 0042) << 2 | (cells & 0100) >> 4 |
           (cells & 0004) << 4;
}

void hensel_mark(const struct hensel_set *set, unsigned centre, uint8_t *next) {
    for (int count = 0; count < HENSEL_COUNTS; count++) {
        for (int letter = 0; letter < LETTERS_MAX; letter++) {
            if ((set->letters[count] >> letter & 1) == 0) {
                continue;
            }
            unsigned cells = arrangements[row_of(count)].examples[letter];
            cells ^= count > 4 ? ALL_NEIGHBOURS : 0;
            /* These two mirrors, in turn, pass through all eight symmetries of a square. */
            for (int i = 0; i < 8; i++) {
                next[cells | centre] = 1;
                cells = i % 2 == 0 ? flipped(cells) : transposed(cells);
            }
        }
    }
}
