#include "generation.h"

#include <string.h>

#include "formats/lines.h"
#include "universe/universe.h"

#define TOO_LARGE (UNIVERSE_GENERATION_MAX + 1) /* stands for any larger number too */

static const char digits[] = "0123456789";

static uint64_t times(uint64_t a, uint64_t b) {
    return b != 0 && a > TOO_LARGE / b ? TOO_LARGE : a * b;
}

/* Puts the digits that come next after those of `number`, and returns how many there were. */
static size_t take_digits(const char **text, uint64_t *number) {
    const size_t count = strspn(*text, digits);
    for (size_t i = 0; i < count; i++) {
        *number = times(*number, 10) + (uint64_t)(*(*text)++ - '0');
    }
    return count;
}

static bool take_one_of(const char **text, const char *marks) {
    const bool taken = is_one_of(**text, marks);
    *text += taken;
    return taken;
}

static uint64_t times_power(uint64_t number, uint64_t base, uint64_t exponent) {
    for (uint64_t i = 0; i < exponent && i < 64; i++) {
        number = times(number, base);
    }
    return number;
}

bool generation_parse(uint64_t *generation, const char *text, struct failure *failure) {
    const char *at = text + strspn(text, " ");
    uint64_t number = 0;
    uint64_t exponent = 0;
    bool valid = take_digits(&at, &number) > 0;
    while (*at != '\0' && strspn(at + 1, digits) == 3 && take_one_of(&at, ",_ '")) {
        (void)take_digits(&at, &number);
    }
    /* With no exponent, 1.000 may mean one or a thousand. */
    const size_t decimals = take_one_of(&at, ".") ? take_digits(&at, &number) : 0;
    if (take_one_of(&at, "eE")) {
        (void)take_one_of(&at, "+");
        valid = valid && take_digits(&at, &exponent) > 0 && exponent >= decimals;
        number = times_power(number, 10, exponent - decimals);
    } else if (decimals != 0) {
        valid = false;
    } else if (take_one_of(&at, "^")) {
        valid = valid && take_digits(&at, &exponent) > 0;
        number = times_power(1, number, exponent);
    }
    *generation = number;
    return (valid && at[strspn(at, " ")] == '\0' && number < TOO_LARGE) ||
           fail(failure, "a generation is " GENERATION_FORMS ", not '%s'", text);
}
