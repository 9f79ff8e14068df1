/* What the readers of all formats share: the file's bytes, the limits, and the wording of faults.
 */
#ifndef PICTURES_DECODER_H
#define PICTURES_DECODER_H

#include <zlib.h>

#include "failure.h"
#include "orientation.h"
#include "pixels.h"

#define DECODER_SIDE_MAX 16384
#define DECODER_PIXELS_MAX 50000000
#define DECODER_RASTER_MIB_MAX 512 /* holds that many pixels of 16-bit noise */
#define DECODER_HEAD_SIZE 64

struct decoder;

struct picture_format {
    const char *name; /* with its article */
    size_t mib_max;   /* of a file, once it is unpacked */
    bool (*recognises)(const uint8_t head[DECODER_HEAD_SIZE]);
    /* Gives the decoder its pixels and their orientation, or else a failure. */
    void (*decode)(struct decoder *decoder);
};

struct decoder {
    const char *name; /* of the file, for messages */
    gzFile file;
    uint8_t head[DECODER_HEAD_SIZE]; /* its first bytes, and zeros if it has too few */
    size_t head_size;
    size_t taken; /* bytes that the reader has had, which begin with the head */

    const struct picture_format *format; /* NULL until it is known */
    bool header_only;                    /* no pixels are wanted */
    struct pixels pixels;                /* the caller's to free */
    struct orientation orientation;

    struct failure *failure;
    bool failed;
};

/* Opens the file, which may be gzipped, and reads its head. "-" is standard input. Close it even
 * after a failure. */
bool decoder_open(struct decoder *decoder, const char *path, struct failure *failure);
void decoder_close(struct decoder *decoder);

/* Reads from `least` to `most` bytes, and returns how many: none after a failure. */
size_t decoder_read(struct decoder *decoder, uint8_t *bytes, size_t least, size_t most);

/* Reads the `size` bytes that a header states or, if that is 0, all there are, and sets it. The
 * caller frees them. NULL after a failure. */
uint8_t *decoder_read_all(struct decoder *decoder, size_t *size);

/* Checks the size that a header states, and returns whether the reader should go on. Too large a
 * size replaces any other failure. */
bool decoder_accept_size(struct decoder *decoder, uint32_t width, uint32_t height);

/* Makes clear pixels, no more of them than were accepted. */
bool decoder_make_pixels(struct decoder *decoder, uint32_t width, uint32_t height);

/* Only the first reason is kept, since it causes the others. Returns false. */
bool decoder_fail(struct decoder *decoder, const char *reason);

#endif
