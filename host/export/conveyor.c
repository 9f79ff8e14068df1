#include "conveyor.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>

enum { GATE_DRAW = CONVEYOR_GATES, GATE_DEVELOPED, GATE_WRITE, GATES };

#define MEMORY_MAX ((size_t)1 << 30) /* past this, huge frames get fewer threads */

/* What one thread works with. */
struct lane {
    uint8_t *drawn;
    void *scratch;
    FILE *packed;
    char *bytes;
    size_t size;
};

struct conveyor {
    const struct conveyor_desc *desc;
    struct writer *writer;
    size_t lane_count;
    struct lane lanes[WORKERS_MAX];
    /* Frames take places here in turn. They end in order, so with one more than there are lanes,
     * each outlasts the frame that is compared with it. */
    uint8_t *pixels;

    pthread_mutex_t lock;
    pthread_cond_t opened;
    uint64_t passed[GATES];
    _Atomic uint64_t next;
    atomic_bool undrawn, unwritten;
    struct failure failure; /* of writing */
};

void frame_enter(const struct frame *frame, int32_t gate) {
    struct conveyor *conveyor = frame->conveyor;
    pthread_mutex_lock(&conveyor->lock);
    while (conveyor->passed[gate] != frame->number) {
        pthread_cond_wait(&conveyor->opened, &conveyor->lock);
    }
    pthread_mutex_unlock(&conveyor->lock);
}

void frame_leave(const struct frame *frame, int32_t gate) {
    struct conveyor *conveyor = frame->conveyor;
    pthread_mutex_lock(&conveyor->lock);
    conveyor->passed[gate]++;
    pthread_mutex_unlock(&conveyor->lock);
    pthread_cond_broadcast(&conveyor->opened);
}

static uint8_t *pixels_of(const struct conveyor *conveyor, uint64_t number) {
    return conveyor->pixels + number % (conveyor->lane_count + 1) * conveyor->writer->frame_bytes;
}

/* Once a frame is not drawn no later one is, so none waits for it at a further gate. */
static bool draw(struct conveyor *conveyor, const struct frame *frame, struct lane *lane) {
    const struct conveyor_desc *desc = conveyor->desc;
    uint8_t *pixels = pixels_of(conveyor, frame->number);
    frame_enter(frame, GATE_DRAW);
    const bool drawn =
        !conveyor->undrawn && !conveyor->unwritten &&
        desc->draw(desc->user, frame->number, desc->develop != NULL ? lane->drawn : pixels);
    conveyor->undrawn = !drawn;
    frame_leave(frame, GATE_DRAW);
    if (drawn) {
        if (desc->develop != NULL) {
            desc->develop(desc->user, lane->drawn, pixels);
        }
        frame_enter(frame, GATE_DEVELOPED);
        frame_leave(frame, GATE_DEVELOPED);
    }
    return drawn;
}

static void deliver(struct conveyor *conveyor, const struct frame *frame, struct lane *lane) {
    struct writer *writer = conveyor->writer;
    rewind(lane->packed);
    const bool packed =
        writer->pack(writer, frame) && fflush(lane->packed) == 0 && !ferror(lane->packed);
    frame_enter(frame, GATE_WRITE);
    conveyor->unwritten =
        conveyor->unwritten || !(packed ? writer->put(writer, frame->number, (uint8_t *)lane->bytes,
                                                      lane->size, &conveyor->failure)
                                        : fail(&conveyor->failure, "out of memory"));
    if (!conveyor->unwritten && conveyor->desc->written != NULL) {
        conveyor->desc->written(conveyor->desc->user, frame->number + 1);
    }
    frame_leave(frame, GATE_WRITE);
}

static void carry(void *subject, int32_t worker) {
    struct conveyor *conveyor = subject;
    struct lane *lane = &conveyor->lanes[worker];
    for (uint64_t number = 0; (size_t)worker < conveyor->lane_count &&
                              (number = conveyor->next++) < conveyor->desc->frames;) {
        const struct frame frame = {number,
                                    pixels_of(conveyor, number),
                                    number > 0 ? pixels_of(conveyor, number - 1) : NULL,
                                    lane->scratch,
                                    lane->packed,
                                    conveyor};
        if (!draw(conveyor, &frame, lane)) {
            return;
        }
        deliver(conveyor, &frame, lane);
    }
}

/* A size of 0 is no failure. */
static bool open_lane(struct lane *lane, size_t drawn_bytes, size_t scratch_bytes) {
    lane->drawn = malloc(drawn_bytes + 1);
    lane->scratch = calloc(scratch_bytes + 1, 1);
    lane->packed = open_memstream(&lane->bytes, &lane->size);
    return lane->drawn != NULL && lane->scratch != NULL && lane->packed != NULL;
}

static bool open_lanes(struct conveyor *conveyor) {
    const struct conveyor_desc *desc = conveyor->desc;
    const struct writer *writer = conveyor->writer;
    const size_t most =
        MEMORY_MAX / (2 * writer->frame_bytes + writer->scratch_bytes + desc->drawn_bytes) + 1;
    const size_t threads = desc->workers != NULL ? (size_t)desc->workers->count : 1;
    size_t count = threads < most ? threads : most;
    count = count < desc->frames ? count : (size_t)desc->frames;
    conveyor->lane_count = count;
    conveyor->pixels = calloc(count + 1, writer->frame_bytes);
    bool opened = conveyor->pixels != NULL;
    for (struct lane *lane = conveyor->lanes; opened && lane != conveyor->lanes + count; lane++) {
        opened = open_lane(lane, desc->drawn_bytes, writer->scratch_bytes);
    }
    return opened;
}

static void close_lanes(struct conveyor *conveyor) {
    free(conveyor->pixels);
    for (size_t i = 0; i < conveyor->lane_count; i++) {
        struct lane *lane = &conveyor->lanes[i];
        if (lane->packed != NULL) {
            (void)fclose(lane->packed);
        }
        free(lane->bytes);
        free(lane->scratch);
        free(lane->drawn);
    }
}

bool conveyor_run(const struct conveyor_desc *desc, struct writer *writer,
                  struct failure *failure) {
    if (writer == NULL) {
        return fail(failure, "out of memory");
    }
    struct conveyor conveyor = {desc, writer, .lock = PTHREAD_MUTEX_INITIALIZER,
                                .opened = PTHREAD_COND_INITIALIZER};
    if (!open_lanes(&conveyor)) {
        conveyor.unwritten = !fail(&conveyor.failure, "out of memory");
    } else if (conveyor.lane_count > 1) {
        desc->workers->run(desc->workers, carry, &conveyor);
    } else {
        carry(&conveyor, 0);
    }
    close_lanes(&conveyor);
    if (conveyor.unwritten) {
        *failure = conveyor.failure;
    }
    bool whole = !conveyor.undrawn && !conveyor.unwritten;
    whole = writer->close != NULL ? writer->close(writer, whole, failure) : whole;
    free(writer);
    return whole;
}
