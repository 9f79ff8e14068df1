/* libpng's simplified API would be shorter, but it hides EXIF, and some versions of it misread
 * pictures that are both interlaced and 16 bits deep. */
#include <png.h>

#include "formats.h"

static bool recognises(const uint8_t head[DECODER_HEAD_SIZE]) {
    return png_sig_cmp(head, 0, 4) == 0;
}

static void on_error(png_struct *png, const char *message) {
    decoder_fail(png_get_error_ptr(png), message);
    png_longjmp(png, 1);
}

static void on_warning(png_struct *png, const char *message) {
    (void)png;
    (void)message;
}

static void on_read(png_struct *png, uint8_t *bytes, size_t size) {
    if (decoder_read(png_get_io_ptr(png), bytes, size, size) < size) {
        png_longjmp(png, 1);
    }
}

static void read_header(png_struct *png, png_info *info) {
    if (setjmp(png_jmpbuf(png)) == 0) {
        png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ours are named in messages */
        png_read_info(png, info);
    }
}

static bool read_rows(png_struct *png, png_info *info, const struct pixels *pixels) {
    if (setjmp(png_jmpbuf(png)) != 0) {
        return false;
    }
    png_set_expand(png);
    png_set_gray_to_rgb(png);
    png_set_scale_16(png);
    png_set_add_alpha(png, UINT8_MAX, PNG_FILLER_AFTER);
    png_set_alpha_mode_fixed(png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
    const int32_t passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int32_t i = 0; i < passes * pixels->height; i++) {
        png_read_row(png, (uint8_t *)&pixels->at[(ptrdiff_t)(i % pixels->height) * pixels->width],
                     NULL);
    }
    return true;
}

/* EXIF may follow the rows. The picture is whole by now, so a fault here is forgiven. */
static void read_trailer(png_struct *png, png_info *info, struct decoder *decoder) {
    if (setjmp(png_jmpbuf(png)) == 0) {
        png_read_end(png, info);
    }
    decoder->failed = false;
}

static void read_picture(png_struct *png, png_info *info, struct decoder *decoder) {
    png_set_read_fn(png, decoder, on_read);
    read_header(png, info);
    const uint32_t width = png_get_image_width(png, info);
    const uint32_t height = png_get_image_height(png, info);
    if (decoder_accept_size(decoder, width, height) &&
        decoder_make_pixels(decoder, width, height) && read_rows(png, info, &decoder->pixels)) {
        read_trailer(png, info, decoder);
    }
    uint8_t *exif = NULL;
    uint32_t size = 0;
    if (png_get_eXIf_1(png, info, &size, &exif) != 0) {
        orientation_read(&decoder->orientation, exif, size);
    }
}

static void decode(struct decoder *decoder) {
    png_struct *png = png_create_read_struct(PNG_LIBPNG_VER_STRING, decoder, on_error, on_warning);
    png_info *info = png_create_info_struct(png);
    if (info != NULL) {
        read_picture(png, info, decoder);
    } else {
        decoder_fail(decoder, "out of memory");
    }
    png_destroy_read_struct(&png, &info, NULL);
}

const struct picture_format format_png = {"a PNG", DECODER_RASTER_MIB_MAX, recognises, decode};
