#include "gzip.h"

#define ZLIB_CONST
#include <stdlib.h>
#include <zlib.h>

enum { GZIP_ONLY = 16 }; /* added to zlib's window bits */

static bool is_gzip(const uint8_t *bytes, size_t size) {
    return size >= 2 && bytes[0] == 0x1F && bytes[1] == 0x8B;
}

/* A file can be several gzip streams in a row, as `cat a.gz b.gz` makes. */
static bool inflate_all(z_stream *stream, struct failure *failure) {
    int status = inflate(stream, Z_FINISH);
    while (status == Z_STREAM_END && is_gzip(stream->next_in, stream->avail_in)) {
        (void)inflateReset(stream);
        status = inflate(stream, Z_FINISH);
    }
    if (stream->avail_out == 0) {
        return fail(failure, "too large when unpacked: the limit is %lld MiB",
                    (long long)PATTERN_MIB_MAX);
    }
    if (status == Z_BUF_ERROR) {
        return fail(failure, "truncated: the gzip data ends early");
    }
    return status == Z_STREAM_END || fail(failure, "damaged gzip data: %s",
                                          stream->msg != NULL ? stream->msg : zError(status));
}

bool pattern_unpack(struct pattern *pattern, const void *bytes, size_t size,
                    const struct pattern_options *options, struct failure *failure) {
    if (!is_gzip(bytes, size) || size > PATTERN_BYTES_MAX) {
        return pattern_read(pattern, bytes, size, options, failure);
    }
    *pattern = (struct pattern){0};
    /* Deflate packs at most this many bytes into one. */
    const size_t ratio_max = 1032;
    const size_t room =
        (size < PATTERN_BYTES_MAX / ratio_max ? size * ratio_max : PATTERN_BYTES_MAX) + 1;
    uint8_t *text = malloc(room);
    z_stream stream = {
        .next_in = bytes, .avail_in = (uInt)size, .next_out = text, .avail_out = (uInt)room};
    if (text == NULL || inflateInit2(&stream, MAX_WBITS + GZIP_ONLY) != Z_OK) {
        free(text);
        return fail(failure, "out of memory");
    }
    const bool read = inflate_all(&stream, failure) &&
                      pattern_read(pattern, text, room - stream.avail_out, options, failure);
    (void)inflateEnd(&stream);
    free(text);
    return read;
}
