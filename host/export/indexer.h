/* Turns pixels into indices of the 256 colours that they are known to have. */
#ifndef EXPORT_INDEXER_H
#define EXPORT_INDEXER_H

#include <stddef.h>
#include <stdint.h>

#define INDEXER_BITS 12

struct indexer {
    uint32_t colors[1 << INDEXER_BITS]; /* open addressing; 0: none, as no colour is transparent */
    uint8_t indices[1 << INDEXER_BITS];
};

/* A colour that occurs twice gets the lower index, and one that does not occur gets 0. */
void indexer_init(struct indexer *indexer, const uint32_t colors[256]);
void indexer_run(const struct indexer *indexer, uint8_t *indices, const uint32_t *pixels,
                 size_t count);

#endif
