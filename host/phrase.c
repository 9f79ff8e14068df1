#include "phrase.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

struct phrase phrase_in(char *buffer, size_t capacity) {
    return (struct phrase){buffer, strlen(buffer), capacity};
}

static bool append(struct phrase *phrase, const char *bytes, size_t size) {
    if (size >= phrase->capacity - phrase->length) {
        return false;
    }
    memcpy(phrase->text + phrase->length, bytes, size);
    phrase->length += size;
    phrase->text[phrase->length] = '\0';
    return true;
}

/* Returns the length of the character at `bytes`, or 0 if they are not UTF-8. */
static size_t decode(const uint8_t *bytes, size_t size, uint32_t *code) {
    static const uint32_t least_code[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t length = 0;
    while ((bytes[0] & (0x80U >> length)) != 0) {
        length++;
    }
    *code = bytes[0] & (0x7FU >> length);
    if (length == 0) {
        return 1;
    }
    if (length == 1 || length > 4 || length > size) {
        return 0;
    }
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        *code = *code << 6 | (bytes[i] & 0x3FU);
    }
    const bool surrogate = *code >= 0xD800 && *code <= 0xDFFF;
    return *code < least_code[length] || *code > 0x10FFFF || surrogate ? 0 : length;
}

static bool is_harmless(uint32_t code) {
    const bool control = code < ' ' || (code >= 0x7F && code <= 0x9F);
    const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return !control && !reorders;
}

void phrase_add_bytes(struct phrase *phrase, const char *bytes, size_t size) {
    for (bool fits = true; fits && size > 0;) {
        uint32_t code = 0;
        size_t length = decode((const uint8_t *)bytes, size, &code);
        if (length != 0 && is_harmless(code)) {
            fits = append(phrase, bytes, length);
        } else {
            fits = append(phrase, *bytes == '\t' ? " " : "?", 1);
        }
        length = length == 0 ? 1 : length;
        bytes += length;
        size -= length;
    }
}

void phrase_add(struct phrase *phrase, const char *text) {
    phrase_add_bytes(phrase, text, strlen(text));
}

void phrase_add_char(struct phrase *phrase, char c) {
    (void)append(phrase, &c, 1);
}
