/* Carries frames to a writer on several threads. Each thread draws a frame in its turn, develops
 * and packs it while the others do theirs, and writes it in its turn. */
#ifndef EXPORT_CONVEYOR_H
#define EXPORT_CONVEYOR_H

#include <stdio.h>

#include "workers.h"

/* Points in a frame's packing that the frames pass in order. */
#define CONVEYOR_GATES 16

struct frame {
    uint64_t number;
    const uint8_t *pixels;
    const uint8_t *before; /* those of the frame before; NULL for the first */
    void *scratch;         /* the thread's own, and at first all zero */
    FILE *packed;
    struct conveyor *conveyor;
};

/* One kind of file. */
struct writer {
    size_t frame_bytes, scratch_bytes;
    /* Compresses a frame into `packed`. It runs on any thread. False is a lack of memory. */
    bool (*pack)(struct writer *writer, const struct frame *frame);
    /* Takes what was packed, in order. */
    bool (*put)(struct writer *writer, uint64_t number, const uint8_t *bytes, size_t size,
                struct failure *failure);
    /* Optional: comes last, even after a failure. Returns whether the file is `whole` still. */
    bool (*close)(struct writer *writer, bool whole, struct failure *failure);
};

struct conveyor_desc {
    uint64_t frames;
    struct workers *workers; /* optional. Their number changes no byte */
    void *user;
    /* Makes each frame in order, one at a time. False stops the work, and `failure` has the cause.
     */
    bool (*draw)(void *user, uint64_t number, uint8_t *drawn);
    /* Optional: turns so many bytes that were drawn, which it may spoil, into the writer's. */
    size_t drawn_bytes;
    void (*develop)(void *user, void *drawn, uint8_t *pixels);
    void (*written)(void *user, uint64_t frames); /* optional; in order */
};

/* It then closes the writer, and free()s it. One that is NULL is a lack of memory. */
bool conveyor_run(const struct conveyor_desc *desc, struct writer *writer, struct failure *failure);

/* The first waits until the frames before have left a gate. All frames must use the same gates. */
void frame_enter(const struct frame *frame, int32_t gate);
void frame_leave(const struct frame *frame, int32_t gate);

#endif
