/* What the library needs of ctype.h, strcmp() and strtol(), which a freestanding build lacks. */
#ifndef GLOW_ASCII_H
#define GLOW_ASCII_H

#include "need.h"

static inline bool is_digit(int c) {
    return c >= '0' && c <= '9';
}

static inline bool is_blank(int c) {
    return c == ' ' || c == '\t';
}

static inline int to_lower(int c) {
    return c >= 'A' && c <= 'Z' ? c + ('a' - 'A') : c;
}

static inline bool is_letter(int c) {
    return to_lower(c) >= 'a' && to_lower(c) <= 'z';
}

static inline bool is_same_text(const char *text, const char *known) {
    for (; text && *text == *known; text++, known++) {
        if (*known == '\0') {
            return true;
        }
    }
    return false;
}

/* A number that has passed GLOW_RLE_MAX stays past it, and fits an int32_t. */
static inline uint32_t append_digit(uint32_t number, int digit) {
    return number > GLOW_RLE_MAX / 10 ? GLOW_RLE_MAX + 1U : number * 10 + (uint32_t)(digit - '0');
}

/* These three read from a text, and pass over any blanks before what they look for. */

/* The next character, in lower case. It is not taken. */
int glow_scan_peek(const char **text);

/* Takes the lower-case `word`, in any case, if all of it is there. */
bool glow_scan_word(const char **text, const char *word);

/* Takes a number; -1 if there is none. */
int32_t glow_scan_number(const char **text);

#endif
