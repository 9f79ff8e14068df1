#include "buffer.h"

#include <stdlib.h>

void *buffer_reserve(struct buffer *buffer, size_t size) {
    if (size >= buffer->size) {
        void *bytes = realloc(buffer->bytes, size + 1);
        if (bytes == NULL) {
            return NULL;
        }
        *buffer = (struct buffer){bytes, size + 1};
    }
    return buffer->bytes;
}

void buffer_swap(struct buffer *a, struct buffer *b) {
    const struct buffer kept = *a;
    *a = *b;
    *b = kept;
}
