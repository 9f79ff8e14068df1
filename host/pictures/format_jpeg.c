#include <setjmp.h>
#include <stdio.h> /* for jpeglib.h */
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

#include "formats.h"

enum { EXIF_MARKER = JPEG_APP0 + 1, REDUCTION_MAX = 8 };

struct jpeg {
    struct jpeg_decompress_struct info; /* first, since the callbacks are given only this */
    struct jpeg_error_mgr errors;
    struct jpeg_source_mgr source;
    struct decoder *decoder;
    jmp_buf way_out;
    uint8_t bytes[4096];
};

static bool recognises(const uint8_t head[DECODER_HEAD_SIZE]) {
    return memcmp(head, "\xFF\xD8\xFF", 3) == 0;
}

/* ---- What libjpeg calls ---- */

static void on_error(j_common_ptr info) {
    struct jpeg *jpeg = (struct jpeg *)info;
    char message[JMSG_LENGTH_MAX];
    info->err->format_message(info, message);
    decoder_fail(jpeg->decoder, message);
    longjmp(jpeg->way_out, 1);
}

/* After these warnings libjpeg would make pixels up. Sound files from cameras give others. */
static void on_message(j_common_ptr info, int level) {
    (void)level;
    const int code = info->err->msg_code;
    if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC) {
        on_error(info);
    }
}

static boolean on_empty(j_decompress_ptr info) {
    struct jpeg *jpeg = (struct jpeg *)info;
    jpeg->source.next_input_byte = jpeg->bytes;
    jpeg->source.bytes_in_buffer = decoder_read(jpeg->decoder, jpeg->bytes, 1, sizeof jpeg->bytes);
    if (jpeg->source.bytes_in_buffer == 0) {
        longjmp(jpeg->way_out, 1);
    }
    return TRUE;
}

static void on_skip(j_decompress_ptr info, long count) {
    size_t left = count > 0 ? (size_t)count : 0;
    while (left > info->src->bytes_in_buffer) {
        left -= info->src->bytes_in_buffer;
        on_empty(info);
    }
    info->src->next_input_byte += left;
    info->src->bytes_in_buffer -= left;
}

static void do_nothing(j_decompress_ptr info) {
    (void)info;
}

/* ---- The picture ---- */

static void read_header(struct jpeg *jpeg) {
    if (setjmp(jpeg->way_out) != 0) {
        return;
    }
    jpeg_create_decompress(&jpeg->info);
    jpeg->info.src = &jpeg->source;
    jpeg_save_markers(&jpeg->info, EXIF_MARKER, UINT16_MAX);
    jpeg_read_header(&jpeg->info, TRUE);
    for (jpeg_saved_marker_ptr at = jpeg->info.marker_list; at != NULL; at = at->next) {
        orientation_read(&jpeg->decoder->orientation, at->data, at->data_length);
    }
}

/* Each pixel holds cyan, magenta, yellow and black. Adobe's files say how little there is. */
static void inks_to_light(const struct pixels *pixels, bool by_adobe) {
    const int32_t flip = by_adobe ? 0 : UINT8_MAX;
    for (int32_t i = 0; i < pixels->width * pixels->height; i++) {
        const struct pixel inks = pixels->at[i];
        const int32_t white = inks.alpha ^ flip;
        pixels->at[i] =
            (struct pixel){(uint8_t)((inks.red ^ flip) * white / UINT8_MAX),
                           (uint8_t)((inks.green ^ flip) * white / UINT8_MAX),
                           (uint8_t)((inks.blue ^ flip) * white / UINT8_MAX), UINT8_MAX};
    }
}

static void read_rows(struct jpeg *jpeg) {
    if (setjmp(jpeg->way_out) != 0) {
        return;
    }
    struct jpeg_decompress_struct *info = &jpeg->info;
    const struct pixels *pixels = &jpeg->decoder->pixels;
    const bool in_inks = info->out_color_space == JCS_CMYK;
    info->out_color_space = in_inks ? JCS_CMYK : JCS_EXT_RGBA;
    /* Reducing as it decodes saves most of the work on a camera's photograph. */
    const uint32_t side =
        info->image_width > info->image_height ? info->image_width : info->image_height;
    while (info->scale_denom < REDUCTION_MAX &&
           side / info->scale_denom >= 2 * PIXELS_USEFUL_SIDE) {
        info->scale_denom *= 2;
    }
    jpeg_start_decompress(info);
    if (!decoder_make_pixels(jpeg->decoder, info->output_width, info->output_height)) {
        return;
    }
    while (info->output_scanline < info->output_height) {
        uint8_t *row = (uint8_t *)&pixels->at[(size_t)info->output_scanline * info->output_width];
        jpeg_read_scanlines(info, &row, 1);
    }
    if (in_inks) {
        inks_to_light(pixels, info->saw_Adobe_marker);
    }
}

static void decode(struct decoder *decoder) {
    struct jpeg jpeg = {.source = {.init_source = do_nothing,
                                   .fill_input_buffer = on_empty,
                                   .skip_input_data = on_skip,
                                   .resync_to_restart = jpeg_resync_to_restart,
                                   .term_source = do_nothing},
                        .decoder = decoder};
    jpeg.info.err = jpeg_std_error(&jpeg.errors);
    jpeg.errors.error_exit = on_error;
    jpeg.errors.emit_message = on_message;
    read_header(&jpeg);
    if (decoder_accept_size(decoder, jpeg.info.image_width, jpeg.info.image_height)) {
        read_rows(&jpeg);
    }
    jpeg_destroy_decompress(&jpeg.info);
}

const struct picture_format format_jpeg = {"a JPEG", DECODER_RASTER_MIB_MAX, recognises, decode};
