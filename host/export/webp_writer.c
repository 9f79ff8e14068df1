/* An animated WebP. Its header gives its size, so the frames wait in memory until the last. Some
 * readers blend every frame into the one before, so a transparent one is whole, and is cleared. */
#include <stdlib.h>
#include <string.h>
#include <webp/encode.h>
#include <webp/mux.h>

#include "writer.h"

enum { US_PER_MS = 1000, QUALITY_MAX = 100 };

#define FILE_BYTES_MAX 4000000000U /* its sizes have 32 bits */

struct webp_writer {
    struct writer writer;
    struct writer_desc desc;
    WebPMux *mux;
    uint64_t size;
};

static int take_bytes(const uint8_t *bytes, size_t size, const WebPPicture *picture) {
    return fwrite(bytes, 1, size, picture->custom_ptr) == size;
}

/* Packs the box that changed, which must start at even pixels, and then a WebP file of that. */
static bool pack(struct writer *writer, const struct frame *frame) {
    const struct writer_desc *desc = &((struct webp_writer *)writer)->desc;
    glow_rect box = writer_changes(desc, frame->pixels, desc->transparent ? NULL : frame->before);
    box = glow_rect_join(box, (glow_rect){box.x & ~1, box.y & ~1, 1, 1});
    (void)fwrite(&box, sizeof box, 1, frame->packed);
    WebPConfig config;
    WebPPicture picture;
    if (!WebPConfigInit(&config) || !WebPPictureInit(&picture)) {
        return false;
    }
    config.lossless = picture.use_argb = desc->loss == 0;
    /* Without loss, the quality is an effort. More of either gains little, and is far slower. */
    config.quality = (float)(config.lossless ? 0 : QUALITY_MAX - desc->loss);
    config.method = config.lossless ? !desc->transparent : 2;
    picture.width = box.width;
    picture.height = box.height;
    picture.writer = take_bytes;
    picture.custom_ptr = frame->packed;
    const int32_t stride = desc->film.width * (int32_t)sizeof(uint32_t);
    const uint8_t *corner =
        frame->pixels + (size_t)box.y * (size_t)stride + (size_t)box.x * sizeof(uint32_t);
    const bool packed =
        WebPPictureImportRGBA(&picture, corner, stride) && WebPEncode(&config, &picture);
    WebPPictureFree(&picture);
    return packed;
}

static bool put(struct writer *writer, uint64_t number, const uint8_t *bytes, size_t size,
                struct failure *failure) {
    struct webp_writer *webp = (struct webp_writer *)writer;
    glow_rect box;
    memcpy(&box, bytes, sizeof box);
    const WebPMuxFrameInfo info = {{bytes + sizeof box, size - sizeof box},
                                   box.x,
                                   box.y,
                                   (int)writer_delay(&webp->desc, number, US_PER_MS),
                                   WEBP_CHUNK_ANMF,
                                   writer_clears(&webp->desc, number) ? WEBP_MUX_DISPOSE_BACKGROUND
                                                                      : WEBP_MUX_DISPOSE_NONE,
                                   .blend_method = WEBP_MUX_NO_BLEND};
    webp->size += size;
    if (webp->size > FILE_BYTES_MAX) {
        return fail(failure, "a WebP holds at most 4 GB: make it shorter, or write a video");
    }
    return WebPMuxPushFrame(webp->mux, &info, true) == WEBP_MUX_OK ||
           fail(failure, "out of memory");
}

static bool finish(struct writer *writer, bool whole, struct failure *failure) {
    struct webp_writer *webp = (struct webp_writer *)writer;
    const WebPMuxAnimParams playing = {.loop_count = webp->desc.once};
    WebPData file = {0};
    whole = whole && ((WebPMuxSetAnimationParams(webp->mux, &playing) == WEBP_MUX_OK &&
                       WebPMuxAssemble(webp->mux, &file) == WEBP_MUX_OK) ||
                      fail(failure, "out of memory"));
    whole = whole && output_write(webp->desc.output, file.bytes, file.size, failure);
    WebPDataClear(&file);
    WebPMuxDelete(webp->mux);
    return whole;
}

struct writer *webp_writer_open(const struct writer_desc *desc) {
    struct webp_writer *webp = malloc(sizeof *webp);
    WebPMux *mux = webp != NULL ? WebPMuxNew() : NULL;
    if (mux == NULL) {
        free(webp);
        return NULL;
    }
    *webp = (struct webp_writer){{writer_frame_bytes(desc), 0, pack, put, finish}, *desc, mux, 0};
    return &webp->writer;
}
