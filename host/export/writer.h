/* The writers of pictures and animations, for the conveyor to feed. */
#ifndef EXPORT_WRITER_H
#define EXPORT_WRITER_H

#include "conveyor.h"
#include "output.h"
#include "play/film.h"

struct writer_desc {
    struct output *output;
    struct film film;
    /* 256 colours of GLOW_RGBA, which must outlive the writer. Each pixel is an index of one; with
     * none it is such a colour itself. A GIF needs them, and a WebP takes none. */
    const uint32_t *palette;
    bool transparent; /* in a GIF, the first colour is, and the others are opaque */
    bool once;        /* it stops on its last frame */
    /* What may be lost for a smaller file. For a GIF, the levels by which a channel may be off; for
     * a WebP, how far its quality is below 100. 0 loses nothing. */
    int32_t loss;
};

/* NULL is a lack of memory. Numbered PNGs need an output whose name has a number: see output.h. */
struct writer *gif_writer_open(const struct writer_desc *desc);
struct writer *webp_writer_open(const struct writer_desc *desc);
struct writer *apng_writer_open(const struct writer_desc *desc);
struct writer *png_writer_open(const struct writer_desc *desc);

/* ---- For the writers ---- */

static inline size_t writer_pixel_bytes(const struct writer_desc *desc) {
    return desc->palette != NULL ? 1 : sizeof(uint32_t);
}

static inline size_t writer_frame_bytes(const struct writer_desc *desc) {
    return (size_t)desc->film.width * (size_t)desc->film.height * writer_pixel_bytes(desc);
}

static inline glow_rect writer_whole(const struct writer_desc *desc) {
    return (glow_rect){0, 0, desc->film.width, desc->film.height};
}

/* Whether a frame is to be taken away after its time. */
static inline bool writer_clears(const struct writer_desc *desc, uint64_t number) {
    return desc->transparent && !(desc->once && number + 1 == desc->film.frames);
}

/* The box of the pixels that differ: at least one, and all if there is no `before`. */
glow_rect writer_changes(const struct writer_desc *desc, const uint8_t *pixels,
                         const uint8_t *before);

/* How long a frame is shown, in ticks of so many microseconds. No error builds up. */
uint32_t writer_delay(const struct writer_desc *desc, uint64_t number, uint32_t tick_us);

/* Writes a box of a frame as a whole PNG file. */
bool png_writer_write(FILE *file, const struct writer_desc *desc, const uint8_t *pixels,
                      glow_rect box);

#endif
