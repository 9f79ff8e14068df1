#include <stdlib.h>
#include <string.h>
#include <webp/decode.h>
#include <webp/demux.h>

#include "formats.h"

static const char damaged[] = "it is damaged";

static bool recognises(const uint8_t head[DECODER_HEAD_SIZE]) {
    return memcmp(head, "RIFF", 4) == 0 && memcmp(head + 8, "WEBP", 4) == 0;
}

/* A still picture is a frame too. One of an animation may cover only a part of the canvas, and
 * libwebp has checked that it lies within. */
static bool draw_first_frame(const WebPDemuxer *parts, const struct pixels *canvas) {
    WebPIterator frame;
    if (!WebPDemuxGetFrame(parts, 1, &frame)) {
        return false;
    }
    const int32_t start = frame.y_offset * canvas->width + frame.x_offset;
    const size_t room = (size_t)(canvas->width * canvas->height - start) * sizeof *canvas->at;
    const bool drawn =
        WebPDecodeRGBAInto(frame.fragment.bytes, frame.fragment.size, (uint8_t *)&canvas->at[start],
                           room, canvas->width * (int)sizeof *canvas->at) != NULL;
    WebPDemuxReleaseIterator(&frame);
    return drawn;
}

static void read_parts(struct decoder *decoder, WebPData file) {
    WebPDemuxer *parts = WebPDemux(&file);
    WebPChunkIterator exif;
    if (parts == NULL || !draw_first_frame(parts, &decoder->pixels)) {
        decoder_fail(decoder, damaged);
    } else if (WebPDemuxGetChunk(parts, "EXIF", 1, &exif)) {
        orientation_read(&decoder->orientation, exif.chunk.bytes, exif.chunk.size);
        WebPDemuxReleaseChunkIterator(&exif);
    }
    WebPDemuxDelete(parts);
}

/* RIFF counts the bytes after its first eight. */
static size_t stated_size(const uint8_t *head) {
    return 8 + (head[4] | (size_t)head[5] << 8 | (size_t)head[6] << 16 | (size_t)head[7] << 24);
}

static void decode(struct decoder *decoder) {
    int width = 0;
    int height = 0;
    if (!WebPGetInfo(decoder->head, sizeof decoder->head, &width, &height)) {
        decoder_fail(decoder, damaged);
    }
    if (decoder_accept_size(decoder, (uint32_t)width, (uint32_t)height) &&
        decoder_make_pixels(decoder, (uint32_t)width, (uint32_t)height)) {
        size_t size = stated_size(decoder->head);
        uint8_t *bytes = decoder_read_all(decoder, &size);
        if (bytes != NULL) {
            read_parts(decoder, (WebPData){bytes, size});
        }
        free(bytes);
    }
}

const struct picture_format format_webp = {"a WebP", DECODER_RASTER_MIB_MAX, recognises, decode};
