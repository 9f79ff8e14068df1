/* An animated PNG. libpng makes a PNG of each box that changes, and its chunks are renamed here. */
#include <png.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

#include "writer.h"

enum { SIGNATURE_BYTES = 8, FIELD_BYTES = 4, CHUNK_OVERHEAD = 3 * FIELD_BYTES };

/* Of an fcTL chunk, after its number. Its last two bytes stay 0: the box replaces what was there.
 */
enum { AT_WIDTH = 0, AT_HEIGHT = 4, AT_X = 8, AT_Y = 12, AT_DELAY = 16, CONTROL_BYTES = 22 };

struct apng_writer {
    struct writer writer;
    struct writer_desc desc;
    uint32_t sequence; /* counts the chunks of the animation */
};

/* Packs the fcTL's fields, and then the PNG. */
static bool pack(struct writer *writer, const struct frame *frame) {
    const struct writer_desc *desc = &((struct apng_writer *)writer)->desc;
    const glow_rect box = writer_changes(desc, frame->pixels, frame->before);
    uint32_t seconds = 1000;
    uint32_t frames = desc->film.fps;
    for (; frames > UINT16_MAX || (frames % 10 == 0 && seconds > 1); seconds /= 10) {
        frames = (frames + 5) / 10;
    }
    uint8_t control[CONTROL_BYTES] = {0};
    png_save_int_32(control + AT_WIDTH, box.width);
    png_save_int_32(control + AT_HEIGHT, box.height);
    png_save_int_32(control + AT_X, box.x);
    png_save_int_32(control + AT_Y, box.y);
    png_save_uint_32(control + AT_DELAY, seconds << 16 | frames);
    (void)fwrite(control, sizeof control, 1, frame->packed);
    return png_writer_write(frame->packed, desc, frame->pixels, box);
}

/* Each of the animation's chunks starts with a number. */
static bool put_chunk(struct output *output, const char *name, uint32_t number, const uint8_t *data,
                      size_t size, struct failure *failure) {
    uint8_t head[3][FIELD_BYTES];
    uint8_t check[FIELD_BYTES];
    png_save_uint_32(head[0], (uint32_t)size + FIELD_BYTES);
    memcpy(head[1], name, FIELD_BYTES);
    png_save_uint_32(head[2], number);
    const uLong start = crc32(0, (uint8_t *)head + FIELD_BYTES, 2 * FIELD_BYTES);
    png_save_uint_32(check, (uint32_t)crc32(start, data, (uInt)size));
    return output_write(output, head, sizeof head, failure) &&
           output_write(output, data, size, failure) &&
           output_write(output, check, sizeof check, failure);
}

static const uint8_t *skip_chunk(const uint8_t *chunk) {
    return chunk + png_get_uint_32(chunk) + CHUNK_OVERHEAD;
}

static bool is_pixels(const uint8_t *chunk) {
    return memcmp(chunk + FIELD_BYTES, "IDAT", FIELD_BYTES) == 0;
}

static bool put(struct writer *writer, uint64_t number, const uint8_t *bytes, size_t size,
                struct failure *failure) {
    struct apng_writer *apng = (struct apng_writer *)writer;
    struct output *output = apng->desc.output;
    const uint8_t *png = bytes + CONTROL_BYTES;
    const uint8_t *chunk = png + SIGNATURE_BYTES;
    while (!is_pixels(chunk)) {
        chunk = skip_chunk(chunk);
    }
    const uint8_t plays[FIELD_BYTES] = {0, 0, 0, apng->desc.once};
    bool written = (number > 0 || (output_write(output, png, (size_t)(chunk - png), failure) &&
                                   put_chunk(output, "acTL", (uint32_t)apng->desc.film.frames,
                                             plays, sizeof plays, failure))) &&
                   put_chunk(output, "fcTL", apng->sequence++, bytes, CONTROL_BYTES, failure);
    for (; written && is_pixels(chunk); chunk = skip_chunk(chunk)) {
        written = number == 0
                      ? output_write(output, chunk, (size_t)(skip_chunk(chunk) - chunk), failure)
                      : put_chunk(output, "fdAT", apng->sequence++, chunk + (size_t)2 * FIELD_BYTES,
                                  png_get_uint_32(chunk), failure);
    }
    return written && (number + 1 < apng->desc.film.frames ||
                       output_write(output, chunk, (size_t)(bytes + size - chunk), failure));
}

struct writer *apng_writer_open(const struct writer_desc *desc) {
    struct apng_writer *apng = malloc(sizeof *apng);
    if (apng != NULL) {
        *apng = (struct apng_writer){{writer_frame_bytes(desc), 0, pack, put, NULL}, *desc, 0};
    }
    return (struct writer *)apng;
}
