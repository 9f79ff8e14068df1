/* Stands in for the parts of the exporter that an opaque GIF with no caption does not use. */
#include "export/alpha.h"
#include "export/caption.h"
#include "export/video_writer.h"
#include "export/writer.h"

#pragma GCC diagnostic ignored "-Wunused-parameter"
/* NOLINTBEGIN(misc-unused-parameters, readability-non-const-parameter) */

bool caption_update(struct caption *caption, const struct player *player) {
    return true;
}

void caption_draw(const struct caption *caption, const struct canvas *canvas, uint8_t *pixels,
                  int32_t top, int32_t rows) {}

void caption_close(struct caption *caption) {}

void alpha_init(struct alpha *alpha, uint32_t ground, bool is_one_bit) {}

void alpha_lift(const struct alpha *alpha, uint32_t *pixels, size_t count) {}

void alpha_calm(uint32_t *pixels, int32_t width, int32_t rows) {}

bool video_writer_open(struct video_writer *video, const struct export_desc *desc,
                       const struct source *source, struct failure *failure) {
    return false;
}

bool video_writer_close(struct video_writer *video, bool whole, struct failure *failure) {
    return false;
}

struct writer *webp_writer_open(const struct writer_desc *desc) {
    return NULL;
}

struct writer *apng_writer_open(const struct writer_desc *desc) {
    return NULL;
}

struct writer *png_writer_open(const struct writer_desc *desc) {
    return NULL;
}

/* NOLINTEND(misc-unused-parameters, readability-non-const-parameter) */
