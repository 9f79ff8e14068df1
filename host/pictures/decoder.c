#include "decoder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char cut_short[] = "it is cut short";

bool decoder_fail(struct decoder *decoder, const char *reason) {
    if (decoder->failed) {
        return false;
    }
    decoder->failed = true;
    return decoder->format == NULL
               ? fail(decoder->failure, "cannot read %s: %s", decoder->name, reason)
               : fail(decoder->failure, "cannot read %s as %s picture: %s", decoder->name,
                      decoder->format->name, reason);
}

/* ---- Bytes ---- */

static size_t read_file(struct decoder *decoder, uint8_t *bytes, size_t size) {
    const size_t count = gzfread(bytes, 1, size, decoder->file);
    int status = Z_OK;
    (void)gzerror(decoder->file, &status);
    if (status == Z_ERRNO) {
        decoder_fail(decoder, strerror(errno));
    } else if (status != Z_OK) {
        decoder_fail(decoder, status == Z_BUF_ERROR ? cut_short : "its gzip data is damaged");
    }
    return count;
}

bool decoder_open(struct decoder *decoder, const char *path, struct failure *failure) {
    const bool piped = strcmp(path, "-") == 0;
    *decoder =
        (struct decoder){.name = piped ? "standard input" : path,
                         .file = piped ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path, "rb"),
                         .failure = failure};
    if (decoder->file == NULL) {
        return decoder_fail(decoder, strerror(errno));
    }
    decoder->head_size = read_file(decoder, decoder->head, sizeof decoder->head);
    return decoder->head_size == 0 ? decoder_fail(decoder, "it is empty") : !decoder->failed;
}

void decoder_close(struct decoder *decoder) {
    (void)gzclose(decoder->file);
}

static size_t bytes_max(const struct decoder *decoder) {
    return decoder->format->mib_max << 20;
}

static bool accept_bytes(struct decoder *decoder, size_t count) {
    if (count > bytes_max(decoder)) {
        decoder->failed = true;
        fail(decoder->failure, "%s is too large: the limit for %s file is %zu MiB", decoder->name,
             decoder->format->name, decoder->format->mib_max);
    }
    return !decoder->failed;
}

size_t decoder_read(struct decoder *decoder, uint8_t *bytes, size_t least, size_t most) {
    size_t count = 0;
    for (; count < most && decoder->taken + count < decoder->head_size; count++) {
        bytes[count] = decoder->head[decoder->taken + count];
    }
    count += read_file(decoder, bytes + count, most - count);
    decoder->taken += count;
    if (count < least) {
        decoder_fail(decoder, cut_short);
    }
    return accept_bytes(decoder, decoder->taken) ? count : 0;
}

uint8_t *decoder_read_all(struct decoder *decoder, size_t *size) {
    if (!accept_bytes(decoder, *size)) {
        return NULL;
    }
    const size_t room = *size != 0 ? *size : bytes_max(decoder) + 1;
    uint8_t *bytes = malloc(room); /* only the pages that the file fills become real */
    if (bytes == NULL) {
        decoder_fail(decoder, "out of memory");
        return NULL;
    }
    *size = decoder_read(decoder, bytes, *size, room);
    if (decoder->failed) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

/* ---- Pixels ---- */

bool decoder_accept_size(struct decoder *decoder, uint32_t width, uint32_t height) {
    if (width > DECODER_SIDE_MAX || height > DECODER_SIDE_MAX ||
        width * height > DECODER_PIXELS_MAX) {
        decoder->failed = true;
        return fail(decoder->failure,
                    "%s is too large at %ux%u: the limit is %d pixels a side and %d million in all",
                    decoder->name, width, height, DECODER_SIDE_MAX, DECODER_PIXELS_MAX / 1000000);
    }
    return !decoder->failed && !decoder->header_only;
}

bool decoder_make_pixels(struct decoder *decoder, uint32_t width, uint32_t height) {
    decoder->pixels = (struct pixels){(int32_t)width, (int32_t)height,
                                      calloc((size_t)width * height, sizeof(struct pixel))};
    return decoder->pixels.at != NULL || decoder_fail(decoder, "out of memory");
}
