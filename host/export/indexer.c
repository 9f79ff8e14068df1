#include "indexer.h"

#include <string.h>

static inline uint32_t slot_for(const struct indexer *indexer, uint32_t color) {
    uint32_t slot = color * 0x9E3779B1U >> (32 - INDEXER_BITS);
    while (indexer->colors[slot] != color && indexer->colors[slot] != 0) {
        slot = (slot + 1) % (1 << INDEXER_BITS);
    }
    return slot;
}

void indexer_init(struct indexer *indexer, const uint32_t colors[256]) {
    memset(indexer, 0, sizeof *indexer);
    for (int index = UINT8_MAX; index >= 0; index--) {
        const uint32_t slot = slot_for(indexer, colors[index]);
        indexer->colors[slot] = colors[index];
        indexer->indices[slot] = (uint8_t)index;
    }
}

void indexer_run(const struct indexer *indexer, uint8_t *indices, const uint32_t *pixels,
                 size_t count) {
    for (size_t i = 0; i < count; i++) {
        indices[i] = indexer->indices[slot_for(indexer, pixels[i])];
    }
}
