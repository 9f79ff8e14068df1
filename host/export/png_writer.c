#include "png_writer.h"

#include <png.h>

bool png_writer_write(FILE *file, int32_t width, int32_t height, const uint8_t *pixels,
                      const uint8_t *palette) {
    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)width,
                       .height = (png_uint_32)height,
                       .format = palette != NULL ? PNG_FORMAT_RGBA_COLORMAP : PNG_FORMAT_RGBA,
                       .colormap_entries = palette != NULL ? PNG_MAX_PALETTE_LENGTH : 0};
    return png_image_write_to_stdio(&image, file, 0, pixels, 0, palette) != 0;
}
