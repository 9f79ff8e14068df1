#include "writer.h"

#include <string.h>

glow_rect writer_changes(const struct writer_desc *desc, const uint8_t *pixels,
                         const uint8_t *before) {
    if (before == NULL) {
        return writer_whole(desc);
    }
    const size_t size = writer_pixel_bytes(desc);
    const size_t stride = (size_t)desc->film.width * size;
    size_t left = stride;
    size_t right = 0;
    glow_rect box = {0};
    for (int32_t y = 0; y < desc->film.height; y++, pixels += stride, before += stride) {
        if (memcmp(pixels, before, stride) == 0) {
            continue;
        }
        if (memcmp(pixels, before, left) != 0) {
            for (left = 0; pixels[left] == before[left];) {
                left++;
            }
        }
        if (memcmp(pixels + right, before + right, stride - right) != 0) {
            for (right = stride; pixels[right - 1] == before[right - 1];) {
                right--;
            }
        }
        box = glow_rect_join(box, (glow_rect){(int32_t)(left / size), y,
                                              (int32_t)((right - 1) / size + 1 - left / size), 1});
    }
    return box.width != 0 ? box : (glow_rect){0, 0, 1, 1};
}

uint32_t writer_delay(const struct writer_desc *desc, uint64_t number, uint32_t tick_us) {
    return (uint32_t)((film_time_us(&desc->film, number + 1) + tick_us / 2) / tick_us -
                      (film_time_us(&desc->film, number) + tick_us / 2) / tick_us);
}
