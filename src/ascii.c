#include "glow_private/ascii.h"

int glow_scan_peek(const char **text) {
    while (is_blank(**text)) {
        ++*text;
    }
    return to_lower((unsigned char)**text);
}

bool glow_scan_word(const char **text, const char *word) {
    const char *at = *text;
    for (; *word != '\0'; word++, at++) {
        if (glow_scan_peek(&at) != *word) {
            return false;
        }
    }
    *text = at;
    return true;
}

int32_t glow_scan_number(const char **text) {
    if (!is_digit(glow_scan_peek(text))) {
        return -1;
    }
    uint32_t number = 0;
    for (; is_digit(**text); ++*text) {
        number = append_digit(number, **text);
    }
    return (int32_t)number;
}
