/* Memory that is used again from frame to frame, and only grows. */
#ifndef PLAY_BUFFER_H
#define PLAY_BUFFER_H

#include <stddef.h>
#include <stdint.h>

/* All zero is empty. free() its bytes. */
struct buffer {
    void *bytes;
    size_t size;
};

/* Keeps the bytes that it has. NULL is a lack of memory, and leaves it as it was. */
void *buffer_reserve(struct buffer *buffer, size_t size);

void buffer_swap(struct buffer *a, struct buffer *b);

#endif
