/* The GIF's LZW coding, of 8-bit symbols. A coder makes whole codes, and lzw_write() packs them.
 *
 * The dictionary is a hash table that is never searched: a new string takes its slot from any other
 * that has it. That costs a hundredth in size, and leaves a step with no branch to guess. */
#ifndef EXPORT_LZW_H
#define EXPORT_LZW_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

enum { LZW_CODE_BITS = 12, LZW_CODES = 1 << LZW_CODE_BITS, LZW_HASH_BITS = 14 };

/* The most that a coder makes of so many symbols. */
#define LZW_CODES_MAX(symbols) ((symbols) + (symbols) / 1024 + 4)

struct lzw_dictionary {
    uint32_t life;
    uint32_t places[256]; /* of a symbol, to be mixed with the code of the string that it ends */
    uint32_t slots[(1 << LZW_HASH_BITS) + 2 * LZW_CODES]; /* that symbol plus 1, above a code */
};

struct lzw {
    struct lzw_dictionary *dictionary;
    uint16_t *end;   /* of the codes so far */
    uint32_t string; /* the code of the one in hand */
    uint32_t next;   /* the code that the next new one gets, if there is room */
};

/* Strings that end in 0 or in `common` never lose their slots, so runs of those grow long. A
 * dictionary is kept for a `life` of so many codes: LZW_CODES, or more to go on with a full one. */
struct lzw lzw_begin(struct lzw_dictionary *dictionary, uint16_t *codes, uint8_t common,
                     uint32_t life);

/* For lzw_add(): starts a new dictionary. */
struct lzw lzw_forget(struct lzw lzw);

static inline uint32_t *lzw_slot(const struct lzw *lzw, uint32_t symbol) {
    return &lzw->dictionary->slots[lzw->string ^ lzw->dictionary->places[symbol]];
}

/* Whether a symbol would make the string in hand longer, and so cost nothing. */
static inline bool lzw_knows(const struct lzw *lzw, uint32_t symbol) {
    return *lzw_slot(lzw, symbol) >> LZW_CODE_BITS == symbol + 1;
}

static inline void lzw_add(struct lzw *lzw, uint32_t symbol) {
    uint32_t *slot = lzw_slot(lzw, symbol);
    const uint32_t tag = (symbol + 1) << LZW_CODE_BITS;
    const uint32_t entry = *slot;
    const uint32_t code = entry ^ tag;
    const uint32_t is_new = code >= LZW_CODES;
    *lzw->end = (uint16_t)lzw->string;
    *slot = entry ^ ((entry ^ (tag | lzw->next)) & -(is_new & (lzw->next < LZW_CODES)));
    lzw->string = code ^ ((code ^ symbol) & -is_new);
    lzw->end += is_new;
    lzw->next += is_new;
    if (lzw->next == lzw->dictionary->life) {
        *lzw = lzw_forget(*lzw);
    }
}

/* Returns the end of the codes, of at least one symbol. Another coder's can follow them. */
uint16_t *lzw_end(struct lzw *lzw);

/* Writes codes as the data of an image, and spoils them. There must be room for one more. */
void lzw_write(FILE *file, uint16_t *codes, uint16_t *end);

#endif
