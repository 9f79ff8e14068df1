#include "count.h"

const char *count_spell(struct count count, char text[COUNT_TEXT_BYTES]) {
    char *digit = text + COUNT_TEXT_BYTES - 1;
    *digit = '\0';
    do { /* long division, by halves of the low word */
        const uint64_t upper = count.high % 10 << 32 | count.low >> 32;
        const uint64_t lower = upper % 10 << 32 | (uint32_t)count.low;
        count = (struct count){upper / 10 << 32 | lower / 10, count.high / 10};
        *--digit = (char)('0' + lower % 10);
    } while ((count.low | count.high) != 0);
    return digit;
}
