#include "lzw.h"

#include <string.h>

enum { SYMBOL_BITS = 8, CLEAR = 1 << SYMBOL_BITS, END, FIRST, BLOCK_BYTES = 255 };

/* Its first step finds nothing, and so makes the clear code that the data starts with. */
struct lzw lzw_begin(struct lzw_dictionary *dictionary, uint16_t *codes, uint8_t common,
                     uint32_t life) {
    dictionary->life = life;
    for (uint32_t symbol = 1; symbol < CLEAR; symbol++) {
        dictionary->places[symbol] = symbol * 0x9E3779B1U >> (32 - LZW_HASH_BITS);
    }
    dictionary->places[0] = 1 << LZW_HASH_BITS;
    dictionary->places[common] = (1 << LZW_HASH_BITS) + LZW_CODES;
    memset(dictionary->slots, 0, sizeof dictionary->slots);
    return (struct lzw){dictionary, codes, CLEAR, FIRST - 1};
}

struct lzw lzw_forget(struct lzw lzw) {
    memset(lzw.dictionary->slots, 0, sizeof lzw.dictionary->slots);
    *lzw.end++ = CLEAR;
    lzw.next = FIRST;
    return lzw;
}

uint16_t *lzw_end(struct lzw *lzw) {
    *lzw->end = (uint16_t)lzw->string;
    return lzw->end + 1;
}

/* Packs the codes over themselves, and returns how many bytes they take. */
static size_t pack(uint16_t *codes, const uint16_t *end) {
    uint8_t *bytes = (uint8_t *)codes;
    uint8_t *at = bytes;
    uint64_t bits = 0;
    uint32_t count = 0; /* of those */
    uint32_t width = SYMBOL_BITS + 1;
    uint32_t known = FIRST - 1; /* a reader adds a string for each code but the first */
    for (; codes != end; codes++) {
        const uint16_t code = *codes;
        bits |= (uint64_t)code << count;
        count += width;
        if (count >= 32) {
            for (size_t i = 0; i < 4; i++, bits >>= 8, count -= 8) {
                *at++ = (uint8_t)bits;
            }
        }
        if (code == CLEAR) {
            width = SYMBOL_BITS + 1;
            known = FIRST - 1;
        } else if (++known == 1U << width && width < LZW_CODE_BITS) {
            width++;
        }
    }
    for (uint32_t done = 0; done < count; done += 8) {
        *at++ = (uint8_t)(bits >> done);
    }
    return (size_t)(at - bytes);
}

void lzw_write(FILE *file, uint16_t *codes, uint16_t *end) {
    *end++ = END;
    const size_t size = pack(codes, end);
    (void)fputc(SYMBOL_BITS, file);
    for (size_t at = 0; at < size; at += BLOCK_BYTES) {
        const size_t length = size - at < BLOCK_BYTES ? size - at : BLOCK_BYTES;
        (void)fputc((int)length, file);
        (void)fwrite((uint8_t *)codes + at, 1, length, file);
    }
    (void)fputc(0, file);
}
