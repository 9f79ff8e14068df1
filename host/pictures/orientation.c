#include "orientation.h"

#include <libexif/exif-data.h>
#include <stdlib.h>
#include <string.h>

/* By the value of the tag, from 1. */
static const struct orientation orientations[] = {
    {false, false, false}, {true, false, false}, {true, true, false}, {false, true, false},
    {false, false, true},  {false, true, true},  {true, true, true},  {true, false, true}};

/* libexif wants the label, and reads no more than a JPEG marker can hold. */
static ExifData *parse(const uint8_t *exif, size_t size) {
    enum { LABEL_SIZE = 6 };
    uint8_t labelled[UINT16_MAX] = "Exif\0";
    const size_t start =
        size >= LABEL_SIZE && memcmp(exif, labelled, LABEL_SIZE) == 0 ? 0 : LABEL_SIZE;
    const size_t end = start + size < sizeof labelled ? start + size : sizeof labelled;
    memcpy(labelled + start, exif, end - start);
    return exif_data_new_from_data(labelled, (unsigned)end);
}

void orientation_read(struct orientation *orientation, const uint8_t *exif, size_t size) {
    ExifData *data = parse(exif, size);
    if (data == NULL) {
        return;
    }
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    if (entry != NULL && entry->format == EXIF_FORMAT_SHORT && entry->size >= sizeof(ExifShort)) {
        const size_t value = exif_get_short(entry->data, exif_data_get_byte_order(data));
        if (value >= 1 && value <= sizeof orientations / sizeof *orientations) {
            *orientation = orientations[value - 1];
        }
    }
    exif_data_unref(data);
}

bool orientation_apply(struct orientation orientation, struct pixels *pixels) {
    if (!orientation.flip_x && !orientation.flip_y && !orientation.transpose) {
        return true;
    }
    const int32_t width = pixels->width;
    const int32_t height = pixels->height;
    struct pixel *upright = malloc((size_t)width * (size_t)height * sizeof *upright);
    if (upright == NULL) {
        return false;
    }
    for (int32_t y = 0; y < height; y++) {
        const int32_t row = orientation.flip_y ? height - 1 - y : y;
        for (int32_t x = 0; x < width; x++) {
            const int32_t column = orientation.flip_x ? width - 1 - x : x;
            upright[orientation.transpose ? x * height + y : y * width + x] =
                pixels->at[row * width + column];
        }
    }
    free(pixels->at);
    *pixels = orientation.transpose ? (struct pixels){height, width, upright}
                                    : (struct pixels){width, height, upright};
    return true;
}
