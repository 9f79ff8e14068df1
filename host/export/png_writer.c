/* One PNG file, or one for each frame. */
#include <png.h>
#include <stdlib.h>

#include "writer.h"

enum { COLORS = 256, CHUNK_BYTES = 1 << 18, FILM_LEVEL = 4 };

struct png_writer {
    struct writer writer;
    struct writer_desc desc;
};

static void give_up(png_structp png, png_const_charp message) {
    (void)message;
    png_longjmp(png, 1);
}

static void set_palette(png_structp png, png_infop info, const struct writer_desc *desc) {
    png_color colors[COLORS];
    uint8_t alphas[COLORS];
    for (size_t i = 0; i < COLORS; i++) {
        const uint8_t *levels = (const uint8_t *)&desc->palette[i];
        colors[i] = (png_color){levels[0], levels[1], levels[2]};
        alphas[i] = levels[3];
    }
    png_set_PLTE(png, info, colors, COLORS);
    if (desc->transparent) {
        png_set_tRNS(png, info, alphas, COLORS, NULL);
    }
}

static void write_png(png_structp png, png_infop info, const struct writer_desc *desc,
                      const uint8_t *pixels, glow_rect box) {
    const int type = desc->palette != NULL ? PNG_COLOR_TYPE_PALETTE
                     : desc->transparent   ? PNG_COLOR_TYPE_RGB_ALPHA
                                           : PNG_COLOR_TYPE_RGB;
    png_set_IHDR(png, info, (png_uint_32)box.width, (png_uint_32)box.height, 8, type,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
    if (desc->palette != NULL) {
        set_palette(png, info, desc);
    }
    png_set_compression_buffer_size(png, CHUNK_BYTES);
    if (desc->film.frames > 1) { /* in under half the time, for a tenth more bytes */
        png_set_compression_level(png, FILM_LEVEL);
        png_set_filter(png, PNG_FILTER_TYPE_BASE,
                       desc->palette != NULL ? PNG_FILTER_NONE : PNG_FILTER_PAETH);
    }
    png_write_info(png, info);
    if (type == PNG_COLOR_TYPE_RGB) {
        png_set_filler(png, 0, PNG_FILLER_AFTER);
    }
    for (int32_t y = box.y; y < box.y + box.height; y++) {
        png_write_row(png, pixels + ((size_t)y * (size_t)desc->film.width + (size_t)box.x) *
                                        writer_pixel_bytes(desc));
    }
    png_write_end(png, NULL);
}

static bool try_to_write(png_structp png, png_infop info, const struct writer_desc *desc,
                         const uint8_t *pixels, glow_rect box) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    write_png(png, info, desc, pixels, box);
    return true;
}

bool png_writer_write(FILE *file, const struct writer_desc *desc, const uint8_t *pixels,
                      glow_rect box) {
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, give_up, NULL);
    png_infop info = png_create_info_struct(png);
    png_init_io(png, file);
    const bool written = info != NULL && try_to_write(png, info, desc, pixels, box);
    png_destroy_write_struct(&png, &info);
    return written;
}

static bool pack(struct writer *writer, const struct frame *frame) {
    const struct writer_desc *desc = &((struct png_writer *)writer)->desc;
    return png_writer_write(frame->packed, desc, frame->pixels, writer_whole(desc));
}

static bool put(struct writer *writer, uint64_t number, const uint8_t *bytes, size_t size,
                struct failure *failure) {
    struct output *output = ((struct png_writer *)writer)->desc.output;
    return (number == 0 || output_next(output, failure)) &&
           output_write(output, bytes, size, failure);
}

struct writer *png_writer_open(const struct writer_desc *desc) {
    struct png_writer *png = malloc(sizeof *png);
    if (png != NULL) {
        *png = (struct png_writer){{writer_frame_bytes(desc), 0, pack, put, NULL}, *desc};
    }
    return (struct writer *)png;
}
